#include "ui/pages/experiment/groups-editor-private.h"

#include <glib/gi18n.h>

#include "io/input.h"
#include "report/experiment/words.h"
#include "report/fair/import.h"
#include "setup/experiment/edit.h"
#include "setup/experiment/groups.h"
#include "ui/kit/choice.h"
#include "ui/kit/chooser.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/views/sentence.h"

/* A longer list is not shown. An entry would cut it short. */
#define MOST_TYPED 1000

typedef struct
{
  LabField *values;
  GtkWidget *counts;
  LabField *successes;
  LabField *size;
  LabContents *left[2]; /* In each form, or NULL */
} Group;

struct _LabGroupsEditor
{
  GtkBox parent_instance;

  LabChoice *form;
  GtkBox *rows;
  LabSentence *message;

  Group groups[2];
  LabExperimentSetup *setup;
  GCancellable *pasting;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabGroupsEditor, lab_groups_editor, GTK_TYPE_BOX)

static LabContents **
get_group (LabGroupsEditor *self, guint index)
{
  return index == 0 ? &lab_stage_setup_get_bag (self->setup->stages, 0)->contents
                    : &self->setup->versus;
}

static void
show_values (LabField *field, const LabContents *group)
{
  g_auto (GStrv) values = lab_group_list_values (group, MOST_TYPED);
  g_autofree char *list = values != NULL ? lab_words_dup_list (values) : NULL;

  lab_field_set_text (field, list != NULL ? list : _ ("Too many values to list"));
  if (list == NULL)
    lab_widget_release_focus (field);
  gtk_widget_set_sensitive (GTK_WIDGET (field), list != NULL);
}

void
lab_groups_editor_show (LabGroupsEditor *self, LabExperimentSetup *setup, const LabFlaw *flaw)
{
  g_autofree char *complaint = lab_words_dup_complaint (flaw);
  LabSuccesses counts[2] = { 0 };
  gboolean has_counts;

  self->setup = setup;
  if (setup->stages->object != LAB_OBJECT_GROUPS)
    {
      lab_job_abandon (&self->job);
      return;
    }
  has_counts = lab_group_get_counts (*get_group (self, 0), &counts[0])
               && lab_group_get_counts (*get_group (self, 1), &counts[1]);
  lab_choice_set (self->form, has_counts);
  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *name = lab_words_dup_group (setup, i);

      show_values (self->groups[i].values, *get_group (self, i));
      lab_field_set_text (self->groups[i].successes, lab_format_plain (counts[i].n_successes).text);
      lab_field_set_text (self->groups[i].size, lab_format_plain (counts[i].size).text);
      g_object_set (self->groups[i].values, "label", name, NULL);
      g_object_set (self->groups[i].successes, "label", name, NULL);
    }
  for (guint i = 0; i < 2; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->groups[i].values), !has_counts);
      gtk_widget_set_visible (self->groups[i].counts, has_counts);
    }
  lab_sentence_complain (self->message, complaint);
}

/* What was asked or observed belongs to the groups from before. */
static void
finish_change (LabGroupsEditor *self)
{
  lab_names_set (&self->setup->target, NULL);
  lab_setup_set_text (&self->setup->observed, "");
  g_signal_emit_by_name (self, "changed");
}

static LabContents *
read_counts (const Group *group)
{
  LabNumber size;
  LabNumber successes;

  if (!lab_field_read (group->size, (LabRange){ 1, LAB_EXPERIMENT_MAX_DRAWS }, &size)
      || !lab_field_read (group->successes, (LabRange){ 0, size.magnitude }, &successes))
    return NULL;
  return lab_group_new_of_counts ((LabSuccesses){ successes.magnitude, size.magnitude });
}

static LabContents *
read_values (LabGroupsEditor *self, const Group *group)
{
  g_autoptr (LabContents) typed = lab_group_read_typed (lab_field_get_text (group->values));

  if (typed->rows->len <= MOST_TYPED)
    return g_steal_pointer (&typed);
  lab_sentence_complain (
      self->message,
      _ ("That is too many values for this field. Copy both columns, and press Paste Data."));
  return NULL;
}

