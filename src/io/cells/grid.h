/* The cells of a text file, or of one sheet of a workbook. It is filled in the order of reading,
 * and never changes after that.
 *
 * A file can have fifty million cells, so each takes four bytes: a plain whole number is held in
 * them, and anything else is the index of a LabGridCell that equal texts mostly share. */
#pragma once

#include "io/cells/cell.h"
#include "io/cells/range.h"

/* No row, or no column. */
#define LAB_GRID_NONE G_MAXUINT
#define LAB_GRID_PLAIN_BIT 0x80000000U

typedef struct
{
  guint32 *items;
  gsize length;
  gsize room;
} LabCodes;

typedef struct LabRecent LabRecent;

typedef struct
{
  char *name; /* A sheet's, or NULL */
  gboolean is_hidden;
  gboolean is_loose;   /* Blanks cut it, so its columns need not line up with a header's words */
  gboolean has_commas; /* Commas cut it, and those may have been decimal marks */
  guint n_rows;
  guint n_columns;

  LabCodes codes;
  LabCodes starts; /* Of each row among the codes */
  GArray *cells;   /* By their ids */
  GStringChunk *texts;
  LabRecent *recent; /* While it is filled: ids, by a hash of their text */
  LabCodes breaks;   /* A row for each line end that ends no row */
  GArray *merges;
  GArray *hidden;   /* LabCellRange: runs of rows, in order */
  GArray *unsolved; /* LabCellRange: formulas that have no value */
} LabGrid;

LabGrid *lab_grid_new (void);
LabGrid *lab_grid_ref (LabGrid *grid);
void lab_grid_unref (LabGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabGrid, lab_grid_unref)

/* Whether the place comes after all that are filled. */
gboolean lab_grid_can_put (const LabGrid *grid, guint row, guint column);
/* The text is valid UTF-8, and blanks around it are dropped. */
void lab_grid_put (LabGrid *grid, guint row, guint column, const char *text, gsize length,
                   gboolean is_label);
/* From 0 up to LAB_GRID_PLAIN_BIT. */
void lab_grid_put_whole (LabGrid *grid, guint row, guint column, guint32 number);
void lab_grid_add_break (LabGrid *grid, guint row);
/* Call it once all cells and merges are there. */
void lab_grid_finish (LabGrid *grid);

static inline guint
lab_grid_get_width (const LabGrid *grid, guint row)
{
  return row < grid->n_rows ? grid->starts.items[row + 1] - grid->starts.items[row] : 0;
}

/* A plain number with LAB_GRID_PLAIN_BIT, or else an id. Any place outside the grid is empty. */
static inline guint32
lab_grid_get_code (const LabGrid *grid, guint row, guint column)
{
  return column < lab_grid_get_width (grid, row)
             ? grid->codes.items[grid->starts.items[row] + column]
             : 0;
}

static inline LabGridCell
lab_grid_get (const LabGrid *grid, guint row, guint column)
{
  guint32 code = lab_grid_get_code (grid, row, column);

  if (code >= LAB_GRID_PLAIN_BIT)
    return (LabGridCell){ NULL, code - LAB_GRID_PLAIN_BIT, .kind = LAB_GRID_WHOLE };
  return g_array_index (grid->cells, LabGridCell, code);
}

/* The same, but a merged cell stands in all its rows. It labels each, and is counted once. */
LabGridCell lab_grid_get_label (const LabGrid *grid, guint row, guint column);
gboolean lab_grid_hides_row (const LabGrid *grid, guint row);
/* The line of the file on which the row starts, from 1. */
guint lab_grid_get_line (const LabGrid *grid, guint row);
