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
lab_diagram_add (LabReport *report, LabTable *table, LabChartKind kind)
{
  lab_report_add_table (report, table)->is_extra = TRUE;
  return lab_report_add_chart (report, lab_chart_new (lab_table_get_id (table), kind,
                                                      lab_table_get_title (table), table))
      ->chart;
}

void
lab_diagram_show (LabChart *chart, guint column, const char *name)
{
  LabInk ink = column == LAB_DIAGRAM_THEORY  ? LAB_INK_EXPECTED
               : column == LAB_DIAGRAM_COUNT ? LAB_INK_OBSERVED
                                             : LAB_INK_NEUTRAL;

  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_FIGURES, ink, column, .name = name });
}
