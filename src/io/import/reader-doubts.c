/* Once the cells are counted: which die they are of, and whether the reading only seems right. A
 * doubt is raised only where the user has not said which die it is. */

#include <math.h>
#include <string.h>

#include "core/base/stats.h"
#include "core/base/value.h"
#include "io/import/dice-private.h"
#include "io/import/reader-private.h"

#define MOST_STRAYS 2
#define PERCENTILE_SIDES 100
#define HIGHEST_TOTAL 40

static gboolean
fail_at_face (LabReader *reader, LabReadFault fault, guint face)
{
  LabPlace place = reader->first_seen[face];

  return lab_frame_fail_at (reader->frame, fault, place.row, place.column, reader->sides);
}

static void
offer_sides (LabReader *reader, guint sides)
{
  LabReadOptions options = *reader->frame->options;

  options.sides = sides;
  if (sides >= LAB_DIE_MIN_SIDES)
    lab_frame_offer (reader->frame, options, TRUE);
}

/* Whether there is a roll or two without which a smaller die would do. */
static gboolean
has_far_face (const LabReader *reader, guint sides)
{
  guint64 n_rolls = reader->n_ordered;
  guint64 n_above = 0;

  for (guint face = reader->highest; face >= 1 && n_above <= MOST_STRAYS; face--)
    {
      guint smaller = lab_common_dice_fit (face);

      /* Among a few rolls of a d6, just two above 4 are nothing odd. */
      if (reader->counts[face] > 0 && smaller < sides && smaller != 0 && n_rolls > 2 * n_above
          && (smaller >= LAB_DIE_DEFAULT_SIDES
              || lab_stats_binomial_tail (n_above, n_rolls, 1 - (double) smaller / sides) < 0.02))
        return TRUE;
      n_above += reader->counts[face];
    }
  return FALSE;
}

static LabModel *
make_totals (guint n_dice, guint sides)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *title = g_strdup_printf ("%ud%u", n_dice, sides);
  g_auto (GStrv) names = NULL;
  double ways[HIGHEST_TOTAL + 1] = { 1 };

  for (guint die = 0; die < n_dice; die++)
    for (guint total = G_N_ELEMENTS (ways); total-- > 0;)
      {
        ways[total] = 0;
        for (guint face = 1; face <= MIN (sides, total); face++)
          ways[total] += ways[total - face];
      }
  for (guint total = n_dice; total <= n_dice * sides; total++)
    {
      g_autofree char *name = g_strdup_printf ("%u", total);

      g_strv_builder_add (builder, name);
      ways[total] /= pow (sides, n_dice);
    }
  names = g_strv_builder_end (builder);
  return lab_model_new (LAB_MODEL_EXPRESSION, title, (const char *const *) names, ways + n_dice);
}

/* The logarithm of how much likelier the counts are as such totals than as rolls of one die. */
static double
weigh_totals (const LabReader *reader, const LabModel *totals, guint sides)
{
  double evidence = 0;

  for (guint face = 0; face <= reader->highest; face++)
    {
      guint index = face - (guint) totals->numbers[0];

      if (reader->counts[face] > 0)
        evidence += (double) reader->counts[face]
                    * log (index < totals->length ? totals->chances[index] * sides : 0);
    }
  return evidence;
}

static gboolean
doubt_totals (LabReader *reader, guint sides, gboolean are_named_totals)
{
  static const guint dice[][2] = { { 2, 6 },  { 3, 6 },  { 2, 4 }, { 2, 8 },
                                   { 2, 10 }, { 2, 12 }, { 4, 6 }, { 2, 20 } };
  LabReadOptions options = *reader->frame->options;
  g_autoptr (GPtrArray) models = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_model_unref);
  double best = are_named_totals ? -20 : log (20);

  for (gsize i = 0; i < G_N_ELEMENTS (dice) && sides > 0; i++)
    {
      LabModel *totals = make_totals (dice[i][0], dice[i][1]);
      double evidence = weigh_totals (reader, totals, sides);

      g_ptr_array_add (models, totals);
      options.model = evidence > best ? totals : options.model;
      best = fmax (best, evidence);
    }
  if (options.model == NULL)
    return TRUE;
  lab_frame_offer (reader->frame, options, TRUE);
  offer_sides (reader, sides);
  return lab_frame_fail (reader->frame, LAB_READ_TOTALS, options.model->title, 0);
}

