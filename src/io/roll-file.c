#include "io/roll-file.h"

#include "core/die.h"
#include "core/stats.h"
#include "io/input.h"
#include "io/plan.h"

#define MOST_STRAYS 2
#define ZERO_STANDS_FOR 10

typedef struct
{
  LabReading *reading;
  LabSurvey *survey;
  LabPlan plan;
  guint sides; /* 0 until it is known */

  /* By face, from 0 */
  guint64 counts[LAB_DIE_MAX_SIDES + 1];
  LabSheetCell first_seen[LAB_DIE_MAX_SIDES + 1];
  guint n_listed;
  guint highest;
  guint labelled_sides;
  GArray *order;
} Reader;

static gboolean
fail (Reader *reader, LabReadFault fault, const LabSheetCell *cell, guint64 number)
{
  reader->reading->fault = fault;
  reader->reading->number = number;
  if (cell != NULL)
    {
      reader->reading->line = cell->line;
      reader->reading->text = lab_sheet_dup_text (cell);
    }
  return FALSE;
}

static gboolean
read_face (Reader *reader, const LabSheetCell *cell, guint *face)
{
  guint64 value = cell->value;

  if (cell->is_round && cell->column < reader->survey->columns->len
      && lab_survey_column (reader->survey, cell->column)->all_round)
    value /= 1000;
  if (cell->kind != LAB_SHEET_WHOLE
      || value > (reader->sides != 0 ? reader->sides : LAB_DIE_MAX_SIDES))
    return fail (reader, LAB_READ_NOT_A_FACE, cell, reader->sides);

  *face = value;
  reader->highest = MAX (reader->highest, *face);
  if (reader->first_seen[*face].text == NULL)
    reader->first_seen[*face] = *cell;
  return TRUE;
}

/* A labelled last row whose number is the sum of the rolls, or how many there are, and which no
 * roll before it reaches. */
static gboolean
is_total_of_rolls (const Reader *reader, const LabSheetCell *cell, guint position)
{
  LabSurvey ahead = *reader->survey;
  LabSheetCell next;
  guint64 sum = 0;

  if (cell->kind != LAB_SHEET_WHOLE || cell->value <= reader->highest || reader->order->len < 8)
    return FALSE;
  for (guint face = 0; face <= reader->highest; face++)
    sum += face * reader->counts[face];
  if (cell->value != sum
      && (cell->value != reader->order->len || reader->plan.index == LAB_PLAN_NONE))
    return FALSE;
  while (lab_survey_next (&ahead, &position, &next))
    if (next.row != cell->row)
      return FALSE;
  return TRUE;
}

static gboolean
holds_data (const Reader *reader, const LabSheetCell *cell)
{
  const LabSurvey *survey = reader->survey;

  if (reader->plan.data == LAB_PLAN_NONE)
    return !(reader->plan.has_labels && cell->column == 0 && cell->kind == LAB_SHEET_TEXT)
           && !(cell->is_label && cell->column <= (reader->plan.has_labels ? 1 : 0));
  /* Where the survey saw one column, a second is more rolls on the line, and not to be dropped. */
  return cell->column == reader->plan.data || (survey->columns->len == 1 && cell->column > 0);
}

/* A log that names the die of each roll, as "d20", must name only one. */
static gboolean
check_die_label (Reader *reader, const LabSheetCell *cell)
{
  LabSheetCell size = { cell->text + 1, cell->length - 1 };

  if (cell->length < 2 || g_ascii_tolower (cell->text[0]) != 'd')
    return TRUE;
  lab_sheet_classify (&size);
  if (size.kind != LAB_SHEET_WHOLE || lab_plan_fit_common_die (size.value) != size.value)
    return TRUE;

  if (reader->labelled_sides == 0)
    reader->labelled_sides = size.value;
  return size.value == reader->labelled_sides
         || fail (reader, LAB_READ_NOT_A_FACE, cell, reader->labelled_sides);
}

static gboolean
read_rolls (Reader *reader, const LabProgress *progress)
{
  LabSheetCell label = { .row = G_MAXUINT };
  guint position = 0;
  LabSheetCell cell;

  for (guint64 n_cells = 1; lab_survey_next (reader->survey, &position, &cell); n_cells++)
    {
      guint16 entry;
      guint face;

      if (n_cells % 500000 == 0 && !lab_progress_report (progress, 0))
        return fail (reader, LAB_READ_STOPPED, NULL, 0);
      if (!holds_data (reader, &cell))
        {
          if (cell.kind == LAB_SHEET_TEXT
              && (reader->plan.index == LAB_PLAN_NONE || cell.column == reader->plan.index))
            label = cell;
          if (cell.kind == LAB_SHEET_TEXT && !check_die_label (reader, &cell))
            return FALSE;
          continue;
        }
      if (cell.row == label.row && is_total_of_rolls (reader, &cell, position))
        break;
      /* A word in place of the row number, as in "Average,4", or "face: count" amid the rolls */
      if (cell.is_label || (cell.row == label.row && reader->plan.index != LAB_PLAN_NONE))
        return fail (reader, LAB_READ_NOT_A_FACE, cell.is_label ? &cell : &label, reader->sides);
      if (!read_face (reader, &cell, &face))
        return FALSE;

      reader->counts[face]++;
      entry = GUINT16_TO_LE (face == 0 ? ZERO_STANDS_FOR : face);
      g_array_append_val (reader->order, entry);
    }
  return TRUE;
}

