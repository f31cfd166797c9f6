#include <glib/gi18n.h>

#include "io/entropy.h"
#include "io/number.h"
#include "report/diagrams/sets.h"
#include "report/diagrams/two-way.h"
#include "report/experiment/findings.h"
#include "report/experiment/objects.h"
#include "report/experiment/words.h"
#include "setup/experiment/edit.h"
#include "ui/kit/flow.h"
#include "ui/kit/page.h"
#include "ui/kit/run-bar.h"
#include "ui/kit/widgets.h"
#include "ui/pages/experiment/bag-editor-private.h"
#include "ui/pages/experiment/groups-editor-private.h"
#include "ui/pages/experiment/measurement-editor-private.h"
#include "ui/pages/experiment/results-card-private.h"
#include "ui/pages/experiment/setup-bar-private.h"
#include "ui/pages/experiment/solver-private.h"
#include "ui/pages/experiment/trial-view-private.h"
#include "ui/views/objects/draws.h"
#include "ui/views/objects/object-view.h"
#include "ui/views/sentence.h"
#include "ui/views/table-view.h"

#define LAB_TYPE_EXPERIMENT_PAGE (lab_experiment_page_get_type ())
G_DECLARE_FINAL_TYPE (LabExperimentPage, lab_experiment_page, LAB, EXPERIMENT_PAGE, LabPage)

struct _LabExperimentPage
{
  LabPage parent_instance;
  LabSetupBar *bar;
  GtkWidget *change_button;
  GtkWidget *summary;
  LabObjectView *object_view;
  GtkToggleButton *edit_button;
  GtkWidget *undo_button;
  GtkWidget *reveal_button;
  GtkWidget *end_button;
  LabBagEditor *editor;
  LabMeasurementEditor *measurement_editor;
  LabGroupsEditor *groups_editor;
  GtkWidget *guesses;
  GtkWidget *payoffs;
  LabEventBar *event_bar;
  GtkWidget *picture;
  LabTrialView *trial_view;

  LabRunBar *run_bar;
  LabResultsCard *results;

  LabExperiment *experiment; /* NULL while the set-up has a flaw */
  LabQuestion *question;
  LabTree *tree; /* NULL where there is none to show */
  LabSolver *solver;
  gboolean is_folded;   /* In a lesson, the choices wait behind a button */
  gboolean is_entering; /* The next step is a new one, and not one that Undo gives */
  guint64 shown;        /* A trial that was picked, and its dot */
  guint shown_dot;

  gsize n_values;       /* That had come at the latest report */
  LabContents *spinner; /* As the user left it for another object */
  LabContents *group;   /* The same for the first of two. The second stays in the set-up */
  LabSetup *running;    /* The set-up that the run is of */
};

G_DEFINE_FINAL_TYPE (LabExperimentPage, lab_experiment_page, LAB_TYPE_PAGE)

static LabExperimentSetup *
get_setup (LabExperimentPage *self)
{
  return lab_page_get_setup (LAB_PAGE (self));
}

static LabFindings
make_findings (LabExperimentPage *self)
{
  LabRun *run = lab_run_bar_get_run (self->run_bar);

  return (LabFindings){ lab_page_get_step (LAB_PAGE (self)),
                        run,
                        self->question,
                        lab_solver_get_theory (self->solver),
                        run != NULL && lab_experiment_run_get_tree (run) != NULL,
                        lab_solver_get_crossing (self->solver),
                        lab_solver_is_working (self->solver),
                        run != NULL && self->shown <= lab_run_get_length (run) ? self->shown : 0,
                        self->shown_dot,
                        self->tree != NULL };
}

