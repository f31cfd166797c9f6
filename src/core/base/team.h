/** @file
 * A LabRandom for each of many lanes. They need not take the same number of words: where a roll
 * branches, or some must roll again, those lanes go on as a smaller team.
 */
#pragma once

#include "core/base/words.h"

/** The words of neighbouring sequences. */
typedef struct
{
  LAB_ALIGNED guint32 words[4][LAB_LANES]; /**< The latest block of each lane. */
  LabPath path;                            /**< How they are made. */
  guint64 seed;                            /**< As in lab_random_make(). */
  LabUse use;                              /**< The same. */
  guint64 first;                           /**< The index of lane 0. */
} LabSupply;

/** Some lanes of a supply. Lists that go with it have a place for each member. It points into
 * itself, so it cannot be copied. */
typedef struct
{
  LAB_ALIGNED gint32
      places[LAB_LANES];       /**< Where each stands in the team that it was picked from. */
  gint32 own_lanes[LAB_LANES]; /**< Room for the lanes. */
  gint32 extras[LAB_LANES];    /**< If it is ragged, what each has taken beyond the words of all. */
  const gint32 *lanes;         /**< Those of its members. */
  LabSupply *supply;           /**< Where their words are from. */
  guint length;                /**< How many they are. */
  gint32 n_taken;              /**< The words of all. */
  gboolean is_ragged;          /**< Whether some have taken more. */
} LabTeam;

/** Starts the team of the lanes from one up to another, which have taken no word. */
void lab_team_start (LabTeam *team, LabSupply *supply, guint first, guint end);

/** Tells whether each member's place is its lane. */
static inline gboolean
lab_team_is_whole (const LabTeam *team)
{
  return team->lanes == lab_lanes_in_order;
}

/** Starts a team of the members whose flag is not 0. Until it rejoins, they must draw only in that.
 */
void lab_team_pick (const LabTeam *team, const gint32 *flags, LabTeam *picked);

/** Tells a team how far those have come that were picked from it. */
void lab_team_rejoin (LabTeam *team, const LabTeam *picked);

/** Does that, and puts their own numbers at their places among the team's. */
static inline void
lab_team_rejoin_with (LabTeam *team, const LabTeam *picked, const gint32 *own, gint32 *numbers)
{
  lab_team_rejoin (team, picked);
  lab_lanes_scatter (own, picked->places, picked->length, numbers);
}

/** Takes out the members at some rising places, from the last one down. The team's last member
 * takes the place of each. */
void lab_team_remove (LabTeam *team, const gint32 *places, guint n_places);

/** Does the same to a list of so many that goes with a team. */
static inline void
lab_team_remove_from (gint32 *list, guint length, const gint32 *places, guint n_places)
{
  while (n_places > 0)
    list[places[--n_places]] = list[--length];
}

/** Gives each member's next word that a stream accepts. */
void lab_team_draw_words (LabTeam *team, const LabStream *stream, guint32 *words);

/** Gives each member's word among a stream's own, in which the supply's first index starts a block.
 */
void lab_team_draw_from_stream (const LabTeam *team, LabStream stream, guint32 words[LAB_LANES]);

/** Has each member draw as lab_random_below() does, with a bound below 2^31, and adds the lowest
 * number. */
void lab_team_draw_below (LabTeam *team, guint32 bound, gint32 lowest, gint32 *numbers);
