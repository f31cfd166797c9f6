#include "report/model/chart.h"

#include <math.h>

#include "report/model/format.h"

LabChart *
lab_chart_new (const char *id, LabChartKind kind, const char *title, const LabTable *table)
{
  LabChart *chart = g_new0 (LabChart, 1);

  chart->id = id;
  chart->kind = kind;
  chart->title = g_strdup (title);
  chart->table = table;
  chart->x_title = lab_table_get_column (table, 0)->title;
  chart->end_row = lab_table_get_n_rows (table);
  return chart;
}

void
lab_chart_free (LabChart *chart)
{
  g_free (chart->title);
  g_free (chart->note);
  g_free (chart->cut.label);
  g_strfreev (chart->set_names);
  g_clear_pointer (&chart->shades, g_array_unref);
  g_free (chart);
}

void
lab_chart_add_series (LabChart *chart, LabSeries series)
{
  g_return_if_fail (chart->n_series < LAB_CHART_MAX_SERIES);

  chart->series[chart->n_series++] = series;
}

void
lab_chart_drop_hidden (LabChart *chart)
{
  guint n_kept = 0;

  for (guint i = 0; i < chart->n_series; i++)
    if (!lab_table_is_hidden (chart->table, chart->series[i].column))
      chart->series[n_kept++] = chart->series[i];
  chart->n_series = n_kept;
}

double
lab_chart_get_value (const LabChart *chart, guint64 row, guint column)
{
  g_auto (LabCell) cell = lab_table_dup_cell (chart->table, row, column);

  return lab_cell_to_double (&cell);
}

gboolean
lab_chart_get_place (const LabChart *chart, guint64 row, gint64 *place)
{
  g_auto (LabCell) cell = lab_table_dup_cell (chart->table, row, 0);

  *place = cell.kind == LAB_CELL_INTEGER ? cell.integer : (gint64) row;
  return cell.kind == LAB_CELL_INTEGER;
}

char *
lab_chart_dup_text (const LabChart *chart, guint64 row, guint column)
{
  return lab_table_dup_text (chart->table, row, column);
}

const char *
lab_chart_get_series_name (const LabChart *chart, guint index)
{
  const LabSeries *series = &chart->series[index];

  return series->name != NULL ? series->name
                              : lab_table_get_column (chart->table, series->column)->title;
}

char *
lab_chart_format_place (gint64 place)
{
  return g_strdup (lab_format_integer (place).text);
}

char *
lab_chart_format_tick (const LabChart *chart, double value, double step)
{
  if (chart->plots_counts || chart->plots_values)
    return g_strdup (lab_format_real (value, MAX (0, (int) ceil (-log10 (step) - 1e-9))).text);
  return g_strdup (
      lab_format_share (value, value == 0 ? 0 : MAX (0, (int) ceil (-log10 (100 * step) - 1e-9)))
          .text);
}