/* One spin or one card needs no row of draws beside it. */
static void
arrange_picture (LabExperimentPage *self)
{
  const LabExperiment *experiment = self->experiment;
  LabForm form =
      lab_object_get_form (get_setup (self)->stages[get_setup (self)->n_stages - 1].object);
  gboolean is_editing = gtk_toggle_button_get_active (self->edit_button);
  gboolean are_tossed = experiment != NULL && lab_draws_are_tossed (get_setup (self), experiment)
                        && !(is_editing && experiment->sequence != NULL);

  gtk_widget_set_visible (self->payoffs,
                          !is_editing && experiment != NULL && experiment->unpaid != NULL);
  lab_widget_set_css_class (self->picture, "small",
                            is_editing || get_setup (self)->mystery != LAB_MYSTERY_OFF
                                || get_setup (self)->pays[0] != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->object_view), !are_tossed);
  gtk_widget_set_visible (GTK_WIDGET (self->trial_view),
                          are_tossed
                              || (experiment != NULL && !is_editing && form != LAB_FORM_SCALE
                                  && (experiment->n_draws != 1 || form == LAB_FORM_BAG)));
  gtk_widget_set_vexpand (GTK_WIDGET (self->trial_view), are_tossed);
  gtk_widget_set_visible (GTK_WIDGET (self->editor), is_editing && form != LAB_FORM_SCALE);
  gtk_widget_set_visible (GTK_WIDGET (self->measurement_editor),
                          is_editing && get_setup (self)->stages->object == LAB_OBJECT_MEASUREMENT);
  gtk_widget_set_visible (GTK_WIDGET (self->groups_editor),
                          is_editing && get_setup (self)->stages->object == LAB_OBJECT_GROUPS);
}

static void
show_trial (LabExperimentPage *self, const LabFindings *findings)
{
  guint64 shown = findings->run != NULL ? lab_findings_get_shown (findings) : 0;
  g_autoptr (LabTrial) trial =
      shown > 0 ? lab_experiment_run_dup_trial (findings->run, shown - 1) : NULL;

  lab_object_view_show (
      self->object_view, lab_findings_get_setup (findings), self->experiment, trial, shown,
      gtk_toggle_button_get_active (self->edit_button) ? lab_bag_editor_get_after (self->editor)
                                                       : NULL);
  lab_trial_view_show (self->trial_view, lab_findings_get_setup (findings), self->experiment,
                       trial);
}

static LabReport *
lab_experiment_page_build_report (LabPage *page)
{
  LabExperimentPage *self = LAB_EXPERIMENT_PAGE (page);
  LabFindings findings = make_findings (self);

  show_trial (self, &findings);
  if (findings.run == NULL)
    return lab_experiment_report_new_flawed ();

  return lab_experiment_report_new (&findings);
}

static const LabFlaw *
select_flaw (const LabFlaw *flaw, gboolean is_wanted)
{
  static const LabFlaw none = { LAB_FLAW_NONE };

  return is_wanted ? flaw : &none;
}

static void
show_setup (LabExperimentPage *self, const LabFlaw *flaw)
{
  LabExperimentSetup *setup = get_setup (self);
  gboolean is_in_bag =
      flaw->code != LAB_FLAW_NONE
      && (g_strv_contains ((const char *const[]){ "bag", "versus", "unit",
                                                  lab_curve_words[setup->curve],
                                                  lab_experiment_setup_get_link_key (setup), NULL },
                           flaw->key));
  gboolean is_open = setup->mystery == LAB_MYSTERY_OFF;

  gtk_toggle_button_set_active (
      self->edit_button,
      is_in_bag || (is_open && gtk_toggle_button_get_active (self->edit_button)));

  gtk_widget_set_visible (self->change_button, is_open && self->is_folded);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), is_open && !self->is_folded);
  gtk_widget_set_visible (GTK_WIDGET (self->edit_button), is_open);
  gtk_widget_set_visible (self->guesses, !is_open);

  gtk_widget_set_visible (self->summary, !is_open || self->is_folded);
  gtk_widget_set_visible (self->undo_button, self->experiment == NULL);
  gtk_widget_set_visible (self->reveal_button, setup->mystery == LAB_MYSTERY_HIDDEN);
  gtk_widget_set_visible (self->end_button, setup->mystery == LAB_MYSTERY_REVEALED);

  arrange_picture (self);
  lab_run_bar_set_verb (self->run_bar, lab_objects_get_verb (setup));
  lab_setup_bar_show (self->bar, setup, self->experiment,
                      select_flaw (flaw, self->experiment == NULL && !is_in_bag));
  lab_bag_editor_show (self->editor, setup, self->experiment,
                       select_flaw (flaw, is_in_bag && lab_experiment_setup_has_bags (setup)));
  lab_measurement_editor_show (
      self->measurement_editor, setup,
      select_flaw (flaw, is_in_bag && setup->stages->object == LAB_OBJECT_MEASUREMENT));
  lab_groups_editor_show (self->groups_editor, setup, select_flaw (flaw, is_in_bag));
  lab_results_card_show (self->results, self->experiment,
                         select_flaw (flaw, self->experiment != NULL));
}

