#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#include "io/cells/workbook-private.h"
#include "io/input.h"

#define MOST_SHEETS 1000
#define PARSED_AT_ONCE 1000000

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

/* An archive's own word on its sizes cannot be trusted, so this counts what comes out. */
static LabBookFault
unpack (GBytes *bytes, GHashTable *parts)
{
  g_autoptr (Archive) archive = archive_read_new ();
  struct archive_entry *entry;
  guint64 size = 0;
  int status;

  archive_read_support_format_zip (archive);
  if (archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
      != ARCHIVE_OK)
    return LAB_BOOK_DAMAGED;
  while ((status = archive_read_next_header (archive, &entry)) == ARCHIVE_OK
         || status == ARCHIVE_WARN)
    {
      const char *name = archive_entry_pathname (entry);
      g_autofree char *path = g_ascii_strdown (name != NULL ? name : "", -1);
      g_autoptr (GByteArray) part = g_byte_array_new ();
      guint8 block[16384];
      la_ssize_t n_read;

      if (archive_entry_is_encrypted (entry))
        return LAB_BOOK_LOCKED;
      if (!g_str_has_suffix (path, ".xml") && !g_str_has_suffix (path, ".rels"))
        continue;
      while ((n_read = archive_read_data (archive, block, sizeof block)) > 0
             && (size += n_read) <= LAB_INPUT_MAX_SIZE)
        g_byte_array_append (part, block, n_read);
      if (n_read != 0)
        return n_read > 0 ? LAB_BOOK_LARGE : LAB_BOOK_DAMAGED;
      g_hash_table_insert (parts, g_steal_pointer (&path),
                           g_byte_array_free_to_bytes (g_steal_pointer (&part)));
    }
  return status == ARCHIVE_EOF ? LAB_BOOK_OK : LAB_BOOK_DAMAGED;
}

gboolean
lab_workbook_parse (LabWorkbook *book, const char *path, const GMarkupParser *parser, gpointer data)
{
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (parser, G_MARKUP_TREAT_CDATA_AS_TEXT, data, NULL);
  g_autofree char *key = g_ascii_strdown (path, -1);
  GBytes *part = book->fault == LAB_BOOK_OK ? g_hash_table_lookup (book->parts, key) : NULL;
  gsize size = part != NULL ? g_bytes_get_size (part) : 0;
  const char *text = size > 0 ? g_bytes_get_data (part, NULL) : NULL;
  const char *start = text != NULL ? memchr (text, '<', size) : NULL;

  if (start == NULL)
    return FALSE;
  for (; start < text + size && book->fault == LAB_BOOK_OK;
       start += MIN (text + size - start, PARSED_AT_ONCE))
    if (!g_markup_parse_context_parse (context, start, MIN (text + size - start, PARSED_AT_ONCE),
                                       NULL))
      book->fault = LAB_BOOK_DAMAGED;
    else if (!lab_progress_report (book->progress, 0))
      book->fault = LAB_BOOK_STOPPED;
  if (book->fault == LAB_BOOK_OK && !g_markup_parse_context_end_parse (context, NULL))
    book->fault = LAB_BOOK_DAMAGED;
  g_hash_table_remove (book->parts, key);
  return TRUE;
}

gboolean
lab_workbook_is (const char *name, const char *wanted)
{
  const char *colon = strchr (name, ':');

  return g_str_equal (colon != NULL ? colon + 1 : name, wanted);
}

const char *
lab_workbook_get (const char **names, const char **values, const char *wanted)
{
  while (*names != NULL && !lab_workbook_is (*names, wanted))
    {
      names++;
      values++;
    }
  return *names != NULL ? *values : "";
}

void
lab_workbook_add_sheet (LabWorkbook *book, const char *name, gboolean is_hidden)
{
  if (book->grids->len == MOST_SHEETS)
    {
      book->fault = LAB_BOOK_LARGE;
      return;
    }
  book->sheet = lab_grid_new ();
  book->sheet->name = g_strdup (name);
  book->sheet->is_hidden = is_hidden;
  g_ptr_array_add (book->grids, book->sheet);
}

void
lab_workbook_put (LabWorkbook *book, guint64 row, guint64 column, const char *text)
{
  LabGrid *sheet = book->sheet;
  gsize length = text != NULL ? strlen (text) : sizeof (LabCellRange);
  gsize n_codes;

  if (length == 0 || book->fault != LAB_BOOK_OK)
    return;
  if (row >= LAB_INPUT_MAX_SIZE || column >= LAB_INPUT_MAX_SIZE || book->size > LAB_INPUT_MAX_SIZE)
    book->fault = LAB_BOOK_LARGE;
  else if (sheet == NULL || !lab_grid_can_put (sheet, row, column)
           || (text != NULL && !g_utf8_validate (text, -1, NULL)))
    book->fault = LAB_BOOK_DAMAGED;
  if (book->fault != LAB_BOOK_OK)
    return;

  n_codes = sheet->codes.length + sheet->n_rows;
  if (text == NULL)
    g_array_append_vals (sheet->unsolved, &(LabCellRange){ row, column, row + 1, column + 1 }, 1);
  lab_grid_put (sheet, row, column, text != NULL ? text : "=", text != NULL ? length : 1, FALSE);
  book->size += length + sheet->codes.length + sheet->n_rows - n_codes;
}

void
lab_workbook_hide_rows (LabWorkbook *book, guint64 row, guint64 n_rows)
{
  if (book->sheet != NULL && row + n_rows < G_MAXUINT)
    g_array_append_vals (book->sheet->hidden, &(LabCellRange){ row, 0, row + n_rows }, 1);
}

void
lab_workbook_spell_number (GString *number, gboolean is_percentage)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  char *rest;
  double value = g_ascii_strtod (number->str, &rest);
  const char *point;

  if (rest == number->str)
    return;
  /* The last two of a double's 17 digits are what rounding left, as in 7.000000000000001. */
  g_string_assign (number, g_ascii_formatd (digits, sizeof digits, "%.15g",
                                            is_percentage ? 100 * value : value));
  point = strchr (number->str, '.');
  if (point != NULL && strlen (point) == 4)
    g_string_append_c (number, '0');
  if (is_percentage)
    g_string_append_c (number, '%');
}

LabBookFault
lab_workbook_read (GBytes *bytes, GPtrArray *grids, const LabProgress *progress)
{
  g_autoptr (GHashTable) parts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  LabWorkbook book = { parts, grids, .progress = progress, .fault = unpack (bytes, parts) };

  if (g_hash_table_contains (parts, "content.xml"))
    lab_workbook_read_ods (&book);
  else
    lab_workbook_read_xlsx (&book);
  for (guint i = 0; i < grids->len; i++)
    lab_grid_finish (grids->pdata[i]);
  return book.fault == LAB_BOOK_OK && grids->len == 0 ? LAB_BOOK_BINARY : book.fault;
}
