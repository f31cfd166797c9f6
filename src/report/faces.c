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
  /* Translators: How many times it happened: the absolute frequency. */
  lab_table_add_column (table, "count", _ ("Frequency"), count_flags);
  lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "expected_percent", _ ("Probability"), LAB_COLUMN_THEORY);
  return table;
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
  LabCell cell = lab_cell_p_value (test->sides == 2 ? test->exact_p_value : test->p_value);
  g_autofree char *p_value = lab_cell_to_text (&cell);
  LabPart *part;

  if (test->sides == 2)
    part = lab_report_say (report, "details", _ ("Exact binomial test; p: %s"), p_value);
  else
    /* Translators: The chi-square statistic, its degrees of freedom and the p-value. */
    part = lab_report_say (report, "details",
                           ngettext ("χ² = %s with %s degree of freedom; p: %s",
                                     "χ² = %s with %s degrees of freedom; p: %s", test->df),
                           lab_format_real (test->chi_square, 2).text,
                           lab_format_integer (test->df).text, p_value);
  part->is_extra = part->is_theory = TRUE;
}
