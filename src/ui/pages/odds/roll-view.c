#include "ui/pages/odds/roll-view-private.h"

#include <glib/gi18n.h>

#include "report/model/format.h"

#include "report/odds/working.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/widgets.h"
#include "ui/views/objects/die-view.h"

enum
{
  MOST_ROLLS = 10,
  MOST_LARGE_DICE = 20,
  MOST_DICE = 60
};

struct _LabRollView
{
  GtkBox parent_instance;

  GPtrArray *history;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabRollView, lab_roll_view, GTK_TYPE_BOX)

static void
add_label (GtkWidget *parent, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_START, "wrap",
                                   TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (label, css_class);
  gtk_widget_set_parent (label, parent);
}

/* A working reads from left to right in every language. */
static GtkWidget *
add_row (GtkWidget *parent, double spacing)
{
  GtkWidget *row = g_object_new (LAB_TYPE_FLOW, "spacing", spacing, "centered", TRUE, NULL);

  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (row, parent);
  return row;
}

/* What is not a die with fixed faces is a tile with its value. */
static void
add_die (GtkWidget *row, const LabRolledDie *die, gboolean is_second)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  const char *fate = lab_working_name_fate (die->fate);
  GtkWidget *view = die->term->n_children > 0 ? gtk_label_new (lab_format_integer (die->face).text)
                                              : g_object_new (LAB_TYPE_DIE_VIEW, NULL);

  gtk_widget_set_halign (view, GTK_ALIGN_CENTER);
  lab_widget_set_css_class (view, "item", GTK_IS_LABEL (view));
  lab_widget_set_css_class (view, "second", is_second);
  lab_widget_set_css_class (view, "discarded",
                            (die->fate & (LAB_FATE_DROPPED | LAB_FATE_REROLLED)) != 0);
  gtk_box_append (GTK_BOX (box), view);
  if (fate != NULL)
    add_label (box, fate, "caption");
  gtk_widget_set_parent (box, row);
  if (LAB_IS_DIE_VIEW (view))
    lab_die_view_show_face (LAB_DIE_VIEW (view), &die->term->term.faces, (int) die->face);
}

/* A line takes the room of a die too. */
static void
add_roll (GtkWidget *parent, const LabRoll *roll, int room)
{
  g_autoptr (GArray) lines = lab_working_dup_lines (roll);
  GtkWidget *steps = add_row (parent, 0.9);

  for (guint i = 0; i < lines->len; i++, room--)
    {
      const LabWorkingLine *line = &g_array_index (lines, LabWorkingLine, i);
      gboolean is_last = i + 1 == lines->len;
      g_autofree char *term = lab_format_quotable (line->text);
      GtkWidget *row;
      guint n_shown = 0;

      if (room < 0 && !is_last)
        continue;
      row = add_row (steps, 0.3);
      add_label (row, room == 0 && !is_last ? "…" : line->dice != NULL ? term : line->text, "step");
      if (room == 0 && !is_last)
        continue;
      for (; line->dice != NULL && n_shown < line->dice->len && (room > 1 || n_shown == 0);
           n_shown++, room -= room > 1)
        add_die (row, &g_array_index (line->dice, LabRolledDie, n_shown), i % 2 == 1);
      if (line->dice != NULL && n_shown < line->dice->len)
        add_label (row, "…", "step");
      if (is_last || line->dice == NULL || line->dice->len != 1)
        add_label (row, line->result, is_last ? "total" : "step");
    }
}

