#include "ui/pages/experiment/results-card-private.h"

#include <glib/gi18n.h>

#include "io/number.h"
#include "report/diagrams/outline.h"
#include "report/diagrams/two-way.h"
#include "report/experiment/findings.h"
#include "report/experiment/words.h"
#include "ui/kit/choice.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"

struct _LabResultsCard
{
  GtkBox parent_instance;
  LabChartCard *card;

  GtkWidget *results_panel;
  GtkWidget *question;
  LabChoice *tail;
  GtkEditable *target;

  GtkCheckButton *curve;
  LabSentence *message;
  GtkWidget *tree_panel;
  LabChoice *out_of;
  GtkToggleButton *spread_button;
  GtkWidget *clear_tree_button;
  GtkWidget *table_panel;
  LabChoice *figure;
  LabChoice *columns;
  LabChoice *event;
  GtkToggleButton *venn_button;
  GtkWidget *clear_table_button;
  GtkWidget *mystery_panel;

  LabPage *page;
  LabTree *tree;
  gboolean has_curve;
  char *shown_target;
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
  lab_widget_set_shown (self->columns, !is_venn && lab_crossing_fits_pairs (experiment)
                                           && experiment->measure->gives == LAB_GIVES_NUMBER);

  lab_choice_set (self->event, (int) view->marks.event);
  gtk_toggle_button_set_active (self->venn_button, is_venn);
  lab_widget_set_shown (self->event, has_marks);
  lab_widget_set_shown (self->venn_button,
                        is_venn || (view->marks.lines != 0 && view->marks.places != 0));
  lab_widget_set_shown (self->clear_table_button, has_marks);
}

static void
show_panel (LabResultsCard *self)
{
  const LabChart *chart = lab_chart_card_get_chart (self->card);
  gboolean is_mystery = get_setup (self)->mystery != LAB_MYSTERY_OFF;
  gboolean is_table =
      self->tree != NULL && (chart->kind == LAB_CHART_TWO_WAY || chart->kind == LAB_CHART_VENN);

  lab_widget_set_shown (self->mystery_panel, is_mystery);
  lab_widget_set_shown (self->results_panel,
                        !is_mystery
                            && (chart->kind == LAB_CHART_BARS || chart->kind == LAB_CHART_TREND));
  lab_widget_set_shown (self->curve, chart->kind == LAB_CHART_BARS && self->has_curve);
  lab_widget_set_shown (self->tree_panel, chart->kind == LAB_CHART_TREE);
  lab_widget_set_shown (self->clear_tree_button, get_view (self)->tree_marks != NULL);
  lab_widget_set_shown (self->table_panel, is_table);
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
lab_results_card_attach (LabResultsCard *self, LabPage *page)
{
  self->page = page;
  lab_page_set_chart_card (page, GTK_WIDGET (self->card));
  g_signal_connect_object (page, "refreshed", G_CALLBACK (show_panel), self, G_CONNECT_SWAPPED);
}

void
lab_results_card_reset (LabResultsCard *self, LabTree *tree)
{
  /* A half-typed question was for the old experiment, and hiding its field would enter it. */
  if (self->shown_target != NULL)
    gtk_editable_set_text (self->target, self->shown_target);
  g_clear_pointer (&self->tree, lab_tree_unref);
  if (tree != NULL)
    self->tree = lab_tree_ref (tree);
  else
    g_object_set (self->card, "chart", "results", NULL);
}

static void
show_view (LabResultsCard *self)
{
  const LabStepView *view = get_view (self);
  g_autoptr (LabOutline) outline = self->tree != NULL ? lab_outline_new (self->tree, view) : NULL;

  lab_choice_set (self->out_of, (int) view->out_of);
  gtk_check_button_set_active (self->curve, view->shows_curve);
  gtk_toggle_button_set_active (self->spread_button, outline != NULL && outline->is_wide);
}

void
lab_results_card_show (LabResultsCard *self, const LabExperiment *experiment, const LabFlaw *flaw)
{
  const LabExperimentSetup *setup = get_setup (self);
  gboolean has_numbers = experiment != NULL && lab_experiment_has_numbers (experiment);
  g_autofree char *complaint = flaw->code != LAB_FLAW_NONE ? lab_words_explain_flaw (flaw) : NULL;
  g_autofree char *target = g_strjoinv (",", setup->target);

  self->has_curve = experiment != NULL && lab_experiment_has_curve (experiment);
  g_free (self->shown_target);
  self->shown_target = lab_words_dup_kind (target);
  if (!g_str_equal (gtk_editable_get_text (self->target), self->shown_target))
    gtk_editable_set_text (self->target, self->shown_target);
  lab_choice_set (self->tail, (int) setup->tail);
  lab_widget_set_shown (self->question, has_numbers);
  if (complaint != NULL)
    lab_sentence_complain (self->message, complaint);
  else
    lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  show_view (self);
}

void
lab_results_card_mark (LabResultsCard *self, const LabChart *chart, guint64 row, guint part)
{
  LabStepView *view = get_view (self);

  if (chart->kind == LAB_CHART_TREE)
    {
      g_autoptr (LabOutline) outline = lab_outline_new (self->tree, view);

      (part > 0 ? lab_outline_fold : lab_outline_mark) (outline, row);
      lab_outline_store (outline, view);
    }
  else if (chart->kind == LAB_CHART_TWO_WAY)
    lab_two_way_mark (chart, row, &view->marks);
  else
    lab_events_toggle_region (&view->marks, row);
}

static void
on_option (LabResultsCard *self)
{
  LabStepView *view = get_view (self);

  view->out_of = lab_choice_get (self->out_of);
  view->shows_curve = gtk_check_button_get_active (self->curve);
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
  g_autofree char *plain = g_strstrip (lab_number_dup_plain (gtk_editable_get_text (self->target)));

  get_setup (self)->tail = lab_choice_get (self->tail);
  lab_names_set_one (&get_setup (self)->target, *plain != '\0' ? plain : NULL);
  g_signal_emit_by_name (self, "asked");
}

static void
on_target_left (LabResultsCard *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && g_strcmp0 (gtk_editable_get_text (self->target), self->shown_target) != 0)
    on_asked (self);
}

