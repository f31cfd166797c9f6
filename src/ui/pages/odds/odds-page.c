#include <glib/gi18n.h>

#include "core/odds/roll.h"
#include "report/model/format.h"
#include "report/odds/odds.h"
#include "report/odds/rolls.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/page.h"
#include "ui/kit/run-bar.h"
#include "ui/kit/tabs.h"
#include "ui/kit/widgets.h"
#include "ui/pages/odds/expression-list-private.h"
#include "ui/pages/odds/roll-view-private.h"
#include "ui/pages/odds/rule-gallery-private.h"
#include "ui/pages/odds/shelf-private.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"

#define LAB_TYPE_ODDS_PAGE (lab_odds_page_get_type ())
G_DECLARE_FINAL_TYPE (LabOddsPage, lab_odds_page, LAB, ODDS_PAGE, LabPage)

struct _LabOddsPage
{
  LabPage parent_instance;

  GtkWidget *chart_card;
  LabExpressionList *entries;
  LabRuleGallery *gallery;
  LabField *repeat_field;
  LabField *target_field;
  GtkPopover *save_popover;
  GtkMenuButton *save_button;
  GtkEditable *name_entry;
  LabShelf *shelf;
  LabRollView *roll_view;
  LabRunBar *run_bar;
  LabTabs *tails;
  LabSentence *stale_note;
  GtkWidget *results;

  GtkWidget *tray;

  GtkWidget *answer;

  guint64 shown_end; /* The rolls before this one have had their turn in the picture */
  LabExpression
      *rolled[LAB_ODDS_MAX_COMPARED]; /* What the run is of. Its source keeps them alive */
};

G_DEFINE_FINAL_TYPE (LabOddsPage, lab_odds_page, LAB_TYPE_PAGE)

static LabOddsSetup *
get_setup (LabOddsPage *self)
{
  return lab_page_get_setup (LAB_PAGE (self));
}

static LabExpressionEntry *
get_entry (LabOddsPage *self)
{
  return lab_expression_list_get_first (self->entries);
}

static LabReport *
lab_odds_page_build_report (LabPage *page)
{
  LabOddsPage *self = LAB_ODDS_PAGE (page);
  LabRun *run = lab_run_bar_get_run (self->run_bar);
  LabOdds odds = lab_odds_make (lab_page_get_step (page), NULL);
  gboolean is_stale = lab_expression_list_any (self->entries, lab_expression_entry_is_stale);
  gboolean is_busy = lab_expression_list_any (self->entries, lab_expression_entry_is_busy);
  LabReport *report;

  lab_expression_list_fill (self->entries, &odds);
  odds.run = run != NULL && lab_run_get_length (run) > 0 ? run : NULL;
  for (guint i = 0; i < LAB_ODDS_MAX_COMPARED; i++)
    odds.run = odds.items[i].expression == self->rolled[i] ? odds.run : NULL;

  lab_widget_set_css_class (self->results, "stale", is_stale);
  lab_sentence_set (
      self->stale_note,
      is_stale && !is_busy ? _ ("Out of date: these results are for an earlier expression.") : NULL,
      LAB_TONE_WARNING);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.compare",
                                 !lab_expression_list_is_full (self->entries));
  gtk_widget_set_sensitive (GTK_WIDGET (self->save_button),
                            lab_expression_entry_get_expression (get_entry (self)) != NULL);

  report = lab_odds_report_new (&odds);
  lab_rolls_add_history (report, lab_roll_view_get_history (self->roll_view));
  lab_widget_set_css_class (self->answer, "several", odds.n_items > 1);
  lab_tabs_show (self->tails,
                 (const char *[]){ _ ("Exactly"), _ ("At least"), _ ("At most"), NULL },
                 get_setup (self)->question.tail);
  return report;
}

