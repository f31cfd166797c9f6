#include "ui/widgets/roll-view.h"

#include <glib/gi18n.h>

#include "report/format.h"
#include "report/rolls.h"
#include "ui/compat.h"
#include "ui/widgets/die-view.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/widgets.h"

enum
{
  MOST_ROLLS = 10,
  MOST_DICE = 60
};

struct _LabRollView
{
  GtkBox parent_instance;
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
  lab_die_view_show_face (view, die->term->dice.faces, die->face);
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

void
lab_roll_view_show (LabRollView *self, LabRoll *const *rolls, guint n_rolls)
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

static void
lab_roll_view_class_init (LabRollViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "roll-view");
}

static void
lab_roll_view_init (LabRollView *self)
{
}