static gboolean
read_count (Reader *reader, const LabSheetCell *cell, guint face)
{
  if (cell->kind != LAB_SHEET_WHOLE || cell->value > LAB_TALLY_MAX_COUNT)
    return fail (reader, LAB_READ_NOT_A_COUNT, cell, 0);
  if (cell->is_round && cell->column < reader->survey->columns->len
      && lab_survey_column (reader->survey, cell->column)->all_round)
    return fail (reader, LAB_READ_AMBIGUOUS_COUNT, cell, 0);
  reader->counts[face] = cell->value;
  return TRUE;
}

static guint64
sum_counts (const Reader *reader)
{
  guint64 sum = 0;

  for (guint face = 0; face <= reader->highest; face++)
    sum += reader->counts[face];
  return sum;
}

/* Gets a row's cells of face and count. One that is missing has no text. */
static gboolean
next_pair (Reader *reader, guint *position, LabSheetCell *label, LabSheetCell *count)
{
  const GArray *cells = reader->survey->cells;
  guint first = *position;

  *label = *count = (LabSheetCell){ .kind = LAB_SHEET_TEXT };
  for (; *position < cells->len
         && g_array_index (cells, LabSheetCell, *position).row
                == g_array_index (cells, LabSheetCell, first).row;
       ++*position)
    {
      const LabSheetCell *cell = &g_array_index (cells, LabSheetCell, *position);

      if (cell->column == reader->plan.index || cell->column == reader->plan.data)
        *(cell->column == reader->plan.index ? label : count) = *cell;
    }
  return *position > first;
}

static gboolean
read_counts (Reader *reader)
{
  guint n_faces = lab_survey_column (reader->survey, reader->plan.index)->values->len;
  guint position = 0;
  LabSheetCell label;
  LabSheetCell count;
  guint face;

  while (next_pair (reader, &position, &label, &count))
    if (label.kind != LAB_SHEET_TEXT)
      {
        if (!read_face (reader, &label, &face))
          return FALSE;
        if (reader->first_seen[face].text != label.text)
          return fail (reader, LAB_READ_REPEATED_FACE, &label, 0);
        if (count.text != NULL && !read_count (reader, &count, face))
          return FALSE;
        reader->reading->read_blank_as_zero |= count.text == NULL;
        reader->n_listed++;
      }
    else if (count.text != NULL && reader->n_listed < n_faces)
      return fail (reader, LAB_READ_NOT_A_FACE, label.text != NULL ? &label : &count,
                   reader->sides);
    else if (count.kind == LAB_SHEET_WHOLE)
      /* Whatever follows a total that fits is a remark on it. */
      return count.value == sum_counts (reader)
             || fail (reader, LAB_READ_WRONG_TOTAL, &count, sum_counts (reader));

  /* No table of counts is longer than the survey. */
  return !lab_survey_next (reader->survey, &position, &count)
         || fail (reader, LAB_READ_NOT_A_COUNT, &count, 0);
}

/* Counts with no faces beside them stand in the order of the faces. */
static gboolean
read_bare_counts (Reader *reader)
{
  guint position = 0;
  LabSheetCell cell;

  reader->reading->assumed_order = TRUE;
  while (lab_survey_next (reader->survey, &position, &cell))
    if (holds_data (reader, &cell))
      {
        gboolean is_full = reader->sides != 0 ? reader->n_listed == reader->sides
                                              : reader->n_listed >= 2
                                                    && lab_plan_fit_common_die (reader->n_listed)
                                                           == reader->n_listed;
        LabSurvey ahead = *reader->survey;
        guint next_position = position;

        if (is_full && cell.value == sum_counts (reader)
            && !lab_survey_next (&ahead, &next_position, &(LabSheetCell){ 0 }))
          break;
        if (reader->n_listed == (reader->sides != 0 ? reader->sides : LAB_DIE_MAX_SIDES))
          return fail (reader, LAB_READ_NOT_A_COUNT, &cell, 0);
        reader->highest = ++reader->n_listed;
        if (!read_count (reader, &cell, reader->highest))
          return FALSE;
      }
  return TRUE;
}

/* Finds a roll or two without which a smaller die would do. Returns their highest face, or 0. */
static guint
find_far_face (const Reader *reader, guint sides)
{
  guint64 n_rolls = reader->order->len;
  guint64 n_above = 0;

  for (guint face = reader->highest; face >= 1 && n_above <= MOST_STRAYS; face--)
    {
      guint smaller = lab_plan_fit_common_die (face);

      /* Among a few rolls of a d6, just two above 4 are nothing odd. */
      if (reader->counts[face] > 0 && smaller < sides && smaller != 0 && n_rolls > 2 * n_above
          && (smaller >= LAB_DIE_DEFAULT_SIDES
              || lab_stats_binomial_tail (n_above, n_rolls, 1 - (double) smaller / sides) < 0.02))
        return reader->highest;
      n_above += reader->counts[face];
    }
  return 0;
}

