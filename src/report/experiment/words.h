/* The words for an experiment's set-up, its flaws, its values and its kinds. */

#pragma once

#include "core/engine/source.h"
#include "report/model/cell.h"
#include "report/model/format.h"
#include "setup/experiment/experiment.h"
#include "setup/experiment/shares.h"

/* Reads the set-up back, in whole sentences. */
char *lab_words_dup_reading (const LabExperimentSetup *setup, const LabExperiment *experiment);

/* What the measure is called on an axis or over a column. */
char *lab_words_dup_measure (const LabExperiment *experiment);

/* What they are called among the choices. */
const char *lab_words_get_rule_name (LabRuleId rule);
char *lab_words_dup_measure_phrase (LabMeasureId measure, gboolean of_one_draw, const char *kinds);

/* The page's sentence, around a text for each stage's object and then one for the measure. */
char *lab_words_dup_sentence (const LabExperimentSetup *setup, const char *const *slots);
/* What that leaves unsaid. It may be empty. */
char *lab_words_dup_conditions (const LabExperiment *experiment);

/* Whether its value is just what was drawn, and so needs no name before it. */
static inline gboolean
lab_words_is_result (const LabMeasure *measure)
{
  return measure->gives == LAB_GIVES_ORDER || measure->gives == LAB_GIVES_KIND;
}

/* The kinds that the measure counts, as a list. */
char *lab_words_dup_counted (const LabExperiment *experiment);

char *lab_words_explain_flaw (const LabFlaw *flaw);

/* The same, or NULL if there is none. */
static inline char *
lab_words_dup_complaint (const LabFlaw *flaw)
{
  return flaw->code != LAB_FLAW_NONE ? lab_words_explain_flaw (flaw) : NULL;
}

/* A kind's name, with the locale's decimal mark if it is a number or a percentage. */
char *lab_words_dup_kind (const char *name);

/* Several of those for a field. A comma may be a decimal mark, so they have semicolons between
 * them. */
char *lab_words_dup_list (GStrv names);
/* The name of the first or the second of two groups. */
char *lab_words_dup_group (const LabExperimentSetup *setup, guint group);
/* A list of results for people. A long one is cut short. */
char *lab_words_dup_draws (const LabKinds *kinds, const guint16 *draws, gsize length);
/* All its draws, those of a first stage included. */
char *lab_words_dup_trial (const LabExperiment *experiment, const LabTrial *trial);
/* The values that a question is about. */
char *lab_words_dup_target (const LabExperiment *experiment, const LabQuestion *question);

/* A value, for scripts or for people. The results in order need the name that the core gave them,
 * or else a trial of the run that had them. */
LabCell lab_words_make_named (const LabExperiment *experiment, LabValue value, const char *name,
                              gboolean for_scripts);
LabCell lab_words_make_value (const LabRun *run, LabValue value, guint64 trial,
                              gboolean for_scripts);

/* A number that it records, with no more digits than are of use. */
LabFigure lab_words_format_value (const LabExperiment *experiment, LabValue value);

/* One draw of a measurement. */
LabCell lab_words_make_reading (const LabExperiment *experiment, double reading);

/* Just the number, if the experiment has no unit. */
char *lab_words_dup_with_unit (const LabExperiment *experiment, const char *number);

/* A kind in a table for scripts. */
LabCell lab_words_make_kind (const LabKinds *kinds, guint kind);

/* A fraction as text, with the middle of a long part left out. */
char *lab_words_dup_fraction (mpz_srcptr weight, mpz_srcptr total);

/* The same, then in lowest terms if that differs: 6/20 = 3/10. */
char *lab_words_dup_reduction (mpz_srcptr weight, mpz_srcptr total);

char *lab_words_dup_percent (mpq_srcptr chance);
/* A mean or the like, with no more decimals than it needs, and at least three digits. */
LabFigure lab_words_format_figure (double value);

/* With all its decimals if they are few, and else rounded and marked so: 0.1575, ≈0.333. */
LabFigure lab_words_format_decimal (double value);

/* A share, as such a percentage. */
char *lab_words_dup_level (double level);

/* How many decimals the values of a measurement are shown with. */
int lab_words_count_decimals (const LabExperiment *experiment);

/* A fraction, which need not be reduced, in a form other than LAB_SHARES_AS_TYPED. */
char *lab_words_dup_share (mpq_srcptr chance, LabShareForm form);
