#include "core/odds/lanes-private.h"

#include <math.h>
#include <string.h>

#define MOST_DICE_HELD 4000

static gboolean
fits_lanes (LabBounds bounds)
{
  return bounds.min >= -LAB_MOST_IN_A_LANE && bounds.max <= LAB_MOST_IN_A_LANE;
}

/* Whether a set or a name's uses may ask for more than the total. Following a pool from name to
 * name could take exponential time. */
static gboolean
needs_dice (const LabNode *consumer)
{
  for (guint i = 0; consumer->kind == LAB_NODE_BLOCK && i < consumer->uses->len; i++)
    {
      const LabNode *use = consumer->uses->pdata[i];

      if (use->term.keep != LAB_KEEP_ALL || !lab_node_is_pool (use) || use->consumer != NULL)
        return TRUE;
    }
  return consumer->kind == LAB_NODE_SET;
}

/* Gives how many dice a roll may hold, and too many if a value is too large. Sums and products may
 * wrap on their way, but a comparison or a quotient of those is a node of its own. */
static double
count_held (const LabNode *node)
{
  gboolean is_held = node->term.keep != LAB_KEEP_ALL
                     || (node->consumer != NULL && needs_dice (node->consumer))
                     || (node->kind == LAB_NODE_LIST && node->amount != NULL);
  double count = node->amount != NULL          ? (double) node->amount->bounds.max
                 : node->kind == LAB_NODE_LIST ? lab_node_count_items (node)
                                               : fmax (node->term.count, (double) node->size.max);
  const LabNode *part;

  if (!fits_lanes (node->bounds) || !fits_lanes (node->each))
    return INFINITY;
  count *= !is_held ? 0 : node->has_extra_dice ? 1 + LAB_TERM_MAX_EXPLOSIONS : 1;
  for (guint i = 0; (part = lab_node_get_part (node, i)) != NULL; i++)
    count += count_held (part);
  return count;
}

static gboolean
is_narrow (const LabNode *node)
{
  return count_held (node) <= MOST_DICE_HELD && node->work < G_MAXINT32 / 4.0;
}

gboolean
lab_rolls_fit_lanes (const LabNode *root)
{
  gboolean fits = root->kind == LAB_NODE_NUMBER || root->kind == LAB_NODE_OPERATION;

  for (guint i = 0; i < root->n_children && fits; i++)
    fits = lab_rolls_fit_lanes (root->children[i]);
  return fits || is_narrow (root);
}

LabRoom *
lab_rolls_get_room (GHashTable *rooms, const LabNode *node)
{
  LabRoom *room = g_hash_table_lookup (rooms, node);

  if (room == NULL)
    g_hash_table_insert (rooms, (gpointer) node,
                         room = g_aligned_alloc0 (1, sizeof *room, G_ALIGNOF (LabRoom)));
  return room;
}

static void
free_room (gpointer data)
{
  LabRoom *room = data;

  lab_sheet_clear (&room->pools.dice);
  lab_sheet_clear (&room->steps);
  g_clear_pointer (&room->faces, lab_map_free);
  g_aligned_free (room);
}

LabPools *
lab_rolls_start_pools (GHashTable *rooms, const LabNode *node)
{
  LabPools *pools = &lab_rolls_get_room (rooms, node)->pools;

  pools->dice.n_rows = 0;
  pools->has_gaps = pools->is_sorted = FALSE;
  return pools;
}

LabScoring
lab_rolls_make_scoring (GHashTable *rooms, LabTeam *team, const LabNode *node, gint32 *targets)
{
  if (node->target != NULL)
    lab_rolls_make (rooms, team, node->target, targets, NULL);
  return (LabScoring){ node->term.success, node->target != NULL ? targets : NULL };
}

void
lab_rolls_settle (const LabTeam *team, const LabNode *node, LabScoring scoring, LabPools *pools,
                  gint32 *totals)
{
  LabPath path = team->supply->path;

  lab_pools_keep (path, pools, team->length, &node->term);
  lab_lanes_fill (path, totals, team->length, 0);
  for (guint row = 0; row < pools->dice.n_rows; row++)
    lab_pools_score_row (path, lab_sheet_get_row (&pools->dice, row), team->length, scoring,
                         totals);
}

static void
fetch (const LabTeam *team, const gint32 *by_lane, gint32 *numbers)
{
  if (lab_team_is_whole (team))
    memcpy (numbers, by_lane, team->length * sizeof *numbers);
  else
    lab_lanes_gather (by_lane, team->lanes, team->length, numbers);
}

