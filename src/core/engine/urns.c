#include "core/engine/urns-private.h"

#include <string.h>

#include "core/base/map.h"
#include "core/experiment/sequence.h"

/* So many comparisons in each lane take as long as the drawer's walk down its tree. */
#define MOST_COMPARISONS 600

typedef struct
{
  const LabBag *bag;
  guint32 total;
  gboolean has_ends; /* Each lane keeps where every entry ends. Otherwise it keeps the items that it
                        drew */
  LabMap *kinds;     /* By entry if so, and else by item */
} Urn;

struct LabUrns
{
  const LabExperiment *experiment;
  const LabPlan *plans;
  guint length;
  Urn *urns;
  LabMap *bags; /* By the item of a first stage */
  LabMap *entries;

  /* A chain has one urn for its first draw, and then the items of all its bags in one row. */
  LabMap *totals; /* By the last kind */
  LabMap *starts;
  LabMap *kinds;
};

static LabMap *
map_items (const LabBag *bag, const guint *values, guint64 divisor)
{
  g_autofree guint64 *widths = g_new (guint64, bag->length);

  for (guint entry = 0; entry < bag->length; entry++)
    widths[entry] = bag->weights[entry] / divisor;
  return lab_map_new ((const gint32 *) values, widths, bag->length);
}

static gboolean
plan_urn (Urn *urn, const LabBag *bag, guint64 divisor, double n_kept_out, guint n_passed)
{
  *urn = (Urn){ bag, bag->total / divisor, n_passed > 0 || bag->length < n_kept_out / 2 };
  if (bag->total / divisor > G_MAXINT32 - n_passed
      || (urn->has_ends ? bag->length : n_kept_out / 2) > MOST_COMPARISONS)
    return FALSE;
  urn->kinds = urn->has_ends ? lab_map_new ((const gint32 *) bag->kinds, NULL, bag->length)
                             : map_items (bag, bag->kinds, divisor);
  return TRUE;
}

static gboolean
plan_chain (LabUrns *urns, const LabSequence *chain)
{
  guint n_kinds = urns->experiment->kinds.length;
  g_autofree gint32 *totals = g_new0 (gint32, n_kinds);
  g_autofree gint32 *starts = g_new0 (gint32, n_kinds);
  g_autoptr (GArray) kinds = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) weights = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint64 end = 0;

  for (guint index = 0; index < chain->n_bags; end += chain->bags[index++].total)
    {
      const LabBag *bag = &chain->bags[index];

      if (end + bag->total > G_MAXINT32)
        return FALSE;
      g_array_append_vals (kinds, bag->kinds, bag->length);
      g_array_append_vals (weights, bag->weights, bag->length);
      for (guint kind = 0; kind < n_kinds; kind++)
        if (chain->bag_after[kind] == index)
          {
            totals[kind] = (gint32) bag->total;
            starts[kind] = (gint32) end;
          }
    }
  urns->totals = lab_map_new (totals, NULL, n_kinds);
  urns->starts = lab_map_new (starts, NULL, n_kinds);
  urns->kinds = lab_map_new ((gint32 *) kinds->data, (guint64 *) weights->data, kinds->len);
  return TRUE;
}

static gboolean
plan_stages (LabUrns *urns)
{
  const LabExperiment *experiment = urns->experiment;
  const LabBag *first = experiment->stages->bags;

  for (guint i = 0; i < urns->length; i++)
    {
      const LabBag *bag = &experiment->last->bags[i];

      if (!plan_urn (&urns->urns[i], bag, lab_bag_find_divisor (bag),
                     bag->keeps_out ? urns->plans[i].mean_length : 0, 0))
        return FALSE;
    }
  if (experiment->n_picks > 0 && urns->plans[urns->length].total <= G_MAXINT32)
    {
      g_autofree guint *entries = g_new (guint, first->length);

      for (guint entry = 0; entry < first->length; entry++)
        entries[entry] = entry;
      urns->bags = map_items (first, experiment->last->bag_after, lab_bag_find_divisor (first));
      urns->entries = map_items (first, entries, lab_bag_find_divisor (first));
    }
  return experiment->n_picks == 0 || urns->bags != NULL;
}

static gboolean
plan_sequence (LabUrns *urns, const LabSequence *sequence)
{
  for (guint i = 0; i < urns->length; i++)
    if (!plan_urn (&urns->urns[i], &sequence->bags[i], 1,
                   sequence->bags[i].keeps_out ? sequence->n_opening : 0,
                   sequence->link == LAB_LINK_PASSES && i > 0 ? sequence->n_opening : 0))
      return FALSE;
  return sequence->link != LAB_LINK_CHAIN || plan_chain (urns, sequence);
}

