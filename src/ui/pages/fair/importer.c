#include "ui/pages/fair/importer-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "io/input.h"
#include "report/fair/fair.h"
#include "report/fair/import.h"
#include "report/model/format.h"
#include "setup/lesson-text.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/widgets.h"
#include "ui/pages/fair/import-options-private.h"
#include "ui/pages/fair/reading-list-private.h"
#include "ui/views/sentence.h"

typedef struct
{
  char *source;
  char *path; /* Read first, unless there are bytes. NULL if the file is not on this computer */
  GBytes *bytes;
  gboolean is_pasted;
  LabReadOptions options;

  LabImport *import;
  GError *error;
} Attempt;

struct _LabImporter
{
  GtkBox parent_instance;
  LabSentence *title;
  LabSentence *outcome;
  LabReadingList *readings;
  LabSentence *notes;
  LabImportOptions *options;
  LabSentence *warning;
  GtkWidget *add_button;
  GtkLabel *add_label;
  GtkWidget *new_button;

  LabTally *target;
  Attempt *attempt;       /* The last that has ended */
  const LabImport *shown; /* Its import, or the choice that was picked */
  GQueue waiting;         /* The GFiles that come next */
  LabJob *job;
  GCancellable *pasting;
};

G_DEFINE_FINAL_TYPE (LabImporter, lab_importer, GTK_TYPE_BOX)

static void
free_attempt (gpointer data)
{
  Attempt *attempt = data;

  g_free (attempt->source);
  g_free (attempt->path);
  g_bytes_unref (attempt->bytes);
  lab_read_options_clear (&attempt->options);
  g_clear_pointer (&attempt->import, lab_import_free);
  g_clear_error (&attempt->error);
  g_free (attempt);
}

static void
read_attempt (LabJob *job, gpointer data)
{
  Attempt *attempt = data;

  if (attempt->bytes == NULL && attempt->path != NULL)
    attempt->bytes = lab_input_read (attempt->path, LAB_INPUT_MAX_SIZE, &attempt->error);
  if (attempt->bytes != NULL)
    attempt->import = lab_import_read (attempt->bytes, attempt->source, attempt->options,
                                       lab_job_get_progress (job));
}

static LabTally *
get_read (LabImporter *self)
{
  return self->job == NULL && self->shown != NULL ? self->shown->tally : NULL;
}

/* The batch of the open tally that the last of the new ones repeats, if all of them do. */
static const LabBatch *
find_twin (const LabTally *target, const LabTally *joined)
{
  const GPtrArray *imports = lab_tally_get_imports (joined);
  const LabBatch *twin = NULL;

  for (guint i = lab_tally_get_imports (target)->len; i < imports->len; i++)
    if ((twin = lab_tally_find_twin (target, imports->pdata[i])) == NULL)
      return NULL;
  return twin;
}

static void
show_offer (LabImporter *self)
{
  const LabTally *read = get_read (self);
  g_autoptr (LabTally) joined = read != NULL ? lab_tally_dup_joined (self->target, read) : NULL;
  const LabBatch *twin = joined != NULL ? find_twin (self->target, joined) : NULL;
  g_autofree char *name = lab_format_quotable (lab_tally_get_name (self->target));
  g_autofree char *label = g_strdup_printf (_ ("Add to “%s”"), name);
  g_autofree char *warning = NULL;

  if (twin != NULL)
    warning = g_strdup_printf (_ ("The same rolls were already imported, from “%s”. Adding them "
                                  "again would count them twice."),
                               twin->source);
  else if (read != NULL && joined == NULL)
    warning =
        g_strdup_printf (_ ("“%s” has other outcomes, so these results cannot join it."), name);
  lab_sentence_set (self->warning, warning, LAB_TONE_WARNING);
  gtk_label_set_label (self->add_label, label);
  lab_widget_set_name (self->add_button, label);
  gtk_widget_set_sensitive (self->add_button, joined != NULL);
  gtk_widget_set_sensitive (self->new_button, read != NULL);
}

