#include "core/experiment/trial.h"

/* Marks the draws that raised the measure's value, and returns the index after the last of them. */
static gsize
mark_raising (const LabExperiment *experiment, const LabBag *bag, const guint16 *draws,
              gsize length, guint32 *tally, guint8 *marks)
{
  LabMemory memory = { experiment->measure->start };
  gsize end = 0;

  for (gsize i = 0; i < length; i++)
    {
      gint64 before = memory.value;

      experiment->measure->step (experiment, &memory,
                                 lab_draw_read (experiment, bag, draws, i, tally), 1);
      marks[i] = memory.value > before;
      end = marks[i] ? i + 1 : end;
    }
  return end;
}

guint8 *
lab_trial_dup_marks (const LabTrial *trial, const LabExperiment *experiment)
{
  const guint16 *draws = trial->draws + experiment->n_picks;
  gsize length = trial->length - experiment->n_picks;
  g_autofree guint32 *tally = g_new0 (guint32, experiment->kinds.length);
  guint8 *all = g_new0 (guint8, trial->length);
  guint8 *marks = all + experiment->n_picks;
  gsize end;

  if (experiment->measure->marks == LAB_MARKS_NONE)
    return all;
  end = mark_raising (experiment,
                      lab_experiment_find_bag (experiment, experiment->n_picks, trial->draws),
                      draws, length, tally, marks);
  for (gsize i = 0; i < length; i++)
    switch (experiment->measure->marks)
      {
      case LAB_MARKS_STREAK:
        marks[i] = i < end && i + trial->value.number >= end;
        break;
      case LAB_MARKS_EQUAL:
        marks[i] =
            lab_value_equal (lab_kinds_get_value (&experiment->kinds, draws[i]), trial->value);
        break;
      case LAB_MARKS_SHARED:
        marks[i] = tally[draws[i]] > 1;
        break;
      case LAB_MARKS_MOST:
        marks[i] = tally[draws[i]] > 1 && tally[draws[i]] == trial->value.number;
        break;
      case LAB_MARKS_LAST:
        marks[i] = i > 0 && i + 1 == length;
        break;
      case LAB_MARKS_NONE:
      case LAB_MARKS_RAISING:
        break;
      }
  return all;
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
  g_free (trial->readings);
  g_free (trial);
}
