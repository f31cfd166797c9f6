/* Tells the titles and the header at the top of a grid from the data under them. */

#include "io/import/frame-private.h"

#define MOST_TOP_ROWS 30
#define LOOKED_AT_ROWS 200
#define MOST_WORDS_IN_LINE 20
#define MOST_ROWS_UP 100000

typedef struct
{
  LabFrame *frame;
  GArray *rows;         /* The first that have cells */
  gboolean *is_numeric; /* By column */
  guint n_numeric;
  guint width; /* Of most rows */
} Top;

/* What one row has. */
typedef struct
{
  guint n_cells;
  guint n_numbers;
  guint n_words;
  guint n_data;  /* Cells that are like those under them */
  guint n_heads; /* Words over numbers */
  gboolean has_role;
  gboolean starts_with_word;
} Row;

static gboolean
is_number (LabGridCell cell)
{
  return cell.kind == LAB_GRID_WHOLE || cell.kind == LAB_GRID_NUMBER;
}

static guint
count_cells (const Top *top, guint row)
{
  guint end = MIN (top->frame->end_column, lab_grid_get_width (top->frame->grid, row));
  guint n_cells = 0;

  for (guint c = top->frame->range.first_column; c < end; c++)
    n_cells += lab_grid_get (top->frame->grid, row, c).kind != LAB_GRID_EMPTY;
  return lab_grid_hides_row (top->frame->grid, row) ? 0 : n_cells;
}

/* The lower half of the rows is past any titles. */
static void
look_at_columns (Top *top)
{
  guint first = MIN (top->rows->len == 3 ? 2 : top->rows->len / 2, MOST_TOP_ROWS);

  for (guint c = top->frame->range.first_column; c < top->frame->end_column; c++)
    {
      guint n_numbers = 0;
      guint n_words = 0;

      for (guint i = 0; i < top->rows->len; i++)
        {
          LabGridCell cell = lab_grid_get (top->frame->grid, lab_index_at (top->rows, i), c);

          n_numbers += is_number (cell);
          n_words += cell.kind == LAB_GRID_WORDS && i >= first;
        }
      top->n_numeric += top->is_numeric[c] = n_numbers > 0 && n_numbers >= 2 * n_words;
    }
  for (guint i = first; i < top->rows->len; i++)
    top->width = MAX (top->width, count_cells (top, lab_index_at (top->rows, i)));
}

static gboolean
is_result (const Top *top, guint row, guint column)
{
  const LabFrame *frame = top->frame;
  const LabWord *word = lab_frame_get_word (frame, row, column);
  const LabWord *below = lab_frame_get_word (frame, row + 1, column);
  const LabModel *model = frame->options->model;
  guint first = column < MOST_WORDS_IN_LINE ? 0 : column;
  guint end = MAX (MIN (frame->end_column, MOST_WORDS_IN_LINE), column + 1);

  if (word->role != LAB_ROLE_NONE && word->kind == LAB_WORD_UNKNOWN)
    return FALSE;
  /* "Heads" over Yes and No is a header. */
  if ((word->role == LAB_ROLE_NONE && word->kind != LAB_WORD_UNKNOWN
       && (word->kind != LAB_WORD_COIN || below->text == NULL || below->kind != LAB_WORD_UNKNOWN))
      || (model != NULL && lab_model_find (model, word->text) != 0))
    return TRUE;
  for (guint i = 0; i < top->rows->len; i++)
    for (guint c = first; c < end; c++)
      if ((lab_index_at (top->rows, i) != row || c != column)
          && lab_frame_get_word (frame, lab_index_at (top->rows, i), c)->key == word->key)
        return TRUE;
  return FALSE;
}

