#include "core/engine/columns-private.h"

#include "core/experiment/measures.h"

/* Comparing every pair of draws pays up to here. */
#define MOST_DRAWS 64

/* So many trials are compared at once, in registers. */
#define WIDTH 64
G_STATIC_ASSERT (LAB_WORDS_CHUNK % WIDTH == 0);

typedef guint16 Column[LAB_WORDS_CHUNK];

gboolean
lab_columns_can_count (const LabExperiment *experiment, const LabPlan *plan)
{
  return experiment->n_draws > 0 && experiment->n_stages == 1 && experiment->sequence == NULL
         && plan->kinds != NULL
         && experiment->n_draws <= MIN (MOST_DRAWS, plan->n_columns * plan->columns->per_word)
         && plan->total <= G_MAXUINT16;
}

/* lab_stream_take() in halves of 16 bits, of which a vector holds twice as many. */
static void
take_draw (guint16 *restrict high, guint16 *restrict low, guint16 total, guint16 *restrict numbers)
{
  for (guint i = 0; i < LAB_WORDS_CHUNK; i++)
    {
      guint16 carried = (guint32) low[i] * total >> 16;
      guint16 middle = (guint16) ((guint32) high[i] * total) + carried;

      numbers[i] = (guint16) ((guint32) high[i] * total >> 16) + (middle < carried);
      high[i] = middle;
      low[i] = (guint32) low[i] * total;
    }
}

static void
draw (const LabExperiment *experiment, const LabPlan *plan, guint64 seed, guint64 chunk,
      Column *draws)
{
  guint per_word = plan->columns->per_word;
  gboolean numbers_are_kinds =
      plan->total == experiment->kinds.length && experiment->last->bags->n_present == plan->total;
  guint32 words[LAB_WORDS_CHUNK];
  Column high;
  Column low;

  for (guint first = 0; first < experiment->n_draws; first += per_word)
    {
      LabStream stream = plan->columns[first / per_word];

      stream.seed = seed;
      lab_words_draw (&stream, lab_words_best_path (), chunk, words);
      for (guint i = 0; i < LAB_WORDS_CHUNK; i++)
        {
          high[i] = words[i] >> 16;
          low[i] = words[i];
        }
      for (guint index = first; index < MIN (first + per_word, experiment->n_draws); index++)
        {
          take_draw (high, low, plan->total, draws[index]);
          for (guint i = 0; i < LAB_WORDS_CHUNK && !numbers_are_kinds; i++)
            draws[index][i] = plan->kinds[draws[index][i]];
        }
    }
}

/* A draw with no equal before it is a new kind, and one with the most equals ends the largest set.
 */
static void
compare_draws (const LabExperiment *experiment, Column *draws, guint first, guint64 *ends)
{
  gint16 kinds[WIDTH] = { 0 };
  gint16 most[WIDTH] = { 0 };

  for (guint later = 0; later < experiment->n_draws; later++)
    {
      const guint16 *latest = draws[later] + first;
      gint16 equals[WIDTH] = { 0 };

      for (guint earlier = 0; earlier < later; earlier++)
        {
          const guint16 *other = draws[earlier] + first;

          for (gsize i = 0; i < WIDTH; i++)
            equals[i] = (gint16) (equals[i] + (latest[i] == other[i]));
        }
      for (gsize i = 0; i < WIDTH; i++)
        {
          kinds[i] = (gint16) (kinds[i] + (equals[i] == 0));
          most[i] = MAX (most[i], equals[i]);
        }
    }
  for (gsize i = 0; i < WIDTH; i++)
    ends[experiment->measure == lab_measure_get (LAB_MEASURE_KINDS) ? kinds[i] : most[i] + 1]++;
}

void
lab_columns_count (const LabExperiment *experiment, const LabPlan *plan, guint64 seed,
                   guint64 first_chunk, guint64 end_chunk, LabCounts *counts)
{
  g_autofree Column *draws = g_new (Column, experiment->n_draws);
  gboolean compares = experiment->measure == lab_measure_get (LAB_MEASURE_KINDS)
                      || experiment->measure == lab_measure_get (LAB_MEASURE_MOST);
  g_autofree guint32 *tally = g_new0 (guint32, experiment->kinds.length);
  guint64 ends[MOST_DRAWS + 1] = { 0 };
  guint16 own[MOST_DRAWS];

  for (guint64 chunk = first_chunk; chunk < end_chunk; chunk++)
    {
      draw (experiment, plan, seed, chunk, draws);
      for (guint row = 0; compares && row < LAB_WORDS_CHUNK; row += WIDTH)
        compare_draws (experiment, draws, row, ends);
      for (guint row = 0; !compares && row < LAB_WORDS_CHUNK; row++)
        {
          for (guint i = 0; i < experiment->n_draws; i++)
            own[i] = draws[i][row];
          lab_counts_add (counts,
                          lab_measure_take (experiment, experiment->last->bags, own,
                                            experiment->n_draws, tally),
                          1, chunk * LAB_WORDS_CHUNK + row);
        }
    }
  for (guint value = 0; value <= MOST_DRAWS; value++)
    lab_counts_add (counts, lab_value_whole (value), ends[value], 0);
}
