#pragma once

/* The report that a step's page would show, made without that page. */

#include "report/diagrams/events.h"
#include "report/experiment/study.h"
#include "setup/lesson.h"

/* Makes the step's trials and works its theory out, so it blocks. It hides only a mystery's bag.
 * Returns NULL if it was stopped, or if the trials have more outcomes than a run holds. */
LabReport *lab_step_report_new (const LabStep *step, guint n_threads, const LabProgress *progress);

/* Adds the tree, the two-way table and the Venn diagram as the step has them. The study's run must
 * count its openings and this tree. */
void lab_step_add_diagrams (const LabStep *step, LabReport *report, const LabStudy *study,
                            LabTree *tree, const LabProgress *progress);

/* The step's chart, or the first where the report has no such one. */
const LabChart *lab_step_find_chart (const LabStep *step, const LabReport *report);

LabCrossMarks lab_step_get_marks (const LabStep *step);
/* What was typed under the name of each kind of a mystery. */
GHashTable *lab_step_dup_guesses (const LabStep *step);
void lab_step_set_guesses (LabStep *step, GHashTable *guesses);

/* "Step 2 of 5". The index is from 0. */
char *lab_step_dup_name (guint index, guint n_steps);
