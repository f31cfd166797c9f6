#include "ui/pages/odds/expression-list-private.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"

struct _LabExpressionList
{
  GtkWidget parent_instance;

  GtkWidget *flow;
  GPtrArray *entries; /* The flow owns them */
};

G_DEFINE_FINAL_TYPE (LabExpressionList, lab_expression_list, GTK_TYPE_WIDGET)

LabExpressionEntry *
lab_expression_list_get_first (LabExpressionList *self)
{
  return self->entries->pdata[0];
}

static void
on_changed (LabExpressionList *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    lab_expression_entry_set_letter (self->entries->pdata[i],
                                     (char) (self->entries->len > 1 ? 'A' + i : 0));
  g_signal_emit_by_name (self, "changed");
}

static void
on_activate (LabExpressionList *self, LabExpressionEntry *entry)
{
  g_signal_emit_by_name (self, "activate", entry);
}

static void
drop (LabExpressionList *self, GtkWidget *entry)
{
  lab_widget_release_focus (entry);
  g_ptr_array_remove (self->entries, entry);
  gtk_widget_unparent (entry);
}

static void
on_remove (LabExpressionList *self, GtkWidget *entry)
{
  lab_widget_focus (lab_expression_list_get_first (self));
  drop (self, entry);
  on_changed (self);
}

LabExpressionEntry *
lab_expression_list_add (LabExpressionList *self)
{
  LabExpressionEntry *entry = g_object_new (LAB_TYPE_EXPRESSION_ENTRY, NULL);
  gboolean is_first = self->entries->len == 0;

  g_ptr_array_add (self->entries, entry);
  gtk_widget_set_parent (GTK_WIDGET (entry), self->flow);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_activate), self);
  g_signal_connect_swapped (entry, "remove", G_CALLBACK (on_remove), self);
  lab_expression_entry_set_up (
      entry, is_first ? _ ("Dice expression") : _ ("Expression to compare"), !is_first);
  return entry;
}

gboolean
lab_expression_list_is_full (LabExpressionList *self)
{
  return self->entries->len == LAB_ODDS_MAX_COMPARED;
}

void
lab_expression_list_set_texts (LabExpressionList *self, char *const *texts)
{
  while (self->entries->len > 1)
    drop (self, self->entries->pdata[1]);
  lab_expression_entry_set_text (lab_expression_list_get_first (self), texts[0]);
  while (*++texts != NULL)
    lab_expression_entry_set_text (lab_expression_list_add (self), *texts);
}

guint
lab_expression_list_get_valid (LabExpressionList *self,
                               LabExpression *expressions[LAB_ODDS_MAX_COMPARED])
{
  guint length = 0;

  for (guint i = 0; i < self->entries->len; i++)
    {
      LabExpression *expression = lab_expression_entry_get_expression (self->entries->pdata[i]);

      if (expression != NULL)
        expressions[length++] = expression;
    }
  return length;
}

void
lab_expression_list_fill (LabExpressionList *self, LabOdds *odds)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      LabOddsItem item = lab_expression_entry_get_item (self->entries->pdata[i]);

      if (item.expression != NULL)
        odds->items[odds->n_items++] = item;
    }
}

gboolean
lab_expression_list_any (LabExpressionList *self, gboolean (*test) (LabExpressionEntry *))
{
  for (guint i = 0; i < self->entries->len; i++)
    if (test (self->entries->pdata[i]))
      return TRUE;
  return FALSE;
}

static void
lab_expression_list_dispose (GObject *object)
{
  LabExpressionList *self = LAB_EXPRESSION_LIST (object);

  g_clear_pointer (&self->flow, gtk_widget_unparent);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  G_OBJECT_CLASS (lab_expression_list_parent_class)->dispose (object);
}

static void
lab_expression_list_class_init (LabExpressionListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lab_expression_list_dispose;
  g_signal_new ("changed", LAB_TYPE_EXPRESSION_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("activate", LAB_TYPE_EXPRESSION_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, LAB_TYPE_EXPRESSION_ENTRY);
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
lab_expression_list_init (LabExpressionList *self)
{
  self->entries = g_ptr_array_new ();
  self->flow = g_object_new (LAB_TYPE_FLOW, "widths", "24 24 24 24", "spacing", 0.4, NULL);
  gtk_widget_set_parent (self->flow, GTK_WIDGET (self));
  lab_expression_list_add (self);
}
