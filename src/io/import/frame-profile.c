#include <math.h>

#include "io/import/frame-private.h"

/* Whether the values go round, as a numbering within groups or a fixed order of pupils does. */
static gboolean
has_period (const double *values, guint length, guint period)
{
  for (guint i = period; i < length; i++)
    if (values[i] != values[i - period])
      return FALSE;
  return period >= 2 && length >= period + MAX (4, 12 / period + 2);
}

/* Of two results in a row, the second is the lower about as often as it is the higher, and seldom
 * the higher by just one. Words have the values of the order in which they first came. */
static void
judge_order (LabProfile *profile, const double *values, guint length, double chance_of_tie)
{
  double usual_falls = (length - 1) * (1 - chance_of_tie) / 2;
  guint n_steps = 0;
  guint n_rises = 0;
  guint n_falls = 0;

  for (guint i = 1; i < length; i++)
    {
      n_steps += values[i] == values[i - 1] + 1;
      n_rises += values[i] > values[i - 1];
      n_falls += values[i] < values[i - 1];
    }
  profile->counts_up = length >= 2 && n_steps == length - 1 && lab_profile_is_numeric (profile);
  profile->is_orderly = 4 * MIN (n_falls, n_rises) + 3 <= usual_falls
                        || (length >= 16 && n_steps > 0.75 * length)
                        || (length >= 6 && profile->n_different == 1)
                        || has_period (values, length, profile->n_different);
}

LabProfile
lab_profile_take (const LabFrame *frame, const GArray *rows, guint column)
{
  LabProfile profile = { lab_frame_get_word (frame, frame->header, column), .min = INFINITY };
  g_autoptr (GHashTable) places = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autofree guint64 *identities = g_new (guint64, rows->len);
  g_autofree guint *counts = g_new0 (guint, rows->len + 1);
  g_autofree double *values = g_new (double, rows->len);
  const LabModel *model = frame->options->model;
  g_autofree guint8 *is_known = g_new0 (guint8, rows->len + 1);
  double n_ties = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      LabGridCell cell = lab_grid_get (frame->grid, lab_index_at (rows, i), column);
      const LabWord *word = lab_lexicon_look_up (frame->lexicon, cell);
      guint place;

      if (lab_grid_cell_is_gap (cell))
        continue;
      identities[i] = lab_frame_identify (frame, cell);
      place = GPOINTER_TO_UINT (g_hash_table_lookup (places, &identities[i]));
      if (place == 0)
        {
          g_hash_table_insert (places, &identities[i],
                               GUINT_TO_POINTER (place = ++profile.n_different));
          is_known[place] = word->kind != LAB_WORD_UNKNOWN && word->kind != LAB_WORD_COLOR;
          if (model != NULL && cell.kind != LAB_GRID_WHOLE && place <= 2 * model->length)
            is_known[place] |= lab_frame_find_outcome (frame, model, cell, word) != 0;
        }
      n_ties += 2 * counts[place]++ + 1;
      values[profile.n_cells++] = cell.kind == LAB_GRID_WORDS ? place : cell.number;

      profile.n_words += cell.kind == LAB_GRID_WORDS;
      profile.n_labels += cell.is_label;
      profile.n_known += is_known[place];
      profile.n_colors += word->kind == LAB_WORD_COLOR;
      profile.n_with_digit += word->has_digit;
      if (cell.kind == LAB_GRID_WHOLE)
        {
          profile.n_wholes++;
          profile.n_round += lab_grid_cell_is_round (cell);
          profile.min = fmin (profile.min, cell.number);
          profile.max = fmax (profile.max, cell.number);
        }
    }
  if (profile.n_cells > 0)
    judge_order (&profile, values, profile.n_cells, n_ties / profile.n_cells / profile.n_cells);
  return profile;
}
