/* Gets UTF-8 text out of a file's bytes. A sheet of a workbook becomes text with tabs between its
 * cells and a line for each row, so that one reader serves all. */
#pragma once

#include <glib.h>

typedef enum
{
  LAB_TEXT_OK,
  LAB_TEXT_BINARY,
  LAB_TEXT_UNDECODED,
  LAB_TEXT_NO_SUCH_ENCODING,
  LAB_TEXT_DAMAGED_BOOK,
  LAB_TEXT_LARGE_BOOK, /* Once it is unpacked */
  LAB_TEXT_NO_SUCH_SHEET,
  LAB_TEXT_WHICH_SHEET,
} LabTextFault;

/* An encoding of NULL is detected. The result has no byte-order mark. */
GBytes *lab_text_decode (GBytes *bytes, const char *encoding, LabTextFault *fault);
/* Respells what would be cut wrongly. Every line keeps its number. */
GBytes *lab_text_fold (GBytes *text);

gboolean lab_text_is_workbook (GBytes *bytes);
/* Reads xlsx or ods. The sheet is a name, a number from 1, or NULL for the only one with any cells.
 * The names of those that have cells are added to the list. */
GBytes *lab_text_read_workbook (GBytes *bytes, const char *sheet, GPtrArray *names,
                                LabTextFault *fault);
