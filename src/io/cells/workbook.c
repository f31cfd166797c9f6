#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#include "io/cells/workbook-private.h"
#include "io/input.h"

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

gboolean
lab_text_is_workbook (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 4 && memcmp (g_bytes_get_data (bytes, NULL), "PK\3\4", 4) == 0;
}

/* An archive's own word on its sizes cannot be trusted, so this counts what comes out. */
static LabTextFault
unpack (GBytes *bytes, GHashTable *parts)
{
  g_autoptr (Archive) archive = archive_read_new ();
  struct archive_entry *entry;
  guint64 size = 0;
  int status;

  archive_read_support_format_zip (archive);
  if (archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
      != ARCHIVE_OK)
    return LAB_TEXT_DAMAGED_BOOK;
  while ((status = archive_read_next_header (archive, &entry)) == ARCHIVE_OK
         || status == ARCHIVE_WARN)
    {
      const char *path = archive_entry_pathname (entry);
      g_autoptr (GByteArray) part = g_byte_array_new ();
      guint8 block[16384];
      la_ssize_t n_read;

      if (path == NULL || !(g_str_has_suffix (path, ".xml") || g_str_has_suffix (path, ".rels")))
        continue;
      while ((n_read = archive_read_data (archive, block, sizeof block)) > 0
             && (size += n_read) <= LAB_INPUT_MAX_SIZE)
        g_byte_array_append (part, block, n_read);
      if (n_read != 0)
        return n_read > 0 ? LAB_TEXT_LARGE_BOOK : LAB_TEXT_DAMAGED_BOOK;
      g_hash_table_insert (parts, g_strdup (path),
                           g_byte_array_free_to_bytes (g_steal_pointer (&part)));
    }
  return status == ARCHIVE_EOF ? LAB_TEXT_OK : LAB_TEXT_DAMAGED_BOOK;
}

gboolean
lab_workbook_parse (LabWorkbook *book, const char *path, const GMarkupParser *parser, gpointer data)
{
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (parser, G_MARKUP_TREAT_CDATA_AS_TEXT, data, NULL);
  GBytes *part = book->fault == LAB_TEXT_OK ? g_hash_table_lookup (book->parts, path) : NULL;
  gsize size = part != NULL ? g_bytes_get_size (part) : 0;
  const char *text = size > 0 ? g_bytes_get_data (part, NULL) : NULL;
  const char *start = text != NULL ? memchr (text, '<', size) : NULL;

  if (start == NULL)
    return FALSE;
  if (!g_markup_parse_context_parse (context, start, text + size - start, NULL)
      || !g_markup_parse_context_end_parse (context, NULL))
    book->fault = LAB_TEXT_DAMAGED_BOOK;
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

static void
free_sheet (gpointer data)
{
  LabSheetText *sheet = data;

  g_free (sheet->name);
  g_string_free (sheet->text, TRUE);
  g_free (sheet);
}

LabSheetText *
lab_workbook_add_sheet (LabWorkbook *book, const char *name)
{
  LabSheetText *sheet =
      g_memdup2 (&(LabSheetText){ g_strdup (name), g_string_new (NULL) }, sizeof (LabSheetText));

  g_ptr_array_add (book->sheets, sheet);
  return sheet;
}

void
lab_workbook_put (LabWorkbook *book, guint64 row, guint64 column, const char *text)
{
  LabSheetText *sheet = book->sheets->len > 0 ? book->sheets->pdata[book->sheets->len - 1] : NULL;

  if (*text == '\0' || book->fault != LAB_TEXT_OK)
    return;
  if (sheet == NULL || row < sheet->row
      || (row == sheet->row && sheet->text->len > 0 && column <= sheet->column))
    book->fault = LAB_TEXT_DAMAGED_BOOK;
  else if ((book->size +=
            row - sheet->row + column - (row == sheet->row ? sheet->column : 0) + strlen (text))
           > LAB_INPUT_MAX_SIZE)
    book->fault = LAB_TEXT_LARGE_BOOK;
  if (book->fault != LAB_TEXT_OK)
    return;

  for (; sheet->row < row; sheet->row++, sheet->column = 0)
    g_string_append_c (sheet->text, '\n');
  for (; sheet->column < column; sheet->column++)
    g_string_append_c (sheet->text, '\t');
  for (const char *c = text; *c != '\0'; c++)
    g_string_append_c (sheet->text, (guchar) *c < ' ' ? ' ' : *c == '"' ? '\'' : *c);
}

void
lab_workbook_spell_number (GString *number)
{
  const char *point = strchr (number->str, '.');

  if (point != NULL && strlen (point) == 4)
    g_string_append_c (number, '0');
}

static const LabSheetText *
find_sheet (LabWorkbook *book, const char *wanted, GPtrArray *names)
{
  g_autofree char *valid = g_utf8_make_valid (wanted != NULL ? wanted : "", -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);
  const LabSheetText *found = NULL;
  guint64 number;

  for (guint i = 0; i < book->sheets->len; i++)
    {
      const LabSheetText *sheet = book->sheets->pdata[i];
      g_autofree char *name = g_utf8_casefold (sheet->name, -1);

      if (sheet->text->len > 0)
        g_ptr_array_add (names, g_strdup (sheet->name));
      if (wanted != NULL ? g_str_equal (name, folded) : found == NULL || sheet->text->len > 0)
        found = sheet;
    }
  if (found == NULL && g_ascii_string_to_unsigned (valid, 10, 1, book->sheets->len, &number, NULL))
    found = book->sheets->pdata[number - 1];
  book->fault = found == NULL                      ? LAB_TEXT_NO_SUCH_SHEET
                : wanted == NULL && names->len > 1 ? LAB_TEXT_WHICH_SHEET
                                                   : LAB_TEXT_OK;
  return found;
}

GBytes *
lab_text_read_workbook (GBytes *bytes, const char *sheet, GPtrArray *names, LabTextFault *fault)
{
  g_autoptr (GHashTable) parts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (free_sheet);
  LabWorkbook book = { parts, sheets, 0, unpack (bytes, parts) };
  const LabSheetText *found = NULL;

  (g_hash_table_contains (parts, "content.xml") ? lab_workbook_read_ods
                                                : lab_workbook_read_xlsx) (&book);
  if (book.fault == LAB_TEXT_OK && sheets->len == 0)
    book.fault = LAB_TEXT_BINARY;
  if (book.fault == LAB_TEXT_OK)
    found = find_sheet (&book, sheet, names);
  *fault = book.fault;
  return found != NULL && book.fault == LAB_TEXT_OK
             ? g_bytes_new (found->text->str, found->text->len)
             : NULL;
}
