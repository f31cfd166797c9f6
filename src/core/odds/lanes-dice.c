/* Throws the dice of a term, and draws the items of a list, for a team. */

#include "core/odds/lanes-private.h"

#include <string.h>

#include "core/odds/roller-private.h"

typedef struct
{
  GHashTable *rooms;
  LabRoom *room;
  LabPath path;
  const LabNode *node;
  const LabTerm *term;
  guint n_sides;

  /* What the whole team gathers. Without pools, each die is scored at once. */
  guint length;
  LabScoring scoring;
  gint32 *totals;
  LabPools *pools;
} Throw;

static LabMap *
map_faces (const LabNode *node, guint n_sides)
{
  g_autofree gint32 *faces = g_new (gint32, n_sides);
  guint side = 0;

  for (guint i = 0; i < node->n_children; i++)
    for (guint index = 0; index < lab_node_count_item (node->children[i]); index++)
      faces[side++] = node->children[i]->kind == LAB_NODE_RANGE
                          ? (gint32) (node->children[i]->number + index / node->children[i]->copies)
                          : 0;
  for (; side < n_sides; side++)
    faces[side] = lab_face_list_pick (&node->term.faces, side);
  return lab_map_new (faces, NULL, n_sides);
}

LAB_ON_EACH_PATH (flag_within,
                  (const gint32 *restrict numbers, guint length, LabFaces range,
                   gint32 *restrict flags),
                  (numbers, length, range, flags))
{
  for (gsize lane = 0; lane < length; lane++)
    flags[lane] = (numbers[lane] >= range.first) & (numbers[lane] <= range.last);
}

/* Gives FALSE if it picks nobody. */
static gboolean
pick_within (const LabTeam *team, const gint32 *numbers, LabFaces range, LabTeam *picked)
{
  LAB_ALIGNED gint32 flags[LAB_LANES];

  flag_within (team->supply->path, numbers, team->length, range, flags);
  lab_team_pick (team, flags, picked);
  return picked->length > 0;
}

static gboolean
pick_faces (const Throw *throw, const LabTeam *team, const gint32 *faces, LabCondition condition,
            LabTeam *picked)
{
  return condition.compare != LAB_COMPARE_NEVER
         && pick_within (team, faces, lab_faces_select (throw->term->faces.span, condition),
                         picked);
}

static void
show_sides (const Throw *throw, LabTeam *team, const gint32 *sides, gint32 *faces)
{
  LAB_ALIGNED gint32 own[LAB_LANES];
  LabTeam picked;

  if (throw->room->faces == NULL)
    throw->room->faces = map_faces (throw->node, throw->n_sides);
  lab_map_write (throw->path, throw->room->faces, sides, team->length, faces);
  for (int i = 0, first = 0; i < (int) throw->node->n_children; i++)
    {
      const LabNode *item = throw->node->children[i];
      int end = first + (int) lab_node_count_item (item);

      if (item->kind != LAB_NODE_RANGE
          && pick_within (team, sides, (LabFaces){ first, end - 1 }, &picked))
        {
          lab_rolls_make (throw->rooms, &picked, item, own, NULL);
          lab_team_rejoin_with (team, &picked, own, faces);
        }
      first = end;
    }
}

static void
draw_standing (const Throw *throw, LabTeam *team, gint32 *faces)
{
  const LabFaceList *list = &throw->term->faces;
  LabFaces rerolled = lab_faces_select (list->span, throw->term->reroll);

  lab_team_draw_below (team, throw->n_sides - lab_face_list_weigh (list, rerolled), 0, faces);
  for (gsize place = 0; place < team->length; place++)
    faces[place] = lab_face_list_pick_other (list, rerolled, faces[place]);
}

