/* The command `experiment`. */

#include <glib/gi18n.h>

#include "cli/trials-private.h"
#include "report/experiment/words.h"
#include "setup/experiment/spec.h"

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
        if (setup->target[0] != NULL)
          return lab_cli_fail (LAB_EXIT_USAGE, "%s",
                               _ ("Give only one of --exactly, --at-least and --at-most."));
        setup->tail = tail;
        g_strfreev (setup->target);
        setup->target = lab_spec_list_names (options->targets[tail]);
      }

  setup->stages->object = LAB_OBJECT_BAG;
  lab_experiment_setup_take_bag (setup, lab_contents_parse (options->bag));
  return LAB_EXIT_DONE;
}

static gboolean
read_words (const Options *options, LabExperimentSetup *setup, LabFlaw *flaw)
{
  for (char **then = options->thens; then != NULL && *then != NULL; then++)
    if (!lab_experiment_setup_read (setup, "then", *then, flaw))
      return FALSE;
  return (options->until == NULL
          || lab_experiment_setup_read (setup, "until", options->until, flaw))
         && (options->record == NULL
             || lab_experiment_setup_read (setup, "record", options->record, flaw));
}

static int
explain (const LabFlaw *flaw, LabTail tail)
{
  g_autofree char *message = lab_words_explain_flaw (flaw);

  return lab_cli_fail (LAB_EXIT_USAGE, "--%s: %s",
                       g_str_equal (flaw->key, "target") ? tail_options[tail] : flaw->key, message);
}

/* A table has no room to say why its exact cells are empty. */
static int
tell_limit (LabCall *call, const LabReport *report)
{
  const LabPart *limit = lab_report_find_sentence (report, "limit");

  if (limit != NULL && call->wants_csv && g_strcmp0 (call->table, "paths") != 0)
    lab_cli_fail (LAB_EXIT_DONE, "%s", limit->sentence);
  return LAB_EXIT_DONE;
}

static int
print_step (LabCall *call)
{
  if (lab_step_is_mystery (call->step) && call->wants_csv && call->table == NULL)
    call->table = g_strdup ("results");
  return lab_call_print_step (call, tell_limit);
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
  experiment =
      read_words (&options, setup, &flaw) ? lab_experiment_setup_build (setup, &flaw) : NULL;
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
