/* Up to three named events of an experiment's values, as a Venn diagram. */

#pragma once

#include "report/experiment/findings.h"

/* Adds the chart "events", and the sentences "named-hits", "named-chance" and "named-independence".
 */
void lab_sets_report_add (LabReport *report, const LabFindings *findings);

/* What a view asks of its events, by their letters: "A or B". NULL if they are too few for that. */
char *lab_sets_dup_join_name (const LabStepView *view, LabJoin join);

/* Adds a row of that chart to what is asked, or takes it out. */
void lab_sets_toggle_region (LabStepView *view, guint region);

/* Gives a view without events the old ones, if they all fit the experiment or that is NULL. */
void lab_sets_carry_over (const LabStepView *old, LabStepView *view,
                          const LabExperiment *experiment);
