#include <string.h>

#include "io/import/count-private.h"

gboolean
lab_reader_fail (LabReader *reader, LabReadFault fault, const LabTextCell *cell, guint64 number)
{
  reader->import->fault = fault;
  reader->import->number = number;
  if (cell != NULL)
    {
      reader->import->line = cell->line;
      reader->import->text = lab_splitter_dup_text (cell);
    }
  return FALSE;
}

gboolean
lab_reader_fail_at_header (LabReader *reader, LabReadFault fault)
{
  const LabSurveyColumn *column = lab_survey_column (reader->survey, reader->plan.data);

  reader->import->line = column->name_line;
  reader->import->text = g_strdup (column->name);
  return lab_reader_fail (reader, fault, NULL, 0);
}

guint
lab_reader_find_in_model (const LabReader *reader, const LabTextCell *cell)
{
  g_autofree char *text = cell->kind == LAB_TEXT_WHOLE
                              ? g_strdup_printf ("%" G_GUINT64_FORMAT, cell->value)
                              : g_strndup (cell->text, cell->length - cell->is_label);
  guint face = lab_model_find (reader->model, text);
  guint number;
  guint other;
  LabWordKind kind = face == 0 ? lab_word_classify (text, &number) : LAB_WORD_UNKNOWN;

  /* Six is 6, and heads is H in any language. */
  for (guint i = 0; i < reader->model->length && face == 0 && kind != LAB_WORD_UNKNOWN; i++)
    if (kind == LAB_WORD_FACE
            ? reader->model->numbers[i] == number
            : kind == LAB_WORD_COIN && lab_word_classify (reader->model->names[i], &other) == kind
                  && other == number)
      face = i + 1;
  return face;
}

static gboolean
see (LabReader *reader, const LabTextCell *cell, guint face)
{
  reader->highest = MAX (reader->highest, face);
  if (reader->first_seen[face].text == NULL)
    reader->first_seen[face] = *cell;
  return TRUE;
}

gboolean
lab_reader_read_face (LabReader *reader, const LabTextCell *cell, guint *face)
{
  guint64 value = cell->value;

  if (lab_survey_is_round (reader->survey, cell))
    value /= 1000;
  if (reader->model != NULL)
    {
      gboolean is_small = cell->kind == LAB_TEXT_WHOLE && value <= LAB_DIE_MAX_SIDES;

      if (is_small && reader->face_of_number[value] == 0)
        reader->face_of_number[value] = lab_reader_find_in_model (
            reader, &(LabTextCell){ .kind = LAB_TEXT_WHOLE, .value = value });
      if (!is_small)
        return lab_reader_read_name (reader, cell, face);
      *face = reader->face_of_number[value];
      return *face > 0 ? see (reader, cell, *face)
                       : lab_reader_fail (reader, LAB_READ_NOT_AN_OUTCOME, cell, 0);
    }
  if (cell->kind != LAB_TEXT_WHOLE
      || value > (reader->sides != 0 ? reader->sides : LAB_DIE_MAX_SIDES))
    return lab_reader_fail (reader, LAB_READ_NOT_A_FACE, cell, reader->sides);
  *face = value;
  return see (reader, cell, *face);
}

/* H and heads are one outcome. */
static gboolean
is_same_name (const char *one, const char *other)
{
  g_autofree char *first = g_utf8_casefold (one, -1);
  g_autofree char *second = g_utf8_casefold (other, -1);
  guint numbers[2];

  if (lab_word_classify (one, &numbers[0]) == LAB_WORD_COIN
      && lab_word_classify (other, &numbers[1]) == LAB_WORD_COIN)
    return numbers[0] == numbers[1];
  return g_str_equal (first, second);
}

static guint
find_name (LabReader *reader, const char *name)
{
  guint face = 0;

  if (reader->names == NULL)
    return lab_word_classify (name, &face) == LAB_WORD_FACE
                   && (reader->sides == 0 || face <= reader->sides)
               ? face
               : 0;
  while (face < reader->names->len && !is_same_name (name, reader->names->pdata[face]))
    face++;
  if (face == reader->names->len
      && face < (reader->sides != 0 ? reader->sides : LAB_MODEL_MAX_OUTCOMES / 5))
    g_ptr_array_add (reader->names, g_strdup (name));
  return face < reader->names->len ? face + 1 : 0;
}

gboolean
lab_reader_read_name (LabReader *reader, const LabTextCell *cell, guint *face)
{
  g_autofree char *name =
      g_strndup (cell->text, cell->length - cell->is_label * (cell->text[cell->length - 1] == ':'));

  *face = GPOINTER_TO_UINT (g_hash_table_lookup (reader->faces, name));
  if (*face == 0)
    {
      *face = reader->model != NULL ? lab_reader_find_in_model (reader, cell)
                                    : find_name (reader, name);
      g_hash_table_insert (reader->faces, g_steal_pointer (&name), GUINT_TO_POINTER (*face));
    }
  if (*face > 0)
    return see (reader, cell, *face);
  return lab_reader_fail (reader,
                          reader->model != NULL   ? LAB_READ_NOT_AN_OUTCOME
                          : reader->names != NULL ? LAB_READ_RARE_NAME
                                                  : LAB_READ_NOT_A_FACE,
                          cell, reader->sides);
}

void
lab_reader_note (LabReader *reader, const LabTextCell *cell)
{
  guint index = cell->text < reader->shown_end
                    ? GPOINTER_TO_UINT (g_hash_table_lookup (reader->shown, cell->text))
                    : 0;

  if (index > 0)
    g_array_index (reader->import->preview, LabPreviewCell, index - 1).is_counted = TRUE;
}

void
lab_reader_add_roll (LabReader *reader, const LabTextCell *cell, guint face)
{
  guint16 entry = GUINT16_TO_LE (face);

  reader->counts[face]++;
  g_array_append_val (reader->order, entry);
  lab_reader_note (reader, cell);
}

gboolean
lab_reader_holds_data (const LabReader *reader, const LabTextCell *cell)
{
  const LabPlan *plan = &reader->plan;

  if (cell->is_summary)
    return FALSE;
  if (plan->data == LAB_PLAN_NONE)
    return cell->column != plan->sums
           && !plan->is_left_out[MIN (cell->column, LAB_SPLITTER_MOST_COLUMNS - 1)]
           && !(plan->has_labels && cell->column == 0 && cell->kind == LAB_TEXT_WORDS)
           && !(cell->is_label && cell->column <= (plan->has_labels ? 1 : 0));
  /* Where the survey saw one column, a second is more rolls on the line, and not to be dropped. */
  return cell->column == plan->data || (reader->survey->columns->len == 1 && cell->column > 0);
}

guint64
lab_reader_sum_counts (const LabReader *reader)
{
  guint64 sum = 0;

  for (guint face = 0; face <= reader->highest; face++)
    sum += reader->counts[face];
  return sum;
}
