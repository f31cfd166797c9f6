#include "ui/pages/fair/importer-private.h"

#include <glib/gi18n.h>

#include "core/base/die.h"
#include "io/input.h"
#include "report/fair/import.h"
#include "report/model/format.h"
#include "ui/kit/chip.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"

#define MOST_COLUMNS_OFFERED 12

typedef struct
{
  char *source;
  char *path; /* Read first, unless there are bytes */
  GBytes *bytes;
  guint sides;
  guint column;
  LabLayout layout;

  LabImport *import;
  GError *error;
} Attempt;

struct _LabImporter
{
  GtkBox parent_instance;

  LabSentence *title;
  LabSentence *outcome;
  LabSentence *warning;
  GtkWidget *choices;
  GtkWidget *columns;
  GtkToggleButton *rolls_button;
  GtkToggleButton *counts_button;
  LabField *sides_field;
  GtkWidget *add_button;
  GtkLabel *add_label;
  GtkWidget *new_button;

  LabTally *target;
  Attempt *attempt; /* The last that has ended */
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
  g_clear_pointer (&attempt->import, lab_import_free);
  g_clear_error (&attempt->error);
  g_free (attempt);
}

static void
read_attempt (LabJob *job, gpointer data)
{
  Attempt *attempt = data;
  LabFigure column = lab_format_plain (attempt->column);

  if (attempt->bytes == NULL)
    attempt->bytes = lab_input_read (attempt->path, &attempt->error);
  if (attempt->bytes != NULL)
    attempt->import = lab_roll_file_read (
        attempt->bytes, attempt->source,
        (LabReadOptions){ attempt->sides, attempt->column != 0 ? column.text : NULL,
                          attempt->layout },
        lab_job_get_progress (job));
}

static LabBatch *
get_batch (LabImporter *self)
{
  return self->job == NULL && self->attempt != NULL && self->attempt->import != NULL
             ? self->attempt->import->batch
             : NULL;
}

static void
show_offer (LabImporter *self)
{
  const LabBatch *batch = get_batch (self);
  const LabBatch *twin = batch != NULL ? lab_tally_find_twin (self->target, batch) : NULL;
  g_autofree char *name = lab_format_quotable (lab_tally_get_name (self->target));
  g_autofree char *label = g_strdup_printf (_ ("Add to “%s”"), name);
  g_autofree char *warning = NULL;
  gboolean fits = batch != NULL && lab_tally_accepts (self->target, batch);

  if (twin != NULL)
    warning = g_strdup_printf (_ ("The same rolls were already imported, from “%s”. Adding them "
                                  "again would count them twice."),
                               twin->source);
  else if (batch != NULL && !fits)
    warning = g_strdup_printf (_ ("“%s” is a d%s, so these rolls cannot join it."), name,
                               lab_format_plain (lab_tally_get_sides (self->target)).text);
  lab_sentence_set (self->warning, warning, LAB_TONE_WARNING);
  gtk_label_set_label (self->add_label, label);
  lab_widget_set_name (self->add_button, label);
  gtk_widget_set_sensitive (self->add_button, fits);
  gtk_widget_set_sensitive (self->new_button, batch != NULL);
}

static void
show_choices (LabImporter *self, const LabImport *import)
{
  lab_widget_remove_children (self->columns);
  for (guint i = 0; i < MIN (import->columns->len, MOST_COLUMNS_OFFERED); i++)
    {
      const LabReadColumn *column = &g_array_index (import->columns, LabReadColumn, i);
      g_autofree char *name = lab_import_name_column (column);
      GtkWidget *button = lab_chip_new (GTK_TYPE_TOGGLE_BUTTON, name, "import.column",
                                        g_variant_new_uint32 (column->number));

      gtk_widget_set_parent (button, self->columns);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                    column->number == import->column.number);
    }
  gtk_toggle_button_set_active (self->rolls_button, import->layout == LAB_LAYOUT_ROLLS);
  gtk_toggle_button_set_active (self->counts_button, import->layout == LAB_LAYOUT_COUNTS);
  if (import->batch != NULL || self->attempt->sides == 0)
    lab_field_set_text (self->sides_field,
                        import->batch != NULL ? lab_format_plain (import->batch->sides).text : "");
}

static void
on_read (gpointer owner, gpointer data)
{
  LabImporter *self = owner;
  const LabImport *import = ((Attempt *) data)->import;
  g_autofree char *words = NULL;

  g_clear_pointer (&self->attempt, free_attempt);
  self->attempt = g_memdup2 (data, sizeof (Attempt));
  *(Attempt *) data = (Attempt){ 0 };

  if (import == NULL)
    words = lab_import_explain_error (self->attempt->source, self->attempt->error);
  else
    words = import->batch != NULL ? lab_import_describe (import)
                                  : lab_import_explain_fault (import, FALSE);
  lab_sentence_set (self->outcome, words, get_batch (self) != NULL ? LAB_TONE_PLAIN : LAB_TONE_BAD);
  lab_widget_set_shown (self->choices, import != NULL && import->columns->len > 0);
  if (import != NULL)
    show_choices (self, import);
  show_offer (self);

  if (!lab_widget_focus (self->add_button) && !lab_widget_focus (self->new_button))
    lab_widget_focus (self);
  lab_sentence_announce (self->outcome);
}

