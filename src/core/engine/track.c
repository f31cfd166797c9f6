#include "core/engine/track-private.h"

#include <math.h>
#include <string.h>

#include "core/base/map.h"
#include "core/engine/urns-private.h"
#include "core/experiment/measures.h"
#include "core/experiment/rules.h"

#define MOST_SORTED 500
/* Where few trials have the same results in order, counting those twice costs more than lanes gain.
 */
#define MOST_ORDERS 1e5

struct LabTrack
{
  const LabExperiment *experiment;
  LabUrns *urns;
  LabSees sees; /* Of the rule and the measure */
  gboolean keeps_lasts;
  gboolean keeps_history;
  guint32 most_draws; /* The drawer takes over a longer trial */
  LabMap *numbers;    /* By kind, or NULL */
  LabMap *are_counted;
};

/* The working memory of one thread. */
typedef struct
{
  LabLaneMemories memories; /* For the results in order, a value has the kinds as its digits */
  LabLaneMemories ended;
  gint64 watches[LAB_LANES];
  gint32 numbers[LAB_LANES];
  gint32 are_counted[LAB_LANES];
  gint32 n_before[LAB_LANES];
  LabSupply supply;
  LabDrawing drawing;

  LabSheet ranks;   /* The numbers that came, for a measure that sorts them */
  guint32 *tallies; /* By lane and kind, or NULL */
  const LabTrack *track;
  LabDrawer *drawer;
  LabCounts **raws; /* Not yet reduced */
  LabCounts *const *counts;
  guint entry; /* Which of those are being added to */
} Worker;

static gboolean
map_kinds (LabTrack *track)
{
  const LabExperiment *experiment = track->experiment;
  g_autofree gint32 *values = g_new (gint32, experiment->kinds.length);
  gboolean has_numbers =
      experiment->kinds.numbers != NULL
      && (track->sees & LAB_SEES_NUMBER || experiment->measure->gives == LAB_GIVES_KIND);

  for (guint kind = 0; has_numbers && kind < experiment->kinds.length; kind++)
    if ((values[kind] = (gint32) experiment->kinds.numbers[kind])
        != experiment->kinds.numbers[kind])
      return FALSE;
  track->numbers = has_numbers ? lab_map_new (values, NULL, experiment->kinds.length) : NULL;
  for (guint kind = 0; experiment->is_counted != NULL && kind < experiment->kinds.length; kind++)
    values[kind] = experiment->is_counted[kind];
  track->are_counted =
      experiment->is_counted != NULL ? lab_map_new (values, NULL, experiment->kinds.length) : NULL;
  return TRUE;
}

static guint32
find_most_draws (const LabExperiment *experiment)
{
  if (experiment->measure->gives == LAB_GIVES_ORDER)
    return (guint32) (62 / log2 (MAX (experiment->kinds.length, 2)));
  if (experiment->measure->sees & LAB_SEES_RANK)
    return MIN (experiment->n_draws, MOST_SORTED);
  return G_MAXINT32 / 4;
}

/* Whether comparing a draw with all earlier ones is quicker than a tally of kinds, which must be
 * cleared for each trial. Both sides are nanoseconds for a trial of the mean length, which says too
 * little under the other rules. */
static gboolean
prefers_comparing (const LabExperiment *experiment, double length)
{
  return length * length / 60 < length + experiment->kinds.length / 4.0
         && (experiment->n_draws > 0 || experiment->rule == lab_rule_get (LAB_RULE_REPEAT));
}

LabTrack *
lab_track_new (const LabExperiment *experiment, const LabPlan *plans)
{
  LabTrack *track = g_new0 (LabTrack, 1);
  double length = lab_plans_find_length (plans, experiment->last->n_bags);

  *track = (LabTrack){ experiment, lab_urns_new (experiment, plans),
                       experiment->rule->sees | experiment->measure->sees,
                       .most_draws = find_most_draws (experiment) };
  if (track->urns == NULL || length > track->most_draws || !map_kinds (track)
      || (experiment->measure->gives == LAB_GIVES_ORDER
          && pow (experiment->kinds.length, experiment->n_draws > 0 ? length : 2 * length)
                 > MOST_ORDERS))
    {
      lab_track_free (track);
      return NULL;
    }
  track->keeps_lasts = ((track->sees | lab_urns_get_needs (track->urns)) & LAB_SEES_NEIGHBOR) != 0;
  track->keeps_history =
      lab_urns_get_needs (track->urns) & LAB_SEES_TIMES
      || (track->sees & LAB_SEES_TALLY && prefers_comparing (experiment, length));
  return track;
}

