/* Turns a file's bytes into grids: one for a text, and one for each sheet of a workbook. */
#pragma once

#include "core/base/progress.h"
#include "io/cells/grid.h"

typedef enum
{
  LAB_BOOK_OK,
  LAB_BOOK_STOPPED,
  LAB_BOOK_BINARY,
  LAB_BOOK_UNDECODED,
  LAB_BOOK_NO_SUCH_ENCODING,
  LAB_BOOK_DAMAGED,
  LAB_BOOK_LOCKED,
  LAB_BOOK_LARGE, /* Once it is unpacked */
} LabBookFault;

/* Any other character is a separator too. */
enum
{
  LAB_SEPARATOR_FOUND = 0,
  LAB_SEPARATOR_NONE = '\n',
  LAB_SEPARATOR_BLANKS = ' ', /* Any run of them */
};

/* Returns a list of at least one LabGrid, or NULL. An encoding of NULL is detected. */
GPtrArray *lab_book_read (GBytes *bytes, const char *encoding, gunichar separator,
                          const LabProgress *progress, LabBookFault *fault);