static LabSource *
dup_source (LabExperimentPage *self)
{
  return lab_findings_dup_source (lab_page_get_step (LAB_PAGE (self)), self->experiment,
                                  self->question, self->tree);
}

static void
start_again (LabExperimentPage *self)
{
  const LabExperimentSetup *setup = get_setup (self);
  g_autoptr (LabSource) source = NULL;
  g_autoptr (LabRun) empty = NULL;

  g_clear_pointer (&self->tree, lab_tree_unref);
  if (self->experiment != NULL && setup->mystery == LAB_MYSTERY_OFF
      && lab_experiment_has_paths (self->experiment))
    self->tree = lab_tree_new_to_draw (self->experiment);

  /* Until the source is set, a report would mix the old run with the new experiment. */
  g_signal_handlers_block_matched (self->results, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  lab_results_card_reset (self->results, self->tree);
  g_signal_handlers_unblock_matched (self->results, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);

  source = self->experiment != NULL ? dup_source (self) : NULL;
  empty = source != NULL ? lab_run_new (source, 0) : NULL;
  lab_solver_start (self->solver, empty, setup);
  lab_run_bar_set_source (self->run_bar, source);
}

/* A run counts only what is in view, so another view or question may need its trials again. */
static void
recount (LabExperimentPage *self)
{
  const LabRun *run = lab_run_bar_get_run (self->run_bar);
  g_autoptr (LabSource) source = NULL;

  if (run == NULL
      || lab_findings_can_keep (lab_page_get_step (LAB_PAGE (self)), run, self->question,
                                self->tree))
    return;
  source = dup_source (self);
  lab_run_bar_recount (self->run_bar, source);
}

/* Marks go by rows, which are others now. Named events stay for as long as they mean something. */
static void
drop_marks (LabExperimentPage *self)
{
  LabStepView *view = &lab_page_get_step (LAB_PAGE (self))->view;
  LabStepView old = lab_step_view_copy (view);

  lab_step_view_clear (view);
  lab_sets_carry_over (&old, view, self->experiment);
  lab_step_view_clear (&old);
}

/* Follows the set-up. The run starts again only if its trials would differ, and then the marks
 * go too, unless they came with the set-up. */
static void
follow (LabExperimentPage *self, gboolean keeps_marks)
{
  LabExperimentSetup *setup = get_setup (self);
  g_autoptr (LabSetup) old = self->running;
  LabFlaw flaw = { LAB_FLAW_NONE };
  gboolean is_new;

  self->running = lab_setup_copy (&setup->setup);
  is_new = self->experiment == NULL || !lab_setup_has_same_trials (old, self->running);
  g_clear_pointer (&self->question, lab_question_free);
  if (is_new)
    {
      g_clear_pointer (&self->experiment, lab_experiment_unref);
      self->experiment = lab_experiment_setup_build (setup, &flaw);
    }
  if (self->experiment != NULL)
    self->question = lab_experiment_setup_dup_question (setup, self->experiment, &flaw);
  /* A question that the new experiment cannot answer goes with the old one. */
  if (self->experiment != NULL && is_new && self->question == NULL)
    {
      lab_edit_drop_question (setup);
      self->question = lab_experiment_setup_dup_question (setup, self->experiment, &flaw);
      flaw.code = LAB_FLAW_NONE;
    }
  if (is_new && !keeps_marks)
    drop_marks (self);
  lab_page_keep_setup (LAB_PAGE (self));
  if (is_new)
    start_again (self);
  else
    {
      lab_solver_ask (self->solver, setup);
      recount (self);
    }
  show_setup (self, &flaw);
  lab_page_refresh (LAB_PAGE (self));
}

/* After the user has changed the set-up. */
static void
apply (LabExperimentPage *self)
{
  follow (self, FALSE);
  lab_page_announce (LAB_PAGE (self), "reading", NULL);
}

/* The bag that the user has filled outlives another object, a made-up mystery and a restart. */
static void
keep_bag (LabExperimentPage *self)
{
  const LabExperimentSetup *setup = get_setup (self);

  if (setup->stages->object == LAB_OBJECT_BAG && setup->mystery == LAB_MYSTERY_OFF
      && self->experiment != NULL && !lab_page_is_borrowed (LAB_PAGE (self)))
    g_settings_set_string (lab_page_get_settings (LAB_PAGE (self)), "own-bag",
                           lab_edit_get_bag (setup, 0, NULL)->text);
}

static void
on_bag_edited (LabExperimentPage *self)
{
  apply (self);
  keep_bag (self);
}

/* Another unit makes another experiment, but the same trials. */
static void
on_measurement_edited (LabExperimentPage *self)
{
  guint64 n_done = lab_page_get_step (LAB_PAGE (self))->n_done;
  g_autoptr (LabSetup) old = lab_setup_copy (self->running);

  lab_setup_set_text (&LAB_EXPERIMENT_SETUP (old)->unit, get_setup (self)->unit);
  apply (self);
  if (lab_setup_has_same_trials (old, self->running))
    lab_run_bar_show_step (self->run_bar, n_done);
}

/* What the user has put into a bag or a group, or onto a spinner, comes back with that object. */
static void
swap_contents (LabExperimentPage *self, const LabExperimentSetup *old)
{
  LabExperimentSetup *setup = get_setup (self);
  g_autofree char *own = g_settings_get_string (lab_page_get_settings (LAB_PAGE (self)), "own-bag");

  if (old->stages->object == LAB_OBJECT_SPINNER)
    lab_contents_take (&self->spinner, lab_contents_ref (lab_edit_get_bag (old, 0, NULL)));
  if (old->stages->object == LAB_OBJECT_GROUPS)
    lab_contents_take (&self->group, lab_contents_ref (lab_edit_get_bag (old, 0, NULL)));
  if (setup->stages->object == LAB_OBJECT_GROUPS && self->group != NULL)
    lab_experiment_setup_take_bag (setup, lab_contents_ref (self->group));
  else if (setup->stages->object == LAB_OBJECT_BAG && *own != '\0')
    lab_experiment_setup_take_bag (setup, lab_contents_parse (own));
  else if (setup->stages->object == LAB_OBJECT_SPINNER && self->spinner != NULL)
    lab_experiment_setup_take_bag (setup, lab_contents_ref (self->spinner));
  lab_edit_fit (setup);
}

static void
on_choice_changed (LabExperimentPage *self)
{
  const LabExperimentSetup *old = LAB_EXPERIMENT_SETUP (self->running);

  if (!lab_page_is_borrowed (LAB_PAGE (self))
      && old->stages->object != get_setup (self)->stages->object)
    swap_contents (self, old);
  /* The bags that results pick start alike, and a measurement or two groups as an example, so there
   * is more to do. */
  if ((lab_experiment_setup_has_picks (get_setup (self)) && !lab_experiment_setup_has_picks (old))
      || (!lab_experiment_setup_has_bags (get_setup (self))
          && old->stages->object != get_setup (self)->stages->object))
    gtk_toggle_button_set_active (self->edit_button, TRUE);
  apply (self);
}

/* A table opens as it was typed, with its first row and column as the events. */
static void
on_tabled (LabExperimentPage *self, guint total)
{
  LabStepView *view = &lab_page_get_step (LAB_PAGE (self))->view;

  lab_step_view_clear (view);
  view->marks = (LabCrossMarks){ 1, 1, LAB_A_GIVEN_B };
  view->out_of = total;
  view->figure = LAB_FIGURE_THEORY;
  follow (self, TRUE);
  lab_results_card_show_chart (self->results, "two-way");
  lab_page_focus_main (LAB_PAGE (self));
}

static void
set_payoff (LabExperimentPage *self, guint64 row, const char *text)
{
  g_autofree char *amount = g_strstrip (lab_number_dup_plain (text));
  g_autoptr (LabSetup) copy = lab_setup_copy (&get_setup (self)->setup);
  g_autoptr (LabExperiment) experiment = NULL;
  LabFlaw flaw;

  lab_edit_set_payoff (LAB_EXPERIMENT_SETUP (copy), self->experiment,
                       row < lab_findings_count_payoffs (self->experiment) ? row : G_MAXSIZE,
                       amount);
  /* With a flaw there would be no table to mend it in. */
  if ((experiment = lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (copy), &flaw)) != NULL)
    lab_names_set (&get_setup (self)->pays, LAB_EXPERIMENT_SETUP (copy)->pays);
  else
    {
      g_autofree char *complaint = lab_words_explain_flaw (&flaw);

      lab_toast_warn (lab_page_get_toast (LAB_PAGE (self)), complaint);
    }
  follow (self, TRUE);
}