/* The set-up has the texts that are expressions, and the run follows those. */
static void
on_entry_changed (LabOddsPage *self)
{
  LabExpression *expressions[LAB_ODDS_MAX_COMPARED] = { NULL };
  const char *texts[LAB_ODDS_MAX_COMPARED + 1] = { NULL };
  guint length = lab_expression_list_get_valid (self->entries, expressions);
  gboolean has_range = FALSE;

  for (guint i = 0; i < length; i++)
    {
      has_range |= lab_expression_get_range (expressions[i]) != NULL;
      texts[i] = lab_expression_get_text (expressions[i]);
    }
  if (length > 0)
    {
      lab_odds_setup_set_expressions (get_setup (self), texts);
      lab_page_keep_setup (LAB_PAGE (self));
    }

  gtk_widget_set_visible (GTK_WIDGET (self->run_bar), !has_range);
  gtk_widget_set_visible (self->tray, !has_range);

  if (has_range)
    memset (expressions, 0, sizeof expressions);
  if (memcmp (expressions, self->rolled, sizeof expressions) != 0)
    {
      g_autoptr (LabSource) source =
          expressions[0] != NULL ? lab_roll_source_new (expressions, length) : NULL;

      memcpy (self->rolled, expressions, sizeof expressions);
      lab_run_bar_stop (self->run_bar);
      /* With the old seed, coming back to an expression would bring its rolls back too. */
      get_setup (self)->setup.seed = lab_setup_draw_seed (&get_setup (self)->setup);
      lab_run_bar_set_source (self->run_bar, source);
    }
  lab_page_refresh (LAB_PAGE (self));
  if (length > 0 && !lab_expression_entry_is_busy (get_entry (self))
      && !lab_expression_entry_is_stale (get_entry (self)))
    lab_page_announce (LAB_PAGE (self), "reading", "figures", NULL);
}

static gboolean
on_prepare (LabOddsPage *self)
{
  if (lab_expression_entry_get_expression (get_entry (self)) != NULL)
    return FALSE;
  lab_expression_entry_announce (get_entry (self));
  return TRUE;
}

static void
on_run_changed (LabOddsPage *self, gboolean is_news)
{
  const LabRun *run = lab_run_bar_get_run (self->run_bar);
  guint64 length = run != NULL ? lab_run_get_length (run) : 0;

  if (is_news)
    lab_page_announce (LAB_PAGE (self), "simulation", NULL);
  if (length == 0)
    lab_roll_view_clear (self->roll_view);
  else if (length > self->shown_end)
    lab_roll_view_show_latest (self->roll_view, self->rolled[0],
                               lab_roll_get_seed (lab_run_get_seed (run), 0), length - 1);
  self->shown_end = length > 0 ? MAX (self->shown_end, length) : 0;
}

static void
remember (LabOddsPage *self)
{
  const LabExpression *expression = lab_expression_entry_get_expression (get_entry (self));

  if (expression != NULL)
    lab_rule_gallery_remember (self->gallery, lab_expression_get_text (expression));
}

static void
ask (LabOddsPage *self)
{
  lab_page_keep_setup (LAB_PAGE (self));
  lab_page_refresh (LAB_PAGE (self));
  lab_page_announce (LAB_PAGE (self), "answer", NULL);
}

static void
on_target_changed (LabOddsPage *self)
{
  const char *text = lab_field_get_text (self->target_field);
  LabRange range = { G_MININT64, G_MAXINT64 };
  LabNumber target = { 0 };

  /* A lone minus sign is the start of a number, and no mistake yet. */
  get_setup (self)->question.has_target = *text != '\0' && !g_str_equal (text, "-")
                                          && lab_field_read (self->target_field, range, &target);
  get_setup (self)->question.target = target.value;
  if (*text == '\0')
    lab_field_set_text (self->target_field, "");
  ask (self);
}

static void
lab_odds_page_pick (LabPage *page, const char *chart, guint64 row, guint part)
{
  LabOddsPage *self = LAB_ODDS_PAGE (page);
  gint64 value;

  if (lab_report_find_table (lab_page_get_report (page), "range") != NULL)
    return;
  lab_chart_get_place (lab_report_find_chart (lab_page_get_report (page), chart), row, &value);
  lab_field_set_text (self->target_field, lab_format_integer (value).text);
  on_target_changed (self);
}

static void
on_bar_activated (LabOddsPage *self, guint64 row)
{
  lab_odds_page_pick (LAB_PAGE (self), "odds", row, 0);
}

static GtkWidget *
lab_odds_page_get_main_control (LabPage *page)
{
  return GTK_WIDGET (get_entry (LAB_ODDS_PAGE (page)));
}

static void
on_tail (LabOddsPage *self, guint tail)
{
  get_setup (self)->question.tail = tail;
  ask (self);
}

static void
on_repeat_edited (LabOddsPage *self)
{
  LabNumber repeats;

  if (!lab_field_read (self->repeat_field, (LabRange){ 1, LAB_STEP_MAX_REPEATS }, &repeats))
    return;
  lab_page_get_step (LAB_PAGE (self))->view.repeats = repeats.magnitude;
  lab_page_commit (LAB_PAGE (self));
}

/* The rolls join the run, and their working is shown. */
static void
roll_expression (LabOddsPage *self, LabExpression *expression)
{
  guint n_rolls = lab_page_get_step (LAB_PAGE (self))->view.repeats;
  gint64 first = lab_run_bar_add (self->run_bar, n_rolls);
  guint item = 0;

  if (first < 0)
    return;
  self->shown_end = first + n_rolls;
  while (item + 1 < LAB_ODDS_MAX_COMPARED && self->rolled[item] != expression)
    item++;
  lab_roll_view_roll (self->roll_view, expression,
                      lab_roll_get_seed (get_setup (self)->setup.seed, item), first, n_rolls);
  lab_rule_gallery_remember (self->gallery, lab_expression_get_text (expression));
}

