#pragma once

/* A table of counts, which count-table.c finds and count-groups.c reads. */

#include "io/import/count-private.h"

typedef enum
{
  NO_LABEL,
  NUMBERS,
  FACE_WORDS,
  COIN_WORDS,
  COLORS,
  OUTCOMES,
  NAMES
} LabLabels;

typedef struct
{
  LabReader *reader;
  const LabTextCell **cells; /* Row by row */
  guint n_rows;
  guint n_columns;
  gboolean runs_down; /* Then its lines are columns */

  guint line;  /* That of the labels */
  guint first; /* Their places */
  guint end;
  LabLabels labels;
  GArray *groups; /* Their lines */
  guint totals;   /* The line that adds them up, or 0 */
} LabGrid;

/* NULL for an empty cell, or one outside the grid. */
const LabTextCell *lab_grid_get_cell (const LabGrid *table, guint line, guint place);
char *lab_grid_dup_name (const LabGrid *table, guint line);
gboolean lab_text_cell_is_total (const LabTextCell *cell);
LabLabels lab_grid_classify (const LabGrid *table, const LabTextCell *cell);
guint64 lab_grid_add_line (const LabGrid *table, guint line);
guint64 lab_grid_add_place (const LabGrid *table, guint place);

gboolean lab_grid_read (const LabGrid *table);
