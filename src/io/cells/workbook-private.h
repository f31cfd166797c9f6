/* What the readers of the two kinds of workbook share. */
#pragma once

#include "io/cells/text.h"

typedef struct
{
  char *name;
  GString *text;
  guint64 row; /* Where the text stands, from 0 */
  guint64 column;
} LabSheetText;

typedef struct
{
  GHashTable *parts; /* The GBytes of the archive's XML files, by their paths */
  GPtrArray *sheets;
  guint64 size; /* Of all the sheets' texts */
  LabTextFault fault;
} LabWorkbook;

LabSheetText *lab_workbook_add_sheet (LabWorkbook *book, const char *name);
/* Cells come in the order of reading. */
void lab_workbook_put (LabWorkbook *book, guint64 row, guint64 column, const char *text);
/* Spells a stored number so that no reader takes its decimals for thousands. */
void lab_workbook_spell_number (GString *number);

/* Does nothing if there is no such part, or a fault already. Returns whether it parsed one. */
gboolean lab_workbook_parse (LabWorkbook *book, const char *path, const GMarkupParser *parser,
                             gpointer data);
/* Names are compared without their prefix. A missing attribute is "". */
gboolean lab_workbook_is (const char *name, const char *wanted);
const char *lab_workbook_get (const char **names, const char **values, const char *wanted);

void lab_workbook_read_xlsx (LabWorkbook *book);
void lab_workbook_read_ods (LabWorkbook *book);
