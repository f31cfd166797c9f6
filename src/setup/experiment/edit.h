/* Changes to the set-up of an experiment that keep the rest of it in step. A bag is named by its
 * stage and, past the first, by the result that picks it. */

#pragma once

#include "setup/experiment/experiment.h"

/* NULL if the result picks none. */
LabContents *lab_edit_get_bag (const LabExperimentSetup *setup, guint stage, const char *after);

/* Takes the contents. Other results keep the bag that they had. */
void lab_edit_take_bag (LabExperimentSetup *setup, guint stage, const char *after,
                        LabContents *contents);

/* Makes a stage this object with this bag for every result, which it takes. It may be a new one. */
void lab_edit_set_stage (LabExperimentSetup *setup, guint stage, LabObject object,
                         LabContents *contents);

/* Takes the last away. */
void lab_edit_remove_stage (LabExperimentSetup *setup);

/* The different names in the bags of a stage. */
GStrv lab_edit_list_kinds (const LabExperimentSetup *setup, guint stage);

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
void lab_edit_set_draws (LabExperimentSetup *setup, guint64 draws);

static inline gboolean
lab_edit_is_one_draw (const LabExperimentSetup *setup)
{
  return setup->rule == LAB_RULE_DRAWS && setup->draws == 1;
}
