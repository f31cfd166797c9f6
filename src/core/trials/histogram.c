#include "core/trials/histogram.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define WINDOW_SIZE 65536
#define MOST_FEW 28

typedef struct
{
  LabValue value;
  guint64 count; /* 0 in a free slot */
  guint64 trial;
} Entry;

/* An open-addressed table. Every trial of most sources passes through it, and GHashTable's calls
 * through pointers would take longer than the trial. */
struct LabCounts
{
  Entry *entries;
  guint bits;
  gsize length;

  /* The numbers around the first that came in bulk are counted in a plain array. Only the first
   * trial with each goes into the table. */
  guint32 *window;
  LabValue window_start;

  guint64 excess;
  double tick;
};

LabCounts *
lab_counts_new (void)
{
  LabCounts counts = { g_new0 (Entry, 64), 6 };

  return g_memdup2 (&counts, sizeof counts);
}

static Entry *
find_slot (const LabCounts *counts, LabValue value)
{
  const guint64 golden = G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  gsize mask = ((gsize) 1 << counts->bits) - 1;
  guint64 hash = ((guint64) value.divisor * golden + (guint64) value.number) * golden;
  gsize slot = hash >> (64 - counts->bits);

  while (counts->entries[slot].count != 0 && !lab_value_equal (counts->entries[slot].value, value))
    slot = (slot + 1) & mask;
  return &counts->entries[slot];
}

static void
grow (LabCounts *counts)
{
  g_autofree Entry *old = counts->entries;
  gsize size = (gsize) 1 << counts->bits;

  counts->bits += 2;
  counts->entries = g_new0 (Entry, 4 * size);
  for (gsize i = 0; i < size; i++)
    if (old[i].count != 0)
      *find_slot (counts, old[i].value) = old[i];
}

void
lab_counts_add (LabCounts *counts, LabValue value, guint64 count, guint64 trial)
{
  Entry *entry = find_slot (counts, value);

  if (entry->count != 0)
    entry->count += count;
  else if (count != 0)
    {
      *entry = (Entry){ value, count, trial };
      if (++counts->length >> (counts->bits - 1) != 0)
        grow (counts);
    }
}

LAB_ON_EACH_PATH (find_range,
                  (const gint64 *numbers, guint length, gint64 *lowest, gint64 *highest),
                  (numbers, length, lowest, highest))
{
  gint64 low = numbers[0];
  gint64 high = numbers[0];

  for (gsize i = 0; i < length; i++)
    {
      low = MIN (low, numbers[i]);
      high = MAX (high, numbers[i]);
    }
  *lowest = low;
  *highest = high;
}

/* Counting one value after another compares many lanes at once, and never waits for a counter. */
LAB_ON_EACH_PATH (count_by_value,
                  (const gint64 *numbers, guint length, gint64 lowest, guint16 *restrict times),
                  (numbers, length, lowest, times))
{
  LAB_ALIGNED guint16 offsets[LAB_LANES];

  for (gsize i = 0; i < length; i++)
    offsets[i] = (guint16) (numbers[i] - lowest);
  for (gsize i = length; i < LAB_LANES; i++)
    offsets[i] = G_MAXUINT16;
  for (guint value = 0, n_left = length; n_left > 0; n_left -= times[value++])
    {
      guint16 count = 0;

      for (gsize i = 0; i < LAB_LANES; i++)
        count += offsets[i] == (guint16) value;
      times[value] = count;
    }
}

/* Gives FALSE unless they are few values, which have all come before. */
static gboolean
add_few (LabPath path, LabCounts *counts, const gint64 *numbers, guint length)
{
  guint16 times[MOST_FEW];
  gboolean are_known = TRUE;
  guint32 *window;
  gint64 lowest;
  gint64 highest;

  find_range (path, numbers, length, &lowest, &highest);
  if ((guint64) highest - (guint64) lowest >= MOST_FEW
      || (guint64) lowest - (guint64) counts->window_start.number > WINDOW_SIZE - MOST_FEW)
    return FALSE;
  window = counts->window + ((guint64) lowest - (guint64) counts->window_start.number);
  count_by_value (path, numbers, length, lowest, times);
  for (gint64 i = 0; i <= highest - lowest; i++)
    are_known &= window[i] > 0 || times[i] == 0;
  for (gint64 i = 0; i <= highest - lowest && are_known; i++)
    window[i] += times[i];
  return are_known;
}

void
lab_counts_add_all (LabPath path, LabCounts *counts, const gint64 *numbers, guint length,
                    gint64 divisor, guint64 first_trial, const gint32 *lanes)
{
  guint32 *window;
  guint64 start;
  guint64 size;

  if (counts->window == NULL && length > 0)
    {
      counts->window = g_new0 (guint32, WINDOW_SIZE);
      counts->window_start =
          (LabValue){ (gint64) ((guint64) numbers[0] - WINDOW_SIZE / 2), divisor };
    }
  window = counts->window;
  start = counts->window_start.number;
  size = divisor == counts->window_start.divisor ? WINDOW_SIZE : 0;
  if (size > 0 && length > 2 * MOST_FEW && counts->length <= MOST_FEW
      && add_few (path, counts, numbers, length))
    return;
#pragma GCC unroll 4
  for (gsize i = 0; i < length; i++)
    {
      guint64 offset = (guint64) numbers[i] - start;

      if (G_UNLIKELY (offset >= size || window[offset]++ == 0))
        lab_counts_add (counts, (LabValue){ numbers[i], divisor }, 1, first_trial + lanes[i]);
    }
}

