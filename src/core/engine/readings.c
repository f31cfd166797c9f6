#include "core/engine/readings-private.h"

#include "core/base/reals.h"
#include "core/base/sheet.h"
#include "core/base/words.h"
#include "core/engine/tails.h"

/* A block of words serves so many trials. */
#define GROUP 4

typedef struct
{
  LabPath path;
  const LabExperiment *experiment;
  guint64 seed;
  LabSheet draws; /* A row for each, if they are kept; else two rows */
  gboolean keeps_draws;
} Reader;

static Reader
start_reading (LabPath path, const LabExperiment *experiment, guint64 seed)
{
  gboolean keeps_draws = (experiment->measure->sees & LAB_SEES_RANK) != 0;

  return (Reader){ path, experiment, seed,
                   lab_sheet_make (keeps_draws ? experiment->n_draws + 1 : 2), keeps_draws };
}

static gint32 *
get_row (const Reader *reader, guint draw)
{
  return lab_sheet_get_row (&reader->draws, reader->keeps_draws ? draw : draw % 2);
}

/* Normal draws come in pairs, so every second one is there already. */
static const gint32 *
make_draws (const Reader *reader, guint64 first, guint length, guint draw)
{
  gboolean is_normal = reader->experiment->measurement->curve == LAB_CURVE_NORMAL;
  LAB_ALIGNED guint32 words[2][LAB_LANES];

  if (is_normal && draw % 2 == 1)
    return get_row (reader, draw);
  for (guint i = 0; i < (is_normal ? 2 : 1); i++)
    lab_words_draw_blocks (
        reader->path, &(LabBlocks){ reader->seed, LAB_USE_MEASUREMENT, first / GROUP, draw + i },
        (length + GROUP - 1) / GROUP, words[i]);
  if (is_normal)
    lab_reals_make_normal (reader->path, words[0], words[1], length, get_row (reader, draw),
                           get_row (reader, draw + 1));
  else
    lab_reals_make_uniform (reader->path, words[0], length, get_row (reader, draw));
  return get_row (reader, draw);
}

LAB_ON_EACH_PATH (stretch,
                  (const gint64 *numbers, guint length, LabGauge gauge, double *restrict values),
                  (numbers, length, gauge, values))
{
  for (gsize lane = 0; lane < length; lane++)
    values[lane] = gauge.middle + gauge.scale * (double) numbers[lane];
}

/* The table of measures works on the whole numbers, since its results only shift and stretch with
 * them. */
static void
measure (const Reader *reader, guint64 first, guint length, double *values)
{
  const LabExperiment *experiment = reader->experiment;
  LabMeasureId id = experiment->measurement->measure;
  LabGauge gauge = lab_measurement_get_gauge (experiment->measurement);
  double middle =
      gauge.middle * (id == LAB_MEASURE_TOTAL ? experiment->n_draws : id != LAB_MEASURE_RANGE);
  gboolean has_ranks = (experiment->measure->sees & LAB_SEES_RANK) != 0;
  LabLaneDraws draws;
  LabLaneMemories memories;
  LAB_ALIGNED gint64 numbers[LAB_LANES];

  lab_measure_start_lanes (reader->path, experiment, length, &memories);
  for (guint draw = 0; draw == 0 || draw < experiment->n_draws; draw++)
    {
      const gint32 *row = make_draws (reader, first, length, draw);

      draws = (LabLaneDraws){ experiment->last->bags, draw, length, row, row, row, row, row };
      if (!has_ranks)
        lab_measure_step_lanes (reader->path, experiment, &draws, &memories);
    }
  if (has_ranks)
    lab_measure_step_lanes_by_rank (reader->path, experiment, draws,
                                    &(LabSheet){ reader->draws.cells, experiment->n_draws },
                                    &memories);
  gauge.scale /=
      (double) lab_measure_finish_lanes (reader->path, experiment, &draws, &memories, numbers);
  stretch (reader->path, numbers, length, (LabGauge){ middle, gauge.scale }, values);
}

/* That does not hold for a product. */
static void
multiply (const Reader *reader, guint64 first, guint length, double *values)
{
  LabGauge gauge = lab_measurement_get_gauge (reader->experiment->measurement);

  for (gsize lane = 0; lane < length; lane++)
    values[lane] = 1;
  for (guint draw = 0; draw < reader->experiment->n_draws; draw++)
    {
      const gint32 *row = make_draws (reader, first, length, draw);

      for (gsize lane = 0; lane < length; lane++)
        values[lane] *= gauge.middle + gauge.scale * row[lane];
    }
}

LAB_ON_EACH_PATH (round_down,
                  (const double *values, guint length, double per_one, gint64 *restrict ticks),
                  (values, length, per_one, ticks))
{
  for (gsize lane = 0; lane < length; lane++)
    {
      double exact = values[lane] * per_one;

      ticks[lane] = (gint64) exact - ((double) (gint64) exact > exact);
    }
}

/* The first trial starts a group. */
static void
read_ticks (const Reader *reader, LabValue tick, guint64 first, guint length, gint64 *ticks)
{
  double per_one = (double) tick.divisor / (double) tick.number;
  LAB_ALIGNED double values[LAB_LANES];

  (reader->experiment->measurement->measure == LAB_MEASURE_PRODUCT ? multiply : measure) (
      reader, first, length, values);
  round_down (reader->path, values, length, per_one, ticks);
}