static void
roll_entry (LabOddsPage *self, LabExpressionEntry *entry)
{
  LabExpression *expression = lab_expression_entry_get_expression (entry);

  if (expression == NULL)
    lab_expression_entry_announce (entry);
  else if (lab_expression_get_range (expression) != NULL)
    lab_toast_tell (lab_page_get_toast (LAB_PAGE (self)),
                    _ ("A range cannot be rolled. Give its name one value, as in n:=3."));
  else
    roll_expression (self, expression);
}

static void
roll (LabOddsPage *self)
{
  roll_entry (self, get_entry (self));
}

static void
set_name (LabOddsPage *self, const char *name, const char *expression)
{
  lab_shelf_save (self->shelf, name, expression, lab_page_get_toast (LAB_PAGE (self)));
  lab_widget_focus (get_entry (self));
}

static void
save (LabOddsPage *self)
{
  const LabExpression *expression = lab_expression_entry_get_expression (get_entry (self));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_entry)));

  gtk_popover_popdown (self->save_popover);
  gtk_editable_set_text (self->name_entry, "");
  if (expression != NULL)
    set_name (self, *name != '\0' ? name : lab_expression_get_text (expression),
              lab_expression_get_text (expression));
}

static void
on_roll (GtkWidget *widget, const char *action, GVariant *target)
{
  roll (LAB_ODDS_PAGE (widget));
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *target)
{
  LabOddsPage *self = LAB_ODDS_PAGE (widget);

  lab_expression_entry_set_text (get_entry (self), g_variant_get_string (target, NULL));
  lab_widget_focus (get_entry (self));
  lab_expression_entry_announce (get_entry (self));
}

static void
on_compare (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_widget_focus (lab_expression_list_add (LAB_ODDS_PAGE (widget)->entries));
}

static void
on_forget (GtkWidget *widget, const char *action, GVariant *target)
{
  set_name (LAB_ODDS_PAGE (widget), g_variant_get_string (target, NULL), NULL);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *target)
{
  if (lab_toast_withdraw (lab_page_get_toast (LAB_PAGE (widget)), LAB_ODDS_PAGE (widget)->shelf))
    lab_shelf_undo (LAB_ODDS_PAGE (widget)->shelf);
  else
    gtk_widget_activate_action (gtk_widget_get_parent (widget), action, NULL);
}

static void
on_cancel (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_roll_view_cancel (LAB_ODDS_PAGE (widget)->roll_view);
  lab_run_bar_stop (LAB_ODDS_PAGE (widget)->run_bar);
}

static void
lab_odds_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (lab_odds_page_parent_class)->unmap (widget);
  if (LAB_ODDS_PAGE (widget)->entries != NULL)
    remember (LAB_ODDS_PAGE (widget));
}

static gboolean
lab_odds_page_has_flaw (LabPage *page)
{
  LabExpression *expressions[LAB_ODDS_MAX_COMPARED];

  return lab_expression_list_get_valid (LAB_ODDS_PAGE (page)->entries, expressions) == 0;
}

static gboolean
is_rolling (LabOddsPage *self, GStrv texts)
{
  guint i = 0;

  while (i < LAB_ODDS_MAX_COMPARED && self->rolled[i] != NULL
         && g_strcmp0 (texts[i], lab_expression_get_text (self->rolled[i])) == 0)
    i++;
  return texts[i] == NULL && (i == LAB_ODDS_MAX_COMPARED || self->rolled[i] == NULL);
}

/* Changing the widgets writes to the page's set-up, so this takes another. */
static void
show_setup (LabOddsPage *self, const LabOddsSetup *setup)
{
  if (!is_rolling (self, setup->expressions))
    lab_expression_list_set_texts (self->entries, setup->expressions);
  lab_field_set_text (self->target_field, setup->question.has_target
                                              ? lab_format_integer (setup->question.target).text
                                              : "");
}

static void
lab_odds_page_show_step (LabPage *page, guint64 n_done)
{
  g_autoptr (LabStep) step = lab_step_copy (lab_page_get_step (page));

  show_setup (LAB_ODDS_PAGE (page), LAB_ODDS_SETUP (step->setup));
  get_setup (LAB_ODDS_PAGE (page))->setup.seed = step->setup->seed;
  lab_field_set_text (LAB_ODDS_PAGE (page)->repeat_field,
                      lab_format_plain (step->view.repeats).text);
  lab_run_bar_show_step (LAB_ODDS_PAGE (page)->run_bar, n_done);
}