gboolean
lab_groups_editor_commit (LabGroupsEditor *self)
{
  gboolean has_counts = lab_choice_get (self->form);
  LabContents *typed[2] = { NULL };
  gboolean is_read = TRUE;

  for (guint i = 0; i < 2 && is_read && self->setup->stages->object == LAB_OBJECT_GROUPS; i++)
    {
      const Group *group = &self->groups[i];

      if (has_counts ? lab_field_is_edited (group->successes) || lab_field_is_edited (group->size)
                           || lab_field_find_invalid (group->counts) != NULL
                     : lab_field_is_edited (group->values))
        is_read = (typed[i] = has_counts ? read_counts (group) : read_values (self, group)) != NULL;
    }
  for (guint i = 0; i < 2; i++)
    if (typed[i] != NULL && is_read)
      lab_contents_take (get_group (self, i), typed[i]);
    else if (typed[i] != NULL)
      lab_contents_unref (typed[i]);
  if (is_read && (typed[0] != NULL || typed[1] != NULL))
    finish_change (self);
  return is_read;
}

/* Values cannot become counts, so each form starts with an example, and comes back as it was left.
 */
static void
on_form (LabGroupsEditor *self)
{
  static const char *const examples[2][2] = { { "6,7,8,9,9", "4,5,5,6,7" },
                                              { "1:10,0:5", "1:3,0:12" } };
  gboolean has_counts = lab_choice_get (self->form);

  for (guint i = 0; i < 2; i++)
    {
      LabContents **left = self->groups[i].left;

      lab_contents_take (&left[!has_counts], lab_contents_ref (*get_group (self, i)));
      lab_contents_take (get_group (self, i), left[has_counts] != NULL
                                                  ? lab_contents_ref (left[has_counts])
                                                  : lab_contents_parse (examples[has_counts][i]));
    }
  finish_change (self);
}

typedef struct
{
  char *path; /* NULL for a paste */
  GBytes *bytes;
  GError *error;
  LabTwoGroups groups;
} Reading;

static void
read_groups (LabJob *job, gpointer data)
{
  Reading *reading = data;

  if (reading->path != NULL)
    reading->bytes = lab_input_read (reading->path, LAB_INPUT_MAX_SIZE, &reading->error);
  if (reading->bytes != NULL)
    reading->groups = lab_two_groups_read (reading->bytes);
}

static char *
dup_complaint (const Reading *reading)
{
  g_autofree char *name =
      reading->error != NULL ? g_filename_display_basename (reading->path) : NULL;
  GArray *const *values = reading->groups.values;

  if (reading->error != NULL)
    return lab_import_explain_error (name, reading->error);
  if (reading->groups.fault != LAB_GROUPS_OK)
    return lab_import_explain_groups (&reading->groups);
  return MAX (values[0]->len, values[1]->len) > LAB_EXPERIMENT_MAX_DRAWS
             ? lab_words_explain_flaw (&(LabFlaw){ LAB_FLAW_LARGE_GROUP, "bag" })
             : NULL;
}

static void
on_read (gpointer owner, gpointer data)
{
  LabGroupsEditor *self = owner;
  Reading *reading = data;
  g_autofree char *complaint = dup_complaint (reading);
  g_autofree char *news = NULL;

  lab_sentence_complain (self->message, complaint);
  if (complaint != NULL)
    return;
  for (guint i = 0; i < 2; i++)
    lab_contents_take (get_group (self, i), lab_group_new (reading->groups.values[i]));
  lab_names_set (&self->setup->group_names, reading->groups.names);
  finish_change (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->message)))
    return;
  news = g_strdup_printf (_ ("The sizes of the groups are now %s and %s."),
                          lab_format_count (reading->groups.values[0]->len).text,
                          lab_format_count (reading->groups.values[1]->len).text);
  lab_sentence_set (self->message, news, LAB_TONE_GOOD);
  lab_sentence_announce (self->message);
}

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  lab_two_groups_clear (&reading->groups);
  g_clear_pointer (&reading->bytes, g_bytes_unref);
  g_clear_error (&reading->error);
  g_free (reading->path);
  g_free (reading);
}

