#include "ui/pages/odds/expression-entry-private.h"

#include <glib/gi18n.h>

#include "report/odds/notation.h"
#include "ui/kit/compat.h"
#include "ui/kit/job.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"

struct _LabExpressionEntry
{
  GtkBox parent_instance;

  GtkEntry *entry;
  GtkWidget *remove_button;
  LabSentence *reading;
  LabSentence *message;

  LabExpression *expression;
  LabOddsItem item;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabExpressionEntry, lab_expression_entry, GTK_TYPE_BOX)

static void
count (LabJob *job, gpointer data)
{
  LabOddsItem *item = data;

  item->distribution = lab_expression_count_odds (item->expression, lab_job_get_progress (job));
}

static void
free_item (gpointer item)
{
  lab_odds_item_clear (item);
  g_free (item);
}

static void
on_counted (gpointer owner, gpointer data)
{
  LabExpressionEntry *self = owner;
  LabOddsItem *item = data;

  lab_odds_item_clear (&self->item);
  self->item = *item;
  *item = (LabOddsItem){ 0 };
  g_signal_emit_by_name (self, "changed");
}

static void
mark_fault (LabExpressionEntry *self, const char *text, LabSyntaxFault fault)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (fault.code != LAB_SYNTAX_OK && fault.code != LAB_SYNTAX_EMPTY)
    {
      PangoAttribute *marks[] = { pango_attr_underline_new (PANGO_UNDERLINE_DOUBLE),
                                  pango_attr_background_new (0xffff, 0xd7d7, 0xd7d7),
                                  pango_attr_foreground_new (0x8f8f, 0x0f0f, 0x1919) };

      for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
        {
          /* Where text is missing at the end, the last character carries the mark. */
          marks[i]->start_index =
              g_utf8_offset_to_pointer (text, MIN (fault.start, fault.end - 1)) - text;
          marks[i]->end_index = g_utf8_offset_to_pointer (text, fault.end) - text;
          pango_attr_list_insert (attributes, marks[i]);
        }
    }
  gtk_entry_set_attributes (self->entry, attributes);
}

static void
on_text_changed (LabExpressionEntry *self)
{
  static const LabJobKind kind = { .work = count, .done = on_counted, .free_data = free_item };
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autofree char *words = NULL;
  LabSyntaxFault fault;

  lab_job_abandon (&self->job);
  g_clear_pointer (&self->expression, lab_expression_unref);
  self->expression = lab_expression_parse (text, &fault);
  words = self->expression != NULL ? lab_notation_dup_reading (self->expression)
                                   : lab_notation_explain_fault (fault);

  mark_fault (self, text, fault);
  lab_sentence_set (self->reading, words,
                    fault.code > LAB_SYNTAX_EMPTY ? LAB_TONE_BAD : LAB_TONE_PLAIN);
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  if (self->expression != NULL && lab_expression_is_feasible (self->expression))
    {
      LabOddsItem item = { lab_expression_ref (self->expression), NULL };

      lab_job_start (&self->job, &kind, self, g_memdup2 (&item, sizeof item));
    }
  else if (self->expression != NULL)
    {
      lab_odds_item_clear (&self->item);
      self->item.expression = lab_expression_ref (self->expression);
      lab_sentence_set (
          self->message,
          _ ("The exact odds of this expression would take too much work. You can still roll it."),
          LAB_TONE_WARNING);
    }
  g_signal_emit_by_name (self, "changed");
}

static void
on_activate (LabExpressionEntry *self)
{
  g_signal_emit_by_name (self, "activate");
}

static void
on_remove (LabExpressionEntry *self)
{
  g_signal_emit_by_name (self, "remove");
}

void
lab_expression_entry_set_up (LabExpressionEntry *self, const char *name, gboolean is_removable)
{
  lab_widget_set_name (self->entry, name);
  lab_widget_set_shown (self->remove_button, is_removable);
  on_text_changed (self);
}

void
lab_expression_entry_set_text (LabExpressionEntry *self, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
}

LabExpression *
lab_expression_entry_get_expression (LabExpressionEntry *self)
{
  return self->expression;
}

LabOddsItem
lab_expression_entry_get_item (LabExpressionEntry *self)
{
  return self->item;
}

gboolean
lab_expression_entry_is_stale (LabExpressionEntry *self)
{
  return self->item.expression != NULL && self->item.expression != self->expression;
}

gboolean
lab_expression_entry_is_busy (LabExpressionEntry *self)
{
  return self->job != NULL;
}

void
lab_expression_entry_announce (LabExpressionEntry *self)
{
  lab_sentence_announce (self->reading);
}

static void
lab_expression_entry_dispose (GObject *object)
{
  LabExpressionEntry *self = LAB_EXPRESSION_ENTRY (object);

  lab_job_abandon (&self->job);
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_EXPRESSION_ENTRY);
  g_clear_pointer (&self->expression, lab_expression_unref);
  lab_odds_item_clear (&self->item);

  G_OBJECT_CLASS (lab_expression_entry_parent_class)->dispose (object);
}

static void
lab_expression_entry_class_init (LabExpressionEntryClass *klass)
{
  static const char *const signals[] = { "changed", "activate", "remove" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_expression_entry_dispose;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], LAB_TYPE_EXPRESSION_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);

  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/odds/expression-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, entry);
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, remove_button);
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, reading);
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, message);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
lab_expression_entry_init (LabExpressionEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Dice notation runs from left to right in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->entry), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->entry))),
                            GTK_TEXT_DIR_LTR);
}
