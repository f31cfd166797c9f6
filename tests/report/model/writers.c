#include "report/model/csv.h"
#include "report/model/format.h"
#include "report/model/text.h"
#include "support/support.h"

static LabReport *
make_report (void)
{
  LabReport *report = lab_report_new ();
  LabTable *table = lab_table_new ("t", "Title");

  lab_table_add_column (table, "name", "Name", LAB_COLUMN_WORDS);
  lab_table_add_column (table, "count", "N", LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", "Due", LAB_COLUMN_THEORY);
  lab_table_add_row (table, lab_cell_name (NULL, "=1+1"), lab_cell_integer (12345),
                     lab_cell_share (0.125, 1));
  lab_table_add_row (table, lab_cell_name (NULL, "骰;\"子"), lab_cell_integer (-7),
                     lab_cell_take_fraction (g_strdup ("1/6")));
  lab_report_add_table (report, table);
  return report;
}

/* A dialect of -1 is the text report. */
static void
assert_written (const LabReport *report, int dialect, const char *expected)
{
  g_autofree char *text = NULL;
  FILE *stream = tmpfile ();

  if (dialect < 0)
    lab_text_write_report (report, stream);
  else
    g_assert_true (lab_csv_write (lab_report_find_table (report, "t"), dialect, stream, NULL));
  text = finish_stream (stream);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_dialects (void)
{
  g_autoptr (LabReport) report = make_report ();

  if (!use_locale ("de_DE"))
    return;
  assert_written (report, LAB_CSV_SCRIPT,
                  "name,count,percent\n'=1+1,12345,12.5\n\"骰;\"\"子\",-7,1/6\n");
  assert_written (report, LAB_CSV_SPREADSHEET,
                  "name;count;percent\n'=1+1;12345;12,5\n\"骰;\"\"子\";-7;'1/6\n");
  assert_written (report, LAB_CSV_CLIPBOARD,
                  "Name\tN\tDue\n'=1+1\t12.345\t12,5%\n\"骰;\"\"子\"\t-7\t'1/6\n");
  use_locale ("C");
}

static void
test_text (void)
{
  g_autoptr (LabReport) report = make_report ();

  assert_written (report, -1,
                  "Title\n"
                  "Name        N    Due\n"
                  "=1+1    12345  12.5%\n"
                  "骰;\"子     -7    1/6\n");
  lab_report_hide_theory (report);
  assert_written (report, -1,
                  "Title\n"
                  "Name        N\n"
                  "=1+1    12345\n"
                  "骰;\"子     -7\n");
}

static void
test_shares (void)
{
  static const struct
  {
    double share;
    const char *text;
  } cases[] = { { 0, "0.0%" },
                { 1, "100.0%" },
                { 1.0 / 6, "16.7%" },
                { 0.000123, "0.012%" },
                { 1.0 / 60466176, "1.65e-6%" },
                { 9.999e-9, "1.00e-6%" },
                { 0.99999, ">99.9%" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      LabFigure figure = lab_format_share (cases[i].share, 1);

      g_assert_cmpstr (figure.text, ==, cases[i].text);
    }
}

/* French groups digits with a narrow space. */
static void
test_french_clipboard (void)
{
  g_autoptr (LabReport) report = make_report ();

  if (!use_locale ("fr_FR"))
    return;
  assert_written (report, LAB_CSV_CLIPBOARD,
                  "Name\tN\tDue\n'=1+1\t12345\t12,5%\n\"骰;\"\"子\"\t-7\t'1/6\n");
  use_locale ("C");
}

static void
test_formula_signs (void)
{
  g_autoptr (LabReport) report = lab_report_new ();
  LabTable *table = lab_table_new ("t", "Title");

  lab_table_add_column (table, "name", "Name", LAB_COLUMN_WORDS);
  for (const char *sign = "=+-@"; *sign != '\0'; sign++)
    lab_table_add_row (table, lab_cell_take_text (g_strdup_printf ("%cSUM(A1)", *sign)));
  lab_report_add_table (report, table);
  assert_written (report, LAB_CSV_SCRIPT, "name\n'=SUM(A1)\n'+SUM(A1)\n'-SUM(A1)\n'@SUM(A1)\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/writers/dialects", test_dialects);
  g_test_add_func ("/writers/text", test_text);
  g_test_add_func ("/writers/shares", test_shares);
  g_test_add_func ("/writers/french-clipboard", test_french_clipboard);
  g_test_add_func ("/writers/formula-signs", test_formula_signs);
  return g_test_run ();
}
