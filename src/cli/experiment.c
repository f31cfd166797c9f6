/* The command `experiment`. */

#include <glib/gi18n.h>
#include <string.h>

#include "cli/trials-private.h"
#include "report/experiment/words.h"
#include "setup/experiment/spec.h"

typedef struct
{
  char *bag;
  char *curves[LAB_N_CURVES];
  char *unit;
  char *versus;
  char *cut;
  char *observed;
  GStrv thens;
  GStrv nexts;
  GStrv ands;
  gboolean passes_on;
  GStrv pays;
  char *stake;
  char *draws;
  char *until;
  char *record;
  char *targets[LAB_ASK_ONE_OF];
  GStrv several;
  gboolean is_even;
  gboolean is_odd;
  LabTrialOptions trials;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->bag);
  for (LabCurve curve = 0; curve < LAB_N_CURVES; curve++)
    g_free (options->curves[curve]);
  g_free (options->unit);
  g_free (options->versus);
  g_free (options->cut);
  g_free (options->observed);
  g_strfreev (options->thens);
  g_strfreev (options->nexts);
  g_strfreev (options->ands);
  g_strfreev (options->pays);
  g_strfreev (options->several);
  g_free (options->stake);
  g_free (options->draws);
  g_free (options->until);
  g_free (options->record);
  for (LabAsk ask = 0; ask < LAB_ASK_ONE_OF; ask++)
    g_free (options->targets[ask]);
  lab_trial_options_clear (&options->trials);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