/* This and the like stay out of line, since a long sum goes hundreds of calls deep. */
G_NO_INLINE static void
recall (GHashTable *rooms, LabTeam *team, const LabNode *node, gint32 *totals, LabPools *pools)
{
  LabPools *held = &lab_rolls_get_room (rooms, node->block->children[0])->pools;
  LAB_ALIGNED gint32 targets[LAB_LANES];
  LabScoring scoring = lab_rolls_make_scoring (rooms, team, node, targets);
  gboolean only_looks = pools == NULL && node->term.keep == LAB_KEEP_ALL;

  if (only_looks && scoring.success.compare == LAB_COMPARE_NEVER)
    fetch (team, lab_rolls_get_room (rooms, node->block)->totals, totals);
  else if (only_looks && lab_team_is_whole (team))
    lab_rolls_settle (team, node, scoring, held, totals);
  else
    {
      pools = pools != NULL ? pools : lab_rolls_start_pools (rooms, node);
      pools->has_gaps = held->has_gaps;
      pools->is_sorted = held->is_sorted;
      for (guint row = 0; row < held->dice.n_rows; row++)
        fetch (team, lab_sheet_get_row (&held->dice, row), lab_sheet_add_row (&pools->dice));
      lab_rolls_settle (team, node, scoring, pools, totals);
    }
}

/* Lanes only rise along a team, so each number moves to a place that is free already. */
static void
spread (const LabTeam *team, gint32 *numbers)
{
  for (gsize place = lab_team_is_whole (team) ? 0 : team->length; place-- > 0;)
    numbers[team->lanes[place]] = numbers[place];
}

/* What is held goes by lane, so that any smaller team finds it. */
static void
hold (GHashTable *rooms, LabTeam *team, const LabNode *block)
{
  LabPools *pools = lab_rolls_start_pools (rooms, block->children[0]);
  gint32 *totals = lab_rolls_get_room (rooms, block)->totals;
  gboolean holds_dice = needs_dice (block);

  lab_rolls_make (rooms, team, block->children[0], totals, holds_dice ? pools : NULL);
  spread (team, totals);
  for (guint row = 0; holds_dice && row < pools->dice.n_rows; row++)
    spread (team, lab_sheet_get_row (&pools->dice, row));
}

/* For the members whose flag is not 0. The others keep their totals, and get no dice. */
static void
make_side (GHashTable *rooms, LabTeam *team, const gint32 *flags, const LabNode *node,
           gint32 *totals, LabPools *pools)
{
  LabPools *own = pools != NULL ? lab_rolls_start_pools (rooms, node) : NULL;
  LAB_ALIGNED gint32 own_totals[LAB_LANES];
  LabTeam picked;

  lab_team_pick (team, flags, &picked);
  if (picked.length == 0)
    return;
  lab_rolls_make (rooms, &picked, node, own_totals, own);
  lab_team_rejoin_with (team, &picked, own_totals, totals);
  for (guint row = 0; own != NULL && row < own->dice.n_rows; row++)
    lab_lanes_scatter (lab_sheet_get_row (&own->dice, row), picked.places, picked.length,
                       row < pools->dice.n_rows
                           ? lab_sheet_get_row (&pools->dice, row)
                           : lab_pools_add_gaps (team->supply->path, pools, team->length));
}

LAB_ON_EACH_PATH (invert, (const gint32 *flags, guint length, gint32 *restrict others),
                  (flags, length, others))
{
  for (gsize lane = 0; lane < length; lane++)
    others[lane] = flags[lane] == 0;
}

G_NO_INLINE static void
choose (GHashTable *rooms, LabTeam *team, const LabNode *node, gint32 *totals, LabPools *pools)
{
  LAB_ALIGNED gint32 flags[2][LAB_LANES];
  gboolean is_filled = FALSE;

  lab_rolls_make (rooms, team, node->children[0], flags[0], NULL);
  invert (team->supply->path, flags[0], team->length, flags[1]);
  /* One side that is just a number needs no team. It goes to all lanes, and the other over it. */
  for (guint side = 0; side < 2 && !is_filled && pools == NULL; side++)
    if ((is_filled = node->children[1 + side]->kind == LAB_NODE_NUMBER))
      {
        lab_rolls_make (rooms, team, node->children[1 + side], totals, NULL);
        make_side (rooms, team, flags[1 - side], node->children[2 - side], totals, NULL);
      }
  for (guint side = 0; side < 2 && !is_filled; side++)
    make_side (rooms, team, flags[side], node->children[1 + side], totals, pools);
}

