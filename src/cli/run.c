/* The commands `dice` and `pair`. */

#include <glib/gi18n.h>

#include "cli/trials-private.h"
#include "report/lessons/step.h"
#include "report/model/text.h"
#include "setup/dice.h"

static int
print_step (LabCall *call)
{
  if (call->wants_log)
    {
      g_autoptr (LabTable) log = lab_step_log_new (call->step);

      lab_text_write_lines (log, stdout);
      fputc ('\n', stdout);
      if (lab_cli_finish () != LAB_EXIT_DONE)
        return LAB_EXIT_FILE;
    }
  return lab_call_print_step (call, NULL);
}

static int
roll_run (LabCall *call, const LabSetupKind *kind)
{
  g_autoptr (LabSetup) setup = lab_setup_new (kind);
  LabDiceSetup *dice = LAB_DICE_SETUP (setup);
  g_autofree char *sides_text = NULL;
  g_auto (LabTrialOptions) trials = { 0 };

  const GOptionEntry options[] = {
    { "sides", 0, 0, G_OPTION_ARG_FILENAME, &sides_text, N_ ("The sides of each die (default: 6)"),
      "S" },
    LAB_SEED_OPTION (&trials.seed),
    { "log", 0, 0, G_OPTION_ARG_NONE, &call->wants_log, N_ ("Print each roll before the report"),
      NULL },
    LAB_THREADS_OPTION (&trials.threads),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (LabStep) step = NULL;

  if (!lab_call_parse (call, options)
      || !lab_cli_read_number (_ ("Number of rolls"), call->argument,
                               (LabRange){ 1, LAB_RUN_MAX_TRIALS }, &setup->n_trials)
      || !lab_cli_read_number ("--sides", sides_text,
                               (LabRange){ LAB_DIE_MIN_SIDES, lab_dice_max_sides (dice->n_dice) },
                               &dice->sides)
      || !lab_trial_options_read (&trials, call, setup))
    return LAB_EXIT_USAGE;
  if (call->wants_log && call->wants_csv)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s",
                         _ ("--log goes with the text report. For CSV, use --table log."));

  step = lab_trials_make_step (setup, setup->n_trials);
  return lab_call_run_step (call, step);
}

static int
run_dice (LabCall *call)
{
  return roll_run (call, &lab_dice_setup_kind);
}

static int
run_pair (LabCall *call)
{
  return roll_run (call, &lab_pair_setup_kind);
}

const LabCommand lab_dice_command = {
  .name = "dice",
  .argument = "N",
  .summary = N_ ("Roll one die N times"),
  .tables = (const char *const[]){ "faces", "summary", "log", "trend", NULL },
  .has_chart = TRUE,
  .run = run_dice,
  .print_step = print_step,
};

const LabCommand lab_pair_command = {
  .name = "pair",
  .argument = "N",
  .summary = N_ ("Roll two dice N times"),
  .tables = (const char *const[]){ "events", "doubles", "sums", "summary", "log", "pairs", NULL },
  .has_chart = TRUE,
  .run = run_pair,
  .print_step = print_step,
};