void
lab_results_card_guess (LabResultsCard *self, guint64 row, const char *text)
{
  const LabReport *report = self->page != NULL ? lab_page_get_report (self->page) : NULL;
  const LabTable *table = report != NULL ? lab_report_find_table (report, "guesses") : NULL;
  g_autofree char *guess = g_strstrip (g_strdup (text));
  g_autofree char *kind = NULL;

  if (table == NULL || row >= lab_table_get_n_rows (table))
    return;
  kind = lab_table_dup_text (table, row, 0);
  lab_step_view_set_guess (get_view (self), kind, guess);
  g_signal_emit_by_name (self, "changed");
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
  lab_choice_add (self->tail, LAB_TAIL_EXACTLY, _ ("Exactly"));
  lab_choice_add (self->tail, LAB_TAIL_AT_LEAST, _ ("At least"));
  lab_choice_add (self->tail, LAB_TAIL_AT_MOST, _ ("At most"));

  lab_choice_add (self->out_of, 0, _ ("Probability"));
  for (int out_of = 100; out_of <= 10000; out_of *= 10)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Expected out of %s"), lab_format_integer (out_of).text);

      lab_choice_add (self->out_of, out_of, text);
    }
  lab_choice_set (self->out_of, 0);
  for (LabCrossEvent event = 0; event < LAB_N_CROSS_EVENTS; event++)
    lab_choice_add (self->event, (int) event, lab_events_get_name (event));
}

static void
lab_results_card_dispose (GObject *object)
{
  LabResultsCard *self = LAB_RESULTS_CARD (object);

  self->page = NULL;
  g_clear_pointer (&self->shown_target, g_free);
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

  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/results-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, card);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, results_panel);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, question);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, tail);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, target);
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
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, mystery_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_chart_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_found);
  gtk_widget_class_bind_template_callback (widget_class, on_asked);
  gtk_widget_class_bind_template_callback (widget_class, on_target_left);
  gtk_widget_class_bind_template_callback (widget_class, on_option);
  gtk_widget_class_bind_template_callback (widget_class, on_spread);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_marks);
  gtk_widget_class_bind_template_callback (widget_class, on_figure);
  gtk_widget_class_bind_template_callback (widget_class, on_columns);
  gtk_widget_class_bind_template_callback (widget_class, on_event);
  gtk_widget_class_bind_template_callback (widget_class, on_venn);
  gtk_widget_class_bind_template_callback (widget_class, lab_results_card_guess);
}

static void
lab_results_card_init (LabResultsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_options (self);
}
