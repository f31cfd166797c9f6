#include "report/experiment/bins-private.h"

#include <math.h>

#include "core/experiment/law.h"

enum
{
  MOST_SINGLE = 64,
  MOST_UNTRIMMED = 21,
  MOST_GROUPS = 50,
  MOST_SPARSE = 16,
  MOST_FREQUENT = 20,
  MOST_SAMPLED = 2000,
  MOST_DRAWS_BESIDE_ONE = 100
};

#define THIN_REAL_TAIL 1e-4

/* Up to here the lattice's arithmetic is exact, in doubles too. */
#define LARGEST_POINT 1e15

#define BIN(bins, i) g_array_index ((bins)->bins, LabBin, i)

static void
add_row (LabBins *bins, const LabValues *values, gsize row)
{
  LabValue value = lab_values_get (values, row);
  LabBin bin = { value, value, value, row, lab_values_count (values, row), NAN };

  if (values->distribution != NULL)
    {
      LabChance chance = lab_distribution_get_chance (values->distribution, row, LAB_TAIL_EXACTLY);

      bin.chance = chance.exponent == 0 ? chance.value : 0;
    }
  g_array_append_val (bins->bins, bin);
}

static void
list_most_frequent (LabBins *bins, const LabValues *values)
{
  const LabHistogram *histogram = lab_run_get_histogram (values->run);
  struct
  {
    gsize row;
    guint64 count;
  } top[MOST_FREQUENT + 1];
  guint length = 0;

  for (gsize row = 0; row < histogram->length; row++)
    {
      guint64 count = histogram->below[row + 1] - histogram->below[row];
      guint i = length;

      for (; i > 0 && top[i - 1].count < count; i--)
        top[i] = top[i - 1];
      top[i].row = row;
      top[i].count = count;
      length = MIN (length + 1, MOST_FREQUENT);
    }
  for (guint i = 0; i < length; i++)
    {
      gsize row = lab_values_locate (values, histogram->values[top[i].row]);

      if (row < values->length - values->has_rest)
        add_row (bins, values, row);
    }
  bins->is_partial = TRUE;
}

static void
widen (LabValue *low, LabValue *high, LabValue value)
{
  *low = lab_value_compare (value, *low) < 0 ? value : *low;
  *high = lab_value_compare (value, *high) > 0 ? value : *high;
}

/* All that came, and all but the thin tails of the theory. */
static void
find_range (const LabValues *values, const LabQuestion *question, LabValue *low, LabValue *high)
{
  const LabHistogram *histogram = lab_run_get_histogram (values->run);
  gsize length = values->length - values->has_rest;
  LabRows body = length > MOST_UNTRIMMED || values->has_rest
                     ? lab_values_find_body (values, values->has_rest ? 1e-3 : 1e-5)
                     : (LabRows){ 0, length };

  *low = lab_values_get (values, MIN (body.first, length - 1));
  *high = lab_values_get (values, MIN (body.end, length) - 1);
  if (histogram->length > 0)
    {
      widen (low, high, histogram->values[0]);
      widen (low, high, histogram->values[histogram->length - 1]);
    }
  for (guint i = 0; question != NULL && i < 2; i++)
    {
      LabValue end = i == 0 ? question->low : question->value;

      if (lab_value_compare (end, lab_values_get (values, 0)) >= 0
          && lab_value_compare (end, lab_values_get (values, length - 1)) <= 0)
        widen (low, high, end);
    }
}

/* Finds the coarsest lattice of the first values: they are stride / unit apart, or a multiple. */
static gboolean
find_lattice (const LabValues *values, const LabKept *kept, double size, gint64 *unit,
              gint64 *stride)
{
  gsize length = MIN (values->length - values->has_rest, MOST_SAMPLED);
  LabValue first = lab_values_get (values, 0);

  *unit = 1;
  *stride = 0;
  for (gsize row = 0; row < length + (kept != NULL ? kept->length : 0); row++)
    {
      LabValue value = row < length ? lab_values_get (values, row) : kept->values[row - length];
      gint64 factor = value.divisor / (gint64) lab_value_gcd (*unit, value.divisor);

      size = fmax (size, fabs (lab_value_to_double (value)));
      if ((double) *unit * (double) factor * fmax (size, 1e6) > LARGEST_POINT)
        return FALSE;
      *unit *= factor;
      *stride =
          (gint64) lab_value_gcd (*stride * factor, value.number * (*unit / value.divisor)
                                                        - first.number * (*unit / first.divisor));
    }
  /* A few trials do not show the lattice yet. */
  *stride = values->distribution != NULL ? MAX (*stride, 1) : 1;
  return TRUE;
}

