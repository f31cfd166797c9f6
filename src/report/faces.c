#include "report/faces.h"

#include <glib/gi18n.h>

#include "report/model/format.h"

LabTable *
lab_faces_table_new (gboolean has_model, LabColumnFlags count_flags)
{
  LabTable *table =
      lab_table_new ("faces", has_model ? _ ("Every outcome") : _ ("How often each face came up"));

  /* Translators: The number that a die shows. */
  lab_table_add_column (table, "face", has_model ? _ ("Outcome") : _ ("Face"), LAB_COLUMN_NUMBERS);
  /* Translators: A noun: how many times it happened (the absolute frequency). */
  lab_table_add_column (table, "count", _ ("Count"), count_flags);
  /* Translators: A noun: the percentage of all rolls (the relative frequency). */
  lab_table_add_column (table, "percent", _ ("Share"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "expected_percent", _ ("Expected"), LAB_COLUMN_THEORY);
  return table;
}

void
lab_faces_chart_add_series (LabChart *chart)
{
  lab_chart_add_series (chart,
                        (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED, LAB_FACES_SHARE,
                                     .label_column = LAB_FACES_COUNT, .name = _ ("Rolled") });
  lab_chart_add_series (
      chart, (LabSeries){ LAB_STYLE_LEVEL, LAB_INK_EXPECTED, .column = LAB_FACES_EXPECTED });
}

void
lab_faces_summary_add_test (LabTable *summary, const LabFairness *test)
{
  lab_table_add_row (summary, lab_cell_name ("chi_square", _ ("Chi-square")),
                     lab_cell_real (test->chi_square, 2));
  lab_table_add_row (summary, lab_cell_name ("df", _ ("Degrees of freedom")),
                     lab_cell_integer (test->df));
  lab_table_add_row (summary, lab_cell_name ("p_value", _ ("p-value")),
                     lab_cell_p_value (test->p_value));
}

void
lab_faces_say_details (LabReport *report, const LabFairness *test)
{
  LabCell cell = lab_cell_p_value (test->p_value);
  g_autofree char *p_value = lab_cell_to_text (&cell);

  if (test->sides == 2)
    {
      g_autofree char *exact =
          lab_cell_to_text (&(LabCell){ .kind = LAB_CELL_P_VALUE, .real = test->exact_p_value });

      lab_report_say (report, "details", _ ("Exact binomial test; p: %s"), exact)->is_extra = TRUE;
      return;
    }

  /* Translators: The chi-square statistic, its degrees of freedom and the p-value. */
  lab_report_say (report, "details",
                  ngettext ("χ² = %s with %s degree of freedom; p: %s",
                            "χ² = %s with %s degrees of freedom; p: %s", test->df),
                  lab_format_real (test->chi_square, 2).text, lab_format_integer (test->df).text,
                  p_value)
      ->is_extra = TRUE;
}
