/* What has been found out so far about a step of Experiment, and the report on that. */

#pragma once

#include "core/engine/tails.h"
#include "report/diagrams/crossing.h"
#include "report/lessons/gist.h"
#include "report/model/report.h"
#include "setup/experiment/experiment.h"
#include "setup/lesson.h"

/* It borrows everything but own_question. */
typedef struct
{
  const LabStep *step;
  LabRun *run;
  const LabQuestion *question; /* Or NULL */
  LabTheory *theory;           /* NULL until it is worked out */
  gboolean has_diagrams;       /* Then the run counts its openings and a tree to draw */
  const LabCrossing *crossing; /* The theory of the two-way table, or NULL */
  gboolean is_working;         /* More of the theory is on its way */

  guint64 shown;       /* The number of a trial that was picked, or 0 for the latest */
  guint shown_dot;     /* Its place in its pile of dots, from 1; or 0 */
  gboolean has_events; /* The named events are wanted, which need nothing more counted */

  /* Set by lab_findings_dup_settled(). */
  LabQuestion *own_question;
  LabCutoff cutoff;
  LabTails tails;
  LabValue typed; /* The observed result, before it was taken for the value that it rounds */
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

  return findings->question == NULL && findings->cutoff.sides == LAB_SIDES_NONE
         && lab_experiment_has_numbers (experiment)
         && (experiment->n_draws != 1 || experiment->unpaid != NULL);
}

/* A copy in which a question about a level has become that about the values which it cuts off.
 * There is none while those are unknown, or hidden with the theory. */
LabFindings *lab_findings_dup_settled (const LabFindings *unsettled);

/* Only for such a copy. */
void lab_findings_free (LabFindings *findings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabFindings, lab_findings_free)

/* Makes the source that a step's view needs. The question and the tree may be NULL. */
LabSource *lab_findings_dup_source (const LabStep *step, LabExperiment *experiment,
                                    const LabQuestion *question, LabTree *tree);

/* Whether a run counts just what that one's would. */
gboolean lab_findings_can_keep (const LabStep *step, const LabRun *run, const LabQuestion *question,
                                LabTree *tree);

/* Tables: distribution, summary, log, results, trend, quartiles. Charts: results, trend, quartiles
 * and intervals, and the diagrams tree, two-way, venn and events. One that is slow to make, and not
 * in view, is only a tab. A mystery has neither a distribution nor a trend. */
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

/* The draws of a measurement have no kinds, and those of two groups no order. */
static inline gboolean
lab_experiment_has_paths (const LabExperiment *experiment)
{
  return experiment->measurement == NULL && !lab_experiment_has_groups (experiment);
}

/* One draw has a tree and a table, but they show nothing that its bars do not. */
static inline gboolean
lab_experiment_has_diagrams (const LabExperiment *experiment)
{
  return lab_experiment_has_paths (experiment)
         && (experiment->n_stages > 1 || experiment->n_draws != 1);
}

/* Whether the normal curve is offered: for a sum, unless that is just the number of draws. */
static inline gboolean
lab_experiment_has_curve (const LabExperiment *experiment)
{
  return experiment->measurement == NULL && experiment->measure->formula == LAB_FORMULA_SUM
         && experiment->measure->gives == LAB_GIVES_NUMBER;
}
