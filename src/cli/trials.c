#include "cli/trials-private.h"

void
lab_trial_options_clear (LabTrialOptions *options)
{
  g_free (options->seed);
  g_free (options->threads);
}

gboolean
lab_trial_options_read (const LabTrialOptions *options, LabCall *call, LabSetup *setup)
{
  if (!lab_cli_read_number ("--threads", options->threads, (LabRange){ 1, LAB_RUN_MAX_THREADS },
                            &call->n_threads))
    return FALSE;
  return setup == NULL || lab_cli_read_seed (options->seed, &setup->seed);
}

LabStep *
lab_trials_make_step (const LabSetup *setup, guint64 n_done)
{
  LabSetup *copy = lab_setup_copy (setup);
  LabStep *step;

  copy->has_seed = TRUE;
  step = lab_step_new (copy);
  step->n_done = n_done;
  return step;
}