static gint64
round_up (double least)
{
  gint64 power = 1;

  while (10.0 * (double) power < least)
    power *= 10;
  return power
         * (least <= (double) power         ? 1
            : least <= 2.0 * (double) power ? 2
            : least <= 5.0 * (double) power ? 5
                                            : 10);
}

static gint64
divide_down (gint64 number, gint64 divisor)
{
  return number / divisor - (number % divisor < 0);
}

static double
find_tail (const LabDistribution *distribution, LabRows rows)
{
  LabChance chance = lab_distribution_get_chance_of (distribution, rows);

  return chance.exponent == 0 ? chance.value : 0;
}

/* A difference of the two smaller tails keeps its digits. */
static double
find_chance (const LabValues *values, const LabBin *bin)
{
  const LabDistribution *distribution = values->distribution;
  LabRows from;
  LabRows past;

  if (distribution == NULL)
    return NAN;
  from = lab_distribution_find (distribution, LAB_TAIL_AT_LEAST, bin->first);
  past = lab_distribution_find (distribution, LAB_TAIL_AT_LEAST, bin->end);
  if (values->has_rest && from.first == values->length - 1)
    return NAN;
  if (find_tail (distribution, from) < 0.5)
    return find_tail (distribution, from) - find_tail (distribution, past);
  return find_tail (distribution, (LabRows){ 0, values->length - (past.end - past.first) })
         - find_tail (distribution, (LabRows){ 0, values->length - (from.end - from.first) });
}

static guint64
count_bin (const LabHistogram *histogram, const LabBin *bin)
{
  return lab_histogram_count (histogram, LAB_TAIL_AT_LEAST, bin->first)
         - lab_histogram_count (histogram, LAB_TAIL_AT_LEAST, bin->end);
}

static LabValue
find_kept_end (const LabKept *kept, gboolean is_high)
{
  double end = lab_kept_find_end (kept, is_high);

  for (gsize row = 0; row < kept->length; row++)
    if (lab_value_to_double (kept->values[row]) == end)
      return kept->values[row];
  return lab_value_whole ((gint64) (is_high ? ceil (end) : floor (end)));
}

static gboolean
make_scale (LabBins *bins, const LabValues *values, const LabQuestion *question,
            const LabKept *kept)
{
  const LabHistogram *histogram = lab_run_get_histogram (values->run);
  LabValue low;
  LabValue high;
  double size;
  double span;
  double n_points;
  gint64 unit;
  gint64 stride;
  gint64 offset = 0;
  gint64 width;

  find_range (values, question, &low, &high);
  if (kept != NULL)
    {
      widen (&low, &high, find_kept_end (kept, FALSE));
      widen (&low, &high, find_kept_end (kept, TRUE));
    }
  size = fmax (fabs (lab_value_to_double (low)), fabs (lab_value_to_double (high)));
  span = lab_value_to_double (high) - lab_value_to_double (low);
  if (find_lattice (values, kept, size, &unit, &stride))
    offset =
        lab_values_get (values, 0).number * (unit / lab_values_get (values, 0).divisor) % stride;
  else
    {
      unit = size < 1e9 ? 1000000 : 1;
      stride = 1;
      bins->is_grouped = TRUE;
    }
  n_points = round (span * (double) unit / (double) stride) + 1;
  if (size > 1e18
      || (n_points > MOST_SINGLE && values->distribution != NULL && values->length <= MOST_SPARSE
          && kept == NULL))
    return FALSE;

  bins->n_points = n_points > MOST_SINGLE ? round_up (n_points / MOST_GROUPS) : 1;
  bins->is_grouped |= bins->n_points > 1;
  width = bins->n_points * stride;
  /* Where the values start in view, the first bin starts with them, and holds as many as the rest.
   */
  if (bins->n_points > 1 && values->distribution != NULL
      && lab_value_equal (low, lab_values_get (values, 0)) && unit % low.divisor == 0)
    offset = low.number * (unit / low.divisor) % width;
  bins->first_step =
      divide_down ((gint64) llround (lab_value_to_double (low) * (double) unit) - offset, width);
  if (lab_value_compare (lab_value_fraction (offset + bins->first_step * width, unit), low) > 0)
    bins->first_step--;
  bins->origin = (double) (offset + bins->first_step * width) / (double) unit;
  bins->spacing = (double) stride / (double) unit;

  for (gint64 point = offset + bins->first_step * width;
       lab_value_compare (lab_value_fraction (point, unit), high) <= 0; point += width)
    {
      LabBin bin = { lab_value_fraction (point, unit),
                     lab_value_fraction (point + width - stride, unit),
                     lab_value_fraction (point + width, unit) };

      bin.count = count_bin (histogram, &bin);
      bin.chance = find_chance (values, &bin);
      g_array_append_val (bins->bins, bin);
    }
  return TRUE;
}

