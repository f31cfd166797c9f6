/* Works out all that a step of Experiment needs for its report, without its page. */

#include <glib/gi18n.h>

#include "report/diagrams/events.h"
#include "report/diagrams/listings.h"
#include "report/diagrams/two-way.h"
#include "report/experiment/findings.h"
#include "report/experiment/objects.h"
#include "report/experiment/words.h"
#include "report/inference/inference.h"
#include "report/lessons/step.h"
#include "setup/experiment/spec.h"

#define MOST_PAIRS_PRINTED 200

static LabExperiment *
build (const LabStep *step)
{
  return lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (step->setup), &(LabFlaw){ 0 });
}

static LabQuestion *
dup_question (const LabStep *step, const LabExperiment *experiment)
{
  return lab_experiment_setup_dup_question (LAB_EXPERIMENT_SETUP (step->setup), experiment,
                                            &(LabFlaw){ 0 });
}

static void
add_two_way (LabReport *report, const LabFindings *findings)
{
  g_autoptr (GPtrArray) given = lab_theory_list_given (findings->theory, NULL);
  LabTable *table = lab_listing_two_way_new (findings->run, findings->theory, given);

  lab_report_add_table (report, table)->is_extra =
      lab_table_get_n_rows (table) > MOST_PAIRS_PRINTED;
  if (given == NULL && findings->theory->distribution != NULL)
    lab_report_say (report, "limit", "%s",
                    _ ("The theory of this table is not known. The trials still fill it."));
}

/* Only these need more counted than the values, and they would give a mystery away. */
static gboolean
shows_paths (const LabStep *step, const LabExperiment *experiment)
{
  return !lab_step_is_mystery (step) && lab_experiment_has_paths (experiment)
         && g_strv_contains ((const char *const[]){ "tree", "two-way", "venn", NULL },
                             step->view.chart);
}

/* The coverage is the question of the view that shows intervals, or NULL. */
static LabNeeds
find_needs (const LabStep *step, const LabQuestion *coverage, const LabQuestion *question,
            LabTree *tree)
{
  gboolean has_paths = tree != NULL && shows_paths (step, tree->experiment);

  return (LabNeeds){ has_paths, has_paths ? tree : NULL, { question, coverage } };
}

LabSource *
lab_findings_dup_source (const LabStep *step, LabExperiment *experiment,
                         const LabQuestion *question, LabTree *tree)
{
  g_autoptr (LabQuestion) coverage = lab_inference_dup_coverage (step, experiment);

  return lab_experiment_source_new (experiment, find_needs (step, coverage, question, tree));
}

gboolean
lab_findings_can_keep (const LabStep *step, const LabRun *run, const LabQuestion *question,
                       LabTree *tree)
{
  g_autoptr (LabQuestion) coverage =
      lab_inference_dup_coverage (step, lab_experiment_run_get_experiment (run));

  return lab_experiment_run_meets (run, find_needs (step, coverage, question, tree));
}

static LabSource *
dup_source (const LabStep *step)
{
  g_autoptr (LabExperiment) experiment = build (step);
  g_autoptr (LabQuestion) question = dup_question (step, experiment);
  g_autoptr (LabTree) tree =
      shows_paths (step, experiment) ? lab_tree_new_to_draw (experiment) : NULL;

  return lab_findings_dup_source (step, experiment, question, tree);
}

typedef struct
{
  LabTheory *theory;
  LabCrossing *crossing;
} Solution;

static gpointer
solve (const LabStep *step, LabSource *source, const LabProgress *progress)
{
  g_autoptr (LabRun) run = lab_run_new (source, 0);
  LabExperiment *experiment = lab_experiment_run_get_experiment (run);
  g_autoptr (LabQuestion) question = dup_question (step, experiment);
  Solution solution = { lab_theory_new (experiment, question, progress) };

  if (lab_experiment_run_get_tree (run) != NULL)
    solution.crossing = lab_crossing_of_theory (run, solution.theory, progress);
  return g_memdup2 (&solution, sizeof solution);
}

static void
free_solution (gpointer data)
{
  Solution *solution = data;

  g_clear_pointer (&solution->crossing, lab_crossing_free);
  lab_theory_unref (solution->theory);
  g_free (solution);
}

static LabFindings
make_findings (const LabEvidence *evidence, const LabQuestion *question)
{
  const Solution *solution = evidence->solution;

  return (LabFindings){ evidence->step,
                        evidence->run,
                        question,
                        solution != NULL ? solution->theory : NULL,
                        lab_experiment_run_get_tree (evidence->run) != NULL,
                        solution != NULL ? solution->crossing : NULL,
                        solution == NULL,
                        .has_events = g_str_equal (evidence->step->view.chart, "events")
                                      && lab_experiment_has_paths (
                                          lab_experiment_run_get_experiment (evidence->run)) };
}

static LabReport *
tell (const LabEvidence *evidence)
{
  g_autoptr (LabQuestion) question =
      dup_question (evidence->step, lab_experiment_run_get_experiment (evidence->run));
  LabFindings findings = make_findings (evidence, question);

  return lab_experiment_report_new (&findings);
}

static LabGist
find_gist (const LabEvidence *evidence)
{
  g_autoptr (LabQuestion) question =
      dup_question (evidence->step, lab_experiment_run_get_experiment (evidence->run));
  LabFindings findings = make_findings (evidence, question);

  return lab_findings_find_gist (&findings);
}

static void
mark (LabStep *step, const LabRun *run, const LabChart *chart, guint64 row, guint part)
{
  if (chart->kind >= LAB_CHART_TREE)
    lab_findings_mark (&step->view, lab_experiment_run_get_tree (run), chart, row, part);
}

