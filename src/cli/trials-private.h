#pragma once

/* What the commands that make a run share. Each turns its options into a step of a lesson. */

#include "cli/command-private.h"
#include "core/trials/run.h"

#define LAB_THREADS_OPTION(text)                                                                   \
  {                                                                                                \
    "threads", 0, 0, G_OPTION_ARG_FILENAME, text,                                                  \
        N_ ("How many threads roll (default: every core)"), "T"                                    \
  }

typedef struct
{
  char *seed;
  char *threads;
} LabTrialOptions;

void lab_trial_options_clear (LabTrialOptions *options);

/* Puts the threads into the call, and the seed into the set-up unless that is NULL. Prints a
 * message before it returns FALSE. */
gboolean lab_trial_options_read (const LabTrialOptions *options, LabCall *call, LabSetup *setup);

/* A step of so many trials of a copy of the set-up, with the seed that they are made with. */
LabStep *lab_trials_make_step (const LabSetup *setup, guint64 n_done);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabTrialOptions, lab_trial_options_clear)
