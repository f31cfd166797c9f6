/* The command `experiment`. */

#include <glib/gi18n.h>

#include "cli/trials-private.h"
#include "report/diagrams/listings.h"
#include "report/experiment/study.h"
#include "report/experiment/words.h"
#include "report/lessons/step.h"
#include "report/model/format.h"

#define MOST_PAIRS_PRINTED 200

static const char *const tail_options[LAB_N_TAILS] = { "exactly", "at-least", "at-most" };

typedef struct
{
  char *bag;
  GStrv thens;
  char *draws;
  char *until;
  char *record;
  char *targets[LAB_N_TAILS];
  LabTrialOptions trials;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->bag);
  g_strfreev (options->thens);
  g_free (options->draws);
  g_free (options->until);
  g_free (options->record);
  for (LabTail tail = 0; tail < LAB_N_TAILS; tail++)
    g_free (options->targets[tail]);
  lab_trial_options_clear (&options->trials);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
parse (LabCall *call, Options *options, LabExperimentSetup *setup)
{
  const GOptionEntry entries[] = {
    { "bag", 0, 0, G_OPTION_ARG_FILENAME, &options->bag,
      N_ ("What is drawn from, such as H,T or red:3,blue:2 or 1..6"), N_ ("BAG") },
    { "keep-out", 0, 0, G_OPTION_ARG_NONE, &setup->keeps_out,
      N_ ("Keep each draw out for the rest of its trial"), NULL },
    { "draws", 0, 0, G_OPTION_ARG_FILENAME, &options->draws, N_ ("Stop after K draws (default: 1)"),
      "K" },
    { "until", 0, 0, G_OPTION_ARG_FILENAME, &options->until,
      N_ ("Stop at got:X, got:X:K, pattern:X,Y, all, repeat or total:LOW:HIGH"), N_ ("RULE") },
    { "record", 0, 0, G_OPTION_ARG_FILENAME, &options->record,
      N_ ("Record order (the default), last, count:X, total, mean, highest, lowest, kinds, most, "
          "streak, streak:X, place or draws"),
      N_ ("MEASURE") },
    { "then", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->thens,
      N_ ("After this first result, draw from that bag; * stands for all others"),
      N_ ("RESULT=BAG") },
    { tail_options[0], 0, 0, G_OPTION_ARG_FILENAME, &options->targets[0],
      N_ ("Ask how likely exactly V is"), "V" },
    { tail_options[1], 0, 0, G_OPTION_ARG_FILENAME, &options->targets[1],
      N_ ("Ask how likely V or more is"), "V" },
    { tail_options[2], 0, 0, G_OPTION_ARG_FILENAME, &options->targets[2],
      N_ ("Ask how likely V or less is"), "V" },
    LAB_SEED_OPTION (&options->trials.seed),
    LAB_THREADS_OPTION (&options->trials.threads),
    G_OPTION_ENTRY_NULL,
  };

  return lab_call_parse (call, entries)
         && lab_cli_read_number (_ ("Number of trials"), call->argument,
                                 (LabRange){ 0, LAB_RUN_MAX_TRIALS }, &setup->setup.n_trials)
         && lab_cli_read_number ("--draws", options->draws,
                                 (LabRange){ 1, LAB_EXPERIMENT_MAX_DRAWS }, &setup->draws)
         && lab_trial_options_read (&options->trials, call, &setup->setup);
}

/* In a set-up, an empty text means that there is none, so an empty option must not get there. */
static void
take_option (char **field, const char *text)
{
  if (text != NULL)
    lab_setup_set_text (field, *text != '\0' ? text : " ");
}

static int
fill_setup (const Options *options, LabExperimentSetup *setup)
{
  if (options->bag == NULL)
    return lab_cli_fail (LAB_EXIT_USAGE, _ ("%s is missing. See “chancelab %s --help”."), "--bag",
                         "experiment");
  if (options->draws != NULL && options->until != NULL)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s", _ ("Give --draws or --until, but not both."));
  for (LabTail tail = 0; tail < LAB_N_TAILS; tail++)
    if (options->targets[tail] != NULL)
      {
        if (*setup->target != '\0')
          return lab_cli_fail (LAB_EXIT_USAGE, "%s",
                               _ ("Give only one of --exactly, --at-least and --at-most."));
        setup->tail = tail;
        take_option (&setup->target, options->targets[tail]);
      }

  setup->object = LAB_OBJECT_BAG;
  lab_setup_set_text (&setup->bag, options->bag);
  take_option (&setup->until, options->until);
  take_option (&setup->record, options->record);
  if (options->thens != NULL)
    {
      g_strfreev (setup->thens);
      setup->thens = g_strdupv (options->thens);
    }
  return LAB_EXIT_DONE;
}

static int
explain (const LabFlaw *flaw, LabTail tail)
{
  g_autofree char *message = lab_words_explain_flaw (flaw);

  return lab_cli_fail (LAB_EXIT_USAGE, "--%s: %s",
                       g_str_equal (flaw->key, "target") ? tail_options[tail] : flaw->key, message);
}

static void
add_two_way (LabReport *report, const LabStudy *study)
{
  g_autoptr (GPtrArray) given = lab_theory_list_given (study->theory, NULL);
  LabTable *table = lab_listing_two_way_new (study->run, study->theory, given);

  lab_report_add_table (report, table)->is_extra =
      lab_table_get_n_rows (table) > MOST_PAIRS_PRINTED;
  if (given == NULL && study->theory->distribution != NULL)
    lab_report_say (report, "limit", "%s",
                    _ ("The theory of this table is not known. The trials still fill it."));
}