static LabReport *
report_on (const LabStep *step, LabRequest *request)
{
  g_autoptr (LabExperiment) experiment = build (step);
  g_autoptr (LabQuestion) question = dup_question (step, experiment);
  /* Diagrams and listings would give a mystery away. */
  const char *table = lab_step_is_mystery (step) || !lab_experiment_has_paths (experiment)
                          ? "results"
                          : request->table;
  gboolean has_pairs =
      g_strcmp0 (table, "two_way") == 0 || (g_strcmp0 (table, "") == 0 && experiment->n_picks > 0);
  g_autoptr (LabQuestion) coverage = lab_inference_dup_coverage (step, experiment);
  gboolean has_paths = g_strcmp0 (table, "paths") == 0;
  g_autoptr (LabTree) tree = has_paths ? lab_tree_new_whole (experiment) : NULL;
  g_autoptr (GArray) paths = has_paths ? lab_listing_list_paths (tree) : NULL;
  g_autoptr (LabSource) source = NULL;
  g_autoptr (LabRun) run = NULL;
  g_autoptr (LabTheory) theory = NULL;
  LabFindings findings;
  LabReport *report;

  if (has_paths && paths == NULL)
    {
      request->complaint = g_strdup_printf (
          _ ("This tree is endless or too large to list. The table of paths holds at most %s."),
          lab_format_count (LAB_TREE_MAX_PATHS).text);
      return NULL;
    }
  source =
      lab_experiment_source_new (experiment, (LabNeeds){ has_pairs, tree, { question, coverage } });
  run = lab_request_run (request, source, step->setup->seed, step->n_done);
  if (run == NULL)
    return NULL;
  theory = lab_theory_new (experiment, question, request->progress);
  findings = (LabFindings){ step, run, question, theory };
  report = lab_experiment_report_new (&findings);
  if (has_pairs)
    add_two_way (report, &findings);
  if (has_paths)
    lab_report_add_table (report, lab_listing_paths_new (run, paths));
  return report;
}

static LabTable *
log_step (const LabStep *step)
{
  g_autoptr (LabExperiment) experiment = build (step);
  g_autoptr (LabSource) source = lab_experiment_source_new (experiment, (LabNeeds){ 0 });
  g_autoptr (LabRun) run = lab_run_new (source, step->setup->seed);

  return lab_experiment_log_new (run, step->n_done);
}

static void
translate_names (GStrv names)
{
  for (; names != NULL && *names != NULL; names++)
    {
      g_autofree char *piece = lab_spec_escape (*names);
      g_autofree char *translated = lab_names_translate (piece);

      g_free (*names);
      *names = lab_spec_unescape (translated);
    }
}

static void
translate_contents (LabContents **contents)
{
  g_autofree char *text = lab_names_translate ((*contents)->text);

  lab_contents_take (contents, lab_contents_parse (text));
}

static void
translate (LabSetup *base)
{
  LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (base);
  g_autofree char *unit = NULL;

  for (guint stage = 0; stage < setup->n_stages; stage++)
    for (guint i = 0; i < setup->stages[stage].bags->len; i++)
      {
        LabBagSetup *bag = lab_stage_setup_get_bag (&setup->stages[stage], i);

        translate_contents (&bag->contents);
        translate_names (bag->after);
      }
  translate_contents (&setup->colors);
  translate_names (setup->awaited);
  translate_names (setup->counted);
  translate_names (setup->target);
  translate_names (setup->labels);
  translate_names (setup->group_names);
  unit = lab_names_translate (setup->unit);
  lab_setup_set_text (&setup->unit, unit);
  for (GStrv pay = setup->pays; *pay != NULL; pay++)
    {
      g_autofree char *text = *pay;

      *pay = lab_names_translate (text);
    }
}

static char *
dup_figure (const LabStep *step, const LabProgress *progress)
{
  g_autoptr (LabExperiment) experiment = build (step);
  g_autoptr (LabQuestion) coverage = lab_inference_dup_coverage (step, experiment);
  g_autoptr (LabQuestion) question =
      coverage != NULL ? g_steal_pointer (&coverage) : dup_question (step, experiment);
  g_autoptr (LabTheory) theory = lab_theory_new (experiment, question, progress);
  char *figure = NULL;
  mpq_t chance;

  if (step->view.marks.lines != 0)
    {
      g_autoptr (LabSource) source = lab_experiment_source_new (experiment, (LabNeeds){ TRUE });
      g_autoptr (LabRun) run = lab_run_new (source, 0);
      g_autoptr (LabCrossing) crossing = lab_two_way_has_pairs (experiment, &step->view)
                                             ? lab_crossing_new_of_pairs (experiment)
                                             : lab_crossing_of_theory (run, theory, progress);

      return crossing != NULL
                 ? lab_events_dup_chance (crossing, &step->view.marks, LAB_SHARES_AS_FRACTIONS)
                 : NULL;
    }
  if (question == NULL)
    return theory->has_mean ? g_strdup (lab_words_format_figure (mpq_get_d (theory->mean)).text)
                            : NULL;

  if (question->cutoff.sides != LAB_SIDES_NONE)
    return lab_inference_dup_bounds (&question->cutoff, theory);

  mpq_init (chance);
  if (lab_theory_find_chance (theory, question, chance) != LAB_KNOWN_NOT)
    figure = lab_words_dup_percent (chance);
  mpq_clear (chance);
  return figure;
}

const LabReporter lab_experiment_reporter = {
  .title = N_ ("Experiment"),
  .table = "distribution",
  .tell = tell,
  .find_gist = find_gist,
  .dup_source = dup_source,
  .solve = solve,
  .free_solution = free_solution,
  .mark = mark,
  .report = report_on,
  .log = log_step,
  .translate = translate,
  .dup_figure = dup_figure,
};