gboolean
lab_bins_show_one_draw (const LabExperiment *experiment)
{
  const LabMeasurement *measurement = experiment->measurement;

  return measurement != NULL && measurement->n_draws > 1
         && measurement->n_draws <= MOST_DRAWS_BESIDE_ONE
         && (measurement->measure == LAB_MEASURE_MEAN
             || measurement->measure == LAB_MEASURE_MEDIAN);
}

static void
stretch (double ends[2], double value)
{
  ends[0] = fmin (ends[0], value);
  ends[1] = fmax (ends[1], value);
}

/* The ends are above each other if there is nothing to show. A bound far from all values is left
 * out. */
static void
find_real_range (const LabValues *values, const LabQuestion *question, const LabKept *kept,
                 double ends[2])
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (values->run);
  const LabHistogram *histogram = lab_run_get_histogram (values->run);
  LabMeasurement single = lab_measurement_get_single (experiment->measurement);

  ends[0] = INFINITY;
  ends[1] = -INFINITY;
  for (gboolean is_high = FALSE; is_high <= TRUE; is_high++)
    {
      if (values->law != NULL)
        stretch (ends, lab_law_find_bound (values->law, THIN_REAL_TAIL, is_high));
      if (histogram->length > 0)
        stretch (ends,
                 lab_value_to_double (histogram->values[is_high ? histogram->length - 1 : 0]));
      if (kept != NULL)
        stretch (ends, lab_kept_find_end (kept, is_high));
      if (lab_bins_show_one_draw (experiment))
        stretch (ends, lab_law_find_bound (&single, 30 * THIN_REAL_TAIL, is_high));
    }
  for (guint i = 0; question != NULL && i < question->outcomes->len; i++)
    {
      double bound =
          lab_value_to_double (g_array_index (question->outcomes, LabNamedValue, i).value);

      if (fabs (2 * bound - ends[0] - ends[1]) < 2 * (ends[1] - ends[0])
          && (values->law == NULL
              || (bound > lab_law_find_end (values->law, FALSE)
                  && bound < lab_law_find_end (values->law, TRUE))))
        stretch (ends, bound);
    }
}

