/** @file
 * The one table of stop rules.
 */

#pragma once

#include "core/base/lanes.h"
#include "core/experiment/experiment.h"

/** Names a row of the table. */
typedef enum
{
  LAB_RULE_DRAWS,   /**< After a fixed number. */
  LAB_RULE_GOT,     /**< When one kind has come so many times. */
  LAB_RULE_PATTERN, /**< When the latest draws are the pattern. */
  LAB_RULE_ALL,     /**< When every kind that the bag holds has come. */
  LAB_RULE_REPEAT,  /**< When a kind comes for the second time. */
  LAB_RULE_TOTAL,   /**< When the total reaches a limit. */
  LAB_RULE_KINDS,   /**< When so many different kinds have come. */
} LabRuleId;

/** How many there are. */
#define LAB_N_RULES (LAB_RULE_KINDS + 1)

/** Gives a row. */
const LabRule *lab_rule_get (LabRuleId id);

/** Gives the name of a row. */
LabRuleId lab_rule_get_id (const LabRule *rule);

/** How far a rule has followed some draws. It starts as all 0, but for the bag and the tally. */
typedef struct
{
  const LabBag *bag; /**< Where they are from. */
  guint32 *tally;    /**< A 0 for each kind. It is cleared again when the trial ends. */
  gsize n_read;      /**< How many draws it has looked at. */
  gint64 memory;     /**< The rule's. */
} LabWatch;

/** Has the experiment's rule follow the measured draws that are new, up to one that ends the trial.
 * @return whether there was one
 */
gboolean lab_rule_watch (const LabExperiment *experiment, const guint16 *draws, gsize length,
                         LabWatch *watch);

/** Has the rule follow one draw in each lane, and flags the trials that it ends. An empty bag is
 * the caller's to notice. */
void lab_rule_step_lanes (LabPath path, const LabExperiment *experiment, const LabLaneDraws *draws,
                          gint64 *memories, gint32 *ends);
