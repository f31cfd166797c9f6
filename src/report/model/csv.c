#include "report/model/csv.h"

#include <locale.h>
#include <string.h>

typedef struct
{
  const LabTable *table;
  LabCsvDialect dialect;
  char separator;
  char decimal_mark;
} Writer;

static Writer
make_writer (const LabTable *table, LabCsvDialect dialect)
{
  Writer writer = { table, dialect, ',', '.' };

  if (dialect == LAB_CSV_CLIPBOARD)
    writer.separator = '\t';
  else if (dialect == LAB_CSV_SPREADSHEET && localeconv ()->decimal_point[0] == ',')
    {
      writer.separator = ';';
      writer.decimal_mark = ',';
    }
  return writer;
}

static gboolean
has_column (const Writer *writer, guint column)
{
  if (writer->dialect == LAB_CSV_CLIPBOARD)
    return lab_table_is_shown (writer->table, column);
  return lab_table_get_column (writer->table, column)->id != NULL
         && !lab_table_is_hidden (writer->table, column);
}

/* Such as -1 or -1,2.5, which no spreadsheet can run. */
static gboolean
is_numbers (const char *text)
{
  for (const char *c = text; *c != '\0'; c++)
    if (!g_ascii_isdigit (*c) && *c != '.' && *c != ','
        && !(*c == '-' && (c == text || c[-1] == ',') && g_ascii_isdigit (c[1])))
      return FALSE;
  return TRUE;
}

/* A leading apostrophe keeps a spreadsheet from running the text as a formula. */
static void
append_text (const Writer *writer, const char *text, GString *line)
{
  const char specials[] = { writer->separator, '"', '\n', '\r', '\0' };
  const char *first = text + strspn (text, " \t\r\n");
  gboolean is_quoted = strpbrk (text, specials) != NULL;

  if (is_quoted)
    g_string_append_c (line, '"');
  if (*first != '\0' && strchr ("=+-@", *first) != NULL && !is_numbers (text))
    g_string_append_c (line, '\'');
  for (; *text != '\0'; text++)
    {
      if (*text == '"')
        g_string_append_c (line, '"');
      g_string_append_c (line, *text);
    }
  if (is_quoted)
    g_string_append_c (line, '"');
}

static gboolean
is_written_as_fraction (const LabCell *cell, gboolean is_shown_form)
{
  g_autofree char *text = cell->kind == LAB_CELL_FRACTION || cell->kind == LAB_CELL_RATIO
                              ? lab_cell_to_text (cell)
                              : NULL;

  return text != NULL
         && (strchr (text, '/') != NULL || (cell->kind == LAB_CELL_RATIO && !is_shown_form));
}

/* A spreadsheet takes a number for text if it has spaces or direction marks in it. */
static void
append_number (const char *text, GString *line)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (!g_unichar_isspace (c) && g_unichar_type (c) != G_UNICODE_FORMAT)
        g_string_append_unichar (line, c);
    }
}

static void
append_cell (const Writer *writer, const LabCell *cell, GString *line)
{
  gboolean is_shown_form = writer->dialect == LAB_CSV_CLIPBOARD;

  /* A spreadsheet would take 1/6 for a date. */
  if (writer->dialect != LAB_CSV_SCRIPT && is_written_as_fraction (cell, is_shown_form))
    g_string_append_c (line, '\'');

  if (cell->kind == LAB_CELL_TEXT)
    append_text (writer, is_shown_form || cell->id == NULL ? cell->text : cell->id, line);
  else if (is_shown_form)
    {
      g_autofree char *text = lab_cell_to_text (cell);

      append_number (text, line);
    }
  else
    lab_cell_append_data (cell, writer->decimal_mark, line);
}

static void
end_line (GString *line)
{
  line->str[line->len - 1] = '\n';
}

static void
append_header (const Writer *writer, GString *line)
{
  for (guint i = 0; i < lab_table_get_n_columns (writer->table); i++)
    if (has_column (writer, i))
      {
        const LabColumn *column = lab_table_get_column (writer->table, i);

        append_text (writer, writer->dialect == LAB_CSV_CLIPBOARD ? column->title : column->id,
                     line);
        g_string_append_c (line, writer->separator);
      }
  end_line (line);
}

static void
append_line (const Writer *writer, const LabTable *table, guint64 row, GString *line)
{
  for (guint i = 0; i < lab_table_get_n_columns (writer->table); i++)
    if (has_column (writer, i))
      {
        g_auto (LabCell) cell = lab_table_dup_cell (table, row, i);

        append_cell (writer, &cell, line);
        g_string_append_c (line, writer->separator);
      }
  end_line (line);
}

static void
append_row (const Writer *writer, guint64 row, GString *text)
{
  g_autoptr (LabTable) lines =
      writer->dialect != LAB_CSV_CLIPBOARD ? lab_table_dup_lines (writer->table, row) : NULL;

  if (lines == NULL)
    append_line (writer, writer->table, row, text);
  for (guint64 i = 0; lines != NULL && i < lab_table_get_n_rows (lines); i++)
    append_line (writer, lines, i, text);
}

/* Writes each batch of rows to the stream, or without one leaves them all in the text. */
static gboolean
write_rows (const Writer *writer, GString *text, FILE *stream, const LabProgress *progress)
{
  enum
  {
    BATCH_BYTES = 32768
  };
  guint64 n_rows = lab_table_get_n_rows (writer->table);
  guint64 row = 0;

  append_header (writer, text);
  do
    {
      for (gsize end = text->len + BATCH_BYTES; row < n_rows && text->len < end;)
        append_row (writer, row++, text);
      if ((stream != NULL && fputs (text->str, stream) == EOF)
          || !lab_progress_report (progress, (double) row / (double) MAX (n_rows, 1)))
        return FALSE;
      g_string_truncate (text, stream != NULL ? 0 : text->len);
    }
  while (row < n_rows);
  return TRUE;
}

gboolean
lab_csv_write (const LabTable *table, LabCsvDialect dialect, FILE *stream,
               const LabProgress *progress)
{
  Writer writer = make_writer (table, dialect);
  g_autoptr (GString) batch = g_string_new (NULL);

  return write_rows (&writer, batch, stream, progress);
}

char *
lab_csv_dup_text (const LabTable *table, LabCsvDialect dialect, const LabProgress *progress)
{
  Writer writer = make_writer (table, dialect);
  GString *text = g_string_new (NULL);

  return g_string_free (text, !write_rows (&writer, text, NULL, progress));
}

guint64
lab_csv_estimate_size (const LabTable *table, LabCsvDialect dialect)
{
  Writer writer = make_writer (table, dialect);
  g_autoptr (GString) sample = g_string_new (NULL);
  guint64 n_rows = lab_table_get_n_rows (table);
  guint64 n_sampled = MIN (n_rows, 50);

  for (guint64 i = 0; i < n_sampled; i++)
    append_row (&writer, (2 * i + 1) * n_rows / (2 * n_sampled), sample);
  return (guint64) ((double) sample->len / (double) MAX (n_sampled, 1) * (double) n_rows);
}
