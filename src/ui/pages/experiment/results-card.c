#include "ui/pages/experiment/results-card-private.h"

#include <glib/gi18n.h>

#include "report/diagrams/outline.h"
#include "report/diagrams/sets.h"
#include "report/diagrams/two-way.h"
#include "report/experiment/findings.h"
#include "report/experiment/words.h"
#include "ui/kit/choice.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/pages/experiment/question-bar-private.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"

/* An option beside those of LabShareForm. */
#define AS_FREQUENCIES (-1)

struct _LabResultsCard
{
  GtkBox parent_instance;
  LabChartCard *card;

  GtkWidget *results_panel;
  GtkWidget *question;
  LabQuestionBar *question_bar;

  GtkCheckButton *curve;
  LabSentence *message;
  GtkWidget *tree_panel;
  LabChoice *form;
  LabField *out_of;
  GtkToggleButton *spread_button;
  GtkWidget *clear_tree_button;
  GtkWidget *table_panel;
  LabChoice *figure;
  LabChoice *columns;
  LabChoice *event;
  GtkToggleButton *venn_button;
  GtkWidget *clear_table_button;
  GtkWidget *events_panel;
  LabEventBar *event_bar;
  GtkWidget *mystery_panel;
  GtkWidget *intervals_panel;
  LabChoice *level;

  LabPage *page;
  LabTree *tree;
  gboolean has_curve;
};

G_DEFINE_FINAL_TYPE (LabResultsCard, lab_results_card, GTK_TYPE_BOX)

static LabExperimentSetup *
get_setup (LabResultsCard *self)
{
  return lab_page_get_setup (self->page);
}

static LabStepView *
get_view (LabResultsCard *self)
{
  return &lab_page_get_step (self->page)->view;
}

static void
show_table_options (LabResultsCard *self, const LabChart *chart)
{
  const LabExperiment *experiment = self->tree->experiment;
  const LabStepView *view = get_view (self);
  gboolean is_venn = chart->kind == LAB_CHART_VENN;
  gboolean has_marks = view->marks.lines != 0 || view->marks.places != 0;
  g_autofree char *measure = lab_words_dup_measure (experiment);

  lab_choice_clear (self->figure);
  /* While a step is entered, the chart is still that of the last one. */
  if ((!is_venn && lab_two_way_has_records (experiment, view))
      || lab_two_way_get_figure (chart) == LAB_FIGURE_RECORD)
    lab_choice_add (self->figure, LAB_FIGURE_RECORD, measure);
  lab_choice_add (self->figure, LAB_FIGURE_FREQUENCY, _ ("Frequency"));
  lab_choice_add (self->figure, LAB_FIGURE_THEORY, _ ("Theory"));
  lab_choice_set (self->figure, (int) lab_two_way_get_figure (chart));

  lab_choice_clear (self->columns);
  for (int crosses_record = FALSE; crosses_record <= TRUE; crosses_record++)
    {
      g_autofree char *text = g_strdup_printf (C_ ("name and value", "%s: %s"), _ ("Columns"),
                                               crosses_record ? measure : _ ("Second result"));

      lab_choice_add (self->columns, crosses_record, text);
    }
  lab_choice_set (self->columns, view->crosses_record);
  gtk_widget_set_visible (GTK_WIDGET (self->columns),
                          !is_venn && lab_crossing_fits_pairs (experiment)
                              && experiment->measure->gives == LAB_GIVES_NUMBER);

  lab_choice_set (self->event, (int) view->marks.event);
  gtk_toggle_button_set_active (self->venn_button, is_venn);
  gtk_widget_set_visible (GTK_WIDGET (self->event), has_marks);
  gtk_widget_set_visible (GTK_WIDGET (self->venn_button),
                          is_venn || (view->marks.lines != 0 && view->marks.places != 0));
  gtk_widget_set_visible (self->clear_table_button, has_marks);
}

static void
show_panel (LabResultsCard *self)
{
  const LabChart *chart = lab_chart_card_get_chart (self->card);
  LabChartKind kind = chart->kind;
  gboolean is_mystery = get_setup (self)->mystery != LAB_MYSTERY_OFF;
  gboolean has_events = self->tree != NULL && g_str_equal (chart->id, "events");
  gboolean is_table =
      self->tree != NULL && !has_events && (kind == LAB_CHART_TWO_WAY || kind == LAB_CHART_VENN);

  gtk_widget_set_visible (self->events_panel, has_events);
  gtk_widget_set_visible (GTK_WIDGET (self->event_bar), has_events);
  if (has_events)
    lab_event_bar_show (self->event_bar, get_view (self), self->tree->experiment);
  gtk_widget_set_visible (self->mystery_panel, is_mystery);
  gtk_widget_set_visible (self->intervals_panel, kind == LAB_CHART_SPANS);
  lab_widget_set_css_class (
      self, "wordy", kind == LAB_CHART_SPANS || lab_experiment_setup_is_test (get_setup (self)));
  gtk_widget_set_visible (self->results_panel,
                          !is_mystery && (kind == LAB_CHART_BARS || kind == LAB_CHART_TREND));
  gtk_widget_set_visible (GTK_WIDGET (self->curve), kind == LAB_CHART_BARS && self->has_curve);
  gtk_widget_set_visible (self->tree_panel, kind == LAB_CHART_TREE);
  gtk_widget_set_visible (self->clear_tree_button, get_view (self)->tree_marks != NULL);
  gtk_widget_set_visible (self->table_panel, is_table);
  if (is_table)
    show_table_options (self, chart);
}