static void
set_guess (LabExperimentPage *self, guint64 row, const char *text)
{
  const LabTable *table = lab_report_find_table (lab_page_get_report (LAB_PAGE (self)), "guesses");
  g_autofree char *guess = g_strstrip (g_strdup (text));
  g_autofree char *kind = NULL;

  if (table == NULL || row >= lab_table_get_n_rows (table))
    return;
  kind = lab_table_dup_text (table, row, 0);
  lab_step_view_set_guess (&lab_page_get_step (LAB_PAGE (self))->view, kind, guess);
  lab_page_refresh (LAB_PAGE (self));
}

/* A report has at most one table that can be typed into. */
static void
on_cell_edited (LabExperimentPage *self, guint64 row, const char *text)
{
  if (self->experiment != NULL)
    (self->experiment->unpaid != NULL ? set_payoff : set_guess) (self, row, text);
}

static void
on_keep (LabExperimentPage *self, gboolean keeps)
{
  LabExperimentSetup *setup = get_setup (self);
  LabFindings findings = make_findings (self);

  g_clear_pointer (&setup->kept, lab_kept_unref);
  if (keeps && (findings.run == NULL || (setup->kept = lab_findings_keep (&findings)) == NULL))
    lab_toast_warn (lab_page_get_toast (LAB_PAGE (self)),
                    _ ("This theory is not known, or has too many values to keep."));
  follow (self, TRUE);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabExperimentPage *self = user_data;

  if (get_setup (self)->mystery != LAB_MYSTERY_OFF
      || get_setup (self)->stages->object == LAB_OBJECT_MEASUREMENT)
    return;
  gtk_toggle_button_set_active (self->edit_button, TRUE);
  if (get_setup (self)->stages->object == LAB_OBJECT_GROUPS)
    lab_groups_editor_paste (self->groups_editor);
  else
    lab_bag_editor_paste (self->editor);
}