static void
show_reading (LabImporter *self, const LabImport *import)
{
  g_autofree char *notes =
      import != NULL && import->tally != NULL ? lab_import_dup_notes (import) : NULL;

  self->shown = import;
  lab_sentence_set (self->notes, notes, LAB_TONE_PLAIN);
  gtk_widget_set_visible (GTK_WIDGET (self->options), import != NULL);
  if (import != NULL)
    lab_import_options_show (self->options, import, self->attempt->is_pasted);
  show_offer (self);
}

static void
on_read (gpointer owner, gpointer data)
{
  LabImporter *self = owner;
  const LabImport *import = ((Attempt *) data)->import;
  gboolean is_first = self->attempt == NULL;
  g_autofree char *words = NULL;

  g_clear_pointer (&self->attempt, free_attempt);
  self->attempt = g_memdup2 (data, sizeof (Attempt));
  *(Attempt *) data = (Attempt){ 0 };
  show_reading (self, import);

  if (import != NULL)
    words = import->tally != NULL ? lab_import_summarize (import)
                                  : lab_import_explain_fault (import, FALSE);
  else if (self->attempt->error != NULL)
    words = lab_import_explain_error (self->attempt->source, self->attempt->error);
  else
    words = g_strdup (_ ("This file is not on this computer. Save a copy here first."));
  lab_sentence_set (self->outcome, words,
                    get_read (self) != NULL                      ? LAB_TONE_PLAIN
                    : import != NULL && import->choices->len > 0 ? LAB_TONE_WARNING
                                                                 : LAB_TONE_BAD);
  lab_reading_list_show (self->readings, import);
  if (is_first && !lab_widget_focus (self->add_button) && !lab_widget_focus (self->new_button))
    lab_widget_focus (self);
  lab_sentence_announce (self->outcome);
}

/* The list stays, so that each reading can be seen in the grid before one is taken. */
static void
on_picked (LabImporter *self, guint index)
{
  const LabImport *choice = self->attempt->import->choices->pdata[index];

  lab_job_abandon (&self->job);
  lab_import_options_set (self->options, &choice->options);
  show_reading (self, choice);
}

