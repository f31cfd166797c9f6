/* Every trial that has no look-up table passes through here, so each rule and each measure has a
 * loop of its own. */

#include "core/experiment/trial.h"

#include <string.h>

gboolean
lab_trial_watch (LabTrial *trial, const LabExperiment *experiment, guint n_present, LabWatch *watch)
{
  const guint16 *draw = trial->draws + watch->n_read;
  const guint16 *end = trial->draws + trial->length;
  gint64 memory = watch->memory;
  gboolean is_over = FALSE;

  switch (experiment->rule)
    {
    case LAB_RULE_DRAWS:
      is_over = trial->length >= experiment->times;
      draw = is_over ? trial->draws + experiment->times : end;
      break;
    case LAB_RULE_GOT:
      while (draw < end && !is_over)
        {
          memory += *draw++ == experiment->awaited[0];
          is_over = memory == experiment->times;
        }
      break;
    case LAB_RULE_PATTERN:
      while (draw < end && !is_over)
        {
          memory = lab_experiment_match (experiment, memory, *draw++);
          is_over = memory == experiment->times;
        }
      break;
    case LAB_RULE_ALL:
      while (draw < end && !is_over)
        {
          memory += watch->tally[*draw++]++ == 0;
          is_over = memory == n_present;
        }
      break;
    case LAB_RULE_REPEAT:
      while (draw < end && !is_over)
        is_over = watch->tally[*draw++]++ > 0;
      break;
    case LAB_RULE_TOTAL:
      while (draw < end && !is_over)
        {
          memory += experiment->kinds.numbers[*draw++];
          is_over = memory <= experiment->low || memory >= experiment->high;
        }
    }

  watch->memory = memory;
  watch->n_read = trial->length = draw - trial->draws;
  return is_over || (experiment->keeps_out && trial->length == experiment->bags[trial->bag].total);
}

static void
clear_tally (const LabTrial *trial, guint32 *tally)
{
  for (gsize i = 0; i < trial->length; i++)
    tally[trial->draws[i]] = 0;
}

/* Gives the length of the first longest streak, and where it ends. */
static gsize
find_streak (const LabTrial *trial, const guint8 *is_counted, gsize *end)
{
  gsize longest = 0;

  *end = 0;
  for (gsize i = 0, streak = 0; i < trial->length; i++)
    {
      streak = is_counted != NULL ? (streak + 1) * is_counted[trial->draws[i]]
                                  : streak * (i > 0 && trial->draws[i] == trial->draws[i - 1]) + 1;
      if (streak > longest)
        {
          longest = streak;
          *end = i + 1;
        }
    }
  return longest;
}

static gint64
count_draws (const LabTrial *trial, const LabExperiment *experiment, guint32 *tally)
{
  const LabBag *bag = &experiment->bags[trial->bag];
  const guint16 *draws = trial->draws;
  gsize length = trial->length;
  gint64 count = 0;

  switch (experiment->measure)
    {
    case LAB_MEASURE_COUNT:
      for (gsize i = 0; i < length; i++)
        count += experiment->is_counted[draws[i]];
      return count;
    case LAB_MEASURE_KINDS:
      for (gsize i = 0; i < length; i++)
        tally[draws[i]] = 1;
      for (gsize i = 0; i < length; i++)
        {
          count += tally[draws[i]];
          tally[draws[i]] = 0;
        }
      return count;
    case LAB_MEASURE_MOST:
      for (gsize i = 0; i < length; i++)
        {
          guint32 same = ++tally[draws[i]];

          count = MAX (count, same);
        }
      clear_tally (trial, tally);
      return count;
    case LAB_MEASURE_STREAK:
      return (gint64) find_streak (trial, experiment->is_counted, &length);
    case LAB_MEASURE_PLACE:
      for (gsize i = 0; i < MIN (length, bag->length); i++)
        count += draws[i] == bag->kinds[i];
      return count;
    case LAB_MEASURE_ORDER:
    case LAB_MEASURE_LAST:
    case LAB_MEASURE_TOTAL:
    case LAB_MEASURE_MEAN:
    case LAB_MEASURE_HIGHEST:
    case LAB_MEASURE_LOWEST:
    case LAB_MEASURE_DRAWS:
      return (gint64) length;
    }
  g_assert_not_reached ();
}

static LabValue
work_out_numbers (const LabTrial *trial, const LabExperiment *experiment)
{
  const gint64 *numbers = experiment->kinds.numbers;
  gint64 divisor = experiment->kinds.unit;
  gint64 result = numbers[trial->draws[0]];

  if (experiment->measure == LAB_MEASURE_HIGHEST)
    for (gsize i = 1; i < trial->length; i++)
      result = MAX (result, numbers[trial->draws[i]]);
  else if (experiment->measure == LAB_MEASURE_LOWEST)
    for (gsize i = 1; i < trial->length; i++)
      result = MIN (result, numbers[trial->draws[i]]);
  else
    for (gsize i = 1; i < trial->length; i++)
      result += numbers[trial->draws[i]];

  if (experiment->measure == LAB_MEASURE_MEAN)
    divisor *= (gint64) trial->length;
  return divisor == 1 ? lab_value_whole (result) : lab_value_fraction (result, divisor);
}