static void
lab_odds_page_constructed (GObject *object)
{
  LabOddsPage *self = LAB_ODDS_PAGE (object);
  GSettings *settings = lab_page_get_settings (LAB_PAGE (self));
  g_autoptr (GVariant) kept = g_settings_get_user_value (settings, "odds-setup");
  g_autoptr (LabSetup) setup = NULL;
  g_autofree char *latest = NULL;

  G_OBJECT_CLASS (lab_odds_page_parent_class)->constructed (object);
  setup = lab_setup_copy (&get_setup (self)->setup);
  lab_shelf_attach (self->shelf, settings);
  lab_rule_gallery_attach (self->gallery, settings);
  lab_run_bar_attach (self->run_bar, LAB_PAGE (self));

  /* Settings from version 1.0.0 have no set-up, but know the latest expression. */
  latest = kept == NULL ? lab_rule_gallery_dup_latest (self->gallery) : NULL;
  if (latest != NULL)
    lab_odds_setup_set_expressions (LAB_ODDS_SETUP (setup), (const char *[]){ latest, NULL });
  show_setup (self, LAB_ODDS_SETUP (setup));
}

static void
lab_odds_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_ODDS_PAGE);

  G_OBJECT_CLASS (lab_odds_page_parent_class)->dispose (object);
}

static void
lab_odds_page_class_init (LabOddsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = lab_odds_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = lab_odds_page_dispose;
  widget_class->unmap = lab_odds_page_unmap;
  LAB_PAGE_CLASS (klass)->setup_kind = &lab_odds_setup_kind;
  LAB_PAGE_CLASS (klass)->build_report = lab_odds_page_build_report;
  LAB_PAGE_CLASS (klass)->get_main_control = lab_odds_page_get_main_control;
  LAB_PAGE_CLASS (klass)->pick = lab_odds_page_pick;
  LAB_PAGE_CLASS (klass)->has_flaw = lab_odds_page_has_flaw;
  LAB_PAGE_CLASS (klass)->show_step = lab_odds_page_show_step;

  gtk_widget_class_install_action (widget_class, "page.choose", "s", on_choose);
  gtk_widget_class_install_action (widget_class, "page.compare", NULL, on_compare);
  gtk_widget_class_install_action (widget_class, "page.forget", "s", on_forget);
  gtk_widget_class_install_action (widget_class, "page.undo", NULL, on_undo);
  /* A class's actions come before a group's, so these take the place of the run bar's own. */
  gtk_widget_class_install_action (widget_class, "page.roll", NULL, on_roll);
  gtk_widget_class_install_action (widget_class, "page.cancel", NULL, on_cancel);
  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_EXPRESSION_LIST);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_ROLL_VIEW);
  g_type_ensure (LAB_TYPE_RULE_GALLERY);
  g_type_ensure (LAB_TYPE_RUN_BAR);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_SHELF);
  g_type_ensure (LAB_TYPE_TABS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/odds/odds-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, entries);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, gallery);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, save_button);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, save_popover);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, shelf);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, results);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, tray);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, roll_view);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, chart_card);

  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, tails);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, target_field);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, stale_note);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, answer);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, run_bar);
  gtk_widget_class_bind_template_child (widget_class, LabOddsPage, repeat_field);
  gtk_widget_class_bind_template_callback (widget_class, lab_page_refresh);
  gtk_widget_class_bind_template_callback (widget_class, roll);
  gtk_widget_class_bind_template_callback (widget_class, roll_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_prepare);
  gtk_widget_class_bind_template_callback (widget_class, on_run_changed);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_bind_template_callback (widget_class, on_tail);
  gtk_widget_class_bind_template_callback (widget_class, on_target_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_repeat_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_bar_activated);
}

static void
lab_odds_page_init (LabOddsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_page_set_chart_card (LAB_PAGE (self), self->chart_card);
  lab_widget_set_name (self->save_button, _ ("Save…"));
  lab_field_set_text (self->repeat_field, "1");
}

const LabPageInfo lab_odds_page_info = {
  "odds",
  1,
  /* Translators: The page that works out the probabilities of dice expressions. */
  N_ ("Odds"),
  lab_odds_page_get_type,
  N_ ("Type dice the way players write them, such as 3d6+2, and see the exact chance of every "
      "total. Click a bar to ask about it. Roll shows the dice, and +100 lays many rolls over the "
      "exact chances. Examples also tells how to write dice."),
  N_ ("Compare 2d6 with d12. Which is more likely to reach 7? Which to reach 11? Predict "
      "first, then check with At least."),
};
