/* Ranks the lists of single results that fit: each column, and several that are pooled. */

#include <math.h>

#include "io/import/dice-private.h"
#include "io/import/fit-private.h"

#define NO_RANK (-1)

/* The chance that results would count up as this column does. */
static double
get_chance_of_counting_up (const LabFrame *frame, guint column)
{
  const LabProfile *profile = lab_frame_get_profile (frame, column);
  double sides = profile->max;

  for (guint c = column; c < frame->columns->len; c++)
    sides = fmax (sides, fmin (lab_frame_get_profile (frame, c)->max, 20));
  return profile->counts_up ? pow (sides, (profile->min > 1) - (double) profile->n_cells) : 1;
}

static gboolean
has_names (const LabProfile *profile)
{
  return !lab_profile_is_numeric (profile)
         && profile->n_wholes + profile->n_labels < profile->n_cells;
}

/* Whether a word of the column stands in another too, within the first rows. */
static gboolean
shares_words (const LabFrame *frame, guint column)
{
  guint n_rows = MIN (frame->sample->len, 12);

  for (guint i = 0; i < n_rows * n_rows; i++)
    {
      const char *key =
          lab_frame_get_word (frame, lab_index_at (frame->sample, i / n_rows), column)->key;

      for (guint c = 0; c < frame->columns->len && key != NULL; c++)
        if (c != column
            && lab_frame_get_word (frame, lab_index_at (frame->sample, i % n_rows), c)->key == key)
          return TRUE;
    }
  return FALSE;
}

/* Whether it numbers the rows or their groups, as the 2 of "Group 2 5 1 6" does. */
static gboolean
is_numbering (const LabFrame *frame, guint column)
{
  const LabProfile *profile = lab_frame_get_profile (frame, column);
  double least_chance = profile->header->role != LAB_ROLE_NONE ? 0.5 : 0.004;

  /* Among "Roll 1" and "Roll 2", only a header of another kind can head a numbering. */
  if (profile->header->has_digit || (has_names (profile) && shares_words (frame, column)))
    return FALSE;
  if (column + 1 < frame->columns->len
      && lab_frame_get_profile (frame, column + 1)->header->has_digit)
    least_chance = 0.5;
  if (column > 0 && frame->header == LAB_GRID_NONE && profile->counts_up
      && lab_frame_get_profile (frame, column - 1)->n_different == 1
      && lab_frame_get_profile (frame, column - 1)->n_words > 0)
    return TRUE;
  return (profile->is_orderly && !frame->is_made_up) || profile->n_labels == profile->n_cells
         || get_chance_of_counting_up (frame, column) < least_chance
         || (profile->counts_up && column == 0 && frame->header != LAB_GRID_NONE
             && profile->header->text == NULL);
}

static int
rank_cells (const LabProfile *profile)
{
  guint n_cells = profile->n_cells;

  if (2 * profile->n_known > n_cells && profile->n_labels == 0)
    return profile->n_with_digit == 0 ? LAB_RANK_SURE : LAB_RANK_LIKELY;
  if (lab_profile_is_numeric (profile))
    return profile->min <= LAB_DIE_MAX_SIDES || profile->n_round == profile->n_wholes
               ? LAB_RANK_LIKELY
               : NO_RANK;
  if (!has_names (profile) || 2 * profile->n_words <= n_cells
      || 2 * profile->n_with_digit > n_cells)
    return NO_RANK;
  return 2 * profile->n_colors > n_cells || (n_cells >= 6 && 2 * profile->n_different <= n_cells)
             ? LAB_RANK_LIKELY
             : NO_RANK;
}

