#include "report/run/run.h"

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/versus.h"
#include "setup/dice.h"

static void
say_latest (LabReport *report, const LabRun *run)
{
  guint64 length = lab_run_get_length (run);
  gboolean is_pair = lab_dice_get_n_dice (run) == 2;

  if (length == 0)
    lab_report_say (report, "latest", "%s",
                    is_pair ? _ ("Click the dice to roll them.") : _ ("Click the die to roll it."))
        ->is_extra = TRUE;
  else if (is_pair)
    {
      g_autoptr (LabDie) first = lab_dice_dup_die (run, length, 0);
      g_autoptr (LabDie) second = lab_dice_dup_die (run, length, 1);

      lab_report_say (
          report, "latest", C_ ("name and value", "%s: %s"), _ ("Total"),
          lab_format_count (lab_die_get_value (first) + lab_die_get_value (second)).text)
          ->is_extra = TRUE;
    }
}

LabReport *
lab_run_report_begin (const LabRun *run)
{
  LabReport *report = lab_report_new ();
  guint64 length = lab_run_get_length (run);
  gulong plural = lab_plural (length);
  LabFigure rolls = lab_format_count (length);
  LabFigure sides = lab_format_plain (lab_dice_get_sides (run));
  LabFigure seed = lab_format_plain (lab_run_get_seed (run));

  if (lab_dice_get_n_dice (run) == 1)
    /* Translators: The number of rolls, the die's sides and the seed. "d6" is a six-sided die. A
     * seed is the number that decides the random rolls, so that they can be replayed. */
    lab_report_say (report, "heading",
                    ngettext ("%s roll of a d%s, with the seed %s.",
                              "%s rolls of a d%s, with the seed %s.", plural),
                    rolls.text, sides.text, seed.text)
        ->is_detail = TRUE;
  else
    /* Translators: The number of rolls, the sides of each die and the seed. */
    lab_report_say (report, "heading",
                    ngettext ("%s roll of two d%s, with the seed %s.",
                              "%s rolls of two d%s, with the seed %s.", plural),
                    rolls.text, sides.text, seed.text)
        ->is_detail = TRUE;

  say_latest (report, run);
  return report;
}

LabTable *
lab_run_summary_new (const LabRun *run)
{
  LabTable *table = lab_table_new_summary ();

  lab_table_add_row (table, lab_cell_name ("rolls", _ ("Rolls")),
                     lab_cell_count (lab_run_get_length (run)));
  lab_table_add_row (table, lab_cell_name ("sides", _ ("Sides")),
                     lab_cell_integer (lab_dice_get_sides (run)));
  lab_table_add_row (table, lab_cell_name ("seed", _ ("Seed")),
                     lab_cell_seed (lab_run_get_seed (run)));
  return table;
}

static LabCell
describe_roll (const LabRun *run, guint64 roll)
{
  g_autoptr (LabDie) first = lab_dice_dup_die (run, roll, 0);
  g_autofree char *one = lab_die_to_string (first);
  g_autoptr (LabDie) second = NULL;
  g_autofree char *two = NULL;
  LabCell cell;

  if (lab_dice_get_n_dice (run) == 1)
    return lab_cell_take_text (g_strdup_printf (_ ("Die one: %s"), one));

  second = lab_dice_dup_die (run, roll, 1);
  two = lab_die_to_string (second);
  if (!lab_die_equal (first, second))
    return lab_cell_take_text (g_strdup_printf (_ ("Die one: %s, Die two: %s"), one, two));

  /* Translators: Doubles are the same face on both dice. */
  cell = lab_cell_take_text (
      g_strdup_printf (_ ("Die one: %s, Die two: %s – Doubles rolled"), one, two));
  cell.strong = TRUE;
  return cell;
}

static LabCell
dup_log_cell (gconstpointer data, guint64 row, guint column)
{
  const LabRun *run = data;
  g_autoptr (LabDie) die = NULL;

  if (column == 0)
    return lab_cell_count (row + 1);
  if (column > lab_dice_get_n_dice (run))
    return describe_roll (run, row + 1);

  die = lab_dice_dup_die (run, row + 1, column - 1);
  return lab_cell_integer (lab_die_get_value (die));
}

LabTable *
lab_run_log_new (LabRun *run, guint64 length)
{
  LabTable *table = lab_table_new ("log", _ ("Every roll"));

  lab_table_make_log (table);
  lab_table_add_column (table, "roll", "", LAB_COLUMN_NUMBERS);
  if (lab_dice_get_n_dice (run) == 1)
    lab_table_add_column (table, "die", NULL, LAB_COLUMN_NUMBERS);
  else
    {
      lab_table_add_column (table, "die1", NULL, LAB_COLUMN_NUMBERS);
      lab_table_add_column (table, "die2", NULL, LAB_COLUMN_NUMBERS);
    }
  lab_table_add_column (table, NULL, "", LAB_COLUMN_WORDS);
  lab_table_set_source (table, length, dup_log_cell, lab_run_ref (run),
                        (GDestroyNotify) lab_run_unref);
  return table;
}

LabSource *
lab_run_dup_source (const LabStep *step)
{
  return lab_dice_setup_dup_source (LAB_DICE_SETUP (step->setup));
}

LabTable *
lab_run_log_step (const LabStep *step)
{
  g_autoptr (LabSource) source = lab_run_dup_source (step);
  g_autoptr (LabRun) run = lab_run_new (source, step->setup->seed);

  return lab_run_log_new (run, step->n_done);
}

LabChart *
lab_run_add_bars (LabReport *report, const LabRun *run, const LabTable *table,
                  gboolean shows_shares)
{
  LabChart *chart =
      lab_chart_new (lab_table_get_id (table), LAB_CHART_BARS, lab_table_get_title (table), table);
  gboolean plots_counts = !shows_shares && lab_run_get_length (run) > 0;

  lab_versus_add_bars (chart,
                       (LabBars){ _ ("Rolled"), plots_counts ? LAB_BARS_COUNT : 0,
                                  lab_run_get_length (run) > 0 ? LAB_BARS_SHARE : 0,
                                  LAB_BARS_EXPECTED, LAB_BARS_PROBABILITY, .has_labels = TRUE });
  chart->least_top = plots_counts ? 5 : 0;
  if (lab_run_get_length (run) == 0)
    chart->empty_text = _ ("Each roll will show here.");
  return lab_report_add_chart (report, chart)->chart;
}

LabCell
lab_run_make_expected (double count)
{
  return lab_cell_real (count, count > 0 && count < 0.1 ? 3 : count < 1e5 ? 1 : 0);
}

char *
lab_run_describe_latest (const LabRun *run)
{
  g_auto (LabCell) cell = describe_roll (run, lab_run_get_length (run));

  /* Translators: Spoken after a roll: its number, then its result, as "Die one: 5". */
  return g_strdup_printf (_ ("Roll %s. %s"), lab_format_count (lab_run_get_length (run)).text,
                          cell.text);
}
