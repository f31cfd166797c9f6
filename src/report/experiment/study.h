/* An experiment as it is being looked at, and the report on it. */
#pragma once

#include "core/experiment/source.h"
#include "report/model/report.h"
#include "setup/experiment.h"

/* It borrows everything. */
typedef struct
{
  const LabExperimentSetup *setup;
  LabRun *run;
  const LabQuestion *question; /* Or NULL */
  LabTheory *theory;           /* NULL until it is worked out */
  gboolean is_working;         /* More of the theory is on its way */
  gboolean hides_theory;

  guint64 shown;   /* The number of a trial that was picked, or 0 for the latest */
  guint shown_dot; /* Its place in its pile of dots, from 1; or 0 */
  gboolean shows_shares;
  gboolean shows_curve;
  GHashTable *guesses; /* For a mystery, what was typed under each kind's name; or NULL */
} LabStudy;

/* Tables: distribution, summary, log, results, trend. Charts: results, trend. A mystery has neither
 * a distribution nor a trend. */
LabReport *lab_study_report_new (const LabStudy *study);
/* For a set-up that gives no experiment. */
LabReport *lab_study_report_new_flawed (void);

/* The first so many trials, whether or not the run has counted them yet. */
LabTable *lab_study_log_new (LabRun *run, guint64 length);

/* Sets the question to a row of the chart "results". */
void lab_study_ask_about (const LabStudy *study, guint64 row, LabExperimentSetup *setup);
/* Gives the number of the trial that a dot of that chart stands for, or 0. Dots count from 1. */
guint64 lab_study_find_dot (const LabStudy *study, guint64 row, guint dot);

static inline guint64
lab_study_get_shown (const LabStudy *study)
{
  return study->shown != 0 ? study->shown : lab_run_get_length (study->run);
}

static inline gboolean
lab_study_has_curve (const LabExperiment *experiment)
{
  return experiment->measure == LAB_MEASURE_TOTAL || experiment->measure == LAB_MEASURE_MEAN
         || experiment->measure == LAB_MEASURE_COUNT;
}
