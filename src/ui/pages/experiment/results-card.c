#include "ui/pages/experiment/results-card-private.h"

#include <glib/gi18n.h>

#include "io/number.h"
#include "report/diagrams/tree.h"
#include "report/diagrams/two-way.h"
#include "report/experiment/words.h"
#include "report/lessons/step.h"
#include "setup/spec.h"
#include "ui/kit/choice.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"
#include "ui/views/table-view.h"

struct _LabResultsCard
{
  GtkBox parent_instance;
  LabChartCard *card;
  GtkWidget *tabs;
  GtkWidget *results_panel;
  LabChoice *tail;
  GtkEditable *target;
  LabChoice *scale;
  GtkCheckButton *curve;
  LabSentence *message;
  GtkWidget *tree_panel;
  LabChoice *out_of;
  GtkToggleButton *spread_button;
  GtkWidget *table_panel;
  LabChoice *event;
  GtkWidget *mystery_panel;

  LabExperimentSetup *setup;
  gboolean has_curve;
  char *shown_target;
  LabOutline *outline;
  LabCrossMarks marks;
  gsize n_values; /* That had come at the latest report */
  GHashTable *guesses;
  LabReport *report; /* The latest, for the names of its rows */
};

G_DEFINE_FINAL_TYPE (LabResultsCard, lab_results_card, GTK_TYPE_BOX)

static void
show_panel (LabResultsCard *self)
{
  g_autofree char *chart = NULL;
  gboolean is_mystery = self->setup != NULL && self->setup->mystery != LAB_MYSTERY_OFF;
  gboolean is_results;

  if (self->setup == NULL)
    return;
  g_object_get (self->card, "chart", &chart, NULL);
  is_results = g_str_equal (chart, "results");
  lab_widget_set_shown (self->tabs, !is_mystery);
  lab_widget_set_shown (self->mystery_panel, is_mystery);
  lab_widget_set_shown (self->results_panel,
                        !is_mystery && (is_results || g_str_equal (chart, "trend")));
  lab_widget_set_shown (self->tree_panel, g_str_equal (chart, "tree"));
  lab_widget_set_shown (self->table_panel,
                        g_str_equal (chart, "two-way") || g_str_equal (chart, "venn"));
  lab_widget_set_shown (self->scale, is_results);
  lab_widget_set_shown (self->curve, is_results && self->has_curve);
}

void
lab_results_card_reset (LabResultsCard *self, LabTree *tree)
{
  /* A half-typed question was for the old experiment, and hiding its field would enter it. */
  if (self->shown_target != NULL)
    gtk_editable_set_text (self->target, self->shown_target);
  g_clear_pointer (&self->outline, lab_outline_free);
  self->outline = tree != NULL ? lab_outline_new (tree) : NULL;
  self->marks = (LabCrossMarks){ 0 };
  lab_choice_set (self->event, (int) self->marks.event);
  gtk_toggle_button_set_active (self->spread_button, FALSE);
  g_hash_table_remove_all (self->guesses);
  if (tree == NULL)
    g_object_set (self->card, "chart", "results", NULL);
}

void
lab_results_card_load_step (LabResultsCard *self, const LabStep *step)
{
  self->marks = lab_step_get_marks (step);
  lab_choice_set (self->event, (int) self->marks.event);
  lab_choice_set (self->scale, step->outlook.shows_shares);
  lab_choice_set (self->out_of, (int) step->outlook.out_of);
  gtk_check_button_set_active (self->curve, step->outlook.shows_curve);
  g_hash_table_unref (self->guesses);
  self->guesses = lab_step_dup_guesses (step);
  if (self->outline == NULL)
    return;
  lab_outline_restore (self->outline, step->outlook.tree_marks, step->outlook.tree_nodes);
  gtk_toggle_button_set_active (self->spread_button, self->outline->is_wide);
}

void
lab_results_card_store_step (LabResultsCard *self, LabStep *step)
{
  step->outlook.marks_a = self->marks.lines;
  step->outlook.marks_b = self->marks.places;
  step->outlook.event = self->marks.event;
  step->outlook.regions = self->marks.regions;
  step->outlook.shows_shares = lab_choice_get (self->scale);
  step->outlook.out_of = lab_choice_get (self->out_of);
  step->outlook.shows_curve = gtk_check_button_get_active (self->curve);
  lab_step_set_guesses (step, self->guesses);
  if (self->outline == NULL)
    return;
  step->outlook.tree_marks = lab_outline_dup_marks (self->outline);
  step->outlook.tree_nodes = lab_outline_dup_nodes (self->outline);
}

void
lab_results_card_show_setup (LabResultsCard *self, LabExperimentSetup *setup,
                             const LabExperiment *experiment, const LabFlaw *flaw)
{
  gboolean has_numbers = experiment != NULL && lab_experiment_has_numbers (experiment);
  g_autofree char *complaint = flaw->code != LAB_FLAW_NONE ? lab_words_explain_flaw (flaw) : NULL;

  self->setup = setup;
  self->has_curve = experiment != NULL && lab_study_has_curve (experiment);
  lab_choice_set (self->tail, (int) setup->tail);
  lab_widget_set_shown (self->tail, has_numbers);
  lab_widget_set_shown (self->target, has_numbers);
  g_free (self->shown_target);
  self->shown_target = lab_words_dup_kind (setup->target);
  if (!g_str_equal (gtk_editable_get_text (self->target), self->shown_target))
    gtk_editable_set_text (self->target, self->shown_target);
  if (complaint != NULL)
    lab_sentence_complain (self->message, complaint);
  else
    lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  show_panel (self);
}

