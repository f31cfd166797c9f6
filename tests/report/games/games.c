/* The reports on the games and the warm-ups, after plays whose outcome the test chooses. */

#include "report/games/games.h"

#include "support/parts.h"

static void
test_match (void)
{
  /* How far the player's move is ahead of the opponent's: three wins, two losses and a tie */
  static const int leads[] = { 1, 1, 2, 0, 2, 1 };
  g_autoptr (LabMatch) match =
      lab_match_new (LAB_OPPONENT_FAIR, lab_random_make (1, LAB_USE_GAME, 0));
  g_autoptr (LabReport) report = NULL;
  LabRecords records = { 0 };
  double after_loss[3] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
    {
      LabMove move = (lab_match_get_sealed_move (match) + leads[i]) % 3;

      lab_match_play (match, move);
      lab_records_add_round (&records, match);
      after_loss[move] += i > 0 && leads[i - 1] == 2 ? 0.5 : 0;
    }
  lab_match_end (match);
  report = lab_rps_report_new (match, &records);

  g_assert_cmpstr (sentence (report, "result"), ==, "You win the match, 3 to 2!");
  g_assert_cmpstr (sentence (report, "won"), ==, "You won 3 times.");
  g_assert_cmpstr (sentence (report, "lost"), ==, "You lost 2 times.");
  g_assert_cmpstr (sentence (report, "tied"), ==, "We tied 1 time.");
  g_assert_cmpstr (column_text (report, "habits", "rounds"), ==, "2|2|1");
  g_assert_cmpstr (column_text (report, "records", "fair"), ==, "6|3|2|1|2");
  g_assert_cmpstr (column_text (report, "records", "learner"), ==, "0|0|0|0|0");
  for (guint move = 0; move < 3; move++)
    g_assert_cmpfloat (plotted (report, "habits", LAB_STYLE_BARS, move, 1), ==, after_loss[move]);
}

static void
test_guess (void)
{
  g_autoptr (LabGuessLogic) logic =
      lab_guess_logic_new (LAB_GUESS_HARD, lab_random_make (1, LAB_USE_GAME, 0));
  g_autoptr (LabReport) report = NULL;
  LabRecords records = { .guesses[LAB_GUESS_HARD] = { { 0, 0, 4, 1 }, 2 } };

  /* This seed's secret is above 7. */
  for (int guess = 1; guess <= 7; guess++)
    g_assert_cmpint (lab_guess_logic_guess (logic, guess), ==, LAB_GUESS_LOW);
  report = lab_guess_report_new (logic, &records);

  g_assert_cmpstr (sentence (report, "tries"), ==, "Tries used: 7. Tries left: 0.");
  g_assert_cmpstr (column_text (report, "narrowing", "possible"), ==, "100|99|98|97|96|95|94");
  g_assert_cmpstr (row_text (report, "narrowing", 2), ==, "3 – too low|3|100|98");
  g_assert_cmpfloat (plotted (report, "halving", LAB_STYLE_SPAN, 0, 0), ==, 50);
  g_assert_cmpstr (column_text (report, "records", "hard"), ==, "7|5|3");
  g_assert_cmpstr (column_text (report, "spread", "won"), ==, "0|0|4|1|0|0|0");
}

static void
test_warmups (void)
{
  g_autoptr (LabDraws) draws = lab_draws_new (lab_random_make (1, LAB_USE_GAME, 0));
  LabDivision division = lab_division_work_out (-17, 5);
  g_autoptr (LabReport) report = NULL;

  lab_draws_draw (draws, 4, 4);
  lab_draws_draw (draws, 9, 9);
  report = lab_warmups_report_new (draws, &division);

  g_assert_cmpstr (sentence (report, "number"), ==, "9");
  g_assert_cmpstr (column_text (report, "numbers", "number"), ==, "4|9");
  g_assert_cmpstr (sentence (report, "answer"), ==, "-17 divided by 5 is -3, remainder -2.");
  g_assert_cmpstr (row_text (report, "steps", 2), ==, "7|1|5|2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/match", test_match);
  g_test_add_func ("/games/guess", test_guess);
  g_test_add_func ("/games/warmups", test_warmups);
  return g_test_run ();
}