static int
rank_column (const LabFrame *frame, guint column)
{
  const LabProfile *profile = lab_frame_get_profile (frame, column);
  const LabWord *header = profile->header;
  gboolean is_alone = frame->range.end_column - frame->range.first_column == 1;
  gboolean is_orderly = !is_alone && is_numbering (frame, column);
  int rank = rank_cells (profile);
  int most = LAB_RANK_SURE;

  if (profile->n_cells == 0 || column < frame->range.first_column
      || column >= frame->range.end_column
      || (frame->has_numbered_header && header->text != NULL && profile->n_known == 0))
    return NO_RANK;
  /* "Group 1" heads that group's results, and "Our probability lesson" is a title. */
  switch ((header->has_digit && lab_role_is_bookkeeping (header->role))
                  || (is_alone && header->is_vague && header->role == LAB_ROLE_EXPECTED)
              ? LAB_ROLE_NONE
              : header->role)
    {
    case LAB_ROLE_DERIVED:
    case LAB_ROLE_EXPECTED:
    case LAB_ROLE_INDEX:
    case LAB_ROLE_GROUP:
      return is_alone && !profile->counts_up ? MIN (rank, LAB_RANK_POSSIBLE) : NO_RANK;
    case LAB_ROLE_COUNT:
      return is_orderly ? NO_RANK : MIN (rank, LAB_RANK_POSSIBLE);
    case LAB_ROLE_FACE:
    case LAB_ROLE_RESULT:
      return is_orderly && profile->counts_up ? NO_RANK : LAB_RANK_SURE;
    case LAB_ROLE_ROLL:
      return is_orderly ? NO_RANK : LAB_RANK_SURE;
    case LAB_ROLE_TOTAL:
    case LAB_ROLE_DIE:
      rank = MAX (rank, LAB_RANK_LIKELY);
      break;
    case LAB_ROLE_NONE:
    case LAB_N_ROLES:
      break;
    }
  /* Numbers under "Heads" are counts, unless they are marks. A few cells beside a list are notes.
   */
  if ((header->kind == LAB_WORD_COIN || header->kind == LAB_WORD_FACE) && profile->max > 1
      && frame->options->model == NULL)
    most = LAB_RANK_POSSIBLE;

  if (is_orderly && rank < LAB_RANK_SURE)
    return profile->counts_up || profile->n_different == 1 || has_names (profile)
                   || profile->n_labels > 0
               ? NO_RANK
               : MIN (rank, LAB_RANK_POSSIBLE);
  return MIN (rank, most);
}

static gboolean
adds_up_others (const LabFrame *frame, const GArray *columns)
{
  for (guint i = 0; i < frame->sample->len; i++)
    {
      double rest = 0;

      for (guint c = 0; c < columns->len; c++)
        rest +=
            (c + 1 < columns->len ? 1 : -1)
            * lab_grid_get (frame->grid, lab_index_at (frame->sample, i), lab_index_at (columns, c))
                  .number;
      if (rest != 0)
        return FALSE;
    }
  return columns->len >= 3 && frame->sample->len >= 4
         && lab_frame_get_profile (frame, lab_index_at (columns, 0))->max > 0;
}

/* Without headers, every column from the first with a result on has results. Otherwise those do
 * that are like the best, but for their sums. */
GArray *
lab_list_find_pooled (const LabFrame *frame)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean has_headers = frame->header != LAB_GRID_NONE && !frame->has_numbered_header;
  const LabProfile *best = NULL;
  int best_rank = NO_RANK;

  for (guint c = 0; c < frame->columns->len; c++)
    if (rank_column (frame, c) > best_rank
        && lab_frame_get_profile (frame, c)->header->role != LAB_ROLE_TOTAL)
      {
        best = lab_frame_get_profile (frame, c);
        best_rank = rank_column (frame, c);
      }
  for (guint c = frame->range.first_column; c < frame->end_column; c++)
    {
      const LabProfile *profile = lab_frame_get_profile (frame, c);
      gboolean is_like_best =
          best != NULL && has_names (profile) == has_names (best)
          && (rank_column (frame, c) >= MIN (best_rank, LAB_RANK_LIKELY)
              || (columns->len > 0 && profile->n_cells > 0 && !has_names (profile)
                  && profile->header->role == LAB_ROLE_NONE && profile->max <= best->max));
      gboolean has_results =
          !has_headers && profile->n_cells > 0
          && (columns->len > 0
              || (profile->n_words > 0 && profile->n_labels == 0
                  && (profile->n_wholes > 0 ? !is_numbering (frame, c) : shares_words (frame, c))));

      if ((is_like_best || has_results) && !lab_role_is_summary (profile->header->role))
        g_array_append_val (columns, c);
    }
  if (adds_up_others (frame, columns))
    g_array_set_size (columns, columns->len - 1);
  return columns;
}