void
lab_track_free (LabTrack *track)
{
  g_clear_pointer (&track->urns, lab_urns_free);
  g_clear_pointer (&track->numbers, lab_map_free);
  g_clear_pointer (&track->are_counted, lab_map_free);
  g_free (track);
}

LAB_ON_EACH_PATH (compare_with_history,
                  (LabSheet history, const gint32 *kinds, guint length, gint32 *restrict n_before),
                  (history, kinds, length, n_before))
{
  for (gsize first = 0; first < length; first += LAB_LANES_IN_REGISTERS)
    {
      gint32 n_equal[LAB_LANES_IN_REGISTERS] = { 0 };

      for (guint row = 0; row < history.n_rows; row++)
        for (gsize i = 0; i < LAB_LANES_IN_REGISTERS; i++)
          n_equal[i] += kinds[first + i] == lab_sheet_get_row (&history, row)[first + i];
      memcpy (n_before + first, n_equal, sizeof n_equal);
    }
}

static void
count_in_tallies (const gint32 *lanes, const gint32 *kinds, guint length, gsize n_kinds,
                  guint32 *restrict tallies, gint32 *restrict n_before)
{
  for (gsize place = 0; place < length; place++)
    n_before[place] = (gint32) tallies[lanes[place] * n_kinds + kinds[place]]++;
}

static LabLaneDraws
draw (Worker *worker)
{
  const LabTrack *track = worker->track;
  LabDrawing *drawing = &worker->drawing;
  LabPath path = worker->supply.path;
  LabLaneDraws draws = { &track->experiment->last->bags[drawing->bag],
                         drawing->index,
                         drawing->team->length,
                         lab_urns_draw (track->urns, drawing),
                         worker->numbers,
                         worker->are_counted,
                         worker->n_before,
                         drawing->lasts };

  if (track->numbers != NULL)
    draws.numbers =
        lab_map_apply (path, track->numbers, draws.kinds, draws.length, worker->numbers);
  if (track->are_counted != NULL)
    draws.are_counted =
        lab_map_apply (path, track->are_counted, draws.kinds, draws.length, worker->are_counted);
  if (worker->tallies != NULL)
    count_in_tallies (drawing->team->lanes, draws.kinds, draws.length,
                      track->experiment->kinds.length, worker->tallies, worker->n_before);
  else if (track->sees & LAB_SEES_TALLY)
    compare_with_history (path, drawing->history, draws.kinds, draws.length, worker->n_before);
  return draws;
}

LAB_ON_EACH_PATH (append_digits,
                  (const gint32 *kinds, guint length, gint64 base, gint64 *restrict values),
                  (kinds, length, base, values))
{
  for (gsize lane = 0; lane < length; lane++)
    values[lane] = values[lane] * base + kinds[lane];
}

static void
measure (Worker *worker, const LabLaneDraws *draws)
{
  const LabExperiment *experiment = worker->track->experiment;
  LabPath path = worker->supply.path;
  gsize size = draws->length * sizeof (gint32);

  if (experiment->measure->gives == LAB_GIVES_ORDER)
    append_digits (path, draws->kinds, draws->length, experiment->kinds.length,
                   worker->memories.values);
  else if (!(experiment->measure->sees & LAB_SEES_RANK))
    lab_measure_step_lanes (path, experiment, draws, &worker->memories);
  else
    {
      memcpy (lab_sheet_add_row (&worker->ranks), draws->numbers, size);
      if (draws->index + 1 == experiment->n_draws)
        lab_measure_step_lanes_by_rank (path, experiment, *draws, &worker->ranks,
                                        &worker->memories);
    }
  if (worker->track->keeps_lasts)
    memcpy (worker->drawing.lasts, draws->kinds, size);
  if (worker->track->keeps_history)
    memcpy (lab_sheet_add_row (&worker->drawing.history), draws->kinds, size);
}