LabUrns *
lab_urns_new (const LabExperiment *experiment, const LabPlan *plans)
{
  const LabSequence *sequence = experiment->sequence;
  guint length = sequence == NULL                   ? experiment->last->n_bags
                 : sequence->link == LAB_LINK_CHAIN ? 1
                                                    : sequence->n_bags;
  LabUrns *urns =
      g_memdup2 (&(LabUrns){ experiment, plans, length, g_new0 (Urn, length) }, sizeof (LabUrns));

  if (!(sequence != NULL ? plan_sequence (urns, sequence) : plan_stages (urns)))
    g_clear_pointer (&urns, lab_urns_free);
  return urns;
}

void
lab_urns_free (LabUrns *urns)
{
  for (guint i = 0; i < urns->length; i++)
    g_clear_pointer (&urns->urns[i].kinds, lab_map_free);
  g_clear_pointer (&urns->bags, lab_map_free);
  g_clear_pointer (&urns->entries, lab_map_free);
  g_clear_pointer (&urns->totals, lab_map_free);
  g_clear_pointer (&urns->starts, lab_map_free);
  g_clear_pointer (&urns->kinds, lab_map_free);
  g_free (urns->urns);
  g_free (urns);
}

LabSees
lab_urns_get_needs (const LabUrns *urns)
{
  const LabSequence *sequence = urns->experiment->sequence;

  return sequence == NULL || sequence->link == LAB_LINK_BESIDE ? 0
         : sequence->link == LAB_LINK_CHAIN                    ? LAB_SEES_NEIGHBOR
                                                               : LAB_SEES_TIMES;
}

void
lab_urns_draw_first (const LabUrns *urns, LabTeam *team, gboolean gives_entries, gint32 *groups)
{
  LAB_ALIGNED gint32 items[LAB_LANES];

  lab_team_draw_below (team, urns->plans[urns->length].total, 0, items);
  lab_map_write (team->supply->path, gives_entries ? urns->entries : urns->bags, items,
                 team->length, groups);
}

/* Each item is numbered among those that were left at the time. Going back through the earlier
 * draws gives its number in the full bag: an item that was taken out before it moves it one up. */
LAB_ON_EACH_PATH (renumber, (LabSheet gone, guint length, gint32 *restrict items),
                  (gone, length, items))
{
  for (gsize first = 0; first < length; first += LAB_LANES_IN_REGISTERS)
    {
      gint32 some[LAB_LANES_IN_REGISTERS];

      memcpy (some, items + first, sizeof some);
      memcpy (lab_sheet_get_row (&gone, gone.n_rows - 1) + first, some, sizeof some);
      for (guint row = gone.n_rows - 1; row-- > 0;)
        for (gsize i = 0; i < LAB_LANES_IN_REGISTERS; i++)
          some[i] += some[i] >= lab_sheet_get_row (&gone, row)[first + i];
      memcpy (items + first, some, sizeof some);
    }
}

/* The last entry needs no end. */
static void
fill_ends (LabPath path, LabSheet *ends, const LabBag *bag)
{
  gint32 end = 0;

  ends->n_rows = 0;
  for (guint entry = 0; entry + 1 < bag->length; entry++)
    lab_lanes_fill (path, lab_sheet_add_row (ends), LAB_LANES, end += (gint32) bag->weights[entry]);
}

LAB_ON_EACH_PATH (put_in, (LabSheet ends, const gint32 *restrict entries, guint length),
                  (ends, entries, length))
{
  for (gint32 entry = 0; entry < (gint32) ends.n_rows; entry++)
    for (gsize lane = 0; lane < length; lane++)
      lab_sheet_get_row (&ends, entry)[lane] += entries[lane] <= entry;
}

/* Turns each item into its entry. */
LAB_ON_EACH_PATH (take_out, (LabSheet ends, guint length, gint32 *restrict items),
                  (ends, length, items))
{
  for (gsize first = 0; first < length; first += LAB_LANES_IN_REGISTERS)
    {
      gint32 entries[LAB_LANES_IN_REGISTERS] = { 0 };

      for (guint row = 0; row < ends.n_rows; row++)
        for (gsize i = 0; i < LAB_LANES_IN_REGISTERS; i++)
          {
            gint32 *end = lab_sheet_get_row (&ends, row) + first + i;
            gint32 is_past = items[first + i] >= *end;

            entries[i] += is_past;
            *end = (gint32) ((guint32) *end + is_past - 1);
          }
      memcpy (items + first, entries, sizeof entries);
    }
}

static const gint32 *
find_kinds (const Urn *urn, LabDrawing *drawing)
{
  LabPath path = drawing->team->supply->path;
  guint length = drawing->team->length;

  if (urn->has_ends)
    take_out (path, drawing->gone, length, drawing->items);
  else if (urn->bag->keeps_out)
    {
      lab_sheet_add_row (&drawing->gone);
      renumber (path, drawing->gone, length, drawing->items);
    }
  return lab_map_apply (path, urn->kinds, drawing->items, length, drawing->kinds);
}