static void
start (LabImporter *self, Attempt attempt)
{
  static const LabJobKind kind = { .work = read_attempt,
                                   .done = on_read,
                                   .free_data = free_attempt };
  /* Translators: A heading. %s is a file's name. */
  g_autofree char *title = g_strdup_printf (_ ("Import from “%s”"), attempt.source);

  lab_job_start (&self->job, &kind, self, g_memdup2 (&attempt, sizeof attempt));
  lab_sentence_set (self->title, title, LAB_TONE_PLAIN);
  lab_sentence_set (self->outcome, _ ("Reading…"), LAB_TONE_PLAIN);
  show_offer (self);
  lab_widget_set_shown (self, TRUE);
}

/* Reads the same bytes again. Each choice that is 0 stays as it was. */
static void
retry (LabImporter *self, guint sides, guint column, LabLayout layout)
{
  const Attempt *last = self->attempt;

  if (last != NULL && last->bytes != NULL)
    start (self, (Attempt){ g_strdup (last->source), NULL, g_bytes_ref (last->bytes),
                            sides != 0 ? sides : last->sides, column != 0 ? column : last->column,
                            layout != LAB_LAYOUT_UNKNOWN ? layout : last->layout });
}

static void
on_column (GtkWidget *widget, const char *action, GVariant *number)
{
  retry (LAB_IMPORTER (widget), 0, g_variant_get_uint32 (number), LAB_LAYOUT_UNKNOWN);
}

static void
on_layout_clicked (LabImporter *self, GtkToggleButton *button)
{
  retry (self, 0, 0, button == self->rolls_button ? LAB_LAYOUT_ROLLS : LAB_LAYOUT_COUNTS);
}

static void
on_sides_done (LabImporter *self)
{
  LabNumber sides;

  if (lab_field_is_edited (self->sides_field)
      && lab_field_read (self->sides_field, (LabRange){ LAB_DIE_MIN_SIDES, LAB_DIE_MAX_SIDES },
                         &sides))
    retry (self, sides.magnitude, 0, LAB_LAYOUT_UNKNOWN);
}

static void
on_confirm (LabImporter *self, GtkWidget *button)
{
  g_autoptr (LabBatch) batch = NULL;

  /* Sides that were typed but not yet applied mean another reading, which must be seen first. */
  on_sides_done (self);
  if (get_batch (self) == NULL || lab_field_is_edited (self->sides_field))
    return;
  batch = lab_batch_ref (get_batch (self));
  lab_importer_close (self);
  g_signal_emit_by_name (self, "confirmed", batch, button == self->new_button);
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
  g_autofree char *path = g_file_get_path (file);
  g_autofree char *name = g_file_get_basename (file);

  lab_importer_close (self);
  start (self, (Attempt){ g_filename_display_name (name), g_strdup (path != NULL ? path : "") });
}

void
lab_importer_open_text (LabImporter *self, const char *text)
{
  lab_importer_close (self);
  start (self, (Attempt){ g_strdup (_ ("Pasted text")), NULL, g_bytes_new (text, strlen (text)) });
}

static gboolean
open_value (LabImporter *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE))
    lab_importer_open_file (self, g_value_get_object (value));
  else
    lab_importer_open_text (self,
                            g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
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
  gboolean has_file = gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                                             "text/uri-list");

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, self->pasting, on_pasted, self);
}

void
lab_importer_close (LabImporter *self)
{
  lab_job_abandon (&self->job);
  g_clear_pointer (&self->attempt, free_attempt);
  lab_widget_set_shown (self->choices, FALSE);
  lab_widget_set_shown (self, FALSE);
}

void
lab_importer_accept_drops (LabImporter *self, GtkWidget *widget)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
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
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_IMPORTER);
  g_clear_pointer (&self->attempt, free_attempt);
  g_clear_pointer (&self->target, lab_tally_unref);

  G_OBJECT_CLASS (lab_importer_parent_class)->dispose (object);
}

static void
lab_importer_class_init (LabImporterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_importer_dispose;
  g_signal_new ("confirmed", LAB_TYPE_IMPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  gtk_widget_class_install_action (widget_class, "import.column", "u", on_column);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/fair/importer.ui");
  gtk_widget_class_bind_template_child (widget_class, LabImporter, title);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, outcome);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, warning);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, choices);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, columns);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, rolls_button);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, counts_button);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, sides_field);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, add_button);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, add_label);
  gtk_widget_class_bind_template_child (widget_class, LabImporter, new_button);
  gtk_widget_class_bind_template_callback (widget_class, on_layout_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_sides_done);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
}

static void
lab_importer_init (LabImporter *self)
{
  self->pasting = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
