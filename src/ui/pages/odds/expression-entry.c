#include "ui/pages/odds/expression-entry-private.h"

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/odds/notation.h"
#include "ui/kit/compat.h"
#include "ui/kit/job.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"

#define MOST_LINES 5

struct _LabExpressionEntry
{
  GtkBox parent_instance;

  GtkLabel *letter;
  GtkScrolledWindow *scroller;
  GtkTextView *view;
  GtkWidget *remove_button;
  GtkWidget *reading_row;
  GtkLabel *reading;
  GtkToggleButton *more_button;
  LabSentence *message;

  LabExpression *expression;
  LabOddsItem item;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabExpressionEntry, lab_expression_entry, GTK_TYPE_BOX)

static void
count (LabJob *job, gpointer item)
{
  lab_odds_item_count (item, lab_job_get_progress (job));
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

  if (item->distribution == NULL && item->rows == NULL
      && lab_expression_get_range (item->expression) == NULL)
    lab_sentence_set (
        self->message,
        _ ("The exact odds of this expression would take too much work. You can still roll it."),
        LAB_TONE_WARNING);
  lab_odds_item_clear (&self->item);
  self->item = *item;
  *item = (LabOddsItem){ 0 };
  g_signal_emit_by_name (self, "changed");
}

static void
mark_fault (GtkTextBuffer *buffer, LabSyntaxFault fault)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_all_tags (buffer, &start, &end);
  if (fault.code == LAB_SYNTAX_OK || fault.code == LAB_SYNTAX_EMPTY)
    return;
  /* Where text is missing at the end, the last character carries the mark. */
  gtk_text_iter_set_offset (&start, (int) MIN (fault.start, fault.end - 1));
  gtk_text_iter_set_offset (&end, (int) fault.end);
  gtk_text_buffer_apply_tag_by_name (buffer, "fault", &start, &end);
}

/* A long reading is one line until it is opened. Beside others, it is left to the tooltip. */
static void
fit_reading (LabExpressionEntry *self)
{
  gboolean is_long =
      self->expression != NULL && lab_format_width (gtk_label_get_label (self->reading)) > 110;
  gboolean is_cut = is_long && !gtk_toggle_button_get_active (self->more_button);
  gboolean is_one_of_many = gtk_widget_get_visible (GTK_WIDGET (self->letter));

  gtk_label_set_wrap (self->reading, !is_cut);
  gtk_label_set_ellipsize (self->reading, is_cut ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->more_button), is_long);
  gtk_widget_set_visible (self->reading_row, !is_one_of_many || self->expression == NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->view),
                               is_one_of_many ? gtk_label_get_label (self->reading) : NULL);
}

static char *
dup_text (LabExpressionEntry *self)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (self->view), "text", &text, NULL);
  return text;
}

static void
on_text_changed (LabExpressionEntry *self)
{
  static const LabJobKind kind = { .work = count, .done = on_counted, .free_data = free_item };
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  gboolean scrolls = gtk_text_buffer_get_line_count (buffer) > MOST_LINES
                     || gtk_text_buffer_get_char_count (buffer) > 50 * MOST_LINES;
  g_autofree char *text = dup_text (self);
  g_autofree char *words = NULL;
  g_autofree char *note = NULL;
  LabSyntaxFault fault;

  lab_job_abandon (&self->job);
  g_clear_pointer (&self->expression, lab_expression_unref);
  self->expression = lab_expression_parse (text, &fault);
  words = self->expression != NULL ? lab_notation_dup_reading (self->expression)
                                   : lab_notation_explain_fault (text, fault);
  note = self->expression != NULL ? lab_notation_dup_note (self->expression) : NULL;

  mark_fault (buffer, fault);
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
  lab_widget_set_css_class (self->scroller, "tall", scrolls);
  gtk_label_set_label (self->reading, words);
  lab_widget_set_css_class (self->reading, "bad", fault.code > LAB_SYNTAX_EMPTY);
  fit_reading (self);
  lab_sentence_set (self->message, note, LAB_TONE_WARNING);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  words, -1);

  if (self->expression != NULL)
    {
      LabOddsItem item = { lab_expression_ref (self->expression) };

      lab_job_start (&self->job, &kind, self, g_memdup2 (&item, sizeof item));
    }
  g_signal_emit_by_name (self, "changed");
}

static gboolean
on_key_pressed (LabExpressionEntry *self, guint keyval, guint keycode, GdkModifierType state)
{
  g_autofree char *text = dup_text (self);

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) || (state & GDK_SHIFT_MASK)
      || g_str_has_suffix (g_strchomp (text), ";"))
    return GDK_EVENT_PROPAGATE;
  g_signal_emit_by_name (self, "activate");
  return GDK_EVENT_STOP;
}

static void
on_remove (LabExpressionEntry *self)
{
  g_signal_emit_by_name (self, "remove");
}

void
lab_expression_entry_set_up (LabExpressionEntry *self, const char *name, gboolean is_removable)
{
  lab_widget_set_name (self->view, name);
  gtk_widget_set_visible (self->remove_button, is_removable);
  on_text_changed (self);
}

void
lab_expression_entry_set_text (LabExpressionEntry *self, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);

  /* The buffer would be empty for a moment. */
  g_signal_handlers_block_by_func (buffer, on_text_changed, self);
  gtk_text_buffer_set_text (buffer, text, -1);
  g_signal_handlers_unblock_by_func (buffer, on_text_changed, self);
  on_text_changed (self);
}

void
lab_expression_entry_set_letter (LabExpressionEntry *self, char letter)
{
  gtk_label_set_label (self->letter, (char[]){ letter, '\0' });
  gtk_widget_set_visible (GTK_WIDGET (self->letter), letter != 0);
  fit_reading (self);
}

LabExpression *
lab_expression_entry_get_expression (LabExpressionEntry *self)
{
  return self->expression;
}

LabOddsItem
lab_expression_entry_get_item (LabExpressionEntry *self)
{
  self->item.letter = *gtk_label_get_label (self->letter);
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
  lab_announce (self, gtk_label_get_label (self->reading));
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
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, letter);
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, scroller);
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, view);
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, reading_row);
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, more_button);
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, remove_button);
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, reading);
  gtk_widget_class_bind_template_child (widget_class, LabExpressionEntry, message);
  gtk_widget_class_bind_template_callback (widget_class, fit_reading);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
lab_expression_entry_init (LabExpressionEntry *self)
{
  GtkTextBuffer *buffer;

  gtk_widget_init_template (GTK_WIDGET (self));
  buffer = gtk_text_view_get_buffer (self->view);
  gtk_text_buffer_create_tag (buffer, "fault", "underline", PANGO_UNDERLINE_DOUBLE, "background",
                              "#ffd7d7", "foreground", "#8f0f19", NULL);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_text_changed), self,
                           G_CONNECT_SWAPPED);
  lab_widget_pass_undo_on (self->view);
  /* Dice notation runs from left to right in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->view), GTK_TEXT_DIR_LTR);
}