/* A bin is a round number of cells. */
static void
make_continuous (LabBins *bins, const LabValues *values, const LabQuestion *question,
                 const LabKept *kept)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (values->run);
  const LabHistogram *histogram = lab_run_get_histogram (values->run);
  LabValue cell =
      lab_ticks_to_value (lab_measurement_get_tick (experiment->measurement), LAB_TICKS_IN_A_CELL);
  double ends[2];
  gint64 width;
  gint64 last;

  bins->is_scale = bins->is_grouped = bins->is_continuous = TRUE;
  find_real_range (values, question, kept, ends);
  if (ends[0] > ends[1] || fmax (-ends[0], ends[1]) * (double) cell.divisor > 1e18)
    return;
  width = round_up (
      fmax (10, (ends[1] - ends[0]) / lab_value_to_double (cell)
                    / (lab_bins_show_one_draw (experiment) ? 2 * MOST_GROUPS : MOST_GROUPS)));
  bins->n_points = 1;
  bins->spacing = (double) width * lab_value_to_double (cell);
  bins->first_step = (gint64) floor (ends[0] / bins->spacing + 1e-4);
  bins->origin = (double) bins->first_step * bins->spacing;
  last = (gint64) floor (ends[1] / bins->spacing + 1e-4);
  /* That allowance for rounding may not reach past a uniform end, nor leave a trial out. */
  if (values->law != NULL
      && (double) last * bins->spacing
             >= (double) lab_law_find_end (values->law, TRUE) - 1e-4 * bins->spacing)
    last--;
  if (histogram->length > 0
      && lab_value_compare (lab_ticks_to_value (cell, bins->first_step * width),
                            histogram->values[0])
             > 0)
    bins->origin = (double) --bins->first_step * bins->spacing;
  if (histogram->length > 0
      && lab_value_compare (lab_ticks_to_value (cell, (last + 1) * width),
                            histogram->values[histogram->length - 1])
             <= 0)
    last++;
  for (gint64 step = bins->first_step; step <= last; step++)
    {
      LabValue end = lab_ticks_to_value (cell, (step + 1) * width);
      LabBin bin = { lab_ticks_to_value (cell, step * width), end, end };

      bin.count = count_bin (histogram, &bin);
      bin.chance = values->law != NULL
                       ? lab_law_find_chance (values->law, lab_value_to_long_double (bin.first),
                                              lab_value_to_long_double (end))
                       : NAN;
      g_array_append_val (bins->bins, bin);
    }
}

LabBins
lab_bins_make (const LabValues *values, const LabQuestion *question, const LabKept *kept)
{
  LabBins bins = { g_array_new (FALSE, FALSE, sizeof (LabBin)) };
  gsize length = values->length - values->has_rest;

  if (lab_experiment_run_get_experiment (values->run)->measurement != NULL)
    {
      make_continuous (&bins, values, question, kept);
      return bins;
    }
  bins.is_scale = length > 0 && lab_value_is_number (lab_values_get (values, 0))
                  && make_scale (&bins, values, question, kept);
  if (bins.is_scale)
    return bins;

  bins.is_grouped = FALSE;
  if (length > MOST_SINGLE)
    list_most_frequent (&bins, values);
  else
    for (gsize row = 0; row < length; row++)
      add_row (&bins, values, row);
  return bins;
}

void
lab_bins_clear (LabBins *bins)
{
  g_clear_pointer (&bins->bins, g_array_unref);
}

guint
lab_bins_locate (const LabBins *bins, LabValue value)
{
  guint i = 0;

  while (i < bins->bins->len && !lab_value_equal (BIN (bins, i).first, value)
         && !(bins->is_scale && lab_value_compare (BIN (bins, i).first, value) < 0
              && lab_value_compare (value, BIN (bins, i).end) < 0))
    i++;
  return i;
}

void
lab_bins_measure (const LabBins *bins, LabTail tail, LabValue value, double *from, double *to)
{
  double length = bins->bins->len;

  *from = lab_bins_locate (bins, value);
  *to = *from + 1;
  if (bins->is_continuous)
    *from = *to = (lab_value_to_double (value) - bins->origin) / bins->spacing;
  else if (bins->is_scale)
    {
      double point = (lab_value_to_double (value) - bins->origin) / bins->spacing;

      *from = ceil (point - 1e-6) / (double) bins->n_points;
      *to = (floor (point + 1e-6) + 1) / (double) bins->n_points;
    }
  else if (tail != LAB_TAIL_EXACTLY)
    {
      *from = *to = 0;
      for (guint i = 0; i < bins->bins->len; i++)
        {
          *from += lab_value_compare (BIN (bins, i).first, value) < 0;
          *to += lab_value_compare (BIN (bins, i).first, value) <= 0;
        }
    }
  *from = tail == LAB_TAIL_AT_MOST ? 0 : CLAMP (*from, 0, length);
  *to = tail == LAB_TAIL_AT_LEAST ? length : CLAMP (*to, 0, length);
}
