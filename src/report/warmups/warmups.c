#include <glib/gi18n.h>

#include "report/games/games.h"
#include "report/model/format.h"

const char *
lab_division_fault_explain (LabDivisionFault fault)
{
  if (fault == LAB_DIVISION_BY_ZERO)
    return _ ("You cannot divide by 0: taking 0 away never gets anywhere.");
  return _ ("That quotient is one more than a signed 64-bit number can hold.");
}

static void
add_draws (LabReport *report, const LabDraws *draws)
{
  LabTable *table = lab_table_new ("numbers", _ ("Earlier numbers"));
  guint n_numbers;
  const gint32 *numbers = lab_draws_get_numbers (draws, &n_numbers);

  /* Translators: A noun: the first, second or third drawing of a number. */
  lab_table_add_column (table, "draw", C_ ("noun", "Draw"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "number", _ ("Number"), LAB_COLUMN_NUMBERS);
  for (guint i = 0; i < n_numbers; i++)
    lab_table_add_row (table, lab_cell_integer (i + 1), lab_cell_integer (numbers[i]));
  lab_report_add_table (report, table);

  lab_report_say (report, "number", "%s",
                  n_numbers > 0 ? lab_format_integer (numbers[n_numbers - 1]).text : "?");
}

/* A magnitude can be one more than an integer cell holds. */
static LabCell
make_magnitude_cell (guint64 value)
{
  return value > G_MAXINT64 ? lab_cell_seed (value) : lab_cell_count (value);
}

static void
add_division (LabReport *report, const LabDivision *division)
{
  LabTable *table = lab_table_new ("steps", _ ("Division by subtraction"));

  /* Translators: Columns of a subtraction: the number before it, how many times the divisor is
   * taken at once, what that comes to, and what is left. */
  lab_table_add_column (table, "before", _ ("Start"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "times", _ ("Times"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "taken", _ ("Take away"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "after", _ ("Left over"), LAB_COLUMN_NUMBERS);
  for (const LabDivisionStep *step = division->steps; step < division->steps + division->n_steps;
       step++)
    lab_table_add_row (table, make_magnitude_cell (step->before), make_magnitude_cell (step->times),
                       make_magnitude_cell (step->taken), make_magnitude_cell (step->after));
  lab_report_add_table (report, table);

  lab_report_say (
      report, "answer", _ ("%s divided by %s is %s, remainder %s."),
      lab_format_integer (division->dividend).text, lab_format_integer (division->divisor).text,
      lab_format_integer (division->quotient).text, lab_format_integer (division->remainder).text);
  if (division->uses_doubling)
    lab_report_say (report, "method", "%s",
                    _ ("One at a time would take too long, so each step doubles the divisor as far "
                       "as it fits."));
  if (division->dividend < 0 || division->divisor < 0)
    lab_report_say (report, "signs", "%s",
                    _ ("The steps leave the signs out. The quotient is rounded toward 0, and the "
                       "remainder has the sign of the dividend."));
}

LabReport *
lab_warmups_report_new (const LabDraws *draws, const LabDivision *division)
{
  LabReport *report = lab_report_new ();

  add_draws (report, draws);
  if (division != NULL)
    add_division (report, division);
  return report;
}
