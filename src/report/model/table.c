#include "report/model/table.h"

#include <glib/gi18n.h>

#include "report/model/format.h"

struct LabTable
{
  const char *id;
  char *title;
  GArray *columns;
  GArray *cells;
  gboolean hides_theory;

  guint64 n_rows;
  LabCellFunc func;
  LabLinesFunc lines_func;
  gpointer data;
  GDestroyNotify destroy;
  gboolean is_log;
};

static void
clear_column (gpointer data)
{
  LabColumn *column = data;

  g_free (column->id);
  g_free (column->title);
}

static LabCell
dup_stored_cell (gconstpointer data, guint64 row, guint column)
{
  const LabTable *table = data;
  LabCell cell = g_array_index (table->cells, LabCell, row * table->columns->len + column);

  cell.text = g_strdup (cell.text);
  return cell;
}

LabTable *
lab_table_new (const char *id, const char *title)
{
  LabTable *table = g_new0 (LabTable, 1);

  table->id = id;
  table->title = g_strdup (title);
  table->columns = g_array_new (FALSE, FALSE, sizeof (LabColumn));
  table->cells = g_array_new (FALSE, FALSE, sizeof (LabCell));
  g_array_set_clear_func (table->columns, clear_column);
  g_array_set_clear_func (table->cells, (GDestroyNotify) lab_cell_clear);
  lab_table_set_source (table, 0, dup_stored_cell, table, NULL);
  return table;
}

LabTable *
lab_table_new_summary (void)
{
  LabTable *table = lab_table_new ("summary", _ ("Summary"));

  lab_table_add_column (table, "name", "", LAB_COLUMN_WORDS);
  lab_table_add_column (table, "value", "", LAB_COLUMN_NUMBERS);
  return table;
}

void
lab_table_free (LabTable *table)
{
  if (table->destroy != NULL)
    table->destroy (table->data);
  g_array_unref (table->columns);
  g_array_unref (table->cells);
  g_free (table->title);
  g_free (table);
}

guint
lab_table_add_column (LabTable *table, const char *id, const char *title, LabColumnFlags flags)
{
  LabColumn column = { g_strdup (id), g_strdup (title), flags };

  g_array_append_val (table->columns, column);
  return table->columns->len - 1;
}

void
lab_table_add_cells (LabTable *table, const LabCell *cells, guint n_cells)
{
  g_return_if_fail (n_cells == table->columns->len);

  g_array_append_vals (table->cells, cells, n_cells);
  table->n_rows++;
}

void
lab_table_set_source (LabTable *table, guint64 n_rows, LabCellFunc func, gpointer data,
                      GDestroyNotify destroy)
{
  table->n_rows = n_rows;
  table->func = func;
  table->data = data;
  table->destroy = destroy;
}

void
lab_table_set_lines (LabTable *table, LabLinesFunc func)
{
  table->lines_func = func;
}

LabTable *
lab_table_dup_lines (const LabTable *table, guint64 row)
{
  return table->lines_func != NULL ? table->lines_func (table->data, row) : NULL;
}

void
lab_table_hide_theory (LabTable *table)
{
  table->hides_theory = TRUE;
}

void
lab_table_make_log (LabTable *table)
{
  table->is_log = TRUE;
}

gboolean
lab_table_is_log (const LabTable *table)
{
  return table->is_log;
}

const char *
lab_table_get_id (const LabTable *table)
{
  return table->id;
}

const char *
lab_table_get_title (const LabTable *table)
{
  return table->title;
}

guint64
lab_table_get_n_rows (const LabTable *table)
{
  return table->n_rows;
}

guint
lab_table_get_n_columns (const LabTable *table)
{
  return table->columns->len;
}

const LabColumn *
lab_table_get_column (const LabTable *table, guint column)
{
  return &g_array_index (table->columns, LabColumn, column);
}

gboolean
lab_table_is_hidden (const LabTable *table, guint column)
{
  return table->hides_theory && (lab_table_get_column (table, column)->flags & LAB_COLUMN_THEORY);
}

gboolean
lab_table_is_shown (const LabTable *table, guint column)
{
  return lab_table_get_column (table, column)->title != NULL
         && !lab_table_is_hidden (table, column);
}

LabCell
lab_table_dup_cell (const LabTable *table, guint64 row, guint column)
{
  g_assert (row < table->n_rows && column < table->columns->len);

  return table->func (table->data, row, column);
}

char *
lab_table_dup_text (const LabTable *table, guint64 row, guint column)
{
  g_auto (LabCell) cell = lab_table_dup_cell (table, row, column);

  return lab_cell_to_text (&cell);
}

static char *
add_aside (const char *text, const char *aside)
{
  /* Translators: A text with a remark in brackets, as in "16.7% (1/6)". */
  return g_strdup_printf (C_ ("text and aside", "%s (%s)"), text, aside);
}

char *
lab_table_describe_cells (const LabTable *table, guint64 row, guint column, guint other)
{
  const char *title = lab_table_get_column (table, column)->title;
  g_autofree char *text =
      lab_table_is_shown (table, column) ? lab_table_dup_text (table, row, column) : NULL;
  g_autofree char *aside = other != column ? lab_table_dup_text (table, row, other) : NULL;
  g_autofree char *value = NULL;

  if (text == NULL || *text == '\0')
    return NULL;

  if (aside != NULL && *aside != '\0')
    value = add_aside (text, aside);
  else
    value = g_utf8_strlen (text, -1) > 60 ? lab_format_quotable (text) : g_strdup (text);
  /* Translators: A name and its value, as in "Count: 180". */
  return *title == '\0' ? g_steal_pointer (&value)
                        : g_strdup_printf (C_ ("name and value", "%s: %s"), title, value);
}

char *
lab_table_describe_place (const LabTable *table, guint64 row, guint column)
{
  g_autofree char *first = lab_table_describe_cells (table, row, 0, 0);

  return add_aside (lab_table_get_column (table, column)->title, first);
}

char *
lab_table_describe_row (const LabTable *table, guint64 row, const char *separator)
{
  GString *description = g_string_new (NULL);

  for (guint column = 0; column < table->columns->len; column++)
    {
      g_autofree char *text = lab_table_describe_cells (table, row, column, column);

      if (text != NULL)
        g_string_append_printf (description, "%s%s", description->len > 0 ? separator : "", text);
    }
  return g_string_free (description, FALSE);
}