parse (LabCall *call, Options *options, LabExperimentSetup *setup)
{
  const GOptionEntry entries[] = {
    { "bag", 0, 0, G_OPTION_ARG_FILENAME, &options->bag,
      N_ ("What is drawn from, such as H,T or red:3,blue:2 or 1..6"), N_ ("BAG") },
    { "normal", 0, 0, G_OPTION_ARG_FILENAME, &options->curves[LAB_CURVE_NORMAL],
      N_ ("In place of a bag, draw normally distributed numbers"), N_ ("MEAN:SD") },
    { "uniform", 0, 0, G_OPTION_ARG_FILENAME, &options->curves[LAB_CURVE_UNIFORM],
      N_ ("In place of a bag, draw uniformly distributed numbers"), "A:B" },
    { "unit", 0, 0, G_OPTION_ARG_FILENAME, &options->unit,
      N_ ("The unit of those numbers, such as cm"), N_ ("NAME") },
    { "versus", 0, 0, G_OPTION_ARG_FILENAME, &options->versus,
      N_ ("Deal both bags again, and record the difference of their means"), N_ ("BAG") },
    { "keep-out", 0, 0, G_OPTION_ARG_NONE, &setup->keeps_out,
      N_ ("Keep each draw out for the rest of its trial"), NULL },
    { "draws", 0, 0, G_OPTION_ARG_FILENAME, &options->draws, N_ ("Stop after K draws (default: 1)"),
      "K" },
    { "until", 0, 0, G_OPTION_ARG_FILENAME, &options->until,
      N_ ("Stop at got:X, got:X:K, pattern:X,Y, all, kinds:K, repeat or total:LOW:HIGH"),
      N_ ("RULE") },
    { "record", 0, 0, G_OPTION_ARG_FILENAME, &options->record,
      N_ ("Record order (the default), last, count:X, share:X, total, mean, median, product, "
          "highest, lowest, range, kinds, most, streak, streak:X, place or draws"),
      N_ ("MEASURE") },
    { "then", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->thens,
      N_ ("After this first result, draw from that bag; * stands for all others"),
      N_ ("RESULT=BAG") },
    { "next", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->nexts,
      N_ ("After this result, make the next draw from that bag, and measure all draws"),
      N_ ("RESULT=BAG") },
    { "and", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->ands,
      N_ ("Then draw once from this bag too"), N_ ("BAG") },
    { "pass-on", 0, 0, G_OPTION_ARG_NONE, &options->passes_on,
      N_ ("With --and, put each draw into the next bag first"), NULL },
    { "pay", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->pays,
      N_ ("Pay this amount for that value; * stands for all others"), N_ ("VALUE=AMOUNT") },
    { "stake", 0, 0, G_OPTION_ARG_FILENAME, &options->stake,
      N_ ("Take this off every amount that is paid"), N_ ("AMOUNT") },
    { "exactly", 0, 0, G_OPTION_ARG_FILENAME, &options->targets[LAB_ASK_EXACTLY],
      N_ ("Ask how likely exactly V is"), "V" },
    { "at-least", 0, 0, G_OPTION_ARG_FILENAME, &options->targets[LAB_ASK_AT_LEAST],
      N_ ("Ask how likely V or more is"), "V" },
    { "at-most", 0, 0, G_OPTION_ARG_FILENAME, &options->targets[LAB_ASK_AT_MOST],
      N_ ("Ask how likely V or less is"), "V" },
    { "between", 0, 0, G_OPTION_ARG_FILENAME, &options->targets[LAB_ASK_BETWEEN],
      N_ ("Ask how likely A to B is, with both ends"), "A:B" },
    { "outside", 0, 0, G_OPTION_ARG_FILENAME, &options->targets[LAB_ASK_OUTSIDE],
      N_ ("Ask how likely at most A or at least B is"), "A:B" },
    { "one-of", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->several,
      N_ ("Ask how likely any of several values is; give it once for each"), "V" },
    { "even", 0, 0, G_OPTION_ARG_NONE, &options->is_even, N_ ("Ask how likely an even number is"),
      NULL },
    { "odd", 0, 0, G_OPTION_ARG_NONE, &options->is_odd, N_ ("Ask how likely an odd number is"),
      NULL },
    { "cut", 0, 0, G_OPTION_ARG_FILENAME, &options->cut,
      /* xgettext:no-c-format */
      N_ ("Ask for the tails at a level: low:5%, high:5%, both:5% or middle:95%"),
      N_ ("SIDE:LEVEL") },
    { "observed", 0, 0, G_OPTION_ARG_FILENAME, &options->observed,
      N_ ("With --cut, test the set-up as a claim against this result"), "V" },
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

/* Returns how many were asked. */
static guint
take_questions (const Options *options, LabExperimentSetup *setup)
{
  guint n_asked = 0;

  for (LabAsk ask = 0; ask < LAB_ASK_ONE_OF; ask++)
    if (options->targets[ask] != NULL)
      {
        n_asked++;
        setup->ask = ask;
        g_strfreev (setup->target);
        setup->target = lab_ask_has_ends (ask) ? lab_spec_split (options->targets[ask], ':', 0)
                                               : lab_spec_list_names (options->targets[ask]);
      }
  for (char **end = setup->target; *end != NULL && lab_ask_has_ends (setup->ask); end++)
    g_strstrip (*end);
  if (options->several != NULL)
    {
      setup->ask = LAB_ASK_ONE_OF;
      lab_names_set (&setup->target, options->several);
    }
  if (options->is_even || options->is_odd)
    setup->ask = options->is_even ? LAB_ASK_EVEN : LAB_ASK_ODD;
  return n_asked + (options->several != NULL) + options->is_even + options->is_odd
         + (options->cut != NULL);
}

static int
fill_setup (const Options *options, LabExperimentSetup *setup)
{
  guint n_curves =
      (options->curves[LAB_CURVE_NORMAL] != NULL) + (options->curves[LAB_CURVE_UNIFORM] != NULL);

  if (n_curves + (options->bag != NULL) > 1)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s",
                         _ ("Give only one of --bag, --normal and --uniform."));
  if (options->unit != NULL && n_curves == 0)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s", _ ("--unit needs --normal or --uniform."));
  if (options->observed != NULL
      && (options->cut == NULL
          || g_regex_match_simple (lab_sides_words[LAB_SIDES_MIDDLE], options->cut,
                                   G_REGEX_CASELESS | G_REGEX_RAW, 0)))
    return lab_cli_fail (LAB_EXIT_USAGE, "%s",
                         _ ("--observed needs --cut with low, high or both."));
  if (options->bag == NULL && n_curves == 0)
    return lab_cli_fail (LAB_EXIT_USAGE, _ ("%s is missing. See “chancelab %s --help”."), "--bag",
                         "experiment");
  if (options->draws != NULL && options->until != NULL)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s", _ ("Give --draws or --until, but not both."));
  if (take_questions (options, setup) > 1)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s",
                         _ ("Give only one of --exactly, --at-least, --at-most, --between, "
                            "--outside, --one-of, --even, --odd and --cut."));
  lab_names_set (&setup->pays, options->pays);
  lab_setup_set_text (&setup->stake, options->stake != NULL ? options->stake : "");
  setup->stages->object = LAB_OBJECT_BAG;
  lab_experiment_setup_take_bag (setup,
                                 lab_contents_parse (options->bag != NULL ? options->bag : "0"));
  lab_setup_set_text (&setup->unit, options->unit != NULL ? options->unit : "");
  lab_setup_set_text (&setup->observed, options->observed != NULL ? options->observed : "");
  setup->is_test = options->observed != NULL || (options->versus != NULL && options->cut != NULL);
  return LAB_EXIT_DONE;
}

