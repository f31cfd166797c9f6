/** @file
 * Turns random words into real draws, as whole numbers of a tiny unit. Only the four operations and
 * the square root are used, which IEEE 754 defines to the last bit, so all systems agree.
 * docs/methods.md defines them, and they must never change.
 */
#pragma once

#include "core/base/lanes.h"

#define LAB_REALS_DEVIATION (1 << 27) /**< The standard deviation of a normal draw. */
#define LAB_REALS_REACH (1 << 30) /**< No draw is as far from 0. Uniform ones fill that range. */

/** Makes one uniform draw of each word. */
void lab_reals_make_uniform (LabPath path, const guint32 *words, guint length, gint32 *draws);

/** Makes two independent normal draws of each pair of words. */
void lab_reals_make_normal (LabPath path, const guint32 *first_words, const guint32 *second_words,
                            guint length, gint32 *first_draws, gint32 *second_draws);
