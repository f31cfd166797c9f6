/* The parts of the report on an experiment that argue from chance: tails and tests, intervals, and
 * quartiles. The findings are settled. */

#pragma once

#include "report/experiment/findings.h"

/* In tails.c */

/* The sentence "chance" for a question about a level, and "errors" for a test.
 * The chance is that of the values which are meant, or NULL. */
void lab_inference_say_tails (LabReport *report, const LabFindings *findings, mpq_srcptr chance);

/* The sentence "chance" for the question that two groups ask by themselves. */
void lab_inference_say_dealing (LabReport *report, const LabFindings *findings, mpq_srcptr chance);

/* The summary's rows on the tails and on what was observed, and the sentence "p-value". */
void lab_inference_add_figures (LabReport *report, LabTable *summary, const LabFindings *findings);

/* For an activity's answer: the bound of one tail, or both ends of the middle. NULL if they are not
 * known. */
char *lab_inference_dup_bounds (const LabCutoff *cutoff, const LabTheory *theory);

/* In intervals.c */

/* The values whose interval holds the true one. NULL unless the step shows intervals. */
LabQuestion *lab_inference_dup_coverage (const LabStep *step, const LabExperiment *experiment);

/* The chart "intervals" with "cover-hits" and "cover-chance", if a trial is a sample. */
void lab_inference_add_intervals (LabReport *report, const LabFindings *findings);

/* In quartiles.c: the table and the box plot "quartiles". */
void lab_inference_add_quartiles (LabReport *report, const LabFindings *findings);