LabTrial *
lab_readings_dup_trial (const LabExperiment *experiment, guint64 seed, guint64 index)
{
  Reader reader = start_reading (LAB_PATH_PORTABLE, experiment, seed);
  LabGauge gauge = lab_measurement_get_gauge (experiment->measurement);
  LabValue tick = lab_measurement_get_tick (experiment->measurement);
  LabTrial trial = { experiment->n_draws, g_new0 (guint16, experiment->n_draws),
                     .readings = g_new (double, experiment->n_draws) };
  guint lane = index % GROUP;
  gint64 ticks[GROUP];

  read_ticks (&reader, tick, index - lane, GROUP, ticks);
  trial.value = lab_ticks_to_value (tick, ticks[lane]);
  for (guint draw = 0; draw < experiment->n_draws; draw++)
    trial.readings[draw] =
        gauge.middle + gauge.scale * make_draws (&reader, index - lane, GROUP, draw)[lane];
  lab_sheet_clear (&reader.draws);
  return g_memdup2 (&trial, sizeof trial);
}

static void
add_edge (LabEdges *edges, LabValue tick, LabValue bound)
{
  gint64 edge = lab_ticks_reach (tick, bound);
  guint place = edges->length;

  for (guint i = 0; i < edges->length; i++)
    if (edges->ticks[i] == edge)
      return;
  if (edge % LAB_TICKS_IN_A_CELL == 0)
    return;
  for (edges->length++; place > 0 && edges->ticks[place - 1] > edge; place--)
    edges->ticks[place] = edges->ticks[place - 1];
  edges->ticks[place] = edge;
}

void
lab_edges_add (LabEdges *edges, const LabExperiment *experiment, const LabQuestion *question)
{
  LabTails tails;
  LabValue tick;

  if (experiment->measurement == NULL || question == NULL)
    return;
  tick = lab_measurement_get_tick (experiment->measurement);
  add_edge (edges, tick, question->low);
  add_edge (edges, tick, question->value);
  if (question->cutoff.sides == LAB_SIDES_NONE)
    return;
  tails = lab_tails_find (experiment, &question->cutoff, NULL, NULL);
  if (tails.low.is_cut)
    add_edge (edges, tick, tails.low.last);
  if (tails.high.is_cut)
    add_edge (edges, tick, tails.high.last);
}

/* Parts are numbered as cells are, but each edge takes a number too. */
static gint64
find_start (const LabEdges *edges, gint64 part)
{
  for (guint i = 0; i < edges->length; i++)
    {
      gint64 of_edge = lab_ticks_find_cell (edges->ticks[i]) + i + 1;

      if (part <= of_edge)
        return part == of_edge ? edges->ticks[i] : (part - i) * LAB_TICKS_IN_A_CELL;
    }
  return (part - edges->length) * LAB_TICKS_IN_A_CELL;
}

/* Also adds the ticks to a sum, modulo 2^64. */
LAB_ON_EACH_PATH (find_parts,
                  (LabEdges edges, const gint64 *ticks, guint length, gint64 *restrict parts,
                   guint64 *restrict sum),
                  (edges, ticks, length, parts, sum))
{
  for (gsize lane = 0; lane < length; lane++)
    {
      parts[lane] = lab_ticks_find_cell (ticks[lane]);
      *sum += ticks[lane];
    }
  for (guint i = 0; i < edges.length; i++)
    for (gsize lane = 0; lane < length; lane++)
      parts[lane] += ticks[lane] >= edges.ticks[i];
}

void
lab_readings_count (LabPath path, const LabExperiment *experiment, const LabEdges *edges,
                    guint64 seed, guint64 first, guint64 end, LabCounts *counts)
{
  guint64 start = first - first % GROUP;
  Reader reader = start_reading (path, experiment, seed);
  LabValue tick = lab_measurement_get_tick (experiment->measurement);
  LabCounts *by_part = lab_counts_new ();
  g_autoptr (LabHistogram) histogram = NULL;
  guint64 excess = 0;

  for (; start < end; start += LAB_LANES, first = start)
    {
      guint length = MIN (end - start, LAB_LANES);
      guint n_skipped = first - start;
      LAB_ALIGNED gint64 ticks[LAB_LANES];
      LAB_ALIGNED gint64 parts[LAB_LANES];

      read_ticks (&reader, tick, start, length, ticks);
      find_parts (path, *edges, ticks + n_skipped, length - n_skipped, parts, &excess);
      lab_counts_add_all (path, by_part, parts, length - n_skipped, 1, first, lab_lanes_in_order);
    }
  lab_sheet_clear (&reader.draws);

  histogram = lab_counts_end (by_part);
  for (gsize row = 0; row < histogram->length; row++)
    {
      gint64 n_ticks = find_start (edges, histogram->values[row].number);
      guint64 count = histogram->below[row + 1] - histogram->below[row];

      lab_counts_add (counts, lab_ticks_to_value (tick, n_ticks), count, histogram->trials[row]);
      excess -= n_ticks * count;
    }
  lab_counts_add_excess (counts, excess, lab_value_to_double (tick));
}
