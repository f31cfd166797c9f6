#include "ui/pages/experiment/bag-editor-private.h"

#include <glib/gi18n.h>

#include "report/experiment/objects.h"
#include "report/experiment/tokens.h"
#include "report/experiment/words.h"
#include "setup/experiment/column.h"
#include "setup/experiment/edit.h"
#include "setup/experiment/shares.h"
#include "setup/experiment/spec.h"
#include "ui/kit/choice.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/pages/experiment/bag-row-private.h"
#include "ui/views/sentence.h"

enum
{
  N_ROWS = 6,
  MOST_PICKERS = 40,
  MOST_PASTED_BYTES = 2000000
};

struct _LabBagEditor
{
  GtkBox parent_instance;
  LabChoice *bag_choice;
  GtkWidget *range;
  LabField *from;
  LabField *to;
  GtkBox *rows;
  LabSentence *message;
  LabSentence *sum;
  GtkButton *more_button;
  GtkWidget *add_button;
  GtkWidget *resample_button;

  LabExperimentSetup *setup;
  guint stage;
  char *after;   /* The result that picks the bag, if one does */
  GArray *kinds; /* That bag's rows */
  guint first;   /* The first of them in view */
  LabBagRowView *views[N_ROWS];
  GCancellable *pasting;
  gint64 last_removal;
  guint64 sample_size;
};

G_DEFINE_FINAL_TYPE (LabBagEditor, lab_bag_editor, GTK_TYPE_BOX)

#define KIND(self, i) (&g_array_index ((self)->kinds, LabBagRow, i))

static void
take_bag (LabBagEditor *self, LabContents *contents)
{
  lab_edit_take_bag (self->setup, self->stage, self->after, contents);
}

static guint
find_row (LabBagEditor *self, const LabBagRowView *view)
{
  guint i = 0;

  while (self->views[i] != view)
    i++;
  return self->first + i;
}

/* The option of a bag that a result picks follows those of the stages. */
static void
show_stages (LabBagEditor *self)
{
  const LabExperimentSetup *setup = self->setup;
  g_auto (GStrv) pickers = lab_edit_list_pickers (setup);
  int n_plain = lab_experiment_setup_has_picks (setup) ? 1 : (int) setup->n_stages;
  int shown = self->after == NULL && (int) self->stage < n_plain ? (int) self->stage : 0;

  lab_choice_clear (self->bag_choice);
  for (int i = 0; i < n_plain; i++)
    {
      g_autofree char *text =
          g_strdup_printf (C_ ("name and value", "%s: %s"), lab_format_count (i + 1).text,
                           lab_object_get_name (setup->stages[i].object));

      lab_choice_add (self->bag_choice, i, pickers[0] != NULL ? _ ("First result") : text);
    }
  for (int i = 0; pickers[i] != NULL && i < MOST_PICKERS; i++)
    {
      g_autofree char *name = lab_format_quotable (pickers[i]);
      /* Translators: The bag that is used after this result. */
      g_autofree char *text = g_strdup_printf (_ ("After “%s”"), name);

      lab_choice_add (self->bag_choice, LAB_EXPERIMENT_MAX_OBJECTS + i, text);
      shown = g_strcmp0 (pickers[i], self->after) == 0 ? LAB_EXPERIMENT_MAX_OBJECTS + i : shown;
    }
  if (shown < LAB_EXPERIMENT_MAX_OBJECTS)
    g_clear_pointer (&self->after, g_free);
  self->stage = self->after != NULL ? 1 : shown;
  lab_choice_set (self->bag_choice, shown);
  gtk_widget_set_visible (GTK_WIDGET (self->bag_choice), setup->n_stages > 1);
}

/* Percentages that do not make 100 are a flaw, and get its message. */
static void
show_sum (LabBagEditor *self)
{
  double missing = lab_shares_find_missing (self->kinds);
  g_autofree char *text = g_strdup_printf (
      missing > 0 ? _ ("The probabilities add up to %s, so %s is missing. For now, each counts as "
                       "a share of that sum.")
                  : _ ("The probabilities add up to %s, which is %s too much. For now, each counts "
                       "as a share of that sum."),
      lab_words_format_decimal (1 - missing).text, lab_words_format_decimal (ABS (missing)).text);

  lab_sentence_set (self->sum, missing != 0 ? text : NULL, LAB_TONE_WARNING);
}