static void
on_chart_changed (LabResultsCard *self)
{
  /* The template sets the first chart before there is anything to show. */
  if (self->page != NULL && lab_chart_card_get_chart (self->card) != NULL)
    show_panel (self);
}

void
lab_results_card_attach (LabResultsCard *self, LabPage *page, LabEventBar *event_bar)
{
  self->event_bar = event_bar;
  self->page = page;
  lab_page_set_chart_card (page, GTK_WIDGET (self->card));
  g_signal_connect_object (page, "refreshed", G_CALLBACK (show_panel), self, G_CONNECT_SWAPPED);
}

void
lab_results_card_reset (LabResultsCard *self, LabTree *tree)
{
  lab_question_bar_take_back (self->question_bar);
  g_clear_pointer (&self->tree, lab_tree_unref);
  if (tree != NULL)
    self->tree = lab_tree_ref (tree);
  else if (lab_experiment_setup_has_bags (get_setup (self)))
    g_object_set (self->card, "chart", "results", NULL);
}

static void
show_view (LabResultsCard *self)
{
  const LabStepView *view = get_view (self);
  g_autoptr (LabOutline) outline = self->tree != NULL ? lab_outline_new (self->tree, view) : NULL;

  lab_choice_set (self->form, view->out_of > 0
                                  ? AS_FREQUENCIES
                                  : (int) (view->form != LAB_SHARES_AS_TYPED
                                               ? view->form
                                               : lab_shares_find_form (get_setup (self))));
  lab_field_set_text (self->out_of, lab_format_count (view->out_of).text);
  gtk_widget_set_visible (GTK_WIDGET (self->out_of), view->out_of > 0);
  lab_choice_offer_levels (self->level, (int) view->level);
  gtk_check_button_set_active (self->curve, view->shows_curve);
  gtk_toggle_button_set_active (self->spread_button, outline != NULL && outline->is_wide);
}

void
lab_results_card_show (LabResultsCard *self, const LabExperiment *experiment, const LabFlaw *flaw)
{
  LabExperimentSetup *setup = get_setup (self);
  gboolean has_numbers = experiment != NULL && lab_experiment_has_numbers (experiment);
  g_autofree char *complaint = lab_words_dup_complaint (flaw);

  self->has_curve = experiment != NULL && lab_experiment_has_curve (experiment);
  lab_question_bar_show (self->question_bar, setup);

  gtk_widget_set_visible (self->question, has_numbers);
  lab_sentence_complain (self->message, complaint);
  show_view (self);
}

static void
on_option (LabResultsCard *self)
{
  LabStepView *view = get_view (self);

  view->shows_curve = gtk_check_button_get_active (self->curve);
  g_signal_emit_by_name (self, "changed");
}

static void
on_level (LabResultsCard *self)
{
  get_view (self)->level = lab_choice_get (self->level);
  g_signal_emit_by_name (self, "changed");
}

static void
on_form (LabResultsCard *self)
{
  LabStepView *view = get_view (self);
  int form = lab_choice_get (self->form);

  view->out_of = form == AS_FREQUENCIES ? 1000 : 0;
  view->form = form == AS_FREQUENCIES ? view->form : (LabShareForm) form;
  show_view (self);
  g_signal_emit_by_name (self, "changed");
}

static void
on_out_of (LabResultsCard *self)
{
  LabNumber number;

  if (!lab_field_is_edited (self->out_of)
      || !lab_field_read (self->out_of, (LabRange){ 1, LAB_STEP_MAX_OUT_OF }, &number))
    return;
  get_view (self)->out_of = number.magnitude;
  show_view (self);
  g_signal_emit_by_name (self, "changed");
}

static void
on_event (LabResultsCard *self)
{
  LabCrossMarks *marks = &get_view (self)->marks;

  marks->regions = lab_events_get_regions (marks);
  marks->event = lab_choice_get (self->event);
  g_signal_emit_by_name (self, "changed");
}

static void
on_figure (LabResultsCard *self)
{
  get_view (self)->figure = lab_choice_get (self->figure);
  g_signal_emit_by_name (self, "changed");
}