static const gint32 *
draw_from_stage (const Urn *urn, const LabPlan *plan, LabDrawing *drawing)
{
  guint32 bound = urn->total - (urn->bag->keeps_out ? drawing->index : 0);

  if (drawing->n_in_word == 0 && drawing->column < plan->n_columns)
    {
      lab_team_draw_from_stream (drawing->team, plan->columns[drawing->column], drawing->words);
      drawing->n_in_word = plan->columns[drawing->column++].per_word;
    }
  else if (drawing->n_in_word == 0 && plan->n_columns > 0 && !urn->bag->keeps_out)
    {
      lab_team_draw_words (drawing->team, plan->columns, drawing->words);
      drawing->n_in_word = plan->columns->per_word;
    }
  if (drawing->n_in_word == 0)
    lab_team_draw_below (drawing->team, bound, 0, drawing->items);
  else
    {
      lab_lanes_take (drawing->team->supply->path, drawing->words, drawing->team->length, bound,
                      drawing->items);
      drawing->n_in_word--;
    }
  return find_kinds (urn, drawing);
}

static const gint32 *
draw_from_row (const LabUrns *urns, LabDrawing *drawing)
{
  const LabSequence *sequence = urns->experiment->sequence;
  LabTurn turn = { drawing->index, LAB_NO_KIND };
  const Urn *urn = &urns->urns[lab_sequence_find_bag (sequence, turn) - sequence->bags];

  if (lab_sequence_is_passed_to (sequence, turn))
    {
      fill_ends (drawing->team->supply->path, &drawing->gone, urn->bag);
      for (guint row = turn.index == sequence->n_opening ? 0 : turn.index - 1; row < turn.index;
           row++)
        put_in (drawing->team->supply->path, drawing->gone,
                lab_sheet_get_row (&drawing->history, row), drawing->team->length);
    }
  lab_team_draw_below (drawing->team, lab_sequence_weigh_all (sequence, turn), 0, drawing->items);
  return find_kinds (urn, drawing);
}

/* The test of a word is the quick half of that in lab_random_below(), whose other half takes a
 * division. */
LAB_ON_EACH_PATH (take_each,
                  (guint32 *restrict words, const gint32 *totals, const gint32 *starts,
                   guint length, gint32 *restrict items, gint32 *restrict has_doubt),
                  (words, totals, starts, length, items, has_doubt))
{
  for (gsize lane = 0; lane < length; lane++)
    {
      items[lane] = starts[lane] + (gint32) lab_stream_take (&words[lane], totals[lane]);
      *has_doubt |= words[lane] < (guint32) totals[lane];
    }
}

static void
draw_alone (LabTeam *team, guint place, guint32 bound, gint32 lowest, gint32 *number)
{
  gint32 flags[LAB_LANES] = { 0 };
  LabTeam alone;

  flags[place] = TRUE;
  lab_team_pick (team, flags, &alone);
  lab_team_draw_below (&alone, bound, lowest, number);
  lab_team_rejoin (team, &alone);
}

static const gint32 *
draw_from_chain (const LabUrns *urns, LabDrawing *drawing)
{
  LabPath path = drawing->team->supply->path;
  guint length = drawing->team->length;
  LAB_ALIGNED gint32 rooms[2][LAB_LANES];
  const gint32 *totals = lab_map_apply (path, urns->totals, drawing->lasts, length, rooms[0]);
  const gint32 *starts = lab_map_apply (path, urns->starts, drawing->lasts, length, rooms[1]);
  gint32 has_doubt = FALSE;

  lab_team_draw_words (drawing->team, &(LabStream){ 0 }, drawing->words);
  take_each (path, drawing->words, totals, starts, length, drawing->items, &has_doubt);
  for (guint place = 0; has_doubt && place < length; place++)
    if (drawing->words[place] < -(guint32) totals[place] % totals[place])
      draw_alone (drawing->team, place, totals[place], starts[place], &drawing->items[place]);
  return lab_map_apply (path, urns->kinds, drawing->items, length, drawing->kinds);
}

const gint32 *
lab_urns_draw (const LabUrns *urns, LabDrawing *drawing)
{
  const Urn *first = &urns->urns[drawing->bag];

  if (drawing->index == 0)
    {
      drawing->column = drawing->n_in_word = drawing->gone.n_rows = 0;
      if (first->has_ends)
        fill_ends (drawing->team->supply->path, &drawing->gone, first->bag);
    }
  if (urns->experiment->sequence == NULL)
    return draw_from_stage (first, &urns->plans[drawing->bag], drawing);
  return urns->kinds != NULL && drawing->index > 0 ? draw_from_chain (urns, drawing)
                                                   : draw_from_row (urns, drawing);
}