static void
on_asked (LabExperimentPage *self)
{
  follow (self, FALSE);
  lab_page_announce (LAB_PAGE (self), "hits", "chance", "errors", "p-value", NULL);
}

static void
on_view_changed (LabExperimentPage *self)
{
  recount (self);
  lab_page_refresh (LAB_PAGE (self));
}

/* A step that is being entered sets its chart before the page has followed its set-up. */
static void
on_chart_changed (LabExperimentPage *self)
{
  const LabRun *run = lab_run_bar_get_run (self->run_bar);

  if (run != NULL && lab_experiment_run_get_experiment (run) == self->experiment
      && lab_setup_has_same_choices (self->running, &get_setup (self)->setup))
    on_view_changed (self);
}

static void
show_picked (LabExperimentPage *self, guint64 trial, guint dot)
{
  self->shown = trial;
  self->shown_dot = dot;
  lab_page_refresh (LAB_PAGE (self));
}

static void
on_trial_found (LabExperimentPage *self, guint64 trial)
{
  show_picked (self, trial, 0);
}

static void
pick (LabPage *page, const char *id, guint64 row, guint part)
{
  LabExperimentPage *self = LAB_EXPERIMENT_PAGE (page);
  const LabChart *chart = lab_report_find_chart (lab_page_get_report (page), id);
  LabFindings findings = make_findings (self);

  if (chart == NULL || chart->kind == LAB_CHART_TREND || chart->kind == LAB_CHART_SPANS
      || get_setup (self)->mystery != LAB_MYSTERY_OFF)
    return;
  if (chart->kind != LAB_CHART_BARS)
    {
      gboolean is_tree = chart->kind == LAB_CHART_TREE;
      gboolean is_named = g_str_equal (id, "events");

      lab_findings_mark (&lab_page_get_step (page)->view, self->tree, chart, row, part);
      lab_page_refresh (page); /* The chart goes with the old report. */
      lab_page_announce (page,
                         is_tree    ? "tree-hits"
                         : is_named ? "named-hits"
                                    : "event-hits",
                         is_tree    ? "tree-sum"
                         : is_named ? "named-chance"
                                    : "event-chance",
                         NULL);
    }
  else if (part > 0)
    {
      show_picked (self, lab_findings_find_dot (&findings, row, part), part);
      lab_page_announce (page, "trial", "value", NULL);
    }
  else
    {
      lab_findings_ask_about (&findings, row, get_setup (self));
      on_asked (self);
    }
}