static void
operate (GHashTable *rooms, LabTeam *team, const LabNode *node, gint32 *totals)
{
  static const LabNode zero = { LAB_NODE_NUMBER };
  LAB_ALIGNED gint32 rights[LAB_LANES];

  lab_rolls_make (rooms, team, node->children[0], totals, NULL);
  for (guint step = 0; step < lab_node_count_steps (node); step++)
    {
      const LabNode *operand = lab_node_get_operand (node, step);

      lab_rolls_make (rooms, team, operand != NULL ? operand : &zero, rights, NULL);
      lab_operator_apply_lanes (team->supply->path, node->operator_id, totals, rights,
                                team->length);
    }
}

static void
ask (GHashTable *rooms, LabTeam *team, const LabNode *node, gint32 *totals)
{
  LabPools *pools = lab_rolls_start_pools (rooms, node->children[0]);

  lab_rolls_make (rooms, team, node->children[0], totals, pools);
  lab_pools_answer (team->supply->path, pools, team->length, node->ask, totals);
}

static void
make_kind (GHashTable *rooms, LabTeam *team, const LabNode *node, gint32 *totals, LabPools *pools)
{
  switch (node->kind)
    {
    case LAB_NODE_TERM:
    case LAB_NODE_LIST:
      lab_rolls_throw (rooms, team, node, totals, pools);
      break;
    case LAB_NODE_NAME:
      recall (rooms, team, node, totals, pools);
      break;
    case LAB_NODE_BLOCK:
      hold (rooms, team, node);
      lab_rolls_make (rooms, team, node->children[1], totals, pools);
      break;
    case LAB_NODE_SET:
      ask (rooms, team, node, totals);
      break;
    case LAB_NODE_CHOICE:
      choose (rooms, team, node, totals, pools);
      break;
    case LAB_NODE_OPERATION:
      operate (rooms, team, node, totals);
      break;
    case LAB_NODE_NUMBER:
    case LAB_NODE_RANGE:
      lab_lanes_fill (team->supply->path, totals, team->length, (gint32) node->number);
    }
}

void
lab_rolls_make (GHashTable *rooms, LabTeam *team, const LabNode *node, gint32 *totals,
                LabPools *pools)
{
  gboolean is_pool = pools != NULL && lab_node_is_pool (node);

  make_kind (rooms, team, node, totals, is_pool ? pools : NULL);
  if (pools == NULL || is_pool)
    return;
  /* A count may have used the same pools for its own dice. */
  *pools = (LabPools){ { pools->dice.cells, 0, pools->dice.capacity } };
  memcpy (lab_sheet_add_row (&pools->dice), totals, team->length * sizeof *totals);
}

LAB_ON_EACH_PATH (widen, (const gint32 *totals, guint length, gint64 *restrict numbers),
                  (totals, length, numbers))
{
  for (gsize lane = 0; lane < length; lane++)
    numbers[lane] = totals[lane];
}

/* The operations at the top of a tree may give any numbers. Those that are too large go lane by
 * lane. */
static void
make_wide (GHashTable *rooms, LabTeam *team, const LabNode *node, gint64 *numbers)
{
  g_autofree gint64 *rights = NULL;
  gsize length = team->length;

  if (is_narrow (node))
    {
      gint32 *totals = lab_rolls_get_room (rooms, NULL)->totals;

      lab_rolls_make (rooms, team, node, totals, NULL);
      widen (team->supply->path, totals, length, numbers);
      return;
    }
  for (gsize place = 0; node->kind == LAB_NODE_NUMBER && place < length; place++)
    numbers[place] = node->number;
  if (node->kind == LAB_NODE_NUMBER)
    return;
  make_wide (rooms, team, node->children[0], numbers);
  rights = g_new0 (gint64, length);
  for (guint step = 0; step < lab_node_count_steps (node); step++)
    {
      const LabOperator *op = lab_operator_get (node->operator_id);

      if (lab_node_get_operand (node, step) != NULL)
        make_wide (rooms, team, lab_node_get_operand (node, step), rights);
      for (gsize place = 0; place < length; place++)
        op->apply (numbers[place], rights[place], &numbers[place]);
    }
}

void
lab_rolls_count (LabPath path, const LabNode *root, guint64 seed, guint64 first, guint64 end,
                 LabCounts *counts)
{
  g_autoptr (GHashTable) rooms = g_hash_table_new_full (NULL, NULL, NULL, free_room);
  LabSupply supply = { .path = path, seed, LAB_USE_EXPRESSION };
  LAB_ALIGNED gint64 numbers[LAB_LANES];
  LabTeam team;

  for (supply.first = first; supply.first < end; supply.first += LAB_LANES)
    {
      lab_team_start (&team, &supply, 0, MIN (end - supply.first, LAB_LANES));
      make_wide (rooms, &team, root, numbers);
      lab_counts_add_all (path, counts, numbers, team.length, 1, supply.first, team.lanes);
    }
}
