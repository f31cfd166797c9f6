/* Tells a step's report in the words of its story. */
#pragma once

#include "report/lessons/gist.h"
#include "report/model/report.h"
#include "setup/lesson.h"

/* Adds the sentences "outcome", "in-theory" and "predicted", and where the story has two bars the
 * chart "story". Unless the step hides its theory, the chart gets the marks of the answer. */
void lab_story_tell (LabReport *report, const LabStep *step, LabGist gist);

/* Turns the theory on, opens a mystery, and marks the paths or the pairs that the answer speaks of.
 */
void lab_story_answer (LabStep *step);

/* The chart "story", or else the step's own, or else the first. NULL if there is none. */
const LabChart *lab_step_find_chart (const LabStep *step, const LabReport *report);

/* The step's prediction, or its guesses at a mystery. It may be empty. */
char *lab_story_dup_prediction (const LabStep *step, gboolean for_scripts);

/* What the step keeps of a prediction that was typed, so that it reads the same in any language. */
char *lab_story_dup_stored_prediction (const LabStep *step, const char *typed);

/* The prediction as a number, of percent if that is asked for; or NAN. */
double lab_story_read_prediction (const LabStep *step);

/* Whether the step is a mystery whose kinds are each guessed, in place of one prediction. */
gboolean lab_step_takes_guesses (const LabStep *step);

/* An answer in words takes the place of the sentence "in-theory", unless that has a tree's working.
 */
gboolean lab_story_keeps_theory (const LabStep *step);