static void
draw_faces (const Throw *throw, LabTeam *team, guint n_before, gint32 *faces)
{
  const LabTerm *term = throw->term;
  LAB_ALIGNED gint32 numbers[LAB_LANES];
  LabTeam again;

  if (n_before == LAB_ROLLER_MOST_REROLLS)
    {
      draw_standing (throw, team, faces);
      return;
    }
  if (throw->node->n_children == 0 && term->faces.below == NULL)
    lab_team_draw_below (team, throw->n_sides, term->faces.span.first, faces);
  else
    {
      lab_team_draw_below (team, throw->n_sides, 0, numbers);
      show_sides (throw, team, numbers, faces);
    }
  if ((term->rerolls_once && n_before == 1)
      || !pick_faces (throw, team, faces, term->reroll, &again))
    return;
  draw_faces (throw, &again, n_before + 1, numbers);
  lab_team_rejoin_with (team, &again, numbers, faces);
}

/* Takes a die of each member. The places are theirs in the whole team, or NULL if they are that. */
static void
gather (const Throw *throw, const gint32 *places, guint length, const gint32 *dice)
{
  LAB_ALIGNED gint32 spread[LAB_LANES];
  gint32 *row = throw->pools != NULL ? lab_sheet_add_row (&throw->pools->dice) : spread;

  if (places != NULL)
    {
      lab_lanes_fill (throw->path, row, throw->length, LAB_NO_DIE);
      lab_lanes_scatter (dice, places, length, row);
    }
  if (throw->pools == NULL)
    lab_pools_score_row (throw->path, places != NULL ? row : dice, throw->length, throw->scoring,
                         throw->totals);
  else if (places != NULL)
    throw->pools->has_gaps = TRUE;
  else
    memcpy (row, dice, length * sizeof *dice);
}

/* Throws the extra dice that some faces bring. They are added into those, unless a count or a pool
 * must see each by itself. */
static void
explode (const Throw *throw, LabTeam *team, const gint32 *places, guint n_before, gint32 *faces)
{
  gboolean are_apart =
      !throw->term->compounds
      && (throw->pools != NULL || throw->term->success.compare != LAB_COMPARE_NEVER);
  LAB_ALIGNED gint32 extra[LAB_LANES];
  gint32 own_places[LAB_LANES];
  LabTeam again;

  if (n_before == LAB_TERM_MAX_EXPLOSIONS
      || !pick_faces (throw, team, faces, throw->term->explode, &again))
    return;
  if (are_apart)
    lab_lanes_gather (places != NULL ? places : lab_lanes_in_order, again.places, again.length,
                      own_places);
  draw_faces (throw, &again, 0, extra);
  explode (throw, &again, own_places, n_before + 1, extra);
  lab_team_rejoin (team, &again);
  if (are_apart)
    gather (throw, own_places, again.length, extra);
  else
    for (gsize i = 0, length = again.length; i < length; i++)
      faces[again.places[i]] += extra[i];
}

/* The items are those of a list, one for each member, or NULL for a term. */
static void
throw_die (const Throw *throw, LabTeam *team, const gint32 *places, const gint32 *items)
{
  LAB_ALIGNED gint32 faces[LAB_LANES];

  if (items != NULL)
    show_sides (throw, team, items, faces);
  else
    draw_faces (throw, team, 0, faces);
  explode (throw, team, places, 0, faces);
  gather (throw, places, team->length, faces);
}

static void
throw_list (const Throw *throw, LabTeam *team)
{
  LAB_ALIGNED gint32 faces[LAB_LANES];

  for (guint i = 0; i < throw->node->n_children; i++)
    for (guint index = 0; index < lab_node_count_item (throw->node->children[i]); index++)
      {
        const LabNode *item = throw->node->children[i];

        if (item->kind == LAB_NODE_RANGE)
          lab_lanes_fill (throw->path, faces, team->length,
                          (gint32) (item->number + index / item->copies));
        else
          lab_rolls_make (throw->rooms, team, item, faces, NULL);
        gather (throw, NULL, team->length, faces);
      }
}

/* A step of the shuffle takes the item from a later place. Going back through the steps before it
 * tells which item had come to lie there. */
LAB_ON_EACH_PATH (trace_back, (LabSheet steps, guint step, guint length, gint32 *restrict items),
                  (steps, step, length, items))
{
  for (gsize lane = 0; lane < length; lane++)
    items[lane] = lab_sheet_get_row (&steps, step)[lane] + (gint32) step;
  for (gint32 earlier = (gint32) step; earlier-- > 0;)
    for (gsize lane = 0; lane < length; lane++)
      items[lane] = items[lane] - earlier == lab_sheet_get_row (&steps, earlier)[lane]
                        ? earlier
                        : items[lane];
}

