#include "io/import/reader-private.h"

#include <string.h>

/* More different words than this are no results of one experiment. */
#define MOST_NAMES 200

static void
clear_group (gpointer group)
{
  g_free (((LabGroupCounts *) group)->name);
}

LabReader *
lab_reader_new (LabFrame *frame)
{
  LabReader *reader = g_new0 (LabReader, 1);
  LabModel *model = frame->options->model;

  reader->frame = frame;
  reader->model = model != NULL ? lab_model_ref (model) : NULL;
  reader->sides = model != NULL ? 0 : frame->options->sides;
  reader->groups = g_array_new (FALSE, TRUE, sizeof (LabGroupCounts));
  g_array_set_clear_func (reader->groups, clear_group);
  reader->known = g_new0 (guint16, LAB_READER_FACES + frame->grid->cells->len);
  reader->faces_of_keys = g_hash_table_new (NULL, NULL);
  return reader;
}

void
lab_reader_free (LabReader *reader)
{
  g_clear_pointer (&reader->model, lab_model_unref);
  g_clear_pointer (&reader->names, g_ptr_array_unref);
  g_array_unref (reader->groups);
  g_hash_table_unref (reader->faces_of_keys);
  g_free (reader->order);
  g_free (reader->known);
  g_free (reader);
}

void
lab_reader_read_names (LabReader *reader)
{
  if (reader->model == NULL)
    reader->names = g_ptr_array_new_with_free_func (g_free);
}

/* H and heads are one outcome. Returns 0 if there is no room for another. */
static guint
find_name (LabReader *reader, const LabWord *word)
{
  gpointer key =
      word->kind == LAB_WORD_COIN ? GUINT_TO_POINTER (word->number) : (gpointer) word->key;
  guint face = GPOINTER_TO_UINT (g_hash_table_lookup (reader->faces_of_keys, key));
  guint most = reader->sides != 0                                  ? reader->sides
               : reader->frame->import->layout == LAB_LAYOUT_ROLLS ? MOST_NAMES
                                                                   : LAB_MODEL_MAX_OUTCOMES;

  if (face == 0 && reader->names->len < most)
    {
      g_ptr_array_add (reader->names, g_strdup (word->text));
      face = reader->names->len;
      g_hash_table_insert (reader->faces_of_keys, key, GUINT_TO_POINTER (face));
    }
  return face;
}

/* The text stands in for the cell's own, unless it is NULL. */
static gboolean
work_out_face (LabReader *reader, guint row, guint column, const char *text, guint *face)
{
  LabFrame *frame = reader->frame;
  LabGridCell cell = lab_grid_get (frame->grid, row, column);
  g_autofree char *own = lab_grid_cell_dup_text (cell);
  LabWord word = lab_lexicon_read (frame->lexicon, text != NULL ? text : own);
  LabReadFault fault = LAB_READ_NOT_A_FACE;

  if (reader->reads_round_as_units && lab_grid_cell_is_round (cell))
    cell = (LabGridCell){ NULL, cell.number / 1000, .kind = LAB_GRID_WHOLE };
  if (reader->model != NULL)
    {
      *face = lab_frame_find_outcome (frame, reader->model, cell, &word);
      fault = *face != 0 ? LAB_READ_OK : LAB_READ_NOT_AN_OUTCOME;
    }
  else if (reader->names != NULL)
    {
      *face = cell.kind != LAB_GRID_EMPTY ? find_name (reader, &word) : 0;
      fault = *face != 0 ? LAB_READ_OK : LAB_READ_RARE_NAME;
    }
  else if (cell.kind == LAB_GRID_WHOLE || (reader->reads_face_words && word.kind == LAB_WORD_FACE))
    {
      *face = cell.kind == LAB_GRID_WHOLE ? (guint) MIN (cell.number, G_MAXINT) : word.number;
      if (*face <= (reader->sides != 0 ? reader->sides : LAB_DIE_MAX_SIDES))
        fault = LAB_READ_OK;
    }
  if (fault != LAB_READ_OK)
    return lab_frame_fail_at (frame, fault, row, column, reader->sides);
  lab_reader_see (reader, *face, row, column);
  return TRUE;
}

void
lab_reader_see (LabReader *reader, guint face, guint row, guint column)
{
  reader->highest = MAX (reader->highest, face);
  if (!reader->first_seen[face].is_set)
    reader->first_seen[face] = (LabPlace){ row, column, TRUE };
}

gboolean
lab_reader_find_face (LabReader *reader, guint row, guint column, guint *face)
{
  guint16 *known = lab_reader_find_known (reader, row, column);

  if (*known != 0)
    *face = *known - 1;
  else if (!work_out_face (reader, row, column, NULL, face))
    return FALSE;
  else if (known != &reader->known[LAB_READER_FACES])
    *known = *face + 1;
  return TRUE;
}

static gboolean
add_flips (LabReader *reader, guint row, guint column, const char *text)
{
  guint faces[2] = { 0, 0 }; /* Of the first letter, and of the other */
  gunichar first = g_unichar_tolower (g_utf8_get_char (text));

  reader->frame->import->notes |= LAB_NOTE_FLIPS;
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      guint *face = &faces[g_unichar_tolower (g_utf8_get_char (at)) != first];
      g_autofree char *letter = *face == 0 ? g_utf8_substring (at, 0, 1) : NULL;

      if (*face == 0 && !work_out_face (reader, row, column, letter, face))
        return FALSE;
      lab_reader_add_face (reader, *face, row, column);
    }
  return TRUE;
}

gboolean
lab_reader_add_new_result (LabReader *reader, guint row, guint column)
{
  LabGridCell cell = lab_grid_get (reader->frame->grid, row, column);
  guint face = 0;

  if (cell.text != NULL
      && lab_lexicon_look_up (reader->frame->lexicon, cell)->kind == LAB_WORD_FLIPS
      && (reader->model != NULL ? lab_model_find (reader->model, cell.text) == 0
                                : reader->names != NULL && reader->sides <= 2))
    return add_flips (reader, row, column, cell.text);
  if (!lab_reader_find_face (reader, row, column, &face))
    return FALSE;
  lab_reader_add_face (reader, face, row, column);
  return TRUE;
}

LabTally *
lab_reader_dup_tally (LabReader *reader, const char *source)
{
  g_autoptr (GBytes) order = NULL;
  LabTally *tally;

  if (reader->names != NULL)
    {
      g_ptr_array_add (reader->names, NULL);
      reader->model =
          lab_model_new (LAB_MODEL_EQUAL, "", (const char *const *) reader->names->pdata, NULL);
    }
  tally = lab_tally_new_against (source, reader->model, reader->sides);
  if (reader->n_ordered > 0)
    order =
        g_bytes_new_take (g_steal_pointer (&reader->order), reader->n_ordered * sizeof (guint16));
  for (guint i = 0; i < MAX (reader->groups->len, 1); i++)
    {
      const LabGroupCounts *group =
          reader->groups->len > 1 ? &g_array_index (reader->groups, LabGroupCounts, i) : NULL;
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      g_autoptr (LabBatch) batch = lab_batch_new (
          group == NULL          ? source
          : *group->name != '\0' ? group->name
                                 : number,
          lab_tally_get_sides (tally), (group != NULL ? group->counts : reader->counts) + 1, order);

      lab_tally_add_import (tally, batch);
    }
  return tally;
}