/* In so many rolls the die would have shown its highest faces, its lowest, and those between tens.
 * Returns one that is missing, or 0. */
static guint
find_missing_face (const LabReader *reader, guint sides)
{
  double n_rolls = (double) reader->n_ordered;
  guint lowest = 1;
  guint64 step = 0;

  for (guint face = reader->highest; face >= 1; face--)
    if (reader->counts[face] > 0)
      {
        lowest = face;
        step = lab_value_gcd (step, face);
      }
  if (reader->counts[0] == 0 && n_rolls * log ((double) reader->highest / sides) < log (0.002))
    return sides;
  if (n_rolls * log (1 - (lowest - 1.0) / sides) < log (1e-4)
      || (step > 1 && n_rolls * log ((double) step) > log (1e6)))
    return 1;
  return 0;
}

static gboolean
settle_sides (LabReader *reader)
{
  LabFrame *frame = reader->frame;
  guint column = reader->first_seen[reader->highest].column;
  guint highest = reader->highest;
  gboolean has_zero = reader->first_seen[0].is_set;
  guint sides = lab_common_dice_fit (highest);
  guint missing;

  if (!doubt_totals (reader, sides,
                     lab_frame_get_word (frame, frame->header, column)->role == LAB_ROLE_TOTAL
                         || (reader->n_listed > 2 && !reader->first_seen[1].is_set)))
    return FALSE;
  /* The last number of a list may be its sum. */
  if (reader->counts[highest] == 1 && reader->first_seen[highest].row + 1 == frame->range.end_row
      && reader->n_ordered > 1 && frame->options->cells.end_row == 0)
    {
      LabReadOptions options = *frame->options;

      options.cells = frame->range;
      options.cells.end_row--;
      lab_frame_offer (frame, options, TRUE);
    }
  offer_sides (reader, highest);
  if (sides != highest)
    offer_sides (reader, sides);

  if (frame->import->layout != LAB_LAYOUT_ROLLS)
    {
      reader->sides = reader->n_listed;
      return (lab_common_dice_include (reader->n_listed) && highest + has_zero == reader->n_listed
              && (!has_zero || reader->n_listed % LAB_ZERO_STANDS_FOR == 0))
             || lab_frame_fail (frame, LAB_READ_ODD_FACES, NULL, reader->n_listed);
    }
  if (has_zero && highest < LAB_ZERO_STANDS_FOR)
    {
      if (highest <= LAB_DIE_DEFAULT_SIDES || (highest < 9 && reader->counts[0] <= MOST_STRAYS))
        return fail_at_face (reader, LAB_READ_FAR_FACE, 0);
      sides = LAB_ZERO_STANDS_FOR;
    }
  else if (sides == 0 || has_far_face (reader, sides))
    return fail_at_face (reader, LAB_READ_FAR_FACE, highest);
  if ((missing = find_missing_face (reader, sides)) != 0)
    return lab_frame_fail (frame, LAB_READ_MISSING_FACE, NULL, missing);
  reader->sides = sides;
  frame->import->notes |= LAB_NOTE_GUESSED_SIDES;
  return TRUE;
}

/* Moves a face's rolls to another, which may have some. */
static void
move_face (LabReader *reader, guint from, guint to)
{
  reader->counts[to] += reader->counts[from];
  reader->counts[from] = 0;
  for (guint i = 0; i < reader->groups->len; i++)
    {
      guint64 *counts = g_array_index (reader->groups, LabGroupCounts, i).counts;

      counts[to] += counts[from];
      counts[from] = 0;
    }
  for (gsize i = 0; i < reader->n_ordered; i++)
    if (reader->order[i] == GUINT16_TO_LE (from))
      reader->order[i] = GUINT16_TO_LE (to);
}