static void
show_bag (LabBagEditor *self)
{
  const LabContents *bag = lab_edit_get_bag (self->setup, self->stage, self->after);
  g_autofree char *more = NULL;
  LabObject object = self->setup->stages[self->stage].object;
  gint64 from = 0;
  gint64 to = 0;
  gboolean is_range =
      object == LAB_OBJECT_RANGE && bag != NULL && lab_contents_get_range (bag, &from, &to);

  g_clear_pointer (&self->kinds, g_array_unref);
  self->kinds = lab_contents_dup_rows (is_range ? NULL : bag);
  self->first = self->first < self->kinds->len ? self->first : 0;
  for (guint i = 0, row = self->first; i < N_ROWS; i++, row++)
    {
      if (row < self->kinds->len)
        lab_bag_row_view_show (
            self->views[i], KIND (self, row),
            lab_tokens_find_color (self->setup, object, KIND (self, row)->name, row),
            object != LAB_OBJECT_COIN);
      gtk_widget_set_visible (GTK_WIDGET (self->views[i]), row < self->kinds->len);
    }

  /* Translators: A button that goes on to the next kinds of a long bag. It says which are in view.
   */
  more = g_strdup_printf (_ ("%s–%s of %s: Next"), lab_format_count (self->first + 1).text,
                          lab_format_count (MIN (self->first + N_ROWS, self->kinds->len)).text,
                          lab_format_count (self->kinds->len).text);
  gtk_button_set_label (self->more_button, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more_button), self->kinds->len > N_ROWS);
  gtk_widget_set_visible (self->add_button, !is_range && object != LAB_OBJECT_COIN);
  gtk_widget_set_visible (self->range, is_range);
  show_sum (self);
  lab_field_set_text (self->from, lab_format_integer (from).text);
  lab_field_set_text (self->to, lab_format_integer (to).text);
}

void
lab_bag_editor_show (LabBagEditor *self, LabExperimentSetup *setup, const LabExperiment *experiment,
                     const LabFlaw *flaw)
{
  g_autofree char *complaint = lab_words_dup_complaint (flaw);

  self->setup = setup;
  self->sample_size = lab_edit_count_sample (setup, experiment);
  gtk_widget_set_visible (self->resample_button, self->sample_size > 0);
  show_stages (self);
  show_bag (self);
  lab_sentence_complain (self->message, complaint);
}