static gboolean
read_each (LabExperimentSetup *setup, const char *key, GStrv texts, LabFlaw *flaw)
{
  for (; texts != NULL && *texts != NULL; texts++)
    if (!lab_experiment_setup_read (setup, key, *texts, flaw))
      return FALSE;
  return TRUE;
}

static gboolean
read_words (const Options *options, LabExperimentSetup *setup, LabFlaw *flaw)
{
  return read_each (setup, "normal", (char *[]){ options->curves[LAB_CURVE_NORMAL], NULL }, flaw)
         && read_each (setup, "uniform", (char *[]){ options->curves[LAB_CURVE_UNIFORM], NULL },
                       flaw)
         && read_each (setup, "versus", (char *[]){ options->versus, NULL }, flaw)
         && read_each (setup, "cut", (char *[]){ options->cut, NULL }, flaw)
         && read_each (setup, "then", options->thens, flaw)
         && read_each (setup, "next", options->nexts, flaw)
         && read_each (setup, "and", options->ands, flaw)
         && (!options->passes_on || lab_experiment_setup_read (setup, "pass-on", "", flaw))
         && read_each (setup, "until", (char *[]){ options->until, NULL }, flaw)
         && read_each (setup, "record", (char *[]){ options->record, NULL }, flaw);
}

static int
explain (const LabFlaw *flaw, LabAsk ask)
{
  g_autofree char *message = lab_words_explain_flaw (flaw);

  return lab_cli_fail (LAB_EXIT_USAGE, "--%s: %s",
                       g_str_equal (flaw->key, "target") ? lab_ask_words[ask] : flaw->key, message);
}

static int
print_step (LabCall *call)
{
  if (lab_step_is_mystery (call->step) && call->wants_csv && call->table == NULL)
    call->table = g_strdup ("results");
  return lab_call_print_step (call, lab_call_tell_limit);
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
    return explain (&flaw, setup->ask);
  step = lab_trials_make_step (base, base->n_trials);
  return lab_call_run_step (call, step);
}

const LabCommand lab_experiment_command = {
  .name = "experiment",
  .argument = "N",
  .summary = N_ ("Run N trials of an experiment, beside its exact theory"),
  .tables = (const char *const[]){ "distribution", "summary", "log", "two_way", "paths",
                                   "quartiles", NULL },
  .has_chart = TRUE,
  .run = run_experiment,
  .print_step = print_step,
};
