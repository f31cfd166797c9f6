/* What has been found out so far about a step of Experiment, and the report on that. */

#pragma once

#include "report/diagrams/crossing.h"
#include "report/lessons/gist.h"
#include "report/model/report.h"
#include "setup/experiment/experiment.h"
#include "setup/lesson.h"

/* It borrows everything. */
typedef struct
{
  const LabStep *step;
  LabRun *run;
  const LabQuestion *question; /* Or NULL */
  LabTheory *theory;           /* NULL until it is worked out */
  gboolean has_diagrams;       /* Then the run counts its openings and a tree to draw */
  const LabCrossing *crossing; /* The theory of the two-way table, or NULL */
  gboolean is_working;         /* More of the theory is on its way */

  guint64 shown;   /* The number of a trial that was picked, or 0 for the latest */
  guint shown_dot; /* Its place in its pile of dots, from 1; or 0 */
} LabFindings;

static inline const LabExperimentSetup *
lab_findings_get_setup (const LabFindings *findings)
{
  return LAB_EXPERIMENT_SETUP (findings->step->setup);
}

static inline LabShareForm
lab_findings_get_form (const LabFindings *findings)
{
  return findings->step->view.form != LAB_SHARES_AS_TYPED
             ? findings->step->view.form
             : lab_shares_find_form (lab_findings_get_setup (findings));
}

static inline guint64
lab_findings_get_shown (const LabFindings *findings)
{
  return findings->shown != 0 ? findings->shown : lab_run_get_length (findings->run);
}

/* A gain, or a number that several draws give, with no question about it. */
static inline gboolean
lab_findings_ask_for_mean (const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);

  return findings->question == NULL && lab_experiment_has_numbers (experiment)
         && (experiment->n_draws != 1 || experiment->unpaid != NULL);
}

/* Tables: distribution, summary, log, results, trend. Charts: results and trend, and the diagrams
 * tree, two-way, venn and events. A mystery has neither a distribution nor a trend. */
LabReport *lab_experiment_report_new (const LabFindings *findings);

/* For a set-up that gives no experiment. */
LabReport *lab_experiment_report_new_flawed (void);

/* The first so many trials, whether or not the run has counted them yet. */
LabTable *lab_experiment_log_new (LabRun *run, guint64 length);

/* The rows of the table "payoffs" before its last, which is for all other values. */
gsize lab_findings_count_payoffs (const LabExperiment *experiment);

/* Sets the question to a row of the chart "results". A name joins those that are asked about, or
 * leaves them. */
void lab_findings_ask_about (const LabFindings *findings, guint64 row, LabExperimentSetup *setup);

/* Follows a click on a row of a diagram, or on a part of that. */
void lab_findings_mark (LabStepView *view, LabTree *tree, const LabChart *chart, guint64 row,
                        guint part);

/* The event that is marked in the diagram in front, or else the question, or else the mean, or else
 * the first outcome. */
LabGist lab_findings_find_gist (const LabFindings *findings);

/* The share that a view's guesses at a mystery give a kind, or NAN. */
double lab_guesses_find_share (GStrv guesses, const char *name);

/* The theory, for comparison. NULL if it is not known, is not of numbers, or has too many. */
LabKept *lab_findings_keep (const LabFindings *findings);

/* Gives the number of the trial that a dot of that chart stands for, or 0. Dots count from 1. */
guint64 lab_findings_find_dot (const LabFindings *findings, guint64 row, guint dot);

/* One draw has a tree and a table, but they show nothing that its bars do not. */
static inline gboolean
lab_experiment_has_diagrams (const LabExperiment *experiment)
{
  return experiment->n_stages > 1 || experiment->n_draws != 1;
}

/* Whether the normal curve is offered: for a sum, unless that is just the number of draws. */
static inline gboolean
lab_experiment_has_curve (const LabExperiment *experiment)
{
  return experiment->measure->formula == LAB_FORMULA_SUM
         && experiment->measure->gives == LAB_GIVES_NUMBER;
}