static gboolean
commit_range (LabBagEditor *self)
{
  const LabRange range = { -999999999999, 999999999999 };
  LabNumber from;
  LabNumber to;

  if (!lab_field_read (self->from, range, &from) || !lab_field_read (self->to, range, &to))
    return FALSE;
  take_bag (self, lab_contents_new_range (from.value, to.value));
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

gboolean
lab_bag_editor_commit (LabBagEditor *self)
{
  gboolean is_changed = FALSE;
  guint weighed = G_MAXUINT;

  if (lab_field_is_edited (self->from) || lab_field_is_edited (self->to))
    return commit_range (self);
  for (guint i = 0, row = self->first; i < N_ROWS && row < self->kinds->len; i++, row++)
    {
      g_autofree char *old = g_strdup (KIND (self, row)->name);
      g_autofree char *old_weight = g_strdup (KIND (self, row)->weight);

      if (!lab_bag_row_view_read (self->views[i], KIND (self, row)))
        continue;
      lab_tokens_keep_color (self->setup, self->setup->stages[self->stage].object, old,
                             KIND (self, row)->name, row);
      take_bag (self, lab_contents_new (self->kinds));
      lab_edit_follow_name (self->setup, self->stage, old, KIND (self, row)->name);
      weighed = g_str_equal (old_weight, KIND (self, row)->weight) ? weighed : row;
      is_changed = TRUE;
    }
  if (weighed != G_MAXUINT && lab_shares_give_rest (self->kinds, weighed))
    take_bag (self, lab_contents_new (self->kinds));
  if (is_changed)
    g_signal_emit_by_name (self, "changed");
  return TRUE;
}

static void
on_recolored (LabBagEditor *self, guint color, LabBagRowView *view)
{
  guint row = find_row (self, view);

  if (row >= self->kinds->len)
    return;
  lab_edit_set_color (self->setup, KIND (self, row)->name, color);
  g_signal_emit_by_name (self, "changed");
}

static void
on_removed (LabBagEditor *self, LabBagRowView *view)
{
  guint row = find_row (self, view);

  if (row >= self->kinds->len || lab_widget_is_double_click (self, &self->last_removal))
    return;
  g_array_remove_index (self->kinds, row);
  take_bag (self, lab_contents_new (self->kinds));
  lab_edit_fit (self->setup);
  g_signal_emit_by_name (self, "changed");
  lab_widget_focus (self->add_button);
}

/* The next number after numbers, and else a colour that is not there yet. */
static char *
dup_new_name (LabBagEditor *self)
{
  gint64 last = 0;
  gint64 divisor = 1;

  if (self->kinds->len > 0
      && lab_spec_read_number (KIND (self, self->kinds->len - 1)->name, &last, &divisor))
    return g_strdup_printf ("%" G_GINT64_FORMAT, last / divisor + 1);
  for (guint color = 0; color < LAB_N_COLORS; color++)
    {
      guint row = 0;

      while (row < self->kinds->len
             && !g_str_equal (KIND (self, row)->name, lab_tokens_get_color_name (color))
             && lab_tokens_find_color (self->setup, LAB_OBJECT_BAG, KIND (self, row)->name, row)
                    != color)
        row++;
      if (row == self->kinds->len)
        return g_strdup (lab_tokens_get_color_name (color));
    }
  return g_strdup_printf ("%u", self->kinds->len + 1);
}

static void
on_add (LabBagEditor *self)
{
  g_autofree char *name = dup_new_name (self);
  guint row = self->kinds->len;

  lab_bag_rows_add (self->kinds, name,
                    row == 0 || strpbrk (KIND (self, 0)->weight, "%./") == NULL ? "1"
                    : g_str_has_suffix (KIND (self, 0)->weight, "%")            ? "0%"
                                                                                : "0");
  self->first = row / N_ROWS * N_ROWS;
  take_bag (self, lab_contents_new (self->kinds));
  if (self->setup->n_stages > 1)
    lab_edit_fit (self->setup);
  g_signal_emit_by_name (self, "changed");
  lab_bag_row_view_focus_name (self->views[row % N_ROWS]);
}

static void
on_resample (LabBagEditor *self)
{
  if (!lab_bag_editor_commit (self) || self->sample_size == 0)
    return;
  lab_edit_resample (self->setup, self->sample_size);
  g_signal_emit_by_name (self, "changed");
}

static void
on_more (LabBagEditor *self)
{
  lab_bag_editor_commit (self);
  self->first += N_ROWS;
  show_bag (self);
}

static void
on_stage (LabBagEditor *self)
{
  g_auto (GStrv) pickers = lab_edit_list_pickers (self->setup);
  guint option = lab_choice_get (self->bag_choice);
  guint picker = option - LAB_EXPERIMENT_MAX_OBJECTS;

  g_free (self->after);
  self->after = picker < g_strv_length (pickers) ? g_strdup (pickers[picker]) : NULL;
  self->stage = self->after != NULL ? 1 : MIN (option, self->setup->n_stages - 1);
  self->first = 0;
  show_bag (self);
  g_signal_emit_by_name (self, "turned");
}

const char *
lab_bag_editor_get_after (LabBagEditor *self)
{
  return self->after;
}

static void
take_column (LabBagEditor *self, const char *text)
{
  g_auto (LabPastedBag) pasted = lab_pasted_bag_read (text);
  g_autofree char *title = pasted.title != NULL ? lab_format_quotable (pasted.title) : NULL;
  g_autofree char *news = NULL;

  if (pasted.bag == NULL)
    {
      lab_sentence_complain (self->message, pasted.has_columns
                                                ? _ ("That is several columns. Copy just one.")
                                                : _ ("Copy a column of values first."));
      return;
    }
  self->setup->stages[self->stage].object = LAB_OBJECT_BAG;
  take_bag (self, lab_contents_ref (pasted.bag));
  lab_edit_fit (self->setup);
  g_signal_emit_by_name (self, "changed");
  if (gtk_widget_get_visible (GTK_WIDGET (self->message)))
    return;

  news = g_strdup_printf (
      title != NULL
          ? ngettext ("The bag now holds %s value. The title “%s” was left out.",
                      "The bag now holds %s values. The title “%s” was left out.", pasted.n_values)
          : ngettext ("The bag now holds %s value.", "The bag now holds %s values.",
                      pasted.n_values),
      lab_format_count (pasted.n_values).text, title);
  lab_sentence_set (self->message, news, LAB_TONE_GOOD);
  lab_sentence_announce (self->message);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (LabBagEditor) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autofree char *size = g_format_size (MOST_PASTED_BYTES);
  g_autofree char *complaint =
      g_strdup_printf (_ ("That is too much to paste. The limit is %s."), size);

  if (g_cancellable_is_cancelled (self->pasting) || self->setup == NULL)
    return;
  if (text != NULL && strlen (text) > MOST_PASTED_BYTES)
    lab_sentence_complain (self->message, complaint);
  else
    take_column (self, text != NULL ? text : "");
}

void
lab_bag_editor_paste (LabBagEditor *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->pasting,
                                 on_pasted, g_object_ref (self));
}

