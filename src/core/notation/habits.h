#pragma once

/**
 * @file
 * Finds forms that are valid here, but that other dice tools read in another way.
 */

#include "core/notation/node.h"

/** What was probably meant. */
typedef enum
{
  LAB_HABIT_NONE,            /**< Nothing else. */
  LAB_HABIT_LONE_EXTREME,    /**< max(3d6) for 3d6kh1. */
  LAB_HABIT_ROLLED_AMOUNT,   /**< 1d4d6 for (d4)d6. */
  LAB_HABIT_COUNT,           /**< 5d10>=8 for 5d10cs>=8. */
  LAB_HABIT_REPEAT,          /**< 6x4d6kh3 for 6d{4d6kh3}. */
  LAB_HABIT_ROLL_AND_KEEP,   /**< 8k3 for 8d10kh3. */
  LAB_HABIT_DIGITS,          /**< d66 for d6*10+d6. */
  LAB_HABIT_SAME_ROLL,       /**< The same dice in two comparisons, for one roll with a name. */
  LAB_HABIT_EXPLODING_TOTAL, /**< `3d6!>=15`, which explodes on no face. */
  LAB_HABIT_ALL_KEPT,        /**< 1d6kh2, which drops nothing. */
} LabHabit;

/** A note on an expression. */
typedef struct
{
  LabHabit habit;      /**< What it is about. */
  const LabNode *node; /**< Where. */
  char *form;          /**< What to write instead, for g_free(); or NULL. */
} LabNote;

/** Gives the first note on a checked tree, which was parsed from this text. */
LabNote lab_habits_find (const LabNode *root, const char *text);
