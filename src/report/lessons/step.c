#include "report/lessons/step.h"

#include <glib/gi18n.h>

#include "report/diagrams/tree.h"
#include "report/diagrams/two-way.h"
#include "report/model/format.h"
#include "report/odds/odds.h"
#include "report/run/run.h"
#include "setup/dice.h"

G_STATIC_ASSERT (LAB_OUTLOOK_N_EVENTS == LAB_N_CROSS_EVENTS);

typedef struct
{
  const LabStep *step;
  guint n_threads;
  const LabProgress *progress;
} Request;

/* Takes the source. */
static LabRun *
make_run (const Request *request, LabSource *source)
{
  g_autoptr (LabSource) taken = source;
  g_autoptr (LabRun) run = lab_run_new (taken, request->step->setup->seed);

  lab_run_extend (run, request->step->n_done, request->n_threads, request->progress);
  return lab_run_get_length (run) == request->step->n_done ? g_steal_pointer (&run) : NULL;
}

static LabReport *
report_on_dice (const Request *request)
{
  const LabDiceSetup *setup = LAB_DICE_SETUP (request->step->setup);
  const LabOutlook *outlook = &request->step->outlook;
  g_autoptr (LabRun) run = make_run (request, setup->setup.kind->dup_source (&setup->setup));

  if (run == NULL)
    return NULL;
  if (setup->n_dice == 1)
    {
      LabFairness verdict = lab_dice_judge (run, request->progress);

      return lab_dice_report_new (run, setup->face != 0 ? setup->face : setup->sides,
                                  outlook->shows_shares, &verdict);
    }
  return lab_pair_report_new (run, (LabPairChoice){ outlook->lit_total, outlook->lit_event },
                              outlook->shows_shares);
}

static LabReport *
report_on_odds (const Request *request)
{
  const LabOddsSetup *setup = LAB_ODDS_SETUP (request->step->setup);
  LabSource *source =
      request->step->n_done > 0 ? setup->setup.kind->dup_source (&setup->setup) : NULL;
  g_autoptr (LabRun) run = source != NULL ? make_run (request, source) : NULL;
  LabOdds odds = { g_strv_length (setup->expressions), .run = run, .question = setup->question,
                   .hides_expected = request->step->hides_expected };
  LabReport *report;

  if (source != NULL && run == NULL)
    return NULL;
  for (guint i = 0; i < odds.n_items; i++)
    {
      odds.items[i].expression =
          lab_expression_parse (setup->expressions[i], &(LabSyntaxFault){ 0 });
      odds.items[i].letter = (char) (odds.n_items > 1 ? 'A' + i : 0);
      lab_odds_item_count (&odds.items[i], request->progress);
    }
  report = lab_odds_report_new (&odds);
  for (guint i = 0; i < odds.n_items; i++)
    lab_odds_item_clear (&odds.items[i]);
  return report;
}

void
lab_step_add_diagrams (const LabStep *step, LabReport *report, const LabStudy *study, LabTree *tree,
                       const LabProgress *progress)
{
  g_autoptr (LabOutline) outline = lab_outline_new (tree);
  g_autoptr (LabCrossing) crossing = lab_crossing_of_theory (study->run, study->theory, progress);
  LabCrossMarks marks = lab_step_get_marks (step);

  lab_outline_restore (outline, step->outlook.tree_marks, step->outlook.tree_nodes);
  lab_tree_report_add (report, study, outline, step->outlook.out_of);
  lab_two_way_report_add (report, study, crossing, &marks);
}

static LabReport *
report_on_experiment (const Request *request)
{
  const LabStep *step = request->step;
  const LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (step->setup);
  g_autoptr (LabExperiment) experiment = lab_experiment_setup_build (setup, &(LabFlaw){ 0 });
  g_autoptr (LabQuestion) question =
      lab_experiment_setup_dup_question (setup, experiment, &(LabFlaw){ 0 });
  g_autoptr (LabTree) tree =
      setup->mystery == LAB_MYSTERY_OFF ? lab_tree_new_to_draw (experiment) : NULL;
  g_autoptr (LabRun) run =
      make_run (request, lab_experiment_source_new (experiment, tree != NULL, tree));
  g_autoptr (LabTheory) theory =
      run != NULL ? lab_theory_new (experiment, question, request->progress) : NULL;
  g_autoptr (GHashTable) guesses = lab_step_dup_guesses (step);
  LabStudy study = { setup,
                     run,
                     question,
                     theory,
                     .hides_theory = step->hides_expected,
                     .shows_shares = step->outlook.shows_shares,
                     .shows_curve = step->outlook.shows_curve,
                     .guesses = guesses };
  LabReport *report = run != NULL ? lab_study_report_new (&study) : NULL;

  if (report != NULL && tree != NULL)
    lab_step_add_diagrams (step, report, &study, tree, request->progress);
  return report;
}

LabReport *
lab_step_report_new (const LabStep *step, guint n_threads, const LabProgress *progress)
{
  Request request = { step, n_threads, progress };

  if (step->setup->kind == &lab_experiment_setup_kind)
    return report_on_experiment (&request);
  return step->setup->kind == &lab_odds_setup_kind ? report_on_odds (&request)
                                                   : report_on_dice (&request);
}

const LabChart *
lab_step_find_chart (const LabStep *step, const LabReport *report)
{
  const LabChart *chart = lab_report_find_chart (report, step->outlook.chart);

  return chart != NULL ? chart : lab_report_find_chart (report, NULL);
}

LabCrossMarks
lab_step_get_marks (const LabStep *step)
{
  const LabOutlook *outlook = &step->outlook;

  return (LabCrossMarks){ outlook->marks_a, outlook->marks_b, outlook->event, outlook->regions };
}

GHashTable *
lab_step_dup_guesses (const LabStep *step)
{
  GHashTable *guesses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (char **pair = step->outlook.guesses; pair != NULL && *pair != NULL; pair += 2)
    g_hash_table_insert (guesses, g_strdup (pair[0]), g_strdup (pair[1]));
  return guesses;
}

void
lab_step_set_guesses (LabStep *step, GHashTable *guesses)
{
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (guesses), (GCompareFunc) g_strcmp0);
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();

  for (GList *name = names; name != NULL; name = name->next)
    g_strv_builder_add_many (pairs, name->data, g_hash_table_lookup (guesses, name->data), NULL);
  g_strfreev (step->outlook.guesses);
  step->outlook.guesses = names != NULL ? g_strv_builder_end (pairs) : NULL;
}

char *
lab_step_dup_name (guint index, guint n_steps)
{
  return g_strdup_printf (_ ("Step %s of %s"), lab_format_count (index + 1).text,
                          lab_format_count (n_steps).text);
}
