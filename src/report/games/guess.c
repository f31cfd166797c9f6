#include <glib/gi18n.h>

#include "core/games/narrowing.h"
#include "report/games/games.h"
#include "report/model/format.h"

static void
say_result (LabReport *report, const LabGuessLogic *logic)
{
  guint n_made = lab_guess_logic_get_n_made (logic);
  int number;
  LabGuessResult result = lab_guess_logic_get_latest (logic, &number);
  LabFigure guess = lab_format_integer (number);
  gboolean is_lost = lab_guess_logic_is_over (logic) && !lab_guess_logic_is_won (logic);

  if (is_lost)
    lab_report_say (report, "result", "%s", _ ("No tries are left. This game is lost."))->tone =
        LAB_TONE_BAD;
  if (result == LAB_GUESS_REFUSED)
    lab_report_say (report, "result", _ ("I am thinking of a number from 1 to %s."),
                    lab_format_integer (lab_guess_logic_get_limit (logic)).text);
  else if (result == LAB_GUESS_CORRECT)
    lab_report_say (
        report, "result",
        ngettext ("Correct! It took you %s try.", "Correct! It took you %s tries.", n_made),
        lab_format_integer (n_made).text)
        ->tone = LAB_TONE_GOOD;
  else if (result == LAB_GUESS_REPEATED)
    lab_report_say (report, "result", _ ("You already guessed %s."), guess.text)->tone =
        LAB_TONE_WARNING;
  else if (lab_guess_logic_get_mode (logic) == LAB_GUESS_EASY)
    lab_report_say (report, "result", _ ("%s is not correct."), guess.text);
  else if (result == LAB_GUESS_LOW)
    lab_report_say (report, is_lost ? "hint" : "result", _ ("%s is too low."), guess.text);
  else
    lab_report_say (report, is_lost ? "hint" : "result", _ ("%s is too high."), guess.text);
}

static void
say_guesses (LabReport *report, const LabGuessLogic *logic)
{
  const LabGuessList *guesses = lab_guess_logic_get_guesses (logic);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < lab_guess_list_get_length (guesses); i++)
    lab_format_append_item (list, lab_format_integer (lab_guess_list_get (guesses, i)).text);
  if (list->len > 0)
    /* Translators: %s is a list of numbers. */
    lab_report_say (report, "guesses", _ ("Your guesses: %s"), list->str);
}

static void
say_tries (LabReport *report, const LabGuessLogic *logic)
{
  LabFigure made = lab_format_integer (lab_guess_logic_get_n_made (logic));
  guint n_left = lab_guess_logic_get_n_left (logic);

  if (n_left == LAB_GUESS_UNLIMITED)
    lab_report_say (report, "tries", _ ("Tries used: %s. Tries left: unlimited."), made.text);
  else
    lab_report_say (report, "tries", _ ("Tries used: %s. Tries left: %s."), made.text,
                    lab_format_integer (n_left).text);
}

static char *
describe_step (const LabNarrowingStep *step)
{
  LabFigure guess = lab_format_integer (step->guess);

  if (step->result == LAB_GUESS_CORRECT)
    return g_strdup_printf (_ ("%s – correct"), guess.text);
  return g_strdup_printf (step->result == LAB_GUESS_LOW ? _ ("%s – too low") : _ ("%s – too high"),
                          guess.text);
}

static void
add_narrowing (LabReport *report, const char *id, const char *title, LabInk ink,
               LabNarrowing narrowing)
{
  enum
  {
    STEP,
    GUESS,
    LOW,
    HIGH,
    POSSIBLE
  };
  LabTable *table = lab_table_new (id, title);
  LabChart *chart;

  lab_table_add_column (table, "result", "", LAB_COLUMN_WORDS);
  lab_table_add_column (table, "guess", NULL, LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "low", _ ("From"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "high", _ ("To"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "possible", _ ("Still possible"), LAB_COLUMN_NUMBERS);
  for (const LabNarrowingStep *step = narrowing.steps; step < narrowing.steps + narrowing.n_steps;
       step++)
    lab_table_add_row (table, lab_cell_take_text (describe_step (step)),
                       lab_cell_integer (step->guess), lab_cell_integer (step->low),
                       lab_cell_integer (step->high),
                       lab_cell_integer (step->high - step->low + 1));
  lab_report_add_table (report, table);

  chart = lab_chart_new (id, LAB_CHART_RANGES, title, table);
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_SPAN, ink, GUESS, LOW, HIGH, POSSIBLE,
                                            _ ("Numbers still possible before the guess") });
  lab_report_add_chart (report, chart);
}

