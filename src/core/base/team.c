#include "core/base/team.h"

#include <string.h>

void
lab_team_start (LabTeam *team, LabSupply *supply, guint first, guint end)
{
  team->lanes = lab_lanes_in_order + first;
  team->supply = supply;
  team->length = end - first;
  team->n_taken = 0;
  team->is_ragged = FALSE;
}

/* Its places are filled in already. */
static void
start_picked (const LabTeam *team, guint length, LabTeam *picked)
{
  picked->lanes = lab_team_is_whole (team) ? picked->places : picked->own_lanes;
  picked->supply = team->supply;
  picked->length = length;
  picked->n_taken = team->n_taken;
  picked->is_ragged = team->is_ragged;
  if (!lab_team_is_whole (team))
    lab_lanes_gather (team->lanes, picked->places, length, picked->own_lanes);
  if (team->is_ragged)
    lab_lanes_gather (team->extras, picked->places, length, picked->extras);
}

void
lab_team_pick (const LabTeam *team, const gint32 *flags, LabTeam *picked)
{
  start_picked (team, lab_lanes_select (team->supply->path, flags, team->length, picked->places),
                picked);
}

void
lab_team_rejoin (LabTeam *team, const LabTeam *picked)
{
  gint32 lead = picked->n_taken - team->n_taken;
  gsize length = picked->length;

  if (length == 0 || (lead == 0 && !picked->is_ragged))
    return;
  if (!team->is_ragged)
    lab_lanes_fill (team->supply->path, team->extras, team->length, 0);
  team->is_ragged = TRUE;
  if (picked->is_ragged)
    for (gsize i = 0; i < length; i++)
      team->extras[picked->places[i]] = picked->extras[i] + lead;
  else
    for (gsize i = 0; i < length; i++)
      team->extras[picked->places[i]] = lead;
}

void
lab_team_remove (LabTeam *team, const gint32 *places, guint n_places)
{
  if (team->lanes != team->own_lanes)
    team->lanes = memcpy (team->own_lanes, team->lanes, team->length * sizeof *team->lanes);
  lab_team_remove_from (team->own_lanes, team->length, places, n_places);
  if (team->is_ragged)
    lab_team_remove_from (team->extras, team->length, places, n_places);
  team->length -= n_places;
}

static void
refill (LabSupply *supply, LabBlocks blocks, guint length)
{
  gboolean is_in_place = blocks.offsets == lab_lanes_in_order;
  LAB_ALIGNED guint32 words[4][LAB_LANES];

  blocks = (LabBlocks){ supply->seed, supply->use,    supply->first,
                        blocks.part,  blocks.offsets, blocks.parts };
  lab_words_mix (supply->path, &blocks, length, is_in_place ? supply->words : words);
  for (gsize i = 0; !is_in_place && i < length; i++)
    for (gsize word = 0; word < 4; word++)
      supply->words[word][blocks.offsets[i]] = words[word][i];
}

/* Flags the members whose block has no word left, and finds where each one's next word will be. */
LAB_ON_EACH_PATH (locate,
                  (const gint32 *lanes, const gint32 *extras, guint length, gint32 n_taken,
                   gint32 *restrict are_spent, gint32 *restrict cells),
                  (lanes, extras, length, n_taken, are_spent, cells))
{
  for (gsize i = 0; i < length; i++)
    {
      gint32 word = (n_taken + extras[i]) & 3;

      are_spent[i] = word == 0;
      cells[i] = word * LAB_LANES + lanes[i];
    }
}

static void
draw_ragged (const LabTeam *team, guint32 *words)
{
  LAB_ALIGNED gint32 cells[LAB_LANES];
  LAB_ALIGNED gint32 parts[LAB_LANES];
  LAB_ALIGNED gint32 spent[LAB_LANES];
  guint n_spent;

  locate (team->supply->path, team->lanes, team->extras, team->length, team->n_taken, parts, cells);
  n_spent = lab_lanes_select (team->supply->path, parts, team->length, spent);
  for (gsize i = 0; i < n_spent; i++)
    {
      parts[i] = (team->n_taken + team->extras[spent[i]]) >> 2;
      spent[i] = team->lanes[spent[i]];
    }
  refill (team->supply, (LabBlocks){ .offsets = spent, parts }, n_spent);
  lab_lanes_gather ((const gint32 *) team->supply->words, cells, team->length, (gint32 *) words);
}

/* Gives each member's next word, in the room or where they lie already. */
static const guint32 *
draw_any_words (LabTeam *team, guint32 *room)
{
  const guint32 *row = team->supply->words[team->n_taken % 4];

  if (team->is_ragged)
    {
      draw_ragged (team, room);
      team->n_taken++;
      return room;
    }
  if (team->n_taken % 4 == 0)
    refill (team->supply, (LabBlocks){ .part = team->n_taken / 4, team->lanes }, team->length);
  team->n_taken++;
  if (lab_team_is_whole (team))
    return row;
  lab_lanes_gather ((const gint32 *) row, team->lanes, team->length, (gint32 *) room);
  return room;
}

/* Gives FALSE if there are none. */
static gboolean
pick_rejected (const LabTeam *team, const LabStream *stream, const guint32 *words,
               LabTeam *rejected)
{
  start_picked (
      team,
      lab_words_list_rejected (stream, team->supply->path, words, team->length, rejected->places),
      rejected);
  return rejected->length > 0;
}

void
lab_team_draw_words (LabTeam *team, const LabStream *stream, guint32 *words)
{
  const guint32 *drawn = draw_any_words (team, words);
  guint32 others[LAB_LANES];
  LabTeam rejected;

  if (drawn != words)
    memcpy (words, drawn, team->length * sizeof *words);
  if (!pick_rejected (team, stream, words, &rejected))
    return;
  lab_team_draw_words (&rejected, stream, others);
  lab_team_rejoin_with (team, &rejected, (gint32 *) others, (gint32 *) words);
}

void
lab_team_draw_from_stream (const LabTeam *team, LabStream stream, guint32 words[LAB_LANES])
{
  stream.seed = team->supply->seed;
  lab_words_draw_lanes (&stream, team->supply->path, team->supply->first,
                        lab_team_is_whole (team) ? NULL : team->lanes, team->length, words);
}

/* Also finds the least that is left of a word. */
LAB_ON_EACH_PATH (scale,
                  (const guint32 *words, guint length, guint32 bound, gint32 lowest,
                   gint32 *restrict numbers, guint32 *least_rest),
                  (words, length, bound, lowest, numbers, least_rest))
{
  guint32 least = G_MAXUINT32;

  for (gsize i = 0; i < length; i++)
    {
      numbers[i] = lowest + (gint32) ((guint64) words[i] * bound >> 32);
      least = MIN (least, words[i] * bound);
    }
  *least_rest = least;
}

void
lab_team_draw_below (LabTeam *team, guint32 bound, gint32 lowest, gint32 *numbers)
{
  LAB_ALIGNED guint32 room[LAB_LANES];
  const guint32 *words = draw_any_words (team, room);
  LabTeam rejected;
  guint32 least_rest;

  scale (team->supply->path, words, team->length, bound, lowest, numbers, &least_rest);
  if (least_rest >= bound
      || !pick_rejected (team, &(LabStream){ .outcomes = bound, .threshold = -bound % bound },
                         words, &rejected))
    return;
  lab_team_draw_below (&rejected, bound, lowest, (gint32 *) room);
  lab_team_rejoin_with (team, &rejected, (gint32 *) room, numbers);
}