/* Whether they are the same die's: headed "Roll 1" and "Roll 2", or side by side and alike. */
static gboolean
are_one_list (const LabFrame *frame, const GArray *columns)
{
  const LabProfile *first = lab_frame_get_profile (frame, lab_index_at (columns, 0));
  double max = 0;

  for (guint i = 0; i < columns->len; i++)
    max = fmax (max, lab_frame_get_profile (frame, lab_index_at (columns, i))->max);
  for (guint i = 0; i < columns->len; i++)
    {
      guint column = lab_index_at (columns, i);
      const LabProfile *profile = lab_frame_get_profile (frame, column);
      const LabWord *header = profile->header;

      if (column != lab_index_at (columns, 0) + i
          || lab_profile_is_numeric (profile) != lab_profile_is_numeric (first)
          || (header->text != NULL
              && !(header->has_digit
                   && (header->role == LAB_ROLE_ROLL || header->role == LAB_ROLE_INDEX)))
          || (header->text == NULL && frame->header != LAB_GRID_NONE && !frame->has_numbered_header)
          || (profile->n_cells >= 12 && !frame->is_made_up
              && (profile->is_orderly || 2 * profile->max < max))
          || (has_names (profile) && profile->n_cells >= 4 && !shares_words (frame, column)))
        return FALSE;
    }
  return first->n_cells < 3
         || (get_chance_of_counting_up (frame, lab_index_at (columns, 0)) > 0.05
             && get_chance_of_counting_up (frame, lab_index_at (columns, 1)) > 0.004);
}

static void
add_fit (GArray *fits, int rank, gboolean is_doubtful, guint column)
{
  g_array_append_vals (fits, &(LabFit){ rank, is_doubtful, LAB_LAYOUT_ROLLS, column }, 1);
}

/* A few cells beside a list may be notes, and values that each come once beside other numbers may
 * be the labels of those. */
static gboolean
is_doubtful (const LabFrame *frame, const LabProfile *profile, int rank)
{
  return (rank < LAB_RANK_SURE && 2 * profile->n_cells < frame->sample->len)
         || (profile->n_different == profile->n_cells && frame->columns->len > 1
             && (profile->counts_up || profile->n_words > 0));
}

/* Whether a column without a telling header has the same outcomes as the best, and so is as good.
 */
static gboolean
is_like (const LabFrame *frame, guint column, const LabProfile *best)
{
  const LabProfile *profile = lab_frame_get_profile (frame, column);

  if (profile->header->role != LAB_ROLE_NONE || has_names (profile) != has_names (best)
      || column < frame->range.first_column)
    return FALSE;
  return has_names (profile) ? shares_words (frame, column)
                             : rank_column (frame, column) == LAB_RANK_LIKELY
                                   && lab_common_dice_fit ((guint64) profile->max)
                                          == lab_common_dice_fit ((guint64) best->max);
}

void
lab_list_add_fits (const LabFrame *frame, GArray *fits)
{
  gboolean takes_all = frame->options->takes_all || frame->options->cells.end_row != 0;
  g_autoptr (GArray) pooled = lab_list_find_pooled (frame);
  gboolean is_one = pooled->len > 1 && (takes_all || are_one_list (frame, pooled));
  const LabProfile *best_column = NULL;
  int best = LAB_RANK_POSSIBLE;

  if (frame->column != LAB_GRID_NONE)
    {
      add_fit (fits, MAX (rank_column (frame, frame->column), LAB_RANK_LIKELY), FALSE,
               frame->column);
      return;
    }
  for (guint c = 0; c < frame->end_column; c++)
    if (rank_column (frame, c) > best)
      {
        best = rank_column (frame, c);
        best_column = lab_frame_get_profile (frame, c);
      }
  for (guint c = 0; c < frame->end_column; c++)
    {
      const LabProfile *profile = lab_frame_get_profile (frame, c);
      int rank =
          best_column != NULL && is_like (frame, c, best_column) ? best : rank_column (frame, c);

      if (rank == NO_RANK)
        continue;
      if (!is_one)
        add_fit (fits, rank, is_doubtful (frame, profile, rank), c);
      else if (pooled->len <= 3 && !takes_all)
        add_fit (fits, LAB_RANK_POSSIBLE, FALSE, c);
    }
  /* Among many columns, their pool must not be the choice that finds no room. */
  if (!is_one && pooled->len > 8)
    g_array_prepend_vals (fits, &(LabFit){ best, TRUE, LAB_LAYOUT_ROLLS, LAB_GRID_NONE }, 1);
  else if (is_one
           || (pooled->len > 1
               && (!has_names (lab_frame_get_profile (frame, lab_index_at (pooled, 0)))
                   || shares_words (frame, lab_index_at (pooled, 0)))))
    add_fit (fits, is_one ? MAX (best, LAB_RANK_LIKELY) : LAB_RANK_POSSIBLE, FALSE, LAB_GRID_NONE);
}
