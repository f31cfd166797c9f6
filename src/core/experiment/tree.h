/** @file
 * An experiment as a tree. A path is a list of steps, one for each draw, the first stage included.
 */

#pragma once

#include <gmp.h>

#include "core/exact/budget.h"
#include "core/experiment/trial.h"

#define LAB_TREE_MAX_DEPTH 10     /**< The most steps of a tree that is drawn. */
#define LAB_TREE_MAX_PATHS 200000 /**< The most paths that are listed or counted. */

/** What the steps after a first stage stand for. */
typedef enum
{
  LAB_STEPS_KINDS,   /**< A step is a kind. */
  LAB_STEPS_ALIKE,   /**< It is all the kinds that the rule and the measure do not tell apart. */
  LAB_STEPS_NOVELTY, /**< Step 0 is any kind that has not come yet, and step 1 any that has. */
} LabSteps;

/** A tree. Once it is made it does not change. */
typedef struct
{
  LabExperiment *experiment; /**< What it shows. */
  LabSteps steps;            /**< What its steps stand for. */
  guint *step_of;            /**< By kind, unless steps are novelty. */
  guint n_steps;             /**< More than any step, in either stage. */
  guint depth;               /**< How many steps deep it is drawn and counted. */
} LabTree;

/** One way on from a path. */
typedef struct
{
  guint step;      /**< Which. */
  guint64 weight;  /**< Above 0, and not reduced, so that it shows what is left in the bag. */
  guint64 total;   /**< The weight of all ways on. */
  gboolean is_end; /**< Whether the trial ends with it. */
} LabBranch;

/** A path with its chance. */
typedef struct
{
  guint16 *steps;  /**< From the root. */
  guint length;    /**< How many those are. */
  gboolean is_end; /**< FALSE if the listing stopped short of the trial's end. */
  mpz_t weight;    /**< The product of its branches' weights. */
  mpz_t total;     /**< The product of their totals. */
} LabTreePath;

/** Makes the tree in which every kind has its branch, to any depth. */
LabTree *lab_tree_new_whole (LabExperiment *experiment);

/** Makes a tree to draw. A large one merges kinds, and its depth keeps the paths few enough to
 * count. */
LabTree *lab_tree_new_to_draw (LabExperiment *experiment);

/** Shares a tree. */
LabTree *lab_tree_ref (LabTree *tree);

/** Gives up a share of a tree. */
void lab_tree_unref (LabTree *tree);

/** Lists the LabBranch of each way on from a path that has not ended, by rising step. */
GArray *lab_tree_list_branches (const LabTree *tree, const guint16 *steps, guint length);

/** Lists every LabTreePath to an end or to the depth, as in a dictionary.
 * @return NULL if they are more than the limit, or if the budget runs out
 */
GArray *lab_tree_list_paths (const LabTree *tree, guint depth, guint limit, LabBudget *budget);

/** Writes a trial's path, as far as the tree's depth, over the contents of an array of guint16. */
void lab_tree_trace (const LabTree *tree, const LabTrial *trial, GArray *steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabTree, lab_tree_unref)
