#include "io/cells/workbook-private.h"

/* More repeats than this make any cell pass the limit on size. */
#define MOST_REPEATS 100000000

typedef struct
{
  guint64 column;
  guint64 n_repeats;
  char *text;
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
  guint n_open_notes;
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

static void
on_start (GMarkupParseContext *context, const char *element, const char **names,
          const char **values, gpointer data, GError **error)
{
  Reader *reader = data;

  if (lab_workbook_is (element, "table"))
    {
      lab_workbook_add_sheet (reader->book, lab_workbook_get (names, values, "name"));
      reader->row = 0;
    }
  else if (lab_workbook_is (element, "table-row"))
    {
      reader->n_rows = get_repeats (names, values, "number-rows-repeated");
      reader->cell.column = 0;
    }
  else if (is_cell (element))
    {
      /* A plain number is taken as it is stored. Dates, percentages and words are taken as shown.
       */
      gboolean is_number = g_str_equal (lab_workbook_get (names, values, "value-type"), "float");

      reader->cell.n_repeats = get_repeats (names, values, "number-columns-repeated");
      g_string_assign (reader->text,
                       lab_workbook_get (names, values, is_number ? "value" : "date-value"));
      lab_workbook_spell_number (reader->text);
      reader->reads_text = reader->text->len == 0;
    }
  else if (lab_workbook_is (element, "annotation"))
    reader->n_open_notes++;
  else if (reader->reads_text && reader->text->len > 0
           && (lab_workbook_is (element, "p") || lab_workbook_is (element, "s")))
    g_string_append_c (reader->text, ' ');
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
         GError **error)
{
  Reader *reader = data;

  if (reader->reads_text && reader->n_open_notes == 0)
    g_string_append_len (reader->text, text, (gssize) length);
}

static void
put_row (Reader *reader)
{
  LabWorkbook *book = reader->book;

  for (guint64 row = 0; row < reader->n_rows && reader->runs->len > 0 && book->fault == LAB_TEXT_OK;
       row++)
    for (const Run *run = (Run *) reader->runs->data;
         run < (Run *) reader->runs->data + reader->runs->len; run++)
      for (guint64 i = 0; i < run->n_repeats && book->fault == LAB_TEXT_OK; i++)
        lab_workbook_put (book, reader->row + row, run->column + i, run->text);
  reader->row += reader->n_rows;
  g_array_set_size (reader->runs, 0);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;

  if (lab_workbook_is (element, "annotation"))
    reader->n_open_notes--;
  else if (lab_workbook_is (element, "table-row"))
    put_row (reader);
  else if (is_cell (element))
    {
      if (*g_strstrip (reader->text->str) != '\0')
        g_array_append_vals (
            reader->runs,
            &(Run){ reader->cell.column, reader->cell.n_repeats, g_strdup (reader->text->str) }, 1);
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

  g_array_set_clear_func (runs, clear_run);
  lab_workbook_parse (book, "content.xml", &parser, &(Reader){ book, .runs = runs, .text = text });
}
