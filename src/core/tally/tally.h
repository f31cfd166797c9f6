/** @file
 * The results of one real die, or of anything that a model describes: those entered by hand,
 * and those in batches. A face is then an outcome's index in the model, plus 1.
 */
#pragma once

#include "core/base/fairness.h"
#include "core/tally/batch.h"
#include "core/tally/model.h"

#define LAB_TALLY_MAX_COUNT G_GINT64_CONSTANT (1000000000000) /**< For one face of one batch. */

/** A die and its rolls. Whoever shares it must not change it; change a copy instead. */
typedef struct LabTally LabTally;

/** Makes a die with no rolls.
 * @param name what the user calls it
 * @param sides at least 2
 * @return the tally, for lab_tally_unref()
 */
LabTally *lab_tally_new (const char *name, guint sides);

/** Copies a tally.
 * @return an independent one, for lab_tally_unref()
 */
LabTally *lab_tally_copy (const LabTally *tally);

/** Shares a tally.
 * @return the same one, for lab_tally_unref()
 */
LabTally *lab_tally_ref (LabTally *tally);

/** Gives up a share of a tally. */
void lab_tally_unref (LabTally *tally);

/** Renames the die. */
void lab_tally_set_name (LabTally *tally, const char *name);

/** Enters one roll.
 * @param face from 1 to its sides
 */
void lab_tally_add_roll (LabTally *tally, guint face);

/** Sets how often a face came up. Lowering it takes back the latest such rolls that were entered.
 * @param face from 1 to its sides
 * @param count its rolls from all sources
 * @return FALSE, with nothing changed, if the imports alone have more
 */
gboolean lab_tally_set_count (LabTally *tally, guint face, guint64 count);

/** Adds an import.
 * @param batch rolls of as many sides; they are referenced
 */
void lab_tally_add_import (LabTally *tally, LabBatch *batch);

/** Removes an import.
 * @param index which, from 0
 */
void lab_tally_remove_import (LabTally *tally, guint index);

/** Gives the die's name.
 * @return the name
 */
const char *lab_tally_get_name (const LabTally *tally);

/** Gives the die's size.
 * @return its sides
 */
guint lab_tally_get_sides (const LabTally *tally);

/** Gives the counts of all sources together.
 * @return the tally's own counts, by face − 1
 */
const guint64 *lab_tally_get_counts (const LabTally *tally);

/** Counts the results of all sources together. */
guint64 lab_tally_count_rolls (const LabTally *tally);

/** Counts a face in the imports.
 * @param face from 1 to its sides
 * @return how many of its rolls came from imports
 */
guint64 lab_tally_count_imported (const LabTally *tally, guint face);

/** Tells whether there is anything to lose.
 * @return TRUE if it has no rolls
 */
gboolean lab_tally_is_empty (const LabTally *tally);

/** Gives the rolls that were entered one at a time.
 * @param n_rolls receives how many there are
 * @return the tally's own list of faces, the earliest first
 */
const guint16 *lab_tally_get_order (const LabTally *tally, guint *n_rolls);

/** Gives the imports.
 * @return the tally's own list of LabBatch, the earliest first
 */
const GPtrArray *lab_tally_get_imports (const LabTally *tally);

/** Looks for the same data among the imports, whatever its layout or name was.
 * @return an import that is its twin, or NULL
 */
const LabBatch *lab_tally_find_twin (const LabTally *tally, const LabBatch *batch);

/** Makes a tally with no results, which shares the model. A model of NULL is a fair die of so many
 * sides. */
LabTally *lab_tally_new_against (const char *name, LabModel *model, guint sides);

/** Gives the model, or NULL for a fair die. */
LabModel *lab_tally_get_model (const LabTally *tally);

/** Gives a face's chance in theory. */
double lab_tally_get_chance (const LabTally *tally, guint face);

/** Tells how many more rolls it takes before a test could call them consistent. */
guint64 lab_tally_count_needed (const LabTally *tally);

/** Tests some counts of its faces against its model, as lab_fairness_judge() does. */
LabFairness lab_tally_judge (const LabTally *tally, const guint64 *counts, gboolean is_rough,
                             const LabProgress *progress);

/** Replaces a batch, which is referenced, by one of the same size. */
void lab_tally_replace_import (LabTally *tally, guint index, LabBatch *batch);

/**
 * Adds all that another tally holds, outcome by outcome.
 * @return 0; or, with nothing added, the first of the other's faces that came and has no outcome
 * here
 */
guint lab_tally_pour (LabTally *tally, const LabTally *other);

/**
 * Adds another tally's results to a copy of this one. One that is empty takes the other's outcomes.
 * @return NULL if the two are dice of different sizes, or if a result has no outcome here
 */
LabTally *lab_tally_dup_joined (const LabTally *tally, const LabTally *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabTally, lab_tally_unref)