static gboolean
on_prepare (LabExperimentPage *self)
{
  self->shown = 0;
  lab_measurement_editor_commit (self->measurement_editor);
  return !lab_setup_bar_commit (self->bar) || !lab_bag_editor_commit (self->editor)
         || !lab_groups_editor_commit (self->groups_editor);
}

/* Without a theory, the columns are grouped anew as values come, and a mark would move. */
static void
drop_stale_marks (LabExperimentPage *self, const LabRun *run)
{
  LabStepView *view = &lab_page_get_step (LAB_PAGE (self))->view;
  gboolean has_new_values = self->n_values != lab_run_get_histogram (run)->length;

  self->n_values = lab_run_get_histogram (run)->length;
  if (has_new_values && view->marks.places != 0 && !lab_run_bar_is_restoring (self->run_bar)
      && lab_solver_get_crossing (self->solver) == NULL && !lab_solver_is_working (self->solver)
      && !lab_two_way_has_pairs (self->experiment, view))
    {
      view->marks.places = 0;
      lab_page_refresh (LAB_PAGE (self));
    }
}

static void
on_run_changed (LabExperimentPage *self, gboolean is_news)
{
  self->shown = 0;
  if (lab_run_bar_get_run (self->run_bar) != NULL)
    drop_stale_marks (self, lab_run_bar_get_run (self->run_bar));
  if (!is_news)
    return;
  lab_object_view_act (self->object_view);
  lab_trial_view_act (self->trial_view);
  lab_page_announce (LAB_PAGE (self), "trial", "value", "hits", NULL);
}

static void
on_picture_clicked (LabExperimentPage *self)
{
  lab_run_bar_add (self->run_bar, 1);
}

static void
on_change_setup (LabExperimentPage *self)
{
  self->is_folded = FALSE;
  follow (self, FALSE);
  lab_widget_focus (self->bar);
}

