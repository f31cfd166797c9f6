/* Changes to the set-up of an experiment that keep the rest of it in step. A bag is named by its
 * stage and, past the first, by the result that picks it. */

#pragma once

#include "setup/experiment/experiment.h"

/* NULL if the result picks none. */
LabContents *lab_edit_get_bag (const LabExperimentSetup *setup, guint stage, const char *after);

/* Takes the contents. Other results keep the bag that they had. */
void lab_edit_take_bag (LabExperimentSetup *setup, guint stage, const char *after,
                        LabContents *contents);

/* Makes a stage this object with this bag for every result, which it takes. */
void lab_edit_set_stage (LabExperimentSetup *setup, guint stage, LabObject object,
                         LabContents *contents);

/* Another object starts as the last one is. */
gboolean lab_edit_can_add_stage (const LabExperimentSetup *setup);
void lab_edit_add_stage (LabExperimentSetup *setup);

/* Any but the first. */
void lab_edit_remove_stage (LabExperimentSetup *setup, guint stage);

gboolean lab_edit_offers_link (const LabExperimentSetup *setup, LabLink link);
void lab_edit_set_link (LabExperimentSetup *setup, LabLink link);

/* The different names that the rule and the measure see, and those that can pick a bag. */
GStrv lab_edit_list_kinds (const LabExperimentSetup *setup);
GStrv lab_edit_list_pickers (const LabExperimentSetup *setup);

/* Call it once a kind has its new name in a bag of that stage. Whatever else named it follows. */
void lab_edit_follow_name (LabExperimentSetup *setup, guint stage, const char *old,
                           const char *name);

void lab_edit_set_color (LabExperimentSetup *setup, const char *name, guint color);

/* Replaces what the bags can no longer do by the nearest thing that they can. */
void lab_edit_fit (LabExperimentSetup *setup);

/* Whether it is worth offering for these bags, and for this rule. */
gboolean lab_edit_offers_rule (const LabExperimentSetup *setup, GStrv kinds, LabRuleId rule);
gboolean lab_edit_offers_measure (const LabExperimentSetup *setup, GStrv kinds,
                                  LabMeasureId measure);

/* These start with the first kind, unless the one before had a kind of its own. */
void lab_edit_set_rule (LabExperimentSetup *setup, LabRuleId rule);
void lab_edit_set_measure (LabExperimentSetup *setup, LabMeasureId measure);

/* Many draws have too many orders to chart, so the record turns to their total or to a count. */
void lab_edit_set_draws (LabExperimentSetup *setup, guint stage, guint64 draws);

/* Whether a stage can be used more than once. */
gboolean lab_edit_offers_draws (const LabExperimentSetup *setup, guint stage);

/* Payoffs start with 0 for every value. */
void lab_edit_set_has_payoffs (LabExperimentSetup *setup, gboolean has_payoffs);

/* For a row of lab_payoffs_dup_value(), or the rest. With no amount, a row pays as the rest does.
 */
void lab_edit_set_payoff (LabExperimentSetup *setup, const LabExperiment *experiment, gsize row,
                          const char *amount);

/* Keeps as much of the target as the new question can use. */
void lab_edit_set_ask (LabExperimentSetup *setup, LabAsk ask);

/* Leaves a sort of question that the object can take. */
void lab_edit_drop_question (LabExperimentSetup *setup);

/* Keeps the level, unless that was one of another sort. */
void lab_edit_set_sides (LabExperimentSetup *setup, LabSides sides, gboolean is_test);

/* How many values the bag holds, if they can be resampled; and else 0. The experiment may be NULL.
 */
guint64 lab_edit_count_sample (const LabExperimentSetup *setup, const LabExperiment *experiment);

/* Draws as many as there are with putting back, and asks for the middle of their means or shares.
 */
void lab_edit_resample (LabExperimentSetup *setup, guint64 size);

static inline gboolean
lab_edit_is_one_draw (const LabExperimentSetup *setup)
{
  return setup->rule == LAB_RULE_DRAWS && setup->draws == 1
         && setup->n_stages == 1 + lab_experiment_setup_get_main (setup);
}
