/** @file
 * A die: a number of sides and the face that is up.
 */
#pragma once

#include "core/base/stream.h"

#define LAB_DIE_DEFAULT_SIDES 6 /**< The sides of an ordinary die. */
#define LAB_DIE_MIN_SIDES 2     /**< The sides of a coin. */
#define LAB_DIE_MAX_SIDES 1000  /**< The most sides of a die that is rolled alone or tallied. */

/** A die. */
typedef struct LabDie LabDie;

/** Makes a die and rolls it. That first face is no part of the seed's run.
 * @param sides how many sides; fewer than 2 becomes 6
 * @param seed decides every roll
 * @param use which of the seed's streams it rolls
 * @return the die, for lab_die_free()
 */
LabDie *lab_die_new (int sides, guint64 seed, LabUse use);

/** Frees a die.
 * @param die a die, or NULL
 */
void lab_die_free (LabDie *die);

/** Rolls the die.
 * @return the face that is now up
 */
guint lab_die_roll (LabDie *die);

/** Chooses which face of its stream the die rolls next. The face that is up stays.
 * @param position the face's number, from 0
 */
void lab_die_seek (LabDie *die, guint64 position);

/** Gives the die's size.
 * @return how many sides it has
 */
guint lab_die_get_sides (const LabDie *die);

/** Gives the face that is up.
 * @return from 1 to its sides
 */
guint lab_die_get_value (const LabDie *die);

/** Gives the face that is up as it is printed on the die.
 * @return decimal digits, for g_free()
 */
char *lab_die_to_string (const LabDie *die);

/** Compares two dice, whatever their sizes.
 * @return whether they have the same face up
 */
gboolean lab_die_equal (const LabDie *die, const LabDie *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabDie, lab_die_free)
