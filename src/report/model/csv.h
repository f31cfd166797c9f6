/* Writes a table for another program, row by row. */
#pragma once

#include <stdio.h>

#include "core/base/progress.h"
#include "report/model/table.h"

typedef enum
{
  LAB_CSV_SCRIPT,      /* The same bytes in every locale */
  LAB_CSV_SPREADSHEET, /* The same columns, with the locale's separator and decimal mark */
  LAB_CSV_CLIPBOARD,   /* The table as it is shown, with tabs */
} LabCsvDialect;

/* Returns FALSE if the stream failed or the callback said to stop. */
gboolean lab_csv_write (const LabTable *table, LabCsvDialect dialect, FILE *stream,
                        const LabProgress *progress);

/* The same as one text. NULL if the callback said to stop. */
char *lab_csv_dup_text (const LabTable *table, LabCsvDialect dialect, const LabProgress *progress);

/* Estimates the bytes from a sample of the rows. */
guint64 lab_csv_estimate_size (const LabTable *table, LabCsvDialect dialect);
