/* Reads the bags of one stage, and finds their kinds by name. Numbers are the same kind however
 * they are spelled. */

#pragma once

#include "setup/experiment/experiment.h"

/* The numbers of a bag times their common denominator must stay within these. */
#define LAB_BAGS_MAX_NUMBER G_GINT64_CONSTANT (1000000000000)
#define LAB_BAGS_MAX_UNIT 1000000

#define LAB_BAGS_MAX_WEIGHT G_GUINT64_CONSTANT (1000000000000000000)

/* Makes a number the least common multiple of itself and a divisor. FALSE if that is too large. */
gboolean lab_bags_widen (guint64 *multiple, guint64 divisor, guint64 most);

/* Makes an index from names to kinds. */
GHashTable *lab_bags_index_new (const LabKinds *kinds);

/* LAB_NO_KIND if there is none. */
guint lab_bags_find (GHashTable *index, const char *name);

/* Adds the bag's new kinds to the stage's kinds and to their index. */
gboolean lab_bags_read (const LabContents *contents, LabKinds *kinds, GHashTable *index,
                        LabBag *bag, LabFlaw *flaw);

/* Gives the kinds their numbers, or says why they have none. */
gboolean lab_bags_find_numbers (LabKinds *kinds, LabFlaw *flaw);

/* The kind of each name, of which there must be one, for g_free(). */
guint *lab_bags_find_all (GHashTable *index, GStrv names, LabFlaw *flaw);

/* Notes for each result before which of a stage's bags it picks, or LAB_NO_KIND. */
gboolean lab_bags_find_picks (const LabStageSetup *setup, const LabKinds *before, guint *picks,
                              LabFlaw *flaw);

/* A number within the limits of those in a bag. */
gboolean lab_bags_read_amount (const char *text, LabValue *amount, LabFlaw *flaw);
