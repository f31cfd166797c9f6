/* What the readers of the two kinds of workbook share. */
#pragma once

#include "core/base/progress.h"
#include "io/cells/fault.h"
#include "io/cells/grid.h"

typedef struct
{
  GHashTable *parts; /* The GBytes of the archive's XML files, by their paths in lower case */
  GPtrArray *grids;
  LabGrid *sheet; /* The last of those */
  guint64 size;   /* About what all would take as text */
  const LabProgress *progress;
  LabBookFault fault;
} LabWorkbook;

/* Adds a grid for each sheet of an xlsx or ods file. */
LabBookFault lab_workbook_read (GBytes *bytes, GPtrArray *grids, const LabProgress *progress);
void lab_workbook_read_xlsx (LabWorkbook *book);
void lab_workbook_read_ods (LabWorkbook *book);

void lab_workbook_add_sheet (LabWorkbook *book, const char *name, gboolean is_hidden);
/* Cells and rows come in the order of reading. A text of NULL is a formula without a value. */
void lab_workbook_put (LabWorkbook *book, guint64 row, guint64 column, const char *text);
void lab_workbook_hide_rows (LabWorkbook *book, guint64 row, guint64 n_rows);
/* Respells a stored number as a spreadsheet shows it, and so that its decimals cannot pass for
 * thousands. */
void lab_workbook_spell_number (GString *number, gboolean is_percentage);

/* Does nothing if there is no such part, or a fault already. Returns whether it parsed one. No part
 * is parsed twice. */
gboolean lab_workbook_parse (LabWorkbook *book, const char *path, const GMarkupParser *parser,
                             gpointer data);
/* Names are compared without their prefix. A missing attribute is "". */
gboolean lab_workbook_is (const char *name, const char *wanted);
const char *lab_workbook_get (const char **names, const char **values, const char *wanted);
