/* A table: columns, a number of rows, and a way to ask for a cell. Its rows are either stored or
 * computed on demand, so a log of a trillion rolls is a table too. */
#pragma once

#include "report/model/cell.h"

typedef enum
{
  LAB_COLUMN_NUMBERS = 0,
  LAB_COLUMN_WORDS = 1 << 0,    /* Aligned to the start */
  LAB_COLUMN_THEORY = 1 << 1,   /* Left out while a class is still predicting */
  LAB_COLUMN_EDITABLE = 1 << 2, /* The window lets people type into it */
} LabColumnFlags;

typedef struct
{
  char *id;    /* The header for scripts, or NULL if they do not get the column */
  char *title; /* The header for people, or NULL if they do not */
  LabColumnFlags flags;
} LabColumn;

typedef struct LabTable LabTable;

/* May be called on any thread. */
typedef LabCell (*LabCellFunc) (gconstpointer data, guint64 row, guint column);

LabTable *lab_table_new (const char *id, const char *title);
void lab_table_free (LabTable *table);

/* Returns the column's index. */
guint lab_table_add_column (LabTable *table, const char *id, const char *title,
                            LabColumnFlags flags);

/* Takes one cell for each column. */
#define lab_table_add_row(table, ...)                                                              \
  lab_table_add_cells (table, (LabCell[]){ __VA_ARGS__ },                                          \
                       G_N_ELEMENTS (((LabCell[]){ __VA_ARGS__ })))
void lab_table_add_cells (LabTable *table, const LabCell *cells, guint n_cells);

/* Makes the rows computed instead of stored. */
void lab_table_set_source (LabTable *table, guint64 n_rows, LabCellFunc func, gpointer data,
                           GDestroyNotify destroy);

/* Gives scripts several lines for each row, such as one for each draw of a trial. The function
 * makes a table of them, which has the same columns, from the source's data. */
typedef LabTable *(*LabLinesFunc) (gconstpointer data, guint64 row);
void lab_table_set_lines (LabTable *table, LabLinesFunc func);

/* NULL if the row is one line. */
LabTable *lab_table_dup_lines (const LabTable *table, guint64 row);

/* A table of names and values, with the id "summary". */
LabTable *lab_table_new_summary (void);

void lab_table_hide_theory (LabTable *table);

/* A log has a row for each trial, and grows at its end. */
void lab_table_make_log (LabTable *table);
gboolean lab_table_is_log (const LabTable *table);

const char *lab_table_get_id (const LabTable *table);
const char *lab_table_get_title (const LabTable *table);
guint64 lab_table_get_n_rows (const LabTable *table);
guint lab_table_get_n_columns (const LabTable *table);
const LabColumn *lab_table_get_column (const LabTable *table, guint column);
gboolean lab_table_is_hidden (const LabTable *table, guint column);

/* Whether people get the column: it has a title and is not hidden. */
gboolean lab_table_is_shown (const LabTable *table, guint column);

LabCell lab_table_dup_cell (const LabTable *table, guint64 row, guint column);
char *lab_table_dup_text (const LabTable *table, guint64 row, guint column);

/* A cell with its header, and another in brackets unless it is the same: "Expected: 16.7% (1/6)".
 * Returns NULL if the first is empty or not shown. */
char *lab_table_describe_cells (const LabTable *table, guint64 row, guint column, guint other);

/* Names a cell by its header and its row's first cell: "Count (Face: 3)". */
char *lab_table_describe_place (const LabTable *table, guint64 row, guint column);

/* A row with its headers, as "Face: 3", for a tooltip or a screen reader. */
char *lab_table_describe_row (const LabTable *table, guint64 row, const char *separator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabTable, lab_table_free)