void
lab_results_card_apply_options (LabResultsCard *self, LabStudy *study)
{
  study->shows_shares = lab_choice_get (self->scale);
  study->shows_curve = gtk_check_button_get_active (self->curve);
  study->guesses = self->guesses;
}

LabReport *
lab_results_card_build_report (LabResultsCard *self, LabStudy *study, const LabCrossing *crossing)
{
  g_clear_pointer (&self->report, lab_report_unref);
  self->report = lab_study_report_new (study);
  /* Without a theory, the columns are grouped anew as values come, and a mark would move. */
  if (crossing == NULL && !study->is_working
      && self->n_values != lab_run_get_histogram (study->run)->length)
    self->marks.places = 0;
  self->n_values = lab_run_get_histogram (study->run)->length;
  if (self->outline != NULL)
    {
      lab_tree_report_add (self->report, study, self->outline, lab_choice_get (self->out_of));
      lab_two_way_report_add (self->report, study, crossing, &self->marks);
    }
  return lab_report_ref (self->report);
}

void
lab_results_card_mark (LabResultsCard *self, const LabChart *chart, guint64 row, guint part)
{
  if (chart->kind == LAB_CHART_TREE)
    (part > 0 ? lab_outline_fold : lab_outline_mark) (self->outline, row);
  else if (chart->kind == LAB_CHART_TWO_WAY)
    lab_two_way_mark (chart, row, &self->marks);
  else
    lab_events_toggle_region (&self->marks, row);
  lab_choice_set (self->event, (int) self->marks.event);
}

static void
on_option (LabResultsCard *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
on_event (LabResultsCard *self)
{
  self->marks.regions = lab_events_get_regions (&self->marks);
  self->marks.event = lab_choice_get (self->event);
  on_option (self);
}

static void
on_spread (LabResultsCard *self)
{
  gboolean is_wide = gtk_toggle_button_get_active (self->spread_button);

  if (self->outline != NULL && self->outline->is_wide != is_wide)
    lab_outline_spread (self->outline, is_wide);
  on_option (self);
}

static void
on_clear_marks (LabResultsCard *self)
{
  if (gtk_widget_get_visible (self->table_panel))
    self->marks.lines = self->marks.places = 0;
  else if (self->outline != NULL)
    g_array_set_size (self->outline->marks, 0);
  on_option (self);
}

static void
on_asked (LabResultsCard *self)
{
  g_autofree char *plain = lab_number_dup_plain (gtk_editable_get_text (self->target));
  g_autofree char *target = lab_spec_escape (g_strstrip (plain));

  self->setup->tail = lab_choice_get (self->tail);
  lab_setup_set_text (&self->setup->target, target);
  g_signal_emit_by_name (self, "asked");
}

static void
on_target_left (LabResultsCard *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && g_strcmp0 (gtk_editable_get_text (self->target), self->shown_target) != 0)
    on_asked (self);
}

static void
on_guess (LabResultsCard *self, guint64 row, const char *text)
{
  const LabTable *table =
      self->report != NULL ? lab_report_find_table (self->report, "results") : NULL;

  if (table == NULL || row >= lab_table_get_n_rows (table))
    return;
  g_hash_table_insert (self->guesses, lab_table_dup_text (table, row, 0),
                       g_strstrip (g_strdup (text)));
  on_option (self);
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
  lab_choice_add_scales (self->scale);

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

  self->setup = NULL;
  g_clear_pointer (&self->shown_target, g_free);
  g_clear_pointer (&self->outline, lab_outline_free);
  g_clear_pointer (&self->guesses, g_hash_table_unref);
  g_clear_pointer (&self->report, lab_report_unref);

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
  g_signal_new ("picked", LAB_TYPE_RESULTS_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_UINT64, G_TYPE_UINT);

  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/results-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, card);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, tabs);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, results_panel);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, tail);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, target);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, scale);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, curve);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, message);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, tree_panel);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, out_of);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, spread_button);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, table_panel);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, event);
  gtk_widget_class_bind_template_child (widget_class, LabResultsCard, mystery_panel);
  gtk_widget_class_bind_template_callback (widget_class, show_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_asked);
  gtk_widget_class_bind_template_callback (widget_class, on_target_left);
  gtk_widget_class_bind_template_callback (widget_class, on_option);
  gtk_widget_class_bind_template_callback (widget_class, on_spread);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_marks);
  gtk_widget_class_bind_template_callback (widget_class, on_event);
  gtk_widget_class_bind_template_callback (widget_class, on_guess);
}

static void
lab_results_card_init (LabResultsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->guesses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  add_options (self);
}