/* Only the members with more than so many dice have another. */
static LabTeam *
find_throwers (LabTeam *team, const gint32 *amounts, LabFaces range, gint32 n_before,
               LabTeam *picked)
{
  if (n_before < range.first)
    return team;
  pick_within (team, amounts, (LabFaces){ n_before + 1, G_MAXINT32 }, picked);
  return picked;
}

static void
shuffle (const Throw *throw, LabTeam *team, const gint32 *amounts, LabFaces range)
{
  gint32 own[LAB_LANES];
  LabTeam picked;

  throw->room->steps.n_rows = 0;
  for (gint32 step = 0; step < range.last; step++)
    {
      LabTeam *throwers = find_throwers (team, amounts, range, step, &picked);
      gint32 *numbers = lab_sheet_add_row (&throw->room->steps);

      lab_team_draw_below (throwers, throw->n_sides - step, 0, throwers == team ? numbers : own);
      if (throwers == team)
        continue;
      lab_lanes_fill (throw->path, numbers, team->length, 0);
      lab_team_rejoin_with (team, &picked, own, numbers);
    }
}

/* The range is that of the amounts, which are not looked at if it is one number. */
static void
throw_all (const Throw *throw, LabTeam *team, const gint32 *amounts, LabFaces range)
{
  gboolean is_list = throw->node->kind == LAB_NODE_LIST;
  LAB_ALIGNED gint32 items[LAB_LANES];
  LabTeam picked;

  if (is_list)
    shuffle (throw, team, amounts, range);
  for (gint32 die = 0; die < range.last; die++)
    {
      LabTeam *throwers = find_throwers (team, amounts, range, die, &picked);

      if (is_list)
        trace_back (throw->path, throw->room->steps, die, team->length, items);
      if (is_list && throwers != team)
        lab_lanes_gather (items, picked.places, picked.length, items);
      throw_die (throw, throwers, throwers != team ? picked.places : NULL, is_list ? items : NULL);
      if (throwers != team)
        lab_team_rejoin (team, &picked);
    }
}

LAB_ON_EACH_PATH (find_range, (const gint32 *numbers, guint length, LabFaces *restrict range),
                  (numbers, length, range))
{
  *range = (LabFaces){ numbers[0], numbers[0] };
  for (gsize lane = 0; lane < length; lane++)
    *range = (LabFaces){ MIN (range->first, numbers[lane]), MAX (range->last, numbers[lane]) };
}

void
lab_rolls_throw (GHashTable *rooms, LabTeam *team, const LabNode *node, gint32 *totals,
                 LabPools *pools)
{
  const LabTerm *term = &node->term;
  Throw throw = { rooms,
                  lab_rolls_get_room (rooms, node),
                  team->supply->path,
                  node,
                  term,
                  node->n_children > 0 ? lab_node_count_items (node)
                                       : lab_face_list_weigh (&term->faces, term->faces.span),
                  team->length,
                  .totals = totals,
                  pools == NULL && term->keep != LAB_KEEP_ALL ? lab_rolls_start_pools (rooms, node)
                                                              : pools };
  LabFaces range = { (int) term->count, (int) term->count };
  LAB_ALIGNED gint32 amounts[LAB_LANES];
  LAB_ALIGNED gint32 targets[LAB_LANES];

  if (node->amount != NULL)
    {
      lab_rolls_make (rooms, team, node->amount, amounts, NULL);
      find_range (throw.path, amounts, team->length, &range);
    }
  throw.scoring = lab_rolls_make_scoring (rooms, team, node, targets);
  lab_lanes_fill (throw.path, totals, team->length, 0);
  if (node->kind == LAB_NODE_LIST && node->amount == NULL)
    throw_list (&throw, team);
  else
    throw_all (&throw, team, amounts, range);
  if (throw.pools != NULL)
    lab_rolls_settle (team, node, throw.scoring, throw.pools, totals);
}