/* The target is the object to make up, "bag" or "die", or "this" for the one that is there. */
static void
on_hide (GtkWidget *widget, const char *action, GVariant *target)
{
  LabExperimentPage *self = LAB_EXPERIMENT_PAGE (widget);
  LabExperimentSetup *setup = get_setup (self);
  const char *object = g_variant_get_string (target, NULL);

  if (!g_str_equal (object, "this"))
    {
      g_autoptr (LabSetup) plain = lab_setup_new (&lab_experiment_setup_kind);

      *plain = setup->setup;
      lab_setup_assign (&setup->setup, plain);
      setup->stages->object = g_str_equal (object, "die") ? LAB_OBJECT_DIE : LAB_OBJECT_BAG;
      lab_experiment_setup_take_bag (
          setup, lab_object_make_up (setup->stages->object, lab_entropy_for_game ()));
    }
  else if (on_prepare (self) || self->experiment == NULL)
    return;
  setup->mystery = LAB_MYSTERY_HIDDEN;
  apply (self);
  lab_page_focus_main (LAB_PAGE (self));
}

static void
on_reveal (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabExperimentPage *self = user_data;

  if (get_setup (self)->mystery != LAB_MYSTERY_HIDDEN)
    return;
  get_setup (self)->mystery = LAB_MYSTERY_REVEALED;
  follow (self, FALSE);
  lab_widget_focus (self->end_button);
}

static void
on_end_mystery (LabExperimentPage *self)
{
  get_setup (self)->mystery = LAB_MYSTERY_OFF;
  apply (self);
  lab_page_focus_main (LAB_PAGE (self));
}

static void
enter (LabPage *page)
{
  LabExperimentPage *self = LAB_EXPERIMENT_PAGE (page);

  self->is_entering = TRUE;
  self->is_folded =
      lab_page_is_borrowed (page) && !lab_workspace_is_editing (lab_page_get_workspace (page));
  gtk_toggle_button_set_active (self->edit_button, FALSE);
}

static void
show_step (LabPage *page, guint64 n_done)
{
  LabExperimentPage *self = LAB_EXPERIMENT_PAGE (page);
  g_autofree char *own = g_settings_get_string (lab_page_get_settings (page), "own-bag");
  /* Undo also takes back what was done to the user's own bag. */
  gboolean was_own =
      LAB_EXPERIMENT_SETUP (self->running)->mystery == LAB_MYSTERY_OFF
      && g_str_equal (own, lab_edit_get_bag (LAB_EXPERIMENT_SETUP (self->running), 0, NULL)->text);

  self->shown = 0;
  follow (self, TRUE);
  if (was_own && !self->is_entering)
    keep_bag (self);
  self->is_entering = FALSE;
  lab_run_bar_show_step (self->run_bar, n_done);
}

static GtkWidget *
lab_experiment_page_get_main_control (LabPage *page)
{
  return GTK_WIDGET (LAB_EXPERIMENT_PAGE (page)->run_bar);
}

static void
lab_experiment_page_constructed (GObject *object)
{
  static const GActionEntry actions[] = { { "paste", on_paste }, { "reveal", on_reveal } };
  LabExperimentPage *self = LAB_EXPERIMENT_PAGE (object);
  g_autofree char *stored = NULL;
  g_autofree char *own = NULL;
  LabExperimentSetup *setup;

  G_OBJECT_CLASS (lab_experiment_page_parent_class)->constructed (object);
  setup = get_setup (self);
  stored = g_settings_get_string (lab_page_get_settings (LAB_PAGE (self)), "experiment-setup");
  if (*stored == '\0')
    lab_experiment_setup_take_bag (setup, lab_object_dup_bag (setup->stages->object));

  lab_page_add_actions (LAB_PAGE (self), actions, G_N_ELEMENTS (actions), self);
  lab_run_bar_attach (self->run_bar, LAB_PAGE (self));
  follow (self, FALSE);
  own = g_settings_get_string (lab_page_get_settings (LAB_PAGE (self)), "own-bag");
  if (*own == '\0')
    keep_bag (self);
}