/* The command's own report has listings in place of the diagrams. */
static int
save_diagram (LabCall *call, const LabStudy *study, LabTree *tree)
{
  g_autoptr (LabReport) report = lab_study_report_new (study);

  lab_step_add_diagrams (call->step, report, study, tree, NULL);
  lab_call_hide (call, report);
  return lab_call_save_chart (call, report);
}

static int
study_experiment (LabCall *call, LabStudy *study, LabExperiment *experiment)
{
  const LabStep *step = call->step;
  gboolean wants_pairs = call->wants_csv ? g_strcmp0 (call->table, "two_way") == 0
                                         : lab_experiment_has_two_stages (experiment);
  gboolean wants_paths = g_strcmp0 (call->table, "paths") == 0;
  gboolean wants_diagram = call->chart != NULL && !g_str_equal (step->outlook.chart, "results");
  g_autoptr (LabTree) tree = wants_paths     ? lab_tree_new_whole (experiment)
                             : wants_diagram ? lab_tree_new_to_draw (experiment)
                                             : NULL;
  g_autoptr (GArray) paths = wants_paths ? lab_listing_list_paths (tree) : NULL;
  g_autoptr (LabSource) source =
      lab_experiment_source_new (experiment, wants_pairs || wants_diagram, tree);
  g_autoptr (LabRun) run = lab_run_new (source, step->setup->seed);
  g_autoptr (LabTheory) theory = NULL;
  g_autoptr (LabReport) report = NULL;
  const LabPart *limit;

  if (wants_paths && paths == NULL)
    return lab_cli_fail (
        LAB_EXIT_USAGE,
        _ ("This tree is endless or too large to list. The table of paths holds at most %s."),
        lab_format_count (LAB_TREE_MAX_PATHS).text);
  /* A log needs no statistics, so it starts at once, however long the run is. */
  if (g_strcmp0 (call->table, "log") == 0 && call->chart == NULL)
    {
      g_autoptr (LabTable) log = lab_study_log_new (run, step->n_done);

      return lab_call_print_table (call, log);
    }
  if (!lab_run_extend (run, step->n_done, call->n_threads, &call->progress))
    return lab_trials_refuse_full ();

  study->run = run;
  study->theory = theory = lab_theory_new (experiment, study->question, NULL);
  if (wants_diagram && save_diagram (call, study, tree) != LAB_EXIT_DONE)
    return LAB_EXIT_FILE;
  report = lab_study_report_new (study);
  if (wants_pairs)
    add_two_way (report, study);
  if (paths != NULL)
    lab_report_add_table (report, lab_listing_paths_new (run, paths));
  /* A table has no room to say why its exact cells are empty. */
  if (call->wants_csv && paths == NULL
      && (limit = lab_report_find_sentence (report, "limit")) != NULL)
    lab_cli_fail (LAB_EXIT_DONE, "%s", limit->sentence);
  return lab_call_print (call, report);
}

/* The command's listings would give a mystery away, so it gets the report of its page. */
static int
print_mystery (LabCall *call, const LabStep *step)
{
  g_autoptr (LabReport) report = lab_step_report_new (step, call->n_threads, &call->progress);

  if (call->wants_csv && call->table == NULL)
    call->table = g_strdup ("results");
  return report != NULL ? lab_call_print (call, report) : lab_trials_refuse_full ();
}

static int
print_step (LabCall *call, const LabStep *step)
{
  const LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (step->setup);
  g_autoptr (LabExperiment) experiment = lab_experiment_setup_build (setup, &(LabFlaw){ 0 });
  g_autoptr (LabQuestion) question =
      lab_experiment_setup_dup_question (setup, experiment, &(LabFlaw){ 0 });

  if (lab_step_is_mystery (step))
    return print_mystery (call, step);
  return study_experiment (call,
                           &(LabStudy){ setup, .question = question,
                                        .hides_theory = step->hides_expected,
                                        .shows_shares = step->outlook.shows_shares,
                                        .shows_curve = step->outlook.shows_curve },
                           experiment);
}

static int
run_experiment (LabCall *call)
{
  g_autoptr (LabSetup) base = lab_setup_new (&lab_experiment_setup_kind);
  LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (base);
  g_auto (Options) options = { 0 };
  g_autoptr (LabExperiment) experiment = NULL;
  g_autoptr (LabQuestion) question = NULL;
  g_autoptr (LabStep) step = NULL;
  LabFlaw flaw;

  if (!parse (call, &options, setup) || fill_setup (&options, setup) != LAB_EXIT_DONE)
    return LAB_EXIT_USAGE;
  experiment = lab_experiment_setup_build (setup, &flaw);
  if (experiment != NULL)
    question = lab_experiment_setup_dup_question (setup, experiment, &flaw);
  if (flaw.code != LAB_FLAW_NONE)
    return explain (&flaw, setup->tail);
  step = lab_trials_make_step (base, base->n_trials);
  return lab_call_run_step (call, step);
}

const LabCommand lab_experiment_command = {
  .name = "experiment",
  .argument = "N",
  .summary = N_ ("Run N trials of an experiment, beside its exact theory"),
  .tables = (const char *const[]){ "distribution", "summary", "log", "two_way", "paths", NULL },
  .has_chart = TRUE,
  .run = run_experiment,
  .print_step = print_step,
};
