#include "cli/trials-private.h"

#include "report/run-fault.h"

void
lab_trial_options_clear (LabTrialOptions *options)
{
  g_free (options->seed);
  g_free (options->threads);
}

gboolean
lab_trial_options_read (LabTrialOptions *options, LabSetup *setup)
{
  setup->has_seed = options->seed != NULL;
  return lab_cli_read_number ("--threads", options->threads, (LabRange){ 1, LAB_RUN_MAX_THREADS },
                              &options->n_threads)
         && lab_cli_read_number ("--seed", options->seed, LAB_RANGE_SEED, &setup->seed);
}

LabRun *
lab_trials_start (const LabSetup *setup)
{
  g_autoptr (LabSource) source = setup->kind->dup_source (setup);

  return lab_run_new (source, lab_setup_draw_seed (setup));
}

gboolean
lab_trials_run (LabCall *call, const LabTrialOptions *options, const LabSetup *setup, LabRun *run)
{
  g_autofree char *message = NULL;

  if (lab_run_extend (run, setup->n_trials, options->n_threads, &call->progress))
    return TRUE;
  message = lab_run_explain_full ();
  lab_cli_fail (LAB_EXIT_USAGE, "%s", message);
  return FALSE;
}