static Row
look_at_row (const Top *top, guint row)
{
  guint end = MIN (top->frame->end_column, lab_grid_get_width (top->frame->grid, row));
  Row found = { 0 };

  for (guint c = top->frame->range.first_column; c < end; c++)
    {
      LabGridCell cell = lab_grid_get (top->frame->grid, row, c);
      const LabWord *word = lab_lexicon_look_up (top->frame->lexicon, cell);
      gboolean is_word = cell.kind == LAB_GRID_WORDS;

      if (cell.kind == LAB_GRID_EMPTY)
        continue;
      found.starts_with_word |= found.n_cells++ == 0 && is_word;
      found.n_numbers += is_number (cell);
      found.n_words += is_word;
      found.n_heads += is_word && top->is_numeric[c];
      found.has_role |=
          word->role != LAB_ROLE_NONE && (word->kind != LAB_WORD_COIN || top->rows->len > 1);
      if (top->n_numeric > 0)
        found.n_data += top->is_numeric[c] && !is_word;
      else if (found.n_data == 0 && !(found.has_role && top->rows->len == 1))
        found.n_data += is_word && is_result (top, row, c);
    }
  return found;
}

static gboolean
is_heading (const Top *top, Row row)
{
  return row.n_data == 0 && row.n_words > 0 && (top->n_numeric == 0 || row.n_heads > 0);
}

/* Such as "Group,1,2,3,4,5,6,Total". Without a word that says so, it could be rolls. */
static gboolean
is_numbered (const Top *top, guint row)
{
  const LabFrame *frame = top->frame;
  guint first = lab_grid_get (frame->grid, row, 0).kind == LAB_GRID_WHOLE ? 0 : 1;
  const LabWord *corner;
  guint end;

  while (first < top->frame->end_column
         && lab_grid_get (frame->grid, row, first).kind != LAB_GRID_WHOLE)
    first++;
  for (end = first; lab_grid_get (frame->grid, row, end).kind == LAB_GRID_WHOLE; end++)
    if (lab_grid_get (frame->grid, row, end).number
        != lab_grid_get (frame->grid, row, first).number + (end - first))
      return FALSE;
  if (end == first || lab_grid_get (frame->grid, row, first).number > 3)
    return FALSE;
  if (first == 0)
    return end >= 2 && lab_role_is_summary (lab_frame_get_word (frame, row, end)->role);

  corner = lab_frame_get_word (frame, row, first - 1);
  /* "Roll 1 4" is a row like the next, and a table's corner may be empty. */
  if (corner->text != NULL
      && (corner->has_digit || corner->key == lab_frame_get_word (frame, row + 1, first - 1)->key))
    return FALSE;
  if (corner->text == NULL)
    return lab_grid_get (frame->grid, row + 1, first - 1).kind != LAB_GRID_EMPTY
           && (end - first >= 2 || lab_grid_get (frame->grid, row, first).number == 0);
  return end - first >= 2
         && (corner->role != LAB_ROLE_NONE || top->is_numeric[first - 1] || end - first >= 8
             || lab_role_is_summary (lab_frame_get_word (frame, row, end)->role));
}

/* Such as "Class,7" over a wide table, or "Class 7 and its red die". */
static gboolean
is_title (const Top *top, Row row)
{
  return row.n_data == 0
         || (row.n_numbers == 1 && row.starts_with_word && top->n_numeric >= 3 && row.n_cells <= 2)
         || (row.n_numbers == 1 && row.n_heads > 0
             && (row.n_words >= 2 || (row.has_role && row.starts_with_word)));
}

static gboolean
follows_gap (const Top *top, guint index)
{
  return index > 0 && lab_index_at (top->rows, index) > lab_index_at (top->rows, index - 1) + 1;
}

/* How well a row would do as the header. */
typedef enum
{
  NO_HEADER,
  NARROW, /* A title, then */
  FITTING,
  KNOWN, /* It also has a word such as Roll */
  NUMBERED,
} Fitness;