/* The page may have turned to another object while a dialog or the clipboard was waited for. */
static void
start_reading (LabGroupsEditor *self, Reading reading)
{
  static const LabJobKind kind = { read_groups, .done = on_read, .free_data = free_reading };

  lab_job_start (&self->job, &kind, self, g_memdup2 (&reading, sizeof reading));
  if (g_cancellable_is_cancelled (self->pasting)
      || self->setup->stages->object != LAB_OBJECT_GROUPS)
    lab_job_abandon (&self->job);
}

static void
on_file_chosen (gpointer self, GFile *file)
{
  start_reading (
      self, (Reading){ g_file_is_native (file) ? g_file_get_path (file) : g_file_get_uri (file) });
}

static void
on_import (LabGroupsEditor *self)
{
  lab_choose_file (GTK_WIDGET (self), _ ("Import Two Groups"), NULL, on_file_chosen, self);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (LabGroupsEditor) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (self->pasting != NULL)
    start_reading (self,
                   (Reading){ .bytes = g_bytes_new (text, text != NULL ? strlen (text) : 0) });
}

void
lab_groups_editor_paste (LabGroupsEditor *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->pasting,
                                 on_pasted, g_object_ref (self));
}

static LabField *
add_field (LabGroupsEditor *self, gpointer box, int n_chars)
{
  LabField *field = g_object_new (LAB_TYPE_FIELD, "chars", n_chars, "hexpand", TRUE, "message",
                                  self->message, NULL);

  g_object_connect (field, "swapped-signal::activate", lab_groups_editor_commit, self,
                    "swapped-signal::leave", lab_groups_editor_commit, self, NULL);
  gtk_box_append (box, GTK_WIDGET (field));
  return field;
}

/* The set-up goes with the page, and a paste may still be on its way. */
static void
lab_groups_editor_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (LAB_GROUPS_EDITOR (widget)->pasting);
  lab_job_abandon (&LAB_GROUPS_EDITOR (widget)->job);
  GTK_WIDGET_CLASS (lab_groups_editor_parent_class)->unroot (widget);
}

static void
lab_groups_editor_dispose (GObject *object)
{
  g_clear_object (&LAB_GROUPS_EDITOR (object)->pasting);
  for (guint i = 0; i < 4; i++)
    g_clear_pointer (&LAB_GROUPS_EDITOR (object)->groups[i / 2].left[i % 2], lab_contents_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_GROUPS_EDITOR);
  G_OBJECT_CLASS (lab_groups_editor_parent_class)->dispose (object);
}

static void
lab_groups_editor_class_init (LabGroupsEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_groups_editor_dispose;
  widget_class->unroot = lab_groups_editor_unroot;
  g_signal_new ("changed", LAB_TYPE_GROUPS_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/groups-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LabGroupsEditor, form);
  gtk_widget_class_bind_template_child (widget_class, LabGroupsEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, LabGroupsEditor, message);
  gtk_widget_class_bind_template_callback (widget_class, on_form);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
  gtk_widget_class_bind_template_callback (widget_class, lab_groups_editor_paste);
}

static void
lab_groups_editor_init (LabGroupsEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pasting = g_cancellable_new ();
  /* Translators: What each of two groups is given as. */
  lab_choice_add (self->form, FALSE, _ ("Lists of values"));
  lab_choice_add (self->form, TRUE, _ ("Numbers of successes"));
  for (Group *group = self->groups; group < self->groups + 2; group++)
    {
      group->values = add_field (self, self->rows, 12);
      group->counts = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
      gtk_box_append (self->rows, group->counts);
      group->successes = add_field (self, group->counts, 5);
      group->size = add_field (self, group->counts, 5);
      g_object_set (group->values, "words", TRUE, NULL);
      g_object_set (group->size, "label", _ ("Out of"), NULL);
    }
}
