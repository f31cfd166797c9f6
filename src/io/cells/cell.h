/* One cell of a file, and what its text is: a number, a gap or words. */
#pragma once

#include <glib.h>

typedef enum
{
  LAB_GRID_EMPTY,
  LAB_GRID_WHOLE,   /* From 0 up */
  LAB_GRID_NUMBER,  /* A decimal, a percentage or a negative number */
  LAB_GRID_DASH,    /* Nothing came */
  LAB_GRID_MISSING, /* NA and its like: nobody knows what came */
  LAB_GRID_WORDS,
} LabGridKind;

typedef struct
{
  const char *text; /* NULL for an empty cell, and for a number that is just its digits */
  double number;
  guint32 id; /* Cells with a text are numbered from 1, for tables of what is known about them */
  guint8 kind;
  guint8 has_one_group; /* Written as 1.250 or 1,250. The number is 1250, but 1.25 may be meant */
  guint8 is_label;      /* Starts its line as "Anna:", "1)" and R's "[1]" do */
} LabGridCell;

/* The cell points to the text, which has no blanks around it. */
LabGridCell lab_grid_cell_read (const char *text);

char *lab_grid_cell_dup_text (LabGridCell cell);

static inline gboolean
lab_grid_cell_is_gap (LabGridCell cell)
{
  return cell.kind == LAB_GRID_EMPTY || cell.kind == LAB_GRID_DASH || cell.kind == LAB_GRID_MISSING;
}

/* Whether it is written as 4.000, which may well mean 4. */
static inline gboolean
lab_grid_cell_is_round (LabGridCell cell)
{
  return cell.has_one_group && (guint64) cell.number % 1000 == 0;
}

/* No-break spaces and direction marks count too. */
gboolean lab_grid_is_blank (gunichar c);