static void
show_rolls (LabRollView *self, LabRoll *const *rolls, guint n_rolls)
{
  GtkWidget *flow;

  lab_widget_remove_children (self);
  flow = add_row (GTK_WIDGET (self), n_rolls > 1 ? 0.8 : 2);
  gtk_widget_set_hexpand (flow, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  lab_widget_set_css_class (self, "several",
                            n_rolls > 2
                                || (n_rolls > 0 && rolls[0]->working.dice->len > MOST_LARGE_DICE));
  for (guint i = 0; i < MIN (n_rolls, MOST_ROLLS); i++)
    add_roll (flow, rolls[i], MOST_DICE / (int) MIN (n_rolls, MOST_ROLLS));
  if (n_rolls > MOST_ROLLS)
    add_label (flow, "…", "total");
}

static void
speak_rolls (LabRollView *self, LabRoll *const *rolls, guint n_rolls)
{
  g_autoptr (GString) totals = g_string_new (NULL);
  g_autofree char *dice = n_rolls == 1 ? lab_working_describe (rolls[0], MOST_DICE) : NULL;
  g_autofree char *spoken = NULL;

  for (guint i = 0; i < n_rolls; i++)
    {
      g_autofree char *outcome = lab_working_dup_outcome (rolls[i]);

      lab_format_append_item (totals, outcome);
    }
  spoken = g_strdup_printf (C_ ("name and value", "%s: %s"), _ ("Total"), totals->str);
  g_string_printf (totals, "%s\n%s", spoken, dice != NULL ? dice : "");
  lab_announce (self, totals->str);
}

typedef struct
{
  LabExpression *expression;
  guint64 seed;
  guint64 first;
  guint n_rolls;
  gboolean is_asked_for; /* Only such rolls are spoken, and join the history */
  GPtrArray *rolls;
} Work;

static void
make_rolls (LabJob *job, gpointer data)
{
  Work *work = data;

  for (guint i = 0; i < work->n_rolls && lab_progress_report (lab_job_get_progress (job), 0); i++)
    g_ptr_array_add (work->rolls, lab_roll_new (work->expression, work->seed, work->first + i));
}

static void
free_work (gpointer data)
{
  Work *work = data;

  lab_expression_unref (work->expression);
  g_ptr_array_unref (work->rolls);
  g_free (work);
}

static void
on_rolled (gpointer owner, gpointer data)
{
  LabRollView *self = owner;
  GPtrArray *rolls = ((Work *) data)->rolls;

  show_rolls (self, (LabRoll *const *) rolls->pdata, rolls->len);
  if (!((Work *) data)->is_asked_for)
    return;
  for (guint i = 0; i < rolls->len; i++)
    g_ptr_array_add (self->history, lab_roll_ref (g_ptr_array_index (rolls, i)));
  speak_rolls (self, (LabRoll *const *) rolls->pdata, rolls->len);
  g_signal_emit_by_name (self, "changed");
}

static void
start (LabRollView *self, Work work)
{
  static const LabJobKind kind = { .work = make_rolls, .done = on_rolled, .free_data = free_work };

  lab_expression_ref (work.expression);
  work.rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_roll_unref);
  lab_job_start (&self->job, &kind, self, g_memdup2 (&work, sizeof work));
}

void
lab_roll_view_roll (LabRollView *self, LabExpression *expression, guint64 seed, guint64 first,
                    guint n_rolls)
{
  start (self, (Work){ expression, seed, first, n_rolls, TRUE });
}

void
lab_roll_view_show_latest (LabRollView *self, LabExpression *expression, guint64 seed,
                           guint64 index)
{
  start (self, (Work){ expression, seed, index, 1 });
}

void
lab_roll_view_cancel (LabRollView *self)
{
  lab_job_abandon (&self->job);
}

void
lab_roll_view_clear (LabRollView *self)
{
  lab_roll_view_cancel (self);
  lab_widget_remove_children (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

const GPtrArray *
lab_roll_view_get_history (LabRollView *self)
{
  return self->history;
}

static void
lab_roll_view_dispose (GObject *object)
{
  LabRollView *self = LAB_ROLL_VIEW (object);

  lab_job_abandon (&self->job);
  g_clear_pointer (&self->history, g_ptr_array_unref);

  G_OBJECT_CLASS (lab_roll_view_parent_class)->dispose (object);
}

static void
lab_roll_view_class_init (LabRollViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lab_roll_view_dispose;
  g_signal_new ("changed", LAB_TYPE_ROLL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "roll-view");
}

static void
lab_roll_view_init (LabRollView *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_roll_unref);
}