void
lab_counts_add_excess (LabCounts *counts, guint64 excess, double tick)
{
  counts->excess += excess;
  counts->tick = tick;
}

static Entry
complete (const LabCounts *counts, Entry entry)
{
  guint64 offset = (guint64) entry.value.number - (guint64) counts->window_start.number;

  if (counts->window != NULL && entry.value.divisor == counts->window_start.divisor
      && offset < WINDOW_SIZE && counts->window[offset] > 0)
    entry.count += counts->window[offset] - 1;
  return entry;
}

static LabHistogram *
allocate (gsize capacity)
{
  LabHistogram *histogram = g_atomic_rc_box_new0 (LabHistogram);

  histogram->values = g_new (LabValue, capacity);
  histogram->trials = g_new (guint64, capacity);
  histogram->below = g_new (guint64, capacity + 1);
  histogram->below[0] = 0;
  return histogram;
}

static void
append (LabHistogram *histogram, Entry entry)
{
  gsize row = histogram->length++;

  histogram->values[row] = entry.value;
  histogram->trials[row] = entry.trial;
  histogram->below[row + 1] = histogram->below[row] + entry.count;
}

static int
compare_entries (const void *a, const void *b)
{
  return lab_value_compare (((const Entry *) a)->value, ((const Entry *) b)->value);
}

LabHistogram *
lab_counts_end (LabCounts *counts)
{
  LabHistogram *histogram = allocate (counts->length);
  gsize length = 0;

  for (gsize i = 0; length < counts->length; i++)
    if (counts->entries[i].count != 0)
      counts->entries[length++] = complete (counts, counts->entries[i]);
  qsort (counts->entries, length, sizeof (Entry), compare_entries);
  for (gsize i = 0; i < length; i++)
    append (histogram, counts->entries[i]);

  histogram->excess = counts->excess;
  histogram->tick = counts->tick;
  g_free (counts->window);
  g_free (counts->entries);
  g_free (counts);
  return histogram;
}

static Entry
take_entry (const LabHistogram *histogram, gsize *next)
{
  gsize row = (*next)++;

  return (Entry){ histogram->values[row], histogram->below[row + 1] - histogram->below[row],
                  histogram->trials[row] };
}

LabHistogram *
lab_histogram_merge (const LabHistogram *a, const LabHistogram *b, guint64 shift)
{
  LabHistogram *sum = allocate (a->length + b->length);
  gsize i = 0;
  gsize j = 0;

  while (i < a->length || j < b->length)
    {
      int order = i == a->length   ? 1
                  : j == b->length ? -1
                                   : lab_value_compare (a->values[i], b->values[j]);
      Entry entry = order <= 0 ? take_entry (a, &i) : take_entry (b, &j);

      if (order == 0)
        entry.count += take_entry (b, &j).count;
      else if (order > 0)
        entry.trial += shift;
      append (sum, entry);
    }

  sum->excess = a->excess + b->excess;
  sum->tick = MAX (a->tick, b->tick);
  sum->values = g_renew (LabValue, sum->values, sum->length);
  sum->trials = g_renew (guint64, sum->trials, sum->length);
  sum->below = g_renew (guint64, sum->below, sum->length + 1);
  return sum;
}

LabHistogram *
lab_histogram_ref (LabHistogram *histogram)
{
  return g_atomic_rc_box_acquire (histogram);
}

static void
clear_histogram (gpointer data)
{
  LabHistogram *histogram = data;

  g_free (histogram->values);
  g_free (histogram->below);
  g_free (histogram->trials);
}

void
lab_histogram_unref (LabHistogram *histogram)
{
  g_atomic_rc_box_release_full (histogram, clear_histogram);
}

guint64
lab_histogram_get_total (const LabHistogram *histogram)
{
  return histogram->below[histogram->length];
}

guint64
lab_histogram_count (const LabHistogram *histogram, LabTail tail, LabValue value)
{
  LabRows rows = lab_values_find (histogram->values, histogram->length, tail, value);

  return histogram->below[rows.end] - histogram->below[rows.first];
}

LabMoments
lab_histogram_find_moments (const LabHistogram *histogram)
{
  LabMoments moments = { 0, 0 };
  double squares = 0;

  for (gsize row = 0; row < histogram->length; row++)
    {
      double count = (double) (histogram->below[row + 1] - histogram->below[row]);
      double value = lab_value_to_double (histogram->values[row]);
      double step = value - moments.mean;

      moments.mean += step * (count / (double) histogram->below[row + 1]);
      squares += count * step * (value - moments.mean);
    }
  moments.deviation = sqrt (squares / (double) lab_histogram_get_total (histogram));
  moments.mean +=
      (double) histogram->excess * histogram->tick / (double) lab_histogram_get_total (histogram);
  /* What rounding leaves of a mean of 0. */
  if (fabs (moments.mean) < 1e-14 * moments.deviation)
    moments.mean = 0;
  return moments;
}
