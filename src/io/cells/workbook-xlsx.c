#include <string.h>

#include "io/cells/workbook-private.h"

/* The day 0 of a workbook's dates, 1899-12-30, as GDate counts. */
#define DAY_ZERO 693594
/* Parts name each other by relative addresses, which are resolved against this one. */
#define ROOT "part:/"

typedef enum
{
  SHOWN_PLAIN,
  SHOWN_AS_DATE,
  SHOWN_AS_PERCENT
} Shown;

typedef struct
{
  LabWorkbook *book;
  const char *folder;  /* Of the part whose relationships are being read */
  GHashTable *targets; /* The path for each id of a relationship, and for the end of its type */
  GPtrArray *sheets;   /* A name, such an id and a state for each */
  GPtrArray *strings;
  GHashTable *formats; /* How each of the workbook's own number formats shows a number */
  GByteArray *styles;  /* The same for each style of cell */

  gboolean in_styles;
  gboolean in_text;
  gboolean in_phonetics;
  gboolean has_formula;
  gboolean has_value;
  GString *text;
  guint64 row; /* Of the cell that is open, from 1 */
  guint64 column;
  char type;
  Shown shown;
} Reader;

/* Letters are no date where they are quoted, escaped, or only give a width, as in _K_M. */
static Shown
read_format (const char *code)
{
  g_autoptr (GRegex) literals =
      g_regex_new ("\"[^\"]*\"|\\[[^]]*\\]|[\\\\_*].|General", G_REGEX_CASELESS, 0, NULL);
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
  LabCellRange range;

  reader->column = lab_cell_range_read (place, &range) ? range.end_column : reader->column + 1;
  reader->type = (char) (g_str_equal (type, "str") ? 'i' : *type == '\0' ? 'n' : *type);
  reader->has_formula = reader->has_value = FALSE;
  reader->shown = style < reader->styles->len ? reader->styles->data[style] : SHOWN_PLAIN;
}

static void
open_row (Reader *reader, const char **names, const char **values)
{
  guint64 row = g_ascii_strtoull (lab_workbook_get (names, values, "r"), NULL, 10);
  const char *hidden = lab_workbook_get (names, values, "hidden");

  reader->row = row > 0 ? MIN (row, G_MAXUINT32) : reader->row + 1;
  reader->column = 0;
  if (g_str_equal (hidden, "1") || g_str_equal (hidden, "true"))
    lab_workbook_hide_rows (reader->book, reader->row - 1, 1);
}

static void
add_target (Reader *reader, const char **names, const char **values)
{
  const char *type = strrchr (lab_workbook_get (names, values, "Type"), '/');
  const char *target = lab_workbook_get (names, values, "Target");
  char *path = g_uri_resolve_relative (reader->folder, target, G_URI_FLAGS_PARSE_RELAXED, NULL);

  g_hash_table_insert (reader->targets, g_strdup (type != NULL ? type : "/"), g_strdup (path));
  g_hash_table_insert (reader->targets, g_strdup (lab_workbook_get (names, values, "Id")), path);
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names,
          const char **values, gpointer data, GError **error)
{
  Reader *reader = data;
  LabCellRange range;

  if (lab_workbook_is (element, "c") || lab_workbook_is (element, "si"))
    {
      g_string_truncate (reader->text, 0);
      open_cell (reader, names, values);
    }
  else if (lab_workbook_is (element, "v") || lab_workbook_is (element, "t"))
    reader->has_value = reader->in_text = !reader->in_phonetics;
  else if (lab_workbook_is (element, "row"))
    open_row (reader, names, values);
  else if (lab_workbook_is (element, "f"))
    reader->has_formula = TRUE;
  else if (lab_workbook_is (element, "mergeCell") && reader->book->sheet != NULL
           && lab_cell_range_read (lab_workbook_get (names, values, "ref"), &range))
    g_array_append_val (reader->book->sheet->merges, range);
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
    add_target (reader, names, values);
  else if (lab_workbook_is (element, "sheet") && reader->book->sheet == NULL)
    {
      g_ptr_array_add (reader->sheets, g_strdup (lab_workbook_get (names, values, "name")));
      g_ptr_array_add (reader->sheets, g_strdup (lab_workbook_get (names, values, "id")));
      g_ptr_array_add (reader->sheets, g_strdup (lab_workbook_get (names, values, "state")));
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
  else
    lab_workbook_spell_number (reader->text, reader->shown == SHOWN_AS_PERCENT);
}

/* Characters that XML cannot hold are written as _x000D_. */
static char *
dup_unescaped (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++)
    if (at[0] == '_' && at[1] == 'x' && strspn (at + 2, "0123456789ABCDEFabcdef") == 4
        && at[6] == '_')
      {
        gunichar c = g_ascii_strtoull (at + 2, NULL, 16);

        g_string_append_unichar (plain, c != 0 && g_unichar_validate (c) ? c : ' ');
        at += 6;
      }
    else
      g_string_append_c (plain, *at);
  return g_string_free (plain, FALSE);
}