static void
lab_experiment_page_dispose (GObject *object)
{
  LabExperimentPage *self = LAB_EXPERIMENT_PAGE (object);

  g_clear_object (&self->solver);
  g_clear_pointer (&self->experiment, lab_experiment_unref);
  g_clear_pointer (&self->question, lab_question_free);
  g_clear_pointer (&self->tree, lab_tree_unref);
  g_clear_pointer (&self->spinner, lab_contents_unref);
  g_clear_pointer (&self->group, lab_contents_unref);
  g_clear_pointer (&self->running, lab_setup_free);

  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_EXPERIMENT_PAGE);
  G_OBJECT_CLASS (lab_experiment_page_parent_class)->dispose (object);
}

static void
lab_experiment_page_class_init (LabExperimentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_experiment_page_dispose;
  G_OBJECT_CLASS (klass)->constructed = lab_experiment_page_constructed;
  LAB_PAGE_CLASS (klass)->setup_kind = &lab_experiment_setup_kind;
  LAB_PAGE_CLASS (klass)->build_report = lab_experiment_page_build_report;
  LAB_PAGE_CLASS (klass)->get_main_control = lab_experiment_page_get_main_control;
  LAB_PAGE_CLASS (klass)->pick = pick;
  LAB_PAGE_CLASS (klass)->enter = enter;
  LAB_PAGE_CLASS (klass)->show_step = show_step;

  gtk_widget_class_install_action (widget_class, "experiment.hide", "s", on_hide);

  g_type_ensure (LAB_TYPE_BAG_EDITOR);
  g_type_ensure (LAB_TYPE_EVENT_BAR);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_GROUPS_EDITOR);
  g_type_ensure (LAB_TYPE_MEASUREMENT_EDITOR);
  g_type_ensure (LAB_TYPE_OBJECT_VIEW);
  g_type_ensure (LAB_TYPE_RESULTS_CARD);
  g_type_ensure (LAB_TYPE_RUN_BAR);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_TABLE_VIEW);
  g_type_ensure (LAB_TYPE_SETUP_BAR);
  g_type_ensure (LAB_TYPE_TRIAL_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/experiment-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, bar);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, summary);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, change_button);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, object_view);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, trial_view);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, editor);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, measurement_editor);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, groups_editor);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, guesses);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, payoffs);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, event_bar);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, picture);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_tabled);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, edit_button);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, undo_button);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, reveal_button);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, end_button);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, results);
  gtk_widget_class_bind_template_child (widget_class, LabExperimentPage, run_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_bag_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_measurement_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_change_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_end_mystery);
  gtk_widget_class_bind_template_callback (widget_class, on_prepare);
  gtk_widget_class_bind_template_callback (widget_class, on_run_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_asked);
  gtk_widget_class_bind_template_callback (widget_class, pick);
  gtk_widget_class_bind_template_callback (widget_class, on_trial_found);
  gtk_widget_class_bind_template_callback (widget_class, on_picture_clicked);
  gtk_widget_class_bind_template_callback (widget_class, arrange_picture);
}

static void
lab_experiment_page_init (LabExperimentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->solver = g_object_new (LAB_TYPE_SOLVER, NULL);
  g_signal_connect_swapped (self->solver, "changed", G_CALLBACK (on_view_changed), self);
  lab_results_card_attach (self->results, LAB_PAGE (self), self->event_bar);
  g_signal_connect_object (lab_page_get_chart_card (LAB_PAGE (self)), "notify::chart",
                           G_CALLBACK (on_chart_changed), self, G_CONNECT_SWAPPED);
}

const LabPageInfo lab_experiment_page_info = {
  "experiment",
  1,
  N_ ("Experiment"),
  lab_experiment_page_get_type,
  N_ ("Change the sentence to say what you do and what you note, and run it. Blue is what "
      "happened, and orange is the exact theory. Click a bar to ask about it, or a dot to see that "
      "trial. Tree and Grid show where the theory comes from."),
  N_ ("Open Activities and let the class predict before anyone runs a trial. Or choose Mystery "
      "under More Options, make up a bag, and guess what is in it from the draws."),
};