/* A d10 shows 0 for 10, and percentile dice 00 for 100. */
static gboolean
settle_zero (LabReader *reader)
{
  LabPlace zero = reader->first_seen[0];
  gboolean has_top = reader->highest == reader->sides;

  if (!zero.is_set)
    return TRUE;
  if (reader->sides != LAB_ZERO_STANDS_FOR
      && (reader->sides != PERCENTILE_SIDES
          || (has_top && lab_grid_get (reader->frame->grid, zero.row, zero.column).text == NULL)))
    return fail_at_face (reader, LAB_READ_NOT_A_FACE, 0);
  if (reader->frame->import->layout != LAB_LAYOUT_ROLLS && has_top)
    return fail_at_face (reader, LAB_READ_REPEATED_FACE, 0);
  move_face (reader, 0, reader->sides);
  reader->frame->import->notes |= LAB_NOTE_ZERO_IS_TOP;
  return TRUE;
}

/* A name that came once or twice among many is more likely a slip than an outcome, and so is "r"
 * beside "red". */
static gboolean
doubt_names (LabReader *reader)
{
  guint length = reader->names->len;
  gboolean has_coin = g_hash_table_contains (reader->faces_of_keys, GUINT_TO_POINTER (1))
                      && g_hash_table_contains (reader->faces_of_keys, GUINT_TO_POINTER (2));

  if (length < 2 || length < reader->sides)
    return lab_frame_fail (reader->frame, LAB_READ_ONE_OUTCOME, NULL, 0);
  /* Words that each come once are a header with nothing under it. */
  if (reader->n_ordered == length && length > 2 && reader->sides == 0)
    return lab_frame_fail (reader->frame, LAB_READ_NO_ROLLS, NULL, 0);
  offer_sides (reader, length);
  for (guint face = 1; face <= length && reader->sides == 0 && reader->n_ordered > 0; face++)
    {
      const char *name = reader->names->pdata[face - 1];
      LabWordKind kind = lab_lexicon_read (reader->frame->lexicon, name).kind;
      gboolean is_rare =
          length > 2 && kind == LAB_WORD_UNKNOWN
          && (has_coin
              || (reader->counts[face] <= MOST_STRAYS && reader->n_ordered >= 5UL * length));

      for (guint other = 0; other < length && g_utf8_strlen (name, -1) == 1; other++)
        is_rare |= other != face - 1
                   && g_ascii_strncasecmp (name, reader->names->pdata[other], strlen (name)) == 0;
      if (is_rare)
        return fail_at_face (reader, LAB_READ_RARE_NAME, face);
    }
  return TRUE;
}

gboolean
lab_reader_settle (LabReader *reader)
{
  guint64 n_results = 0;

  for (guint face = 0; face <= reader->highest; face++)
    n_results += reader->counts[face];
  if (n_results == 0)
    return lab_frame_fail (reader->frame, LAB_READ_NO_ROLLS, NULL, 0);
  if (reader->model != NULL)
    return TRUE;
  if (reader->names != NULL)
    return doubt_names (reader);

  /* A coin that was written down as 0 and 1 */
  if (reader->highest == 1 && reader->first_seen[0].is_set
      && (reader->sides == 2 || (reader->sides == 0 && n_results >= 8)))
    {
      lab_reader_read_names (reader);
      g_ptr_array_add (reader->names, g_strdup ("0"));
      g_ptr_array_add (reader->names, g_strdup ("1"));
      move_face (reader, 1, 2);
      move_face (reader, 0, 1);
      return TRUE;
    }
  return (reader->sides != 0 || settle_sides (reader)) && settle_zero (reader);
}