static void
close_cell (Reader *reader)
{
  guint64 index = g_ascii_strtoull (reader->text->str, NULL, 10);
  g_autofree char *unescaped = reader->type == 'i' ? dup_unescaped (reader->text->str) : NULL;
  const char *text = NULL;

  /* The value of a formula can be an empty text. */
  if (reader->text->len == 0
      && (!reader->has_formula || (reader->has_value && reader->type == 'i')))
    return;
  if (reader->row == 0 || (reader->type == 's' && index >= reader->strings->len))
    {
      reader->book->fault = LAB_BOOK_DAMAGED;
      return;
    }
  if (reader->type == 'n' && reader->text->len > 0)
    spell_number (reader);
  if (reader->text->len > 0)
    text = reader->type == 's'   ? reader->strings->pdata[index]
           : reader->type == 'b' ? (index != 0 ? "TRUE" : "FALSE")
           : reader->type == 'i' ? unescaped
                                 : reader->text->str;
  lab_workbook_put (reader->book, reader->row - 1, reader->column - 1, text);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;

  reader->in_text = FALSE;
  if (lab_workbook_is (element, "c"))
    close_cell (reader);
  else if (lab_workbook_is (element, "si"))
    g_ptr_array_add (reader->strings, dup_unescaped (reader->text->str));
  else if (lab_workbook_is (element, "rPh"))
    reader->in_phonetics = FALSE;
  else if (lab_workbook_is (element, "cellXfs"))
    reader->in_styles = FALSE;
}

static const GMarkupParser parser = { on_start, on_end, on_text };

/* Parses the part that a relationship of this id or type leads to. */
static gboolean
parse_target (Reader *reader, const char *key)
{
  const char *target = g_hash_table_lookup (reader->targets, key);
  g_autofree char *path =
      target != NULL && g_str_has_prefix (target, ROOT) ? g_strdup (target + strlen (ROOT)) : NULL;

  return path != NULL && lab_workbook_parse (reader->book, path, &parser, reader);
}

/* Those of xl/workbook.xml are in xl/_rels/workbook.xml.rels. */
static void
read_relationships (Reader *reader, const char *part)
{
  const char *name = strrchr (part, '/') + 1;
  g_autofree char *folder = g_strndup (part, name - part);
  g_autofree char *path = g_strconcat (folder + strlen (ROOT), "_rels/", name, ".rels", NULL);

  reader->folder = folder;
  lab_workbook_parse (reader->book, path, &parser, reader);
  reader->folder = ROOT;
}

void
lab_workbook_read_xlsx (LabWorkbook *book)
{
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) formats = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GByteArray) styles = g_byte_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *main_part = NULL;
  Reader reader = { book, ROOT, targets, sheets, strings, formats, styles, .text = text };

  read_relationships (&reader, ROOT);
  main_part = g_strdup (g_hash_table_lookup (targets, "/officeDocument"));
  if (!parse_target (&reader, "/officeDocument"))
    return;
  read_relationships (&reader, main_part);
  parse_target (&reader, "/styles");
  parse_target (&reader, "/sharedStrings");
  for (guint i = 0; i < sheets->len && book->fault == LAB_BOOK_OK; i += 3)
    {
      const char *state = sheets->pdata[i + 2];

      lab_workbook_add_sheet (book, sheets->pdata[i],
                              *state != '\0' && !g_str_equal (state, "visible"));
      reader.row = 0;
      if (!parse_target (&reader, sheets->pdata[i + 1]) && book->fault == LAB_BOOK_OK)
        book->fault = LAB_BOOK_DAMAGED;
    }
}