void
lab_trial_measure (LabTrial *trial, const LabExperiment *experiment, guint32 *tally)
{
  if (experiment->rule == LAB_RULE_ALL || experiment->rule == LAB_RULE_REPEAT)
    clear_tally (trial, tally);

  switch (experiment->measure)
    {
    case LAB_MEASURE_ORDER:
      trial->value = lab_order_encode (experiment->kinds.length, trial->draws, trial->length);
      break;
    case LAB_MEASURE_LAST:
      trial->value = lab_kinds_get_value (&experiment->kinds, trial->draws[trial->length - 1]);
      break;
    case LAB_MEASURE_TOTAL:
    case LAB_MEASURE_MEAN:
    case LAB_MEASURE_HIGHEST:
    case LAB_MEASURE_LOWEST:
      trial->value = work_out_numbers (trial, experiment);
      break;
    case LAB_MEASURE_COUNT:
    case LAB_MEASURE_KINDS:
    case LAB_MEASURE_MOST:
    case LAB_MEASURE_STREAK:
    case LAB_MEASURE_PLACE:
    case LAB_MEASURE_DRAWS:
      trial->value = lab_value_whole (count_draws (trial, experiment, tally));
    }
}

static gboolean
is_marked (const LabTrial *trial, const LabExperiment *experiment, const guint32 *tally, gsize i)
{
  const LabBag *bag = &experiment->bags[trial->bag];
  guint kind = trial->draws[i];

  switch (experiment->measure)
    {
    case LAB_MEASURE_LAST:
      return i > 0 && i + 1 == trial->length;
    case LAB_MEASURE_COUNT:
      return experiment->is_counted[kind];
    case LAB_MEASURE_HIGHEST:
    case LAB_MEASURE_LOWEST:
      return lab_value_equal (lab_kinds_get_value (&experiment->kinds, kind), trial->value);
    case LAB_MEASURE_KINDS:
      return tally[kind] > 1;
    case LAB_MEASURE_MOST:
      return tally[kind] > 1 && tally[kind] == trial->value.number;
    case LAB_MEASURE_PLACE:
      return i < bag->length && bag->kinds[i] == kind;
    case LAB_MEASURE_ORDER:
    case LAB_MEASURE_TOTAL:
    case LAB_MEASURE_MEAN:
    case LAB_MEASURE_STREAK:
    case LAB_MEASURE_DRAWS:
      return FALSE;
    }
  g_assert_not_reached ();
}

guint8 *
lab_trial_dup_marks (const LabTrial *trial, const LabExperiment *experiment)
{
  g_autofree guint32 *tally = g_new0 (guint32, experiment->kinds.length);
  guint8 *marks = g_new0 (guint8, trial->length);

  if (experiment->measure == LAB_MEASURE_STREAK)
    {
      gsize end;
      gsize length = find_streak (trial, experiment->is_counted, &end);

      memset (marks + end - length, TRUE, length);
      return marks;
    }

  for (gsize i = 0; i < trial->length; i++)
    tally[trial->draws[i]]++;
  for (gsize i = 0; i < trial->length; i++)
    marks[i] = is_marked (trial, experiment, tally, i);
  return marks;
}

LabValue
lab_order_encode (guint n_kinds, const guint16 *draws, gsize length)
{
  guint width = g_bit_storage (n_kinds);
  guint64 code = 0;
  guint64 hash = 0;
  gsize i = 0;

  for (guint shift = 62; i < length && shift >= width; i++)
    {
      shift -= width;
      code |= (guint64) (draws[i] + 1) << shift;
    }
  for (; i < length; i++)
    {
      hash = (hash + draws[i] + 1) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
      hash ^= hash >> 29;
    }
  return (LabValue){ (gint64) code, -(gint64) (hash >> 16) };
}

char *
lab_order_dup_name (const LabKinds *kinds, const guint16 *draws, gsize length)
{
  GString *name = g_string_new (NULL);

  for (gsize i = 0; i < length; i++)
    {
      if (i > 0)
        g_string_append_c (name, ',');
      for (const char *c = kinds->names[draws[i]]; *c != '\0'; c++)
        {
          if (*c == ',' || *c == '\\')
            g_string_append_c (name, '\\');
          g_string_append_c (name, *c);
        }
    }
  return g_string_free (name, FALSE);
}

void
lab_trial_free (LabTrial *trial)
{
  g_free (trial->draws);
  g_free (trial);
}
