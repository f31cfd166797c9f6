#include <math.h>
#include <string.h>

#include "io/cells/workbook-private.h"

/* The day 0 of a workbook's dates, 1899-12-30, as GDate counts. */
#define DAY_ZERO 693594

typedef enum
{
  SHOWN_PLAIN,
  SHOWN_AS_DATE,
  SHOWN_AS_PERCENT
} Shown;

typedef struct
{
  LabWorkbook *book;
  GHashTable *targets; /* The path for each id of a relationship */
  GPtrArray *sheets;   /* A name and such an id for each */
  GPtrArray *strings;
  GHashTable *formats; /* How each of the workbook's own number formats shows a number */
  GByteArray *styles;  /* The same for each style of cell */

  gboolean in_styles;
  gboolean in_text;
  gboolean in_phonetics;
  GString *text;
  guint64 row; /* Of the cell that is open, from 1 */
  guint64 column;
  char type;
  Shown shown;
} Reader;

static Shown
read_format (const char *code)
{
  g_autoptr (GRegex) literals =
      g_regex_new ("\"[^\"]*\"|\\[[^]]*\\]|\\\\.|General", G_REGEX_CASELESS, 0, NULL);
  g_autofree char *bare = g_regex_replace_literal (literals, code, -1, 0, "", 0, NULL);

  return bare == NULL                           ? SHOWN_PLAIN
         : strpbrk (bare, "dmyhsDMYHS") != NULL ? SHOWN_AS_DATE
         : strchr (bare, '%') != NULL           ? SHOWN_AS_PERCENT
                                                : SHOWN_PLAIN;
}

static void
add_style (Reader *reader, const char *id)
{
  guint64 number = g_ascii_strtoull (id, NULL, 10);
  guint8 shown = GPOINTER_TO_UINT (g_hash_table_lookup (reader->formats, id));

  /* These formats are built in. */
  if (number == 9 || number == 10)
    shown = SHOWN_AS_PERCENT;
  else if ((number >= 14 && number <= 22) || (number >= 27 && number <= 36)
           || (number >= 45 && number <= 47))
    shown = SHOWN_AS_DATE;
  g_byte_array_append (reader->styles, &shown, 1);
}

static void
open_cell (Reader *reader, const char **names, const char **values)
{
  const char *place = lab_workbook_get (names, values, "r");
  const char *type = lab_workbook_get (names, values, "t");
  guint64 style = g_ascii_strtoull (lab_workbook_get (names, values, "s"), NULL, 10);

  reader->column = g_ascii_isupper (*place) ? 0 : reader->column + 1;
  for (; g_ascii_isupper (*place) && reader->column < G_MAXUINT32; place++)
    reader->column = 26 * reader->column + (*place - 'A' + 1);
  reader->type = (char) (g_str_equal (type, "str") ? 'i' : *type == '\0' ? 'n' : *type);
  reader->shown = style < reader->styles->len ? reader->styles->data[style] : SHOWN_PLAIN;
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names,
          const char **values, gpointer data, GError **error)
{
  Reader *reader = data;

  if (lab_workbook_is (element, "c") || lab_workbook_is (element, "si"))
    {
      g_string_truncate (reader->text, 0);
      open_cell (reader, names, values);
    }
  else if (lab_workbook_is (element, "v") || lab_workbook_is (element, "t"))
    reader->in_text = !reader->in_phonetics;
  else if (lab_workbook_is (element, "row"))
    {
      guint64 row = g_ascii_strtoull (lab_workbook_get (names, values, "r"), NULL, 10);

      reader->row = row > 0 ? MIN (row, G_MAXUINT32) : reader->row + 1;
      reader->column = 0;
    }
  else if (lab_workbook_is (element, "rPh"))
    reader->in_phonetics = TRUE;
  else if (lab_workbook_is (element, "cellXfs"))
    reader->in_styles = TRUE;
  else if (lab_workbook_is (element, "xf") && reader->in_styles)
    add_style (reader, lab_workbook_get (names, values, "numFmtId"));
  else if (lab_workbook_is (element, "numFmt"))
    g_hash_table_insert (
        reader->formats, g_strdup (lab_workbook_get (names, values, "numFmtId")),
        GUINT_TO_POINTER (read_format (lab_workbook_get (names, values, "formatCode"))));
  else if (lab_workbook_is (element, "Relationship"))
    g_hash_table_insert (
        reader->targets, g_strdup (lab_workbook_get (names, values, "Id")),
        g_canonicalize_filename (lab_workbook_get (names, values, "Target"), "/xl"));
  else if (lab_workbook_is (element, "sheet") && reader->book->sheets->len == 0)
    {
      g_ptr_array_add (reader->sheets, g_strdup (lab_workbook_get (names, values, "name")));
      g_ptr_array_add (reader->sheets, g_strdup (lab_workbook_get (names, values, "id")));
    }
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
         GError **error)
{
  if (((Reader *) data)->in_text)
    g_string_append_len (((Reader *) data)->text, text, (gssize) length);
}