static void
on_columns (LabResultsCard *self)
{
  get_view (self)->crosses_record = lab_choice_get (self->columns);
  get_view (self)->marks.places = 0;
  g_signal_emit_by_name (self, "changed");
}

static void
on_venn (LabResultsCard *self)
{
  g_object_set (self->card, "chart",
                gtk_toggle_button_get_active (self->venn_button) ? "venn" : "two-way", NULL);
}

static void
on_found (LabResultsCard *self, guint64 trial)
{
  g_signal_emit_by_name (self, "found", trial);
}

static void
on_spread (LabResultsCard *self)
{
  g_autoptr (LabOutline) outline =
      self->tree != NULL ? lab_outline_new (self->tree, get_view (self)) : NULL;

  if (outline == NULL)
    return;
  lab_outline_spread (outline, gtk_toggle_button_get_active (self->spread_button));
  lab_outline_store (outline, get_view (self));
  g_signal_emit_by_name (self, "changed");
}

static void
on_clear_marks (LabResultsCard *self)
{
  LabStepView *view = get_view (self);

  if (g_str_equal (view->chart, "tree"))
    g_clear_pointer (&view->tree_marks, g_free);
  else
    view->marks.lines = view->marks.places = 0;
  g_signal_emit_by_name (self, "changed");
}

static void
on_asked (LabResultsCard *self)
{
  g_signal_emit_by_name (self, "asked");
}

static void
on_edited (LabResultsCard *self, guint64 row, const char *text)
{
  g_signal_emit_by_name (self, "edited", row, text);
}

void
lab_results_card_show_chart (LabResultsCard *self, const char *chart)
{
  g_object_set (self->card, "chart", chart, NULL);
}

static void
on_row_activated (LabResultsCard *self, guint64 row, guint part)
{
  g_autofree char *chart = NULL;

  g_object_get (self->card, "chart", &chart, NULL);
  g_signal_emit_by_name (self, "picked", chart, row, part);
}

static void
add_options (LabResultsCard *self)
{
  lab_choice_add (self->form, LAB_SHARES_AS_FRACTIONS, _ ("Fractions"));
  lab_choice_add (self->form, LAB_SHARES_AS_DECIMALS, _ ("Decimals"));
  lab_choice_add (self->form, LAB_SHARES_AS_PERCENTAGES, _ ("Percentages"));
  lab_choice_add (self->form, AS_FREQUENCIES, _ ("Expected frequencies"));
  for (LabCrossEvent event = 0; event < LAB_N_CROSS_EVENTS; event++)
    lab_choice_add (self->event, (int) event, lab_events_get_name (event));
}

static void
lab_results_card_dispose (GObject *object)
{
  LabResultsCard *self = LAB_RESULTS_CARD (object);

  self->page = NULL;

  g_clear_pointer (&self->tree, lab_tree_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_RESULTS_CARD);
  G_OBJECT_CLASS (lab_results_card_parent_class)->dispose (object);
}

static void
lab_results_card_class_init (LabResultsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_results_card_dispose;
  g_signal_new ("changed", LAB_TYPE_RESULTS_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("asked", LAB_TYPE_RESULTS_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("found", LAB_TYPE_RESULTS_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT64);
  g_signal_new ("picked", LAB_TYPE_RESULTS_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_UINT64, G_TYPE_UINT);

  g_signal_new ("edited", LAB_TYPE_RESULTS_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_UINT64, G_TYPE_STRING);
  g_type_ensure (LAB_TYPE_CHART_CARD);

  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_QUESTION_BAR);
  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/results-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, card);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, results_panel);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, question);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, question_bar);

  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, form);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, curve);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, message);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, tree_panel);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, out_of);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, spread_button);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, clear_tree_button);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, table_panel);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, figure);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, columns);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, event);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, venn_button);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, clear_table_button);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, events_panel);

  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, mystery_panel);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, intervals_panel);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, level);
  gtk_widget_class_bind_template_callback (widget_class, on_level);

  gtk_widget_class_bind_template_callback (widget_class, on_chart_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_found);
  gtk_widget_class_bind_template_callback (widget_class, on_asked);

  gtk_widget_class_bind_template_callback (widget_class, on_option);
  gtk_widget_class_bind_template_callback (widget_class, on_spread);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_marks);
  gtk_widget_class_bind_template_callback (widget_class, on_figure);
  gtk_widget_class_bind_template_callback (widget_class, on_columns);
  gtk_widget_class_bind_template_callback (widget_class, on_event);
  gtk_widget_class_bind_template_callback (widget_class, on_venn);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);

  gtk_widget_class_bind_template_callback (widget_class, on_form);
  gtk_widget_class_bind_template_callback (widget_class, on_out_of);
}

static void
lab_results_card_init (LabResultsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_options (self);
}