static Fitness
rate_header (const Top *top, guint index, Row row)
{
  if (index + 1 < top->rows->len && is_numbered (top, lab_index_at (top->rows, index)))
    return NUMBERED;
  if (!is_heading (top, row))
    return NO_HEADER;
  /* A first column of row numbers often has no header. */
  if (lab_grid_get (top->frame->grid, lab_index_at (top->rows, index), 0).kind == LAB_GRID_EMPTY
      && top->frame->range.first_column == 0)
    row.n_cells++;
  if (2 * row.n_cells <= top->width && (row.n_heads == 0 || row.n_heads < top->n_numeric))
    return NARROW;
  return row.has_role ? KNOWN : FITTING;
}

/* Lines such as "Sides,6" look like data, and are titles if a header clearly comes after them. */
static gboolean
starts_afresh (const Top *top, guint index, Row row)
{
  const LabWord *first = lab_frame_get_word (top->frame, lab_index_at (top->rows, index), 0);

  return index + 1 < top->rows->len && (row.has_role || follows_gap (top, index))
         && !lab_role_is_summary (first->role);
}

/* The header is the fittest row above the data. Of equals it is the last, except among words, where
 * a second word that comes only once is a rare result. */
static guint
find_at_top (Top *top)
{
  LabFrame *frame = top->frame;
  guint first_data = LAB_GRID_NONE;
  Fitness best = NARROW;

  for (guint i = 0; i < MIN (top->rows->len, MOST_TOP_ROWS) && best != NUMBERED; i++)
    {
      guint row = lab_index_at (top->rows, i);
      Row found = look_at_row (top, row);
      Fitness fitness = rate_header (top, i, found);
      gboolean is_data = fitness == NO_HEADER && (best > NARROW || !is_title (top, found));

      if (is_data
          || (first_data != LAB_GRID_NONE && (fitness <= NARROW || !starts_afresh (top, i, found))))
        {
          first_data = MIN (first_data, row);
          if (best > NARROW || !found.starts_with_word || found.n_numbers > 2
              || top->n_numeric == 0)
            break;
        }
      else if (fitness > best
               || (fitness > NARROW && follows_gap (top, i)
                   && (top->n_numeric > 0 || fitness == best))
               || (fitness == best && fitness > NARROW && (top->n_numeric > 0 || found.has_role)))
        {
          frame->header = row;
          frame->has_numbered_header = fitness == NUMBERED;
          first_data = LAB_GRID_NONE;
          best = fitness;
        }
    }
  return frame->header != LAB_GRID_NONE ? frame->header + 1
                                        : MIN (first_data, frame->range.end_row);
}

/* The header of chosen cells may stand above them, in the same block. */
static void
find_above (Top *top)
{
  LabFrame *frame = top->frame;
  guint start = frame->range.first_row;

  for (guint row = start; row-- > 0 && start - row < MOST_ROWS_UP && count_cells (top, row) > 0;)
    {
      Row found = look_at_row (top, row);

      frame->has_numbered_header = is_numbered (top, row);
      if (frame->has_numbered_header || is_heading (top, found))
        {
          frame->header = row;
          return;
        }
    }
}

guint
lab_frame_find_header (LabFrame *frame)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree gboolean *is_numeric = g_new0 (gboolean, LAB_IMPORT_MOST_COLUMNS);
  Top top = { frame, rows, is_numeric };
  guint first_row;

  for (guint row = frame->range.first_row; row < frame->range.end_row && rows->len < LOOKED_AT_ROWS;
       row++)
    if (count_cells (&top, row) > 0)
      g_array_append_val (rows, row);
  look_at_columns (&top);
  first_row = find_at_top (&top);
  if (frame->header == LAB_GRID_NONE && first_row == frame->range.first_row)
    find_above (&top);
  /* Where blanks cut the cells, a header's words may outnumber its columns. */
  if (frame->grid->is_loose && frame->header != LAB_GRID_NONE
      && count_cells (&top, frame->header) > top.width && !frame->has_numbered_header)
    frame->header = LAB_GRID_NONE;
  return first_row;
}