/* The raw value of results in order has their number as its divisor. */
static void
count_ended (Worker *worker, const LabLaneDraws *lasts, LabLaneMemories *memories,
             const gint32 *lanes)
{
  const LabExperiment *experiment = worker->track->experiment;
  gboolean is_order = experiment->measure->gives == LAB_GIVES_ORDER;
  LAB_ALIGNED gint64 numbers[LAB_LANES];
  gint64 divisor = is_order ? lasts->index + 1
                            : lab_measure_finish_lanes (worker->supply.path, experiment, lasts,
                                                        memories, numbers);

  lab_counts_add_all (worker->supply.path, worker->raws[worker->entry],
                      is_order ? memories->values : numbers, lasts->length, divisor,
                      worker->supply.first, lanes);
}

static void
remove_from_sheet (const LabSheet *sheet, guint length, const gint32 *places, guint n_places)
{
  for (guint row = 0; row < sheet->n_rows; row++)
    lab_team_remove_from (lab_sheet_get_row (sheet, row), length, places, n_places);
}

static void
end_some (Worker *worker, LabLaneDraws draws, const gint32 *places, guint n_places)
{
  LabDrawing *drawing = &worker->drawing;
  LabTeam *team = drawing->team;
  gint32 lanes[LAB_LANES];
  gint32 kinds[LAB_LANES];
  gint32 numbers[LAB_LANES];

  /* From the back, so that no trial that ends is moved. */
  for (guint i = n_places, last = team->length; i-- > 0;)
    {
      gsize place = places[i];

      last--;
      kinds[i] = draws.kinds[place];
      numbers[i] = draws.numbers[place];
      lanes[i] = team->lanes[place];
      worker->ended.values[i] = worker->memories.values[place];
      worker->ended.asides[i] = worker->memories.asides[place];
      worker->memories.values[place] = worker->memories.values[last];
      worker->memories.asides[place] = worker->memories.asides[last];
      worker->watches[place] = worker->watches[last];
      drawing->words[place] = drawing->words[last];
      drawing->lasts[place] = drawing->lasts[last];
    }
  remove_from_sheet (&drawing->history, team->length, places, n_places);
  remove_from_sheet (&drawing->gone, team->length, places, n_places);
  lab_team_remove (team, places, n_places);
  draws.length = n_places;
  draws.kinds = kinds;
  draws.numbers = numbers;
  count_ended (worker, &draws, &worker->ended, lanes);
}

static void
start_trials (Worker *worker, LabTeam *team, guint bag)
{
  LabDrawing *drawing = &worker->drawing;

  drawing->team = team;
  drawing->bag = bag;
  drawing->index = drawing->history.n_rows = worker->ranks.n_rows = 0;
  if (worker->track->keeps_lasts)
    memset (drawing->lasts, 0xFF, team->length * sizeof *drawing->lasts);
  if (worker->track->experiment->n_draws == 0)
    memset (worker->watches, 0, team->length * sizeof *worker->watches);
  lab_measure_start_lanes (worker->supply.path, worker->track->experiment, team->length,
                           &worker->memories);
}

/* Uses the team up. */
static void
run_trials (Worker *worker, LabTeam *team, guint bag)
{
  const LabExperiment *experiment = worker->track->experiment;
  LabPath path = worker->supply.path;

  start_trials (worker, team, bag);
  for (; team->length > 0 && worker->drawing.index < worker->track->most_draws;
       worker->drawing.index++)
    {
      LabLaneDraws draws = draw (worker);
      LAB_ALIGNED gint32 ends[LAB_LANES];
      LAB_ALIGNED gint32 places[LAB_LANES];
      guint n_ended = 0;

      if (experiment->n_draws == 0)
        {
          lab_rule_step_lanes (path, experiment, &draws, worker->watches, ends);
          n_ended = lab_lanes_select (path, ends, draws.length, places);
        }
      measure (worker, &draws);
      if (draws.index + 1 == experiment->n_draws
          || (draws.bag->keeps_out && draws.index + 1 == draws.bag->total))
        {
          count_ended (worker, &draws, &worker->memories, team->lanes);
          return;
        }
      if (n_ended > 0)
        end_some (worker, draws, places, n_ended);
    }
  lab_drawer_count (worker->drawer, team, worker->counts[worker->entry]);
}

