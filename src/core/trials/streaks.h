/** @file
 * The events of a pair of dice, and how they follow one another.
 */
#pragma once

#include <glib.h>

/** Something that a roll of two dice can be. */
typedef enum
{
  LAB_EVENT_DOUBLES,    /**< The same face twice. */
  LAB_EVENT_BOXCARS,    /**< The top face twice. */
  LAB_EVENT_SNAKE_EYES, /**< Two ones. */
  LAB_EVENT_SEVENS,     /**< A total of seven. */
  LAB_N_EVENTS          /**< How many there are, and so the bits that mark a roll. */
} LabEvent;

/** How one event repeats in a stretch of rolls. */
typedef struct
{
  guint64 consecutive; /**< Rolls with the event whose previous roll had it too. */
  guint64 longest;     /**< The longest unbroken run. */
  guint64 head;        /**< The run that the stretch starts with. */
  guint64 tail;        /**< The run that it ends with. */
} LabStreak;

/** How all events repeat in a stretch of rolls. All zero is the empty stretch. */
typedef struct
{
  guint64 length;                 /**< The number of rolls. */
  LabStreak events[LAB_N_EVENTS]; /**< By LabEvent. */
} LabStreaks;

/** Tells which events a roll is.
 * @param sides the sides of each die
 * @param first the first die's face
 * @param second the second die's face
 * @return the roll's mark: bit e is set for LabEvent e
 */
guint lab_event_mark (guint sides, guint first, guint second);

/** Adds the stretch that directly follows.
 * @param streaks the earlier stretch, which grows
 */
void lab_streaks_append (LabStreaks *streaks, const LabStreaks *next);

/** Adds the rolls that directly follow.
 * @param streaks the earlier stretch, which grows
 * @param packs the rolls' marks, several to a number, the earliest in the highest bits used;
 *   they are overwritten
 * @param n_packs how many numbers, at least 1
 * @param per_pack how many marks each holds, from 1 to 16
 */
void lab_streaks_append_marks (LabStreaks *streaks, guint64 *packs, gsize n_packs, guint per_pack);