static LabCell
make_best_cell (const LabGuessRecord *record)
{
  guint best = lab_guess_record_get_best (record);

  return best > 0 ? lab_cell_integer (best) : lab_cell_empty ();
}

static void
add_records (LabReport *report, const LabRecords *records)
{
  const LabGuessRecord *easy = &records->guesses[LAB_GUESS_EASY];
  const LabGuessRecord *hard = &records->guesses[LAB_GUESS_HARD];
  guint64 easy_won = lab_guess_record_count_won (easy);
  guint64 hard_won = lab_guess_record_count_won (hard);
  LabTable *table = lab_table_new ("records", _ ("Records"));

  lab_table_add_column (table, "name", "", LAB_COLUMN_WORDS);
  lab_table_add_column (table, "easy", _ ("Easy"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "hard", _ ("Hard"), LAB_COLUMN_NUMBERS);
  lab_table_add_row (table, lab_cell_name ("played", _ ("Played")),
                     lab_cell_count (easy_won + easy->losses),
                     lab_cell_count (hard_won + hard->losses));
  lab_table_add_row (table, lab_cell_name ("won", _ ("Won")), lab_cell_count (easy_won),
                     lab_cell_count (hard_won));
  lab_table_add_row (table, lab_cell_name ("best", _ ("Fewest tries")), make_best_cell (easy),
                     make_best_cell (hard));
  lab_report_add_table (report, table);
}

static void
add_spread (LabReport *report, const LabGuessLogic *logic, const LabGuessRecord *record)
{
  LabTable *table = lab_table_new ("spread", _ ("How many tries your wins took"));
  guint most = MIN (lab_guess_logic_get_n_allowed (logic), LAB_GUESS_MOST_TRIES);
  LabChart *chart;

  lab_table_add_column (table, "tries", _ ("Tries"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "won", _ ("Won"), LAB_COLUMN_NUMBERS);
  for (guint tries = 1; tries <= most; tries++)
    lab_table_add_row (table, lab_cell_integer (tries), lab_cell_count (record->wins[tries - 1]));
  lab_report_add_table (report, table);

  chart = lab_chart_new ("spread", LAB_CHART_BARS, lab_table_get_title (table), table);
  chart->plots_counts = TRUE;
  chart->y_title = _ ("Frequency");
  if (lab_guess_record_count_won (record) == 0)
    chart->empty_text = _ ("Win a game to start this chart.");
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED, .column = 1 });
  lab_report_add_chart (report, chart);
}

LabReport *
lab_guess_report_new (const LabGuessLogic *logic, const LabRecords *records)
{
  LabReport *report = lab_report_new ();
  LabGuessMode mode = lab_guess_logic_get_mode (logic);
  gboolean is_over = lab_guess_logic_is_over (logic);

  say_result (report, logic);
  if (is_over)
    lab_report_say (report, "secret", _ ("The number was %s."),
                    lab_format_integer (lab_guess_logic_get_secret (logic)).text)
        ->tone = lab_guess_logic_is_won (logic) ? LAB_TONE_PLAIN : LAB_TONE_BAD;

  if (is_over || mode == LAB_GUESS_EASY)
    say_guesses (report, logic);
  say_tries (report, logic);

  if (is_over && mode == LAB_GUESS_HARD)
    {
      add_narrowing (report, "narrowing", _ ("How your guesses narrowed it down"), LAB_INK_OBSERVED,
                     lab_narrowing_of_player (logic));
      add_narrowing (report, "halving", _ ("What halving would have done"), LAB_INK_EXPECTED,
                     lab_narrowing_of_halving (logic));
    }
  add_records (report, records);
  add_spread (report, logic, &records->guesses[mode]);
  return report;
}
