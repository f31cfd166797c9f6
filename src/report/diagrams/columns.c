#include "report/diagrams/columns-private.h"

#include <glib/gi18n.h>

LabTable *
lab_diagram_table_new (const char *id, const char *title, const char *name_title,
                       const char *theory_title)
{
  LabTable *table = lab_table_new (id, title);

  lab_table_add_column (table, "name", name_title, LAB_COLUMN_WORDS);
  lab_table_add_column (table, "theory", theory_title, LAB_COLUMN_THEORY);
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, NULL, "", LAB_COLUMN_WORDS);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_WORDS);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  return table;
}

LabChart *
lab_diagram_add (LabReport *report, LabTable *table, LabChartKind kind, gboolean has_theory)
{
  LabChart *chart =
      lab_chart_new (lab_table_get_id (table), kind, lab_table_get_title (table), table);

  if (has_theory)
    lab_chart_add_series (
        chart, (LabSeries){ LAB_STYLE_FIGURES, LAB_INK_EXPECTED, .column = LAB_DIAGRAM_THEORY });
  lab_chart_add_series (
      chart, (LabSeries){ LAB_STYLE_FIGURES, LAB_INK_OBSERVED, .column = LAB_DIAGRAM_COUNT });
  lab_report_add_table (report, table)->is_extra = TRUE;
  lab_report_add_chart (report, chart);
  return chart;
}