/* Flags the lanes of a group, and finds the next one that any has, or -1. */
LAB_ON_EACH_PATH (flag_group,
                  (const gint32 *groups, guint length, gint32 group, gint32 *restrict flags,
                   gint32 *restrict next),
                  (groups, length, group, flags, next))
{
  guint32 nearest = G_MAXUINT32;

  for (gsize lane = 0; lane < length; lane++)
    {
      guint32 beyond = groups[lane] - group - 1;

      flags[lane] = groups[lane] == group;
      nearest = MIN (nearest, beyond);
    }
  *next = nearest <= G_MAXINT32 ? group + 1 + (gint32) nearest : -1;
}

static void
run_stages (Worker *worker, LabTeam *team, gboolean by_entry)
{
  LAB_ALIGNED gint32 groups[LAB_LANES];
  LAB_ALIGNED gint32 flags[LAB_LANES];
  LabTeam picked;

  lab_urns_draw_first (worker->track->urns, team, by_entry, groups);
  for (gint32 group = 0, next; group >= 0; group = next)
    {
      flag_group (worker->supply.path, groups, team->length, group, flags, &next);
      lab_team_pick (team, flags, &picked);
      worker->entry = by_entry ? group : 0;
      run_trials (worker, &picked,
                  by_entry ? worker->track->experiment->last->bag_after[group] : (guint) group);
    }
}

static LabValue
complete (const LabTrack *track, LabValue raw)
{
  guint n_kinds = track->experiment->kinds.length;
  LabValue value = raw;
  guint16 kinds[64];

  if (track->experiment->measure->gives == LAB_GIVES_ORDER)
    {
      for (gint64 i = raw.divisor; i-- > 0; raw.number /= n_kinds)
        kinds[i] = raw.number % n_kinds;
      value = lab_order_encode (n_kinds, kinds, raw.divisor);
    }
  else if (raw.divisor > 1)
    value = lab_value_fraction (raw.number, raw.divisor);
  return value;
}

void
lab_track_count (const LabTrack *track, LabPath path, LabDrawer *drawer, guint64 seed,
                 guint64 first, guint64 end, LabCounts *const *counts, guint n_counts)
{
  Worker *worker = g_aligned_alloc0 (1, sizeof *worker, G_ALIGNOF (Worker));
  gsize n_tallies =
      track->sees & LAB_SEES_TALLY && !track->keeps_history ? track->experiment->kinds.length : 0;
  g_autofree guint32 *tallies = g_new (guint32, n_tallies * MIN (LAB_LANES, end - first + 3));
  g_autofree LabCounts **raws = g_new (LabCounts *, n_counts);

  worker->supply.path = path;
  worker->supply.seed = seed;
  worker->supply.use = LAB_USE_EXPERIMENT_REST;
  worker->track = track;
  worker->drawer = drawer;
  worker->tallies = tallies;
  worker->raws = raws;
  worker->counts = counts;
  for (guint i = 0; i < n_counts; i++)
    raws[i] = lab_counts_new ();
  /* Four trials share the blocks of their first words. */
  for (guint64 start = first - first % 4; start < end; start += LAB_LANES)
    {
      guint length = MIN (end - start, LAB_LANES);
      LabTeam team;

      lab_team_start (&team, &worker->supply, MAX (first, start) - start, length);
      worker->supply.first = start;
      if (tallies != NULL)
        memset (tallies, 0, n_tallies * length * sizeof *tallies);
      if (track->experiment->n_picks > 0)
        run_stages (worker, &team, n_counts > 1);
      else
        run_trials (worker, &team, 0);
    }

  for (guint i = 0; i < n_counts; i++)
    {
      g_autoptr (LabHistogram) raw = lab_counts_end (raws[i]);

      for (gsize row = 0; row < raw->length; row++)
        lab_counts_add (counts[i], complete (track, raw->values[row]),
                        raw->below[row + 1] - raw->below[row], raw->trials[row]);
    }
  lab_sheet_clear (&worker->drawing.history);
  lab_sheet_clear (&worker->drawing.gone);
  lab_sheet_clear (&worker->ranks);
  g_aligned_free (worker);
}
