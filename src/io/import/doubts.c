/* Once the cells are counted: which die they are of, and whether the reading only seems right. A
 * doubt is raised only where the user has not said which die it is. */

#include <math.h>
#include <string.h>

#include "core/base/stats.h"
#include "core/base/value.h"
#include "io/import/count-private.h"

#define MOST_STRAYS 2
#define PERCENTILE_SIDES 100

/* Whether there is a roll or two without which a smaller die would do. */
static gboolean
has_far_face (const LabReader *reader, guint sides)
{
  guint64 n_rolls = reader->order->len;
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

/* The logarithm of how much likelier the counts are as totals of so many dice than as rolls of one.
 */
static double
weigh_totals (const LabReader *reader, guint n_dice, guint sides, guint single_sides)
{
  double chances[41] = { 1 };
  double evidence = 0;

  for (guint die = 0; die < n_dice; die++)
    for (guint total = G_N_ELEMENTS (chances); total-- > 0;)
      {
        chances[total] = 0;
        for (guint face = 1; face <= MIN (sides, total); face++)
          chances[total] += chances[total - face] / sides;
      }
  for (guint face = 0; face <= reader->highest; face++)
    if (reader->counts[face] > 0)
      evidence += (double) reader->counts[face]
                  * log (face < G_N_ELEMENTS (chances) ? chances[face] * single_sides : 0);
  return evidence;
}

static gboolean
doubt_totals (LabReader *reader, guint sides)
{
  static const guint dice[][2] = { { 2, 6 },  { 3, 6 },  { 2, 4 }, { 2, 8 },
                                   { 2, 10 }, { 2, 12 }, { 4, 6 }, { 2, 20 } };
  double best = lab_header_has_sum (reader->import->column.name) ? -20 : log (100);

  for (gsize i = 0; i < G_N_ELEMENTS (dice) && sides > 0; i++)
    {
      double evidence = weigh_totals (reader, dice[i][0], dice[i][1], sides);

      if (evidence > best)
        {
          best = evidence;
          g_free (reader->import->text);
          reader->import->text = g_strdup_printf ("%ud%u", dice[i][0], dice[i][1]);
        }
    }
  return reader->import->text == NULL || lab_reader_fail (reader, LAB_READ_TOTALS, NULL, 0);
}

/* In so many rolls the die would have shown its highest faces, its lowest, and those between tens.
 */
static gboolean
doubt_missing_faces (LabReader *reader, guint sides)
{
  double n_rolls = reader->order->len;
  guint lowest = 1;
  guint64 step = 0;

  for (guint face = reader->highest; face >= 1; face--)
    if (reader->counts[face] > 0)
      {
        lowest = face;
        step = lab_value_gcd (step, face);
      }
  if (reader->counts[0] == 0 && n_rolls * log ((double) reader->highest / sides) < log (0.002))
    return lab_reader_fail (reader, LAB_READ_MISSING_FACE, NULL, sides);
  if (n_rolls * log (1 - (lowest - 1.0) / sides) < log (1e-4)
      || (step > 1 && n_rolls * log ((double) step) > log (1e6)))
    return lab_reader_fail (reader, LAB_READ_MISSING_FACE, NULL, 1);
  return TRUE;
}

static gboolean
settle_sides (LabReader *reader)
{
  gboolean has_zero = reader->first_seen[0].text != NULL;
  guint sides = lab_common_dice_fit (reader->highest);

  if (!doubt_totals (reader, sides))
    return FALSE;
  if (reader->import->layout == LAB_LAYOUT_COUNTS)
    {
      if (!lab_common_dice_include (reader->n_listed)
          || reader->highest + has_zero != reader->n_listed)
        return lab_reader_fail (reader, LAB_READ_ODD_FACES, NULL, reader->n_listed);
      reader->sides = reader->n_listed;
      return TRUE;
    }
  if (has_zero && reader->highest < LAB_ZERO_STANDS_FOR)
    {
      if (reader->highest <= LAB_DIE_DEFAULT_SIDES
          || (reader->highest < 9 && reader->counts[0] <= MOST_STRAYS))
        return lab_reader_fail (reader, LAB_READ_FAR_FACE, &reader->first_seen[0], 0);
      sides = LAB_ZERO_STANDS_FOR;
    }
  else if (sides == 0 || has_far_face (reader, sides))
    return lab_reader_fail (reader, LAB_READ_FAR_FACE, &reader->first_seen[reader->highest], 0);
  if (!doubt_missing_faces (reader, sides))
    return FALSE;
  reader->sides = sides;
  reader->import->guessed_sides = TRUE;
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
  for (guint i = 0; i < reader->order->len; i++)
    if (g_array_index (reader->order, guint16, i) == GUINT16_TO_LE (from))
      g_array_index (reader->order, guint16, i) = GUINT16_TO_LE (to);
}

/* A d10 shows 0 for 10, and percentile dice 00 for 100. */
static gboolean
settle_zero (LabReader *reader)
{
  const LabTextCell *zero = &reader->first_seen[0];

  if (zero->text == NULL)
    return TRUE;
  if (reader->sides != LAB_ZERO_STANDS_FOR
      && (reader->sides != PERCENTILE_SIDES
          || (zero->length == 1 && reader->highest == PERCENTILE_SIDES)))
    return lab_reader_fail (reader, LAB_READ_NOT_A_FACE, zero, reader->sides);
  if (reader->import->layout == LAB_LAYOUT_COUNTS && reader->highest == reader->sides)
    return lab_reader_fail (reader, LAB_READ_REPEATED_FACE, zero, 0);
  move_face (reader, 0, reader->sides);
  reader->import->read_zero_as_top = TRUE;
  return TRUE;
}

/* A name that came once or twice among many is more likely a slip than an outcome. */
static gboolean
doubt_names (LabReader *reader)
{
  guint length = reader->names->len;

  if (length < 2 || length < reader->sides)
    return lab_reader_fail (reader, LAB_READ_ONE_OUTCOME, NULL, 0);
  /* Words that each come once are a header with nothing under it. */
  if (reader->order->len == length && length > 2)
    return lab_reader_fail (reader, LAB_READ_NO_ROLLS, NULL, 0);
  for (guint face = 1; face <= length && reader->sides == 0 && reader->order->len > 0; face++)
    {
      const char *name = reader->names->pdata[face - 1];
      gboolean is_rare = length > 2 && reader->counts[face] <= MOST_STRAYS
                         && reader->order->len >= 5 * length
                         && lab_word_classify (name, &(guint){ 0 }) == LAB_WORD_UNKNOWN;

      for (guint other = 0; other < length && g_utf8_strlen (name, -1) == 1; other++)
        is_rare |= other != face - 1
                   && g_ascii_strncasecmp (name, reader->names->pdata[other], strlen (name)) == 0;
      if (is_rare)
        return lab_reader_fail (reader, LAB_READ_RARE_NAME, &reader->first_seen[face], 0);
    }
  return TRUE;
}

/* Counts such as 111 and 11111 are strokes. */
static gboolean
doubt_strokes (LabReader *reader)
{
  guint longest = 0;

  for (guint face = 0; face <= reader->highest; face++)
    {
      guint64 count = reader->counts[face];

      while (count % 10 == 1)
        count /= 10;
      if (count > 0)
        return TRUE;
      longest = reader->counts[face] > reader->counts[longest] ? face : longest;
    }
  for (guint i = 0; i < reader->sample->len && reader->counts[longest] >= 111; i++)
    if (lab_text_cell_at (reader->sample, i)->value == reader->counts[longest]
        && reader->counts[1] + reader->counts[2] != 2 * reader->counts[longest])
      return lab_reader_fail (reader, LAB_READ_TALLY_MARKS, lab_text_cell_at (reader->sample, i),
                              0);
  return TRUE;
}

static gboolean
is_same (const LabTextCell *one, const LabTextCell *other)
{
  return one->length == other->length
         && g_ascii_strncasecmp (one->text, other->text, one->length) == 0;
}

/* Rolls of several dice must not be tested as those of one. */
static gboolean
doubt_one_die (LabReader *reader)
{
  const LabSurvey *survey = reader->survey;

  for (guint c = 0; c < survey->columns->len && reader->options.where == NULL
                    && reader->plan.data != LAB_PLAN_NONE;
       c++)
    {
      const LabSurveyColumn *column = lab_survey_column (survey, c);
      const LabTextCell *first = NULL;

      for (guint i = 0;
           i < survey->cells->len && c != reader->plan.data && lab_header_is_die (column->name);
           i++)
        {
          const LabTextCell *cell = lab_text_cell_at (survey->cells, i);

          if (cell->column != c || cell->is_summary)
            continue;
          first = first != NULL ? first : cell;
          if (!is_same (cell, first))
            {
              reader->import->text =
                  g_strdup_printf ("%s=%.*s", column->name, (int) first->length, first->text);
              return lab_reader_fail (reader, LAB_READ_SEVERAL_DICE, NULL, 0);
            }
        }
    }
  return TRUE;
}

/* In lines such as "sides: 20" and "result: 19", only one of the keys has the rolls. */
static gboolean
doubt_keys (LabReader *reader)
{
  const GArray *cells = reader->survey->cells;
  const LabTextCell *keys[2] = { NULL, NULL };
  gboolean varies[2] = { FALSE, FALSE };
  guint n_seen[2] = { 0, 0 };

  for (guint i = 0; i + 1 < cells->len; i++)
    {
      const LabTextCell *cell = lab_text_cell_at (cells, i);

      if (cell->column != 0 || cell->kind != LAB_TEXT_WORDS || !cell->is_label || cell->is_summary
          || cell[1].row != cell->row || cell[1].kind != LAB_TEXT_WHOLE)
        continue;
      for (guint k = 0; k < 2; k++)
        if (is_same (keys[k] = keys[k] != NULL ? keys[k] : cell, cell))
          {
            varies[k] |= cell[1].value != keys[k][1].value;
            n_seen[k]++;
            break;
          }
    }
  for (guint k = 0; k < 2 && keys[1] != NULL; k++)
    {
      g_autofree char *other = lab_splitter_dup_text (keys[1 - k]);

      if ((n_seen[k] >= 8 && !varies[k]) || lab_header_get_hint (other) >= LAB_HEADER_RESULT)
        return lab_reader_fail (reader, LAB_READ_NOT_A_FACE, keys[k], 0);
    }
  return TRUE;
}

gboolean
lab_reader_settle (LabReader *reader)
{
  if (lab_reader_sum_counts (reader) == 0)
    return lab_reader_fail (reader, LAB_READ_NO_ROLLS, NULL, 0);
  if (reader->import->layout == LAB_LAYOUT_COUNTS
          ? !doubt_strokes (reader)
          : reader->names == NULL && !(doubt_one_die (reader) && doubt_keys (reader)))
    return FALSE;
  if (reader->model != NULL)
    return TRUE;

  /* A coin that was written down as 0 and 1 */
  if (reader->names == NULL && reader->highest == 1 && reader->first_seen[0].text != NULL
      && (reader->sides == 2 || (reader->sides == 0 && reader->order->len >= 8)))
    {
      reader->names = g_ptr_array_new_with_free_func (g_free);
      g_ptr_array_add (reader->names, g_strdup ("0"));
      g_ptr_array_add (reader->names, g_strdup ("1"));
      move_face (reader, 1, 2);
      move_face (reader, 0, 1);
      return TRUE;
    }
  if (reader->names != NULL)
    return doubt_names (reader);
  return (reader->sides != 0 || settle_sides (reader)) && settle_zero (reader);
}
