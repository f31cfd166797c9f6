/** @file
 * The warm-up that builds patterns of stars with loops.
 */
#pragma once

#include <glib.h>

#define LAB_STARS_MAX_ROWS 40 /**< The tallest pattern. */

/** A pattern. */
typedef enum
{
  LAB_STARS_LEFT_SHRINKING,  /**< Left-aligned, the widest row first. */
  LAB_STARS_RIGHT_GROWING,   /**< Right-aligned, the widest row last. */
  LAB_STARS_RIGHT_SHRINKING, /**< Right-aligned, the widest row first. */
  LAB_STARS_DIAMOND,         /**< With an even number of rows, the widest comes twice. */
  LAB_N_STAR_PATTERNS        /**< How many there are. */
} LabStarPattern;

/** Builds a pattern.
 * @param pattern which one
 * @param n_rows from 1 to LAB_STARS_MAX_ROWS
 * @return rows of spaces and asterisks, each ending in a newline, for g_free()
 */
char *lab_stars_build (LabStarPattern pattern, guint n_rows);