/* The set-up goes with the page, and a paste may still be on its way. */
static void
lab_bag_editor_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (LAB_BAG_EDITOR (widget)->pasting);
  GTK_WIDGET_CLASS (lab_bag_editor_parent_class)->unroot (widget);
}

static void
lab_bag_editor_dispose (GObject *object)
{
  LabBagEditor *self = LAB_BAG_EDITOR (object);

  g_clear_object (&self->pasting);
  g_clear_pointer (&self->kinds, g_array_unref);
  g_clear_pointer (&self->after, g_free);

  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_BAG_EDITOR);
  G_OBJECT_CLASS (lab_bag_editor_parent_class)->dispose (object);
}

static void
lab_bag_editor_class_init (LabBagEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_bag_editor_dispose;
  widget_class->unroot = lab_bag_editor_unroot;
  g_signal_new ("changed", LAB_TYPE_BAG_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  g_signal_new ("turned", LAB_TYPE_BAG_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/bag-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LabBagEditor, bag_choice);
  gtk_widget_class_bind_template_child (widget_class, LabBagEditor, range);
  gtk_widget_class_bind_template_child (widget_class, LabBagEditor, from);
  gtk_widget_class_bind_template_child (widget_class, LabBagEditor, to);
  gtk_widget_class_bind_template_child (widget_class, LabBagEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, LabBagEditor, message);
  gtk_widget_class_bind_template_child (widget_class, LabBagEditor, sum);
  gtk_widget_class_bind_template_child (widget_class, LabBagEditor, more_button);
  gtk_widget_class_bind_template_child (widget_class, LabBagEditor, add_button);
  gtk_widget_class_bind_template_child (widget_class, LabBagEditor, resample_button);
  gtk_widget_class_bind_template_callback (widget_class, on_resample);
  gtk_widget_class_bind_template_callback (widget_class, on_stage);
  gtk_widget_class_bind_template_callback (widget_class, lab_bag_editor_commit);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, lab_bag_editor_paste);
}

static void
lab_bag_editor_init (LabBagEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pasting = g_cancellable_new ();
  for (guint i = 0; i < N_ROWS; i++)
    {
      self->views[i] = g_object_new (LAB_TYPE_BAG_ROW_VIEW, NULL);
      g_object_connect (self->views[i], "swapped-signal::edited", lab_bag_editor_commit, self,
                        "swapped-signal::recolored", on_recolored, self, "swapped-signal::removed",
                        on_removed, self, NULL);
      gtk_box_append (self->rows, GTK_WIDGET (self->views[i]));
    }
}