/* A date is stored as a number, which must not pass for a roll or a count. */
static void
spell_number (Reader *reader)
{
  double number = g_ascii_strtod (reader->text->str, NULL);
  GDate date;

  if (reader->shown == SHOWN_AS_DATE && number >= 0 && number < 1e6)
    {
      g_date_clear (&date, 1);
      g_date_set_julian (&date, DAY_ZERO + (guint32) number);
      g_string_printf (reader->text, "%04u-%02u-%02u", g_date_get_year (&date),
                       g_date_get_month (&date), g_date_get_day (&date));
    }
  else if (reader->shown == SHOWN_AS_PERCENT)
    g_string_printf (reader->text, "%.0f%%", 100 * number);
  else
    lab_workbook_spell_number (reader->text);
}

static void
close_cell (Reader *reader)
{
  guint64 index = g_ascii_strtoull (reader->text->str, NULL, 10);

  if (reader->text->len == 0)
    return;
  if (reader->row == 0 || (reader->type == 's' && index >= reader->strings->len))
    {
      reader->book->fault = LAB_TEXT_DAMAGED_BOOK;
      return;
    }
  if (reader->type == 'n')
    spell_number (reader);
  lab_workbook_put (reader->book, reader->row - 1, reader->column - 1,
                    reader->type == 's'   ? reader->strings->pdata[index]
                    : reader->type == 'b' ? (index != 0 ? "TRUE" : "FALSE")
                                          : reader->text->str);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;

  reader->in_text = FALSE;
  if (lab_workbook_is (element, "c"))
    close_cell (reader);
  else if (lab_workbook_is (element, "si"))
    g_ptr_array_add (reader->strings, g_strdup (reader->text->str));
  else if (lab_workbook_is (element, "rPh"))
    reader->in_phonetics = FALSE;
  else if (lab_workbook_is (element, "cellXfs"))
    reader->in_styles = FALSE;
}

void
lab_workbook_read_xlsx (LabWorkbook *book)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  static const char *const parts[] = { "xl/_rels/workbook.xml.rels", "xl/workbook.xml",
                                       "xl/styles.xml", "xl/sharedStrings.xml" };
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) formats = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GByteArray) styles = g_byte_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { book, targets, sheets, strings, formats, styles, .text = text };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    lab_workbook_parse (book, parts[i], &parser, &reader);
  for (guint i = 0; i < sheets->len && book->fault == LAB_TEXT_OK; i += 2)
    {
      g_autofree char *path = g_strdup (g_hash_table_lookup (targets, sheets->pdata[i + 1]));

      lab_workbook_add_sheet (book, sheets->pdata[i]);
      reader.row = 0;
      if (path == NULL || !lab_workbook_parse (book, path + 1, &parser, &reader))
        book->fault = LAB_TEXT_DAMAGED_BOOK;
      /* No part is read twice, however many sheets name it. */
      else
        g_hash_table_remove (book->parts, path + 1);
    }
}