static gboolean
settle_sides (Reader *reader)
{
  gboolean has_zero = reader->first_seen[0].text != NULL;
  guint sides = lab_plan_fit_common_die (reader->highest);

  if (reader->sides != 0)
    return TRUE;

  if (reader->plan.layout == LAB_LAYOUT_COUNTS)
    {
      if (reader->n_listed != lab_plan_fit_common_die (reader->n_listed)
          || reader->highest + has_zero != reader->n_listed)
        return fail (reader, LAB_READ_ODD_FACES, NULL, reader->n_listed);
      sides = reader->n_listed;
    }
  else if (has_zero && reader->highest < ZERO_STANDS_FOR)
    {
      if (reader->highest <= LAB_DIE_DEFAULT_SIDES
          || (reader->highest < 9 && reader->counts[0] <= MOST_STRAYS))
        return fail (reader, LAB_READ_FAR_FACE, &reader->first_seen[0], 0);
      sides = ZERO_STANDS_FOR;
    }
  else if (sides == 0 || find_far_face (reader, sides) != 0)
    return fail (reader, LAB_READ_FAR_FACE, &reader->first_seen[reader->highest], 0);

  reader->sides = sides;
  reader->reading->guessed_sides = reader->plan.layout == LAB_LAYOUT_ROLLS;
  return TRUE;
}

static gboolean
settle_zero (Reader *reader)
{
  const LabSheetCell *zero = &reader->first_seen[0];

  if (zero->text == NULL)
    return TRUE;
  if (reader->sides != ZERO_STANDS_FOR)
    return fail (reader, LAB_READ_NOT_A_FACE, zero, reader->sides);
  if (reader->plan.layout == LAB_LAYOUT_COUNTS && reader->highest == ZERO_STANDS_FOR)
    return fail (reader, LAB_READ_REPEATED_FACE, zero, 0);

  reader->counts[ZERO_STANDS_FOR] += reader->counts[0];
  reader->reading->read_zero_as_ten = TRUE;
  return TRUE;
}

static void
read_data (Reader *reader, const char *source, const LabProgress *progress)
{
  g_autoptr (GBytes) order = NULL;
  gboolean is_read;

  if (reader->plan.layout == LAB_LAYOUT_ROLLS)
    is_read = read_rolls (reader, progress);
  else
    is_read =
        reader->plan.index != LAB_PLAN_NONE ? read_counts (reader) : read_bare_counts (reader);

  if (is_read && sum_counts (reader) == 0)
    is_read = fail (reader, LAB_READ_NO_ROLLS, NULL, 0);
  if (!is_read || !settle_sides (reader) || !settle_zero (reader))
    return;

  if (reader->order->len > 0)
    {
      gsize length;
      gpointer faces = g_array_steal (reader->order, &length);

      order = g_bytes_new_take (faces, length * sizeof (guint16));
    }
  reader->reading->batch = lab_batch_new (source, reader->sides, reader->counts + 1, order);
}

static void
clear_column (gpointer data)
{
  g_free (((LabReadColumn *) data)->name);
}

LabReading *
lab_roll_file_read (GBytes *bytes, const char *source, LabReadOptions options,
                    const LabProgress *progress)
{
  LabReading *reading = g_new0 (LabReading, 1);
  g_autoptr (GBytes) text = lab_input_decode (bytes);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint16));
  g_autofree Reader *reader = g_new0 (Reader, 1);
  g_auto (LabSurvey) survey = { 0 };

  reading->columns = g_array_new (FALSE, FALSE, sizeof (LabReadColumn));
  g_array_set_clear_func (reading->columns, clear_column);
  if (text == NULL || g_bytes_get_size (text) == 0)
    {
      reading->fault = text == NULL ? LAB_READ_BINARY : LAB_READ_NO_ROLLS;
      return reading;
    }

  survey =
      lab_survey_take (lab_sheet_open (g_bytes_get_data (text, NULL), g_bytes_get_size (text)));
  reader->reading = reading;
  reader->survey = &survey;
  reader->plan = lab_plan_make (&survey, options, reading);
  reader->sides = options.sides;
  reader->order = order;
  reading->layout = reader->plan.layout;
  if (reading->fault != LAB_READ_OK)
    return reading;

  if (reader->plan.data != LAB_PLAN_NONE)
    reading->column =
        (LabReadColumn){ reader->plan.data + 1,
                         g_strdup (lab_survey_column (&survey, reader->plan.data)->name) };
  read_data (reader, source, progress);
  return reading;
}

void
lab_reading_free (LabReading *reading)
{
  g_clear_pointer (&reading->batch, lab_batch_unref);
  g_array_unref (reading->columns);
  g_free (reading->column.name);
  g_free (reading->text);
  g_free (reading);
}
