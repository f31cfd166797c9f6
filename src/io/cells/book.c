#include "io/cells/book.h"

#include <string.h>

#include "io/cells/text-private.h"
#include "io/cells/workbook-private.h"
#include "io/decode.h"

/* A part of every workbook that has a password, named in UTF-16. */
static const char locked_part[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";

static gboolean
starts_with (GBytes *bytes, const char *prefix)
{
  return g_bytes_get_size (bytes) >= strlen (prefix)
         && memcmp (g_bytes_get_data (bytes, NULL), prefix, strlen (prefix)) == 0;
}

static gboolean
is_locked (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  /* The entries of the file's directory are 128 bytes long, and start with their names. */
  for (gsize at = 0; at + sizeof locked_part <= size; at += 128)
    if (memcmp (data + at, locked_part, sizeof locked_part) == 0)
      return TRUE;
  return FALSE;
}

/* Bytes of any kind decode as some code page, but no table starts with these characters. */
static gboolean
has_control_bytes (const char *text)
{
  for (gsize i = 0; i < 4096 && text[i] != '\0'; i++)
    if ((guchar) text[i] < '\t')
      return TRUE;
  return FALSE;
}

static LabGrid *
read_text (const char *text, gunichar separator, const LabProgress *progress)
{
  /* Excel's own way to name the separator is a line that is no row. */
  gboolean names_one = g_ascii_strncasecmp (text, "sep=", 4) == 0 && (signed char) text[4] > 0
                       && (text[5] == '\n' || text[5] == '\r');
  LabGrid *grid;

  if (separator == LAB_SEPARATOR_FOUND)
    separator = names_one ? (gunichar) text[4] : lab_text_find_separator (text);
  if (names_one)
    text += 6 + (text[5] == '\r' && text[6] == '\n');
  grid = lab_text_split (text, separator, progress);
  if (grid != NULL && names_one)
    lab_grid_add_break (grid, 0);
  return grid;
}

GPtrArray *
lab_book_read (GBytes *bytes, const char *encoding, gunichar separator, const LabProgress *progress,
               LabBookFault *fault)
{
  g_autoptr (GPtrArray) grids = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_grid_unref);
  g_autofree char *text = NULL;
  gboolean is_unknown;
  LabGrid *grid;

  *fault = LAB_BOOK_OK;
  if (starts_with (bytes, "PK\3\4"))
    *fault = lab_workbook_read (bytes, grids, progress);
  else if (starts_with (bytes, "\xd0\xcf\x11\xe0"))
    *fault = is_locked (bytes) ? LAB_BOOK_LOCKED : LAB_BOOK_BINARY;
  else if (starts_with (bytes, "%PDF") || starts_with (bytes, "{\\rtf"))
    *fault = LAB_BOOK_BINARY;
  else if ((text = lab_decode (bytes, encoding, &is_unknown)) == NULL || has_control_bytes (text))
    *fault = is_unknown ? LAB_BOOK_NO_SUCH_ENCODING : LAB_BOOK_UNDECODED;
  else if ((grid = read_text (text, separator, progress)) == NULL)
    *fault = LAB_BOOK_STOPPED;
  else
    g_ptr_array_add (grids, grid);
  return *fault == LAB_BOOK_OK ? g_steal_pointer (&grids) : NULL;
}