static void
start (LabImporter *self, Attempt attempt)
{
  static const LabJobKind kind = { .work = read_attempt,
                                   .done = on_read,
                                   .free_data = free_attempt };
  /* Translators: A heading. %s is a file's name. */
  g_autofree char *title = g_strdup_printf (
      self->waiting.length == 0
          ? _ ("Import from “%s”")
          : ngettext ("Import from “%s” (%s more file is waiting)",
                      "Import from “%s” (%s more files are waiting)", self->waiting.length),
      attempt.source, lab_format_count (self->waiting.length).text);
  LabReadOptions options = *lab_import_options_get (self->options);

  options.encoding = attempt.is_pasted ? "UTF-8" : options.encoding;
  attempt.options = lab_read_options_copy (&options);
  lab_job_start (&self->job, &kind, self, g_memdup2 (&attempt, sizeof attempt));
  lab_sentence_set (self->title, title, LAB_TONE_PLAIN);
  lab_sentence_set (self->outcome, _ ("Reading…"), LAB_TONE_PLAIN);
  show_offer (self);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
retry (LabImporter *self)
{
  if (self->attempt != NULL && self->attempt->bytes != NULL)
    start (self, (Attempt){ g_strdup (self->attempt->source), NULL,
                            g_bytes_ref (self->attempt->bytes), self->attempt->is_pasted });
}

static void
forget (LabImporter *self)
{
  LabModel *model = lab_tally_get_model (self->target);

  lab_job_abandon (&self->job);
  g_clear_pointer (&self->attempt, free_attempt);
  show_reading (self, NULL);
  lab_reading_list_show (self->readings, NULL);
  lab_import_options_set (
      self->options,
      &(LabReadOptions){ .model = model != NULL && model->kind != LAB_MODEL_EQUAL ? model : NULL });
}

void
lab_importer_close (LabImporter *self)
{
  g_autoptr (GFile) next = g_queue_pop_head (&self->waiting);
  g_autofree char *name = next != NULL ? g_file_get_basename (next) : NULL;

  forget (self);
  if (next == NULL)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  else
    start (self,
           (Attempt){ name != NULL ? g_filename_display_name (name) : g_file_get_parse_name (next),
                      g_file_get_path (next) });
}

static void
on_confirm (LabImporter *self, GtkWidget *button)
{
  g_autoptr (LabTally) read = NULL;

  /* What was typed but not yet applied means another reading, which must be seen first. */
  if (!lab_import_options_commit (self->options) || get_read (self) == NULL)
    return;
  read = lab_tally_ref (get_read (self));
  g_signal_emit_by_name (self, "confirmed", read, button == self->new_button);
  lab_importer_close (self);
}

void
lab_importer_set_target (LabImporter *self, LabTally *tally)
{
  g_clear_pointer (&self->target, lab_tally_unref);
  self->target = lab_tally_ref (tally);
  show_offer (self);
}

void
lab_importer_open_file (LabImporter *self, GFile *file)
{
  g_queue_push_head (&self->waiting, g_object_ref (file));
  lab_importer_close (self);
}

void
lab_importer_open_text (LabImporter *self, const char *text)
{
  forget (self);
  start (self,
         (Attempt){ g_strdup (_ ("Pasted text")), NULL, g_bytes_new (text, strlen (text)), TRUE });
}

static gboolean
open_value (LabImporter *self, const GValue *value)
{
  gboolean has_files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST);
  const char *text = has_files ? NULL : g_value_get_string (value);
  GSList *files = has_files ? g_value_get_boxed (value) : NULL;
  g_autofree char *first =
      files != NULL && files->data != NULL ? g_file_get_uri (files->data) : NULL;
  guint n_files = 0;

  if (first != NULL && g_str_has_suffix (first, LAB_LESSON_ENDING))
    return gtk_widget_activate_action (GTK_WIDGET (self), "lesson.open-file", "s", first);

  for (GSList *file = files; file != NULL; file = file->next)
    if (file->data != NULL)
      g_queue_push_nth (&self->waiting, g_object_ref (file->data), (int) n_files++);
  if (n_files > 0)
    lab_importer_close (self);
  else
    lab_importer_open_text (self, text != NULL ? text : "");
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    open_value (user_data, value);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    lab_importer_open_text (user_data, "");
}

void
lab_importer_paste (LabImporter *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  gboolean has_files = gdk_content_formats_contain_mime_type (formats, "text/uri-list");

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, self->pasting, on_pasted, self);
}

void
lab_importer_accept_drops (LabImporter *self, GtkWidget *widget)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_object (target, "drop", G_CALLBACK (open_value), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}

static void
lab_importer_dispose (GObject *object)
{
  LabImporter *self = LAB_IMPORTER (object);

  lab_job_abandon (&self->job);
  g_cancellable_cancel (self->pasting);
  g_clear_object (&self->pasting);
  g_queue_clear_full (&self->waiting, g_object_unref);
  g_clear_pointer (&self->attempt, free_attempt);
  g_clear_pointer (&self->target, lab_tally_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_IMPORTER);
  G_OBJECT_CLASS (lab_importer_parent_class)->dispose (object);
}

static void
lab_importer_class_init (LabImporterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_importer_dispose;
  g_signal_new ("confirmed", LAB_TYPE_IMPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_POINTER, G_TYPE_BOOLEAN);

  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_IMPORT_OPTIONS);
  g_type_ensure (LAB_TYPE_READING_LIST);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/fair/importer.ui");
  gtk_widget_class_bind_template_child (widget_class, LabImporter, title);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, outcome);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, readings);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, notes);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, options);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, warning);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, add_button);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, add_label);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, new_button);
  gtk_widget_class_bind_template_callback (widget_class, retry);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
}

static void
lab_importer_init (LabImporter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pasting = g_cancellable_new ();
}
