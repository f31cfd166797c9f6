#include "io/cells/grid.h"

#include <stdlib.h>
#include <string.h>

#define N_RECENT 4096

struct LabRecent
{
  guint32 hash; /* It differs for a label */
  guint32 length;
  guint32 id;
};

/* GArray takes three times as long for this, which is most of what reading a long file does. */
static inline void
append (LabCodes *codes, guint32 code)
{
  if (codes->length == codes->room)
    {
      codes->room = 2 * codes->room + 64;
      codes->items = g_renew (guint32, codes->items, codes->room);
    }
  codes->items[codes->length++] = code;
}

LabGrid *
lab_grid_new (void)
{
  LabGrid *grid = g_atomic_rc_box_new0 (LabGrid);

  /* The id 0 is the empty cell's. */
  grid->cells = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (LabGridCell)), 1);
  grid->texts = g_string_chunk_new (4096);
  grid->merges = g_array_new (FALSE, FALSE, sizeof (LabCellRange));
  grid->hidden = g_array_new (FALSE, FALSE, sizeof (LabCellRange));
  grid->unsolved = g_array_new (FALSE, FALSE, sizeof (LabCellRange));
  return grid;
}

LabGrid *
lab_grid_ref (LabGrid *grid)
{
  return g_atomic_rc_box_acquire (grid);
}

static void
clear_grid (gpointer data)
{
  LabGrid *grid = data;

  g_free (grid->name);
  g_free (grid->codes.items);
  g_free (grid->starts.items);
  g_free (grid->breaks.items);
  g_free (grid->recent);
  g_string_chunk_free (grid->texts);
  g_array_unref (grid->cells);
  g_array_unref (grid->merges);
  g_array_unref (grid->hidden);
  g_array_unref (grid->unsolved);
}

void
lab_grid_unref (LabGrid *grid)
{
  g_atomic_rc_box_release_full (grid, clear_grid);
}

gboolean
lab_grid_can_put (const LabGrid *grid, guint row, guint column)
{
  return row >= grid->n_rows
         || (row + 1 == grid->n_rows && grid->starts.items[row] + column >= grid->codes.length);
}

static inline void
put_code (LabGrid *grid, guint row, guint column, guint32 code)
{
  for (; grid->n_rows <= row; grid->n_rows++)
    append (&grid->starts, grid->codes.length);
  while (grid->codes.length < grid->starts.items[row] + column)
    append (&grid->codes, 0);
  append (&grid->codes, code);
  grid->n_columns = MAX (grid->n_columns, column + 1);
}

void
lab_grid_put_whole (LabGrid *grid, guint row, guint column, guint32 number)
{
  put_code (grid, row, column, LAB_GRID_PLAIN_BIT | number);
}

/* Only the latest text with each hash is remembered. So the few words that fill a log are stored
 * once, and its million timestamps cost no search. */
static guint32
find_id (LabGrid *grid, const char *text, gsize length, gboolean is_label)
{
  guint32 hash = is_label;
  LabRecent *slot;
  LabGridCell cell;

  if (grid->recent == NULL)
    grid->recent = g_new0 (LabRecent, N_RECENT);
  for (gsize i = 0; i < length; i++)
    hash = hash * 31 + (guchar) text[i];
  slot = &grid->recent[hash % N_RECENT];
  if (slot->hash == hash && slot->length == length
      && memcmp (g_array_index (grid->cells, LabGridCell, slot->id).text, text, length) == 0)
    return slot->id;

  cell = lab_grid_cell_read (g_string_chunk_insert_len (grid->texts, text, (gssize) length));
  cell.is_label = is_label;
  cell.id = grid->cells->len;
  *slot = (LabRecent){ hash, length, cell.id };
  g_array_append_val (grid->cells, cell);
  return cell.id;
}

void
lab_grid_put (LabGrid *grid, guint row, guint column, const char *text, gsize length,
              gboolean is_label)
{
  const char *end = text + length;

  while (text < end && !g_ascii_isgraph (*text) && lab_grid_is_blank (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  while (end > text && !g_ascii_isgraph (end[-1])
         && lab_grid_is_blank (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  if (end > text)
    put_code (grid, row, column, find_id (grid, text, end - text, is_label));
}

void
lab_grid_add_break (LabGrid *grid, guint row)
{
  append (&grid->breaks, row);
}

/* Runs of rows in one column are equal if they overlap. */
static int
compare_runs (const void *first, const void *second)
{
  const LabCellRange *a = first;
  const LabCellRange *b = second;

  if (a->first_column != b->first_column)
    return a->first_column < b->first_column ? -1 : 1;
  return a->end_row <= b->first_row ? -1 : a->first_row >= b->end_row;
}

void
lab_grid_finish (LabGrid *grid)
{
  append (&grid->starts, grid->codes.length);
  g_array_sort (grid->merges, compare_runs);
  g_clear_pointer (&grid->recent, g_free);
}

static const LabCellRange *
find_run (const GArray *runs, guint row, guint column)
{
  return runs->len > 0 ? bsearch (&(LabCellRange){ row, column, row + 1 }, runs->data, runs->len,
                                  sizeof (LabCellRange), compare_runs)
                       : NULL;
}

LabGridCell
lab_grid_get_label (const LabGrid *grid, guint row, guint column)
{
  const LabCellRange *merge = find_run (grid->merges, row, column);

  return lab_grid_get (grid, merge != NULL ? merge->first_row : row, column);
}

gboolean
lab_grid_hides_row (const LabGrid *grid, guint row)
{
  return find_run (grid->hidden, row, 0) != NULL;
}

guint
lab_grid_get_line (const LabGrid *grid, guint row)
{
  guint line = row + 1;

  for (gsize i = 0; i < grid->breaks.length; i++)
    line += grid->breaks.items[i] <= row;
  return line;
}
