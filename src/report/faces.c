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
  LabCell cell = lab_cell_p_value (test->verdict_p_value);
  g_autofree char *p_value = lab_cell_to_text (&cell);
  g_autoptr (GString) text = g_string_new (NULL);
  LabPart *part;

  switch (test->method)
    {
    case LAB_METHOD_BINOMIAL:
      g_string_printf (text, _ ("Exact binomial test; p: %s"), p_value);
      break;
    case LAB_METHOD_MULTINOMIAL:
      g_string_printf (text, _ ("Exact multinomial test; p: %s"), p_value);
      break;
    case LAB_METHOD_EXACT_CHI_SQUARE:
      /* Translators: The chi-square statistic, and the true chance of one so large. */
      g_string_printf (text, _ ("χ² = %s; exact p: %s"), lab_format_real (test->chi_square, 2).text,
                       p_value);
      break;
    case LAB_METHOD_CHI_SQUARE:
      /* Translators: The chi-square statistic, its degrees of freedom and the p-value. */
      g_string_printf (text,
                       ngettext ("χ² = %s with %s degree of freedom; p: %s",
                                 "χ² = %s with %s degrees of freedom; p: %s", test->df),
                       lab_format_real (test->chi_square, 2).text,
                       lab_format_integer (test->df).text, p_value);
      break;
    }
  /* An estimate counts the results themselves as one more sample. */
  if (test->n_samples > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            test->verdict_p_value * (double) test->n_samples < 1
                                ? ngettext ("This p is an estimate from %s simulated sample. None "
                                            "was so far off, so the true p may be far smaller.",
                                            "This p is an estimate from %s simulated samples. None "
                                            "was so far off, so the true p may be far smaller.",
                                            test->n_samples)
                                : ngettext ("This p is an estimate from %s simulated sample.",
                                            "This p is an estimate from %s simulated samples.",
                                            test->n_samples),
                            lab_format_count (test->n_samples).text);
  part = lab_report_say (report, "details", "%s\n%s", text->str,
                         _ ("The test looks at both sides: too often and too seldom both count."));
  /* The summary has the figures, but an estimate must be said to be one. */
  part->is_extra = test->n_samples == 0;
  part->is_theory = part->is_detail = TRUE;
}
