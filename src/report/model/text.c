#include "report/model/text.h"

#include "report/model/format.h"

typedef struct
{
  guint index;
  guint width;
  gboolean is_words;
  GPtrArray *texts; /* Kept from measuring, or NULL */
} Column;

/* Making a cell's text costs far more than keeping it, but memory must not grow without end. */
#define MOST_ROWS_KEPT 1000000

static void
clear_column (gpointer data)
{
  g_clear_pointer (&((Column *) data)->texts, g_ptr_array_unref);
}

static GArray *
measure_columns (const LabTable *table, gboolean *has_header)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (Column));

  g_array_set_clear_func (columns, clear_column);
  *has_header = FALSE;
  for (guint i = 0; i < lab_table_get_n_columns (table); i++)
    if (lab_table_is_shown (table, i))
      {
        const LabColumn *source = lab_table_get_column (table, i);
        Column column = { i, lab_format_width (source->title),
                          (source->flags & LAB_COLUMN_WORDS) != 0 };

        *has_header |= column.width > 0;
        g_array_append_val (columns, column);
      }

  for (guint i = 0; i < columns->len; i++)
    {
      Column *column = &g_array_index (columns, Column, i);

      /* Nothing follows a last column of words, so its cells need not be made twice. */
      if (column->is_words && i == columns->len - 1)
        break;
      if (lab_table_get_n_rows (table) <= MOST_ROWS_KEPT)
        column->texts = g_ptr_array_new_with_free_func (g_free);
      for (guint64 row = 0; row < lab_table_get_n_rows (table); row++)
        {
          g_autofree char *text = lab_table_dup_text (table, row, column->index);

          column->width = MAX (column->width, lab_format_width (text));
          if (column->texts != NULL)
            g_ptr_array_add (column->texts, g_steal_pointer (&text));
        }
    }
  return columns;
}

static void
write_cell (const GArray *columns, guint i, const char *text, FILE *stream)
{
  const Column *column = &g_array_index (columns, Column, i);
  gboolean is_last = i == columns->len - 1;
  int padding = is_last && column->is_words ? 0 : (int) (column->width - lab_format_width (text));

  if (column->is_words)
    fprintf (stream, "%s%*s", text, padding, "");
  else
    fprintf (stream, "%*s%s", padding, "", text);
  fputs (is_last ? "\n" : "  ", stream);
}

static void
write_table (const LabTable *table, FILE *stream)
{
  gboolean has_header;
  g_autoptr (GArray) columns = measure_columns (table, &has_header);

  fprintf (stream, "%s\n", lab_table_get_title (table));
  for (guint i = 0; i < columns->len && has_header; i++)
    write_cell (columns, i,
                lab_table_get_column (table, g_array_index (columns, Column, i).index)->title,
                stream);

  for (guint64 row = 0; row < lab_table_get_n_rows (table) && !ferror (stream); row++)
    for (guint i = 0; i < columns->len; i++)
      {
        const Column *column = &g_array_index (columns, Column, i);
        g_autofree char *text = column->texts != NULL
                                    ? g_steal_pointer (&column->texts->pdata[row])
                                    : lab_table_dup_text (table, row, column->index);

        write_cell (columns, i, text, stream);
      }
}

void
lab_text_write_report (const LabReport *report, FILE *stream)
{
  const LabPart *previous = NULL;

  for (guint i = 0; i < lab_report_get_n_parts (report); i++)
    {
      const LabPart *part = lab_report_get_part (report, i);

      if (part->is_extra)
        continue;
      if (previous != NULL && (previous->table != NULL || part->table != NULL))
        fputc ('\n', stream);
      if (part->table != NULL)
        write_table (part->table, stream);
      else
        fprintf (stream, "%s\n", part->sentence);
      previous = part;
    }
}

void
lab_text_write_lines (const LabTable *table, FILE *stream)
{
  guint column = lab_table_get_n_columns (table) - 1;

  for (guint64 row = 0; row < lab_table_get_n_rows (table) && !ferror (stream); row++)
    {
      g_autofree char *text = lab_table_dup_text (table, row, column);

      fprintf (stream, "%s\n", text);
    }
}
