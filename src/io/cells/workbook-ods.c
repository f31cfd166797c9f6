#include "io/cells/workbook-private.h"

/* More repeats than this make any cell pass the limit on size. */
#define MOST_REPEATS 100000000

typedef struct
{
  guint64 column;
  guint64 n_repeats;
  char *text; /* NULL for a formula without a value */
} Run;

typedef struct
{
  LabWorkbook *book;
  guint64 row;
  guint64 n_rows;
  GArray *runs; /* The filled cells of the row that is open */
  Run cell;
  GString *text;
  gboolean reads_text;
  gboolean lacks_value;
  guint n_open_extras;
  char *style;               /* The name of the one that is open */
  GHashTable *hiding_styles; /* The names of those that hide a sheet */
} Reader;

static guint64
get_repeats (const char **names, const char **values, const char *name)
{
  guint64 repeats = g_ascii_strtoull (lab_workbook_get (names, values, name), NULL, 10);

  return CLAMP (repeats, 1, MOST_REPEATS);
}

static gboolean
is_cell (const char *element)
{
  return lab_workbook_is (element, "table-cell") || lab_workbook_is (element, "covered-table-cell");
}

/* Comments, drawings and pictures stand inside the cell that they hang from. */
static gboolean
is_extra (const char *element)
{
  return lab_workbook_is (element, "annotation") || g_str_has_prefix (element, "draw:");
}

static void
open_row (Reader *reader, const char **names, const char **values)
{
  const char *visibility = lab_workbook_get (names, values, "visibility");

  reader->n_rows = get_repeats (names, values, "number-rows-repeated");
  reader->cell.column = 0;
  if (g_str_equal (visibility, "collapse") || g_str_equal (visibility, "filter"))
    lab_workbook_hide_rows (reader->book, reader->row, reader->n_rows);
}

/* Numbers and dates are taken as they are stored, and all else as it is shown. */
static void
open_cell (Reader *reader, const char *element, const char **names, const char **values)
{
  const char *type = lab_workbook_get (names, values, "value-type");
  gboolean is_percentage = g_str_equal (type, "percentage");
  gboolean is_number = is_percentage || g_str_equal (type, "float");
  gboolean is_covered = lab_workbook_is (element, "covered-table-cell");
  guint64 n_merged = get_repeats (names, values, "number-rows-spanned");

  reader->cell.n_repeats = get_repeats (names, values, "number-columns-repeated");
  g_string_assign (
      reader->text,
      is_covered ? "" : lab_workbook_get (names, values, is_number ? "value" : "date-value"));
  if (is_number)
    lab_workbook_spell_number (reader->text, is_percentage);
  reader->reads_text = reader->text->len == 0 && !is_covered;
  reader->lacks_value = *type == '\0' && *lab_workbook_get (names, values, "formula") != '\0';
  if (n_merged > 1 && reader->book->sheet != NULL)
    g_array_append_vals (
        reader->book->sheet->merges,
        &(LabCellRange){ reader->row, reader->cell.column, reader->row + n_merged }, 1);
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names,
          const char **values, gpointer data, GError **error)
{
  Reader *reader = data;

  if (is_extra (element) || reader->n_open_extras > 0)
    reader->n_open_extras++;
  else if (is_cell (element))
    open_cell (reader, element, names, values);
  else if (lab_workbook_is (element, "p") || lab_workbook_is (element, "s"))
    {
      reader->lacks_value = FALSE;
      if (reader->reads_text && reader->text->len > 0)
        g_string_append_c (reader->text, ' ');
    }
  else if (lab_workbook_is (element, "table-row"))
    open_row (reader, names, values);
  else if (lab_workbook_is (element, "table"))
    {
      lab_workbook_add_sheet (
          reader->book, lab_workbook_get (names, values, "name"),
          g_hash_table_contains (reader->hiding_styles,
                                 lab_workbook_get (names, values, "style-name")));
      reader->row = 0;
    }
  else if (lab_workbook_is (element, "style"))
    {
      g_free (reader->style);
      reader->style = g_strdup (lab_workbook_get (names, values, "name"));
    }
  else if (lab_workbook_is (element, "table-properties") && reader->style != NULL
           && g_str_equal (lab_workbook_get (names, values, "display"), "false"))
    g_hash_table_add (reader->hiding_styles, g_steal_pointer (&reader->style));
  else if (lab_workbook_is (element, "encryption-data"))
    reader->book->fault = LAB_BOOK_LOCKED;
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
         GError **error)
{
  Reader *reader = data;

  if (reader->reads_text && reader->n_open_extras == 0)
    g_string_append_len (reader->text, text, (gssize) length);
}

static void
put_row (Reader *reader)
{
  LabWorkbook *book = reader->book;

  for (guint64 row = 0; row < reader->n_rows && reader->runs->len > 0 && book->fault == LAB_BOOK_OK;
       row++)
    for (const Run *run = (Run *) reader->runs->data;
         run < (Run *) reader->runs->data + reader->runs->len; run++)
      for (guint64 i = 0; i < run->n_repeats && book->fault == LAB_BOOK_OK; i++)
        lab_workbook_put (book, reader->row + row, run->column + i, run->text);
  reader->row += reader->n_rows;
  g_array_set_size (reader->runs, 0);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->n_open_extras > 0)
    reader->n_open_extras--;
  else if (lab_workbook_is (element, "table-row"))
    put_row (reader);
  else if (is_cell (element))
    {
      reader->cell.text = reader->lacks_value ? NULL : g_strdup (g_strstrip (reader->text->str));
      if (reader->lacks_value || *reader->cell.text != '\0')
        g_array_append_val (reader->runs, reader->cell);
      else
        g_free (reader->cell.text);
      reader->cell.column += reader->cell.n_repeats;
      reader->reads_text = FALSE;
    }
}

static void
clear_run (gpointer run)
{
  g_free (((Run *) run)->text);
}

void
lab_workbook_read_ods (LabWorkbook *book)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GHashTable) styles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { book, .runs = runs, .text = text, .hiding_styles = styles };

  g_array_set_clear_func (runs, clear_run);
  lab_workbook_parse (book, "META-INF/manifest.xml", &parser, &reader);
  lab_workbook_parse (book, "content.xml", &parser, &reader);
  g_free (reader.style);
}
