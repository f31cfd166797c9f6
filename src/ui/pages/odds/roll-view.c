#include "ui/pages/odds/roll-view-private.h"

#include <glib/gi18n.h>

#include "io/entropy.h"
#include "report/model/format.h"
#include "report/odds/rolls.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/widgets.h"
#include "ui/views/die-view.h"

enum
{
  MOST_ROLLS = 10,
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
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_widget_set_parent (label, parent);
}

static void
add_die (GtkWidget *row, const LabRolledDie *die, gboolean is_second_term)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  LabDieView *view = g_object_new (LAB_TYPE_DIE_VIEW, "halign", GTK_ALIGN_CENTER, NULL);
  const char *fate = lab_rolls_name_fate (die->fate);

  lab_widget_set_css_class (view, "second", is_second_term);
  lab_widget_set_css_class (view, "discarded",
                            (die->fate & (LAB_FATE_DROPPED | LAB_FATE_REROLLED)) != 0);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (view));
  if (fate != NULL)
    add_label (box, fate, "caption");
  gtk_widget_set_parent (box, row);
  lab_die_view_show_face (view, &die->term->term.faces, die->face);
}

static void
add_roll (GtkWidget *parent, const LabRoll *roll, guint most_dice)
{
  GtkWidget *row = g_object_new (LAB_TYPE_FLOW, "spacing", 0.35, NULL);
  const LabRolledDie *dice = (const LabRolledDie *) roll->dice->data;
  g_autofree char *total = g_strconcat ("= ", lab_format_integer (roll->total).text, NULL);
  gboolean is_second_term = FALSE;

  gtk_widget_set_parent (row, parent);
  for (guint i = 0; i < MIN (roll->dice->len, most_dice); i++)
    {
      is_second_term ^= i > 0 && dice[i].term != dice[i - 1].term;
      add_die (row, &dice[i], is_second_term);
    }
  if (roll->dice->len > most_dice)
    add_label (row, "…", "total");
  add_label (row, total, "total");
}

static void
show_rolls (LabRollView *self, LabRoll *const *rolls, guint n_rolls)
{
  GtkWidget *flow = g_object_new (LAB_TYPE_FLOW, "spacing", 1.6, "hexpand", TRUE, NULL);
  g_autoptr (GString) totals = g_string_new (NULL);
  g_autofree char *dice = n_rolls == 1 ? lab_rolls_describe (rolls[0], MOST_DICE) : NULL;
  g_autofree char *spoken = NULL;

  lab_widget_remove_children (self);
  gtk_box_append (GTK_BOX (self), flow);
  lab_widget_set_shown (self, TRUE);
  for (guint i = 0; i < n_rolls; i++)
    {
      if (i < MOST_ROLLS)
        add_roll (flow, rolls[i], MOST_DICE / MIN (n_rolls, MOST_ROLLS));
      lab_format_append_item (totals, lab_format_integer (rolls[i]->total).text);
    }
  if (n_rolls > MOST_ROLLS)
    add_label (flow, "…", "total");

  spoken = g_strdup_printf (C_ ("name and value", "%s: %s"), _ ("Total"), totals->str);
  g_string_printf (totals, "%s\n%s", spoken, dice != NULL ? dice : "");
  lab_announce (self, totals->str);
}

typedef struct
{
  LabExpression *expression;
  guint n_rolls;
  GPtrArray *rolls;
} Work;

static void
make_rolls (LabJob *job, gpointer data)
{
  Work *work = data;
  guint64 seed = lab_entropy_for_game ().seed;

  for (guint i = 0; i < work->n_rolls && lab_progress_report (lab_job_get_progress (job), 0); i++)
    g_ptr_array_add (work->rolls, lab_roll_new (work->expression, seed, i));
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

  for (guint i = 0; i < rolls->len; i++)
    g_ptr_array_add (self->history, lab_roll_ref (g_ptr_array_index (rolls, i)));
  show_rolls (self, (LabRoll *const *) rolls->pdata, rolls->len);
  g_signal_emit_by_name (self, "changed");
}

void
lab_roll_view_roll (LabRollView *self, LabExpression *expression, guint n_rolls)
{
  static const LabJobKind kind = { .work = make_rolls, .done = on_rolled, .free_data = free_work };
  Work work = { lab_expression_ref (expression), n_rolls,
                g_ptr_array_new_with_free_func ((GDestroyNotify) lab_roll_unref) };

  lab_job_start (&self->job, &kind, self, g_memdup2 (&work, sizeof work));
}

void
lab_roll_view_cancel (LabRollView *self)
{
  lab_job_abandon (&self->job);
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
