#include <glib/gi18n.h>

#include "report/games/games.h"
#include "report/model/format.h"
#include "report/versus.h"

const char *
lab_rps_get_move_name (LabMove move)
{
  static const char *const names[LAB_N_MOVES] = { N_ ("Rock"), N_ ("Paper"), N_ ("Scissors") };

  return _ (names[move]);
}

static void
say_result (LabReport *report, const LabMatch *match)
{
  /* By the opponent's move, then by the outcome for the player. */
  static const char *const rounds[LAB_N_MOVES][LAB_N_OUTCOMES] = {
    { N_ ("I chose rock. You win!"), N_ ("I chose rock. I win!"), N_ ("I chose rock. Tie!") },
    { N_ ("I chose paper. You win!"), N_ ("I chose paper. I win!"), N_ ("I chose paper. Tie!") },
    { N_ ("I chose scissors. You win!"), N_ ("I chose scissors. I win!"),
      N_ ("I chose scissors. Tie!") },
  };
  LabRound round = lab_match_get_latest (match);
  LabOutcome standing = lab_match_get_standing (match);
  LabFigure won = lab_format_count (lab_match_count (match, LAB_OUTCOME_WIN));
  LabFigure lost = lab_format_count (lab_match_count (match, LAB_OUTCOME_LOSS));

  if (lab_match_is_over (match) && standing == LAB_OUTCOME_WIN)
    /* Translators: The winner's rounds, then the loser's. */
    lab_report_say (report, "result", _ ("You win the match, %s to %s!"), won.text, lost.text)
        ->tone = LAB_TONE_GOOD;
  else if (lab_match_is_over (match) && standing == LAB_OUTCOME_LOSS)
    /* Translators: The winner's rounds, then the loser's. */
    lab_report_say (report, "result", _ ("I win the match, %s to %s!"), lost.text, won.text);
  else if (lab_match_is_over (match))
    lab_report_say (report, "result", _ ("The match is a tie, %s to %s."), won.text, lost.text);
  else if (lab_match_get_n_rounds (match) == 0)
    lab_report_say (report, "result", "%s", _ ("I have chosen. Your move!"));
  else
    lab_report_say (report, "result", "%s", _ (rounds[round.opponent][round.outcome]))->tone =
        round.outcome == LAB_OUTCOME_WIN ? LAB_TONE_GOOD : LAB_TONE_PLAIN;
}

static void
say_pattern (LabReport *report, const LabMatch *match)
{
  /* By the move that the computer chose, which beats the one that it expected. */
  static const char *const expectations[LAB_N_MOVES] = {
    [LAB_MOVE_ROCK] = N_ ("I expected scissors."),
    [LAB_MOVE_PAPER] = N_ ("I expected rock."),
    [LAB_MOVE_SCISSORS] = N_ ("I expected paper."),
  };
  static const char *const patterns[] = {
    /* Translators: This and the next five follow a sentence such as "I expected rock." */
    [LAB_PATTERN_FREQUENCY] = N_ ("I went by the move that you have played most lately."),
    [LAB_PATTERN_LAST_MOVE] = N_ ("I went by what you play after each move."),
    [LAB_PATTERN_LAST_OUTCOME] =
        N_ ("I went by whether you stay or switch after a win, a loss or a tie."),
    [LAB_PATTERN_LAST_ROUND] = N_ ("I went by what you play after a round like the one before."),
    [LAB_PATTERN_TWO_ROUNDS] = N_ ("I went by what you play after two rounds like the two before."),
    [LAB_PATTERN_HISTORY] = N_ ("I went by what came next when you made the same moves earlier."),
  };
  LabReason reason = lab_match_get_latest_reason (match);
  const char *expectation = _ (expectations[lab_match_get_latest (match).opponent]);
  /* Translators: It follows a sentence such as "I went by what you play after each move." */
  g_autofree char *evidence = g_strdup_printf (
      ngettext ("That had been right in %s of its last %s try.",
                "That had been right in %s of its last %s tries.", reason.n_tries),
      lab_format_count (reason.n_right).text, lab_format_count (reason.n_tries).text);

  if (reason.pattern == LAB_PATTERN_NONE)
    lab_report_say (report, "pattern", "%s", _ ("I found no pattern, so I chose at random."));
  else if (!reason.is_habit)
    lab_report_say (report, "pattern", "%s %s", expectation, _ ("That was only a hunch."));
  else
    lab_report_say (report, "pattern", "%s %s %s", expectation, _ (patterns[reason.pattern]),
                    evidence);
}

static void
say_score (LabReport *report, const LabMatch *match)
{
  guint64 won = lab_match_count (match, LAB_OUTCOME_WIN);
  guint64 lost = lab_match_count (match, LAB_OUTCOME_LOSS);
  guint64 tied = lab_match_count (match, LAB_OUTCOME_TIE);

  lab_report_say (report, "won",
                  ngettext ("You won %s time.", "You won %s times.", lab_plural (won)),
                  lab_format_count (won).text);
  lab_report_say (report, "lost",
                  ngettext ("You lost %s time.", "You lost %s times.", lab_plural (lost)),
                  lab_format_count (lost).text);
  lab_report_say (report, "tied",
                  ngettext ("We tied %s time.", "We tied %s times.", lab_plural (tied)),
                  lab_format_count (tied).text);
}

static void
add_habits (LabReport *report, const LabMatch *match)
{
  static const char *const ids[LAB_N_OUTCOMES] = { "win", "loss", "tie" };
  static const char *const names[LAB_N_OUTCOMES] = { N_ ("After a win"), N_ ("After a loss"),
                                                     N_ ("After a tie") };
  static const char *const move_ids[LAB_N_MOVES] = { "rock_percent", "paper_percent",
                                                     "scissors_percent" };
  static const LabInk inks[LAB_N_MOVES] = { LAB_INK_OBSERVED, LAB_INK_THIRD, LAB_INK_NEUTRAL };
  LabTable *table = lab_table_new ("habits", _ ("What you play next"));
  LabChart *chart;

  lab_table_add_column (table, "after", "", LAB_COLUMN_WORDS);
  for (LabMove move = 0; move < LAB_N_MOVES; move++)
    lab_table_add_column (table, move_ids[move], lab_rps_get_move_name (move), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "expected_percent", _ ("One third"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "rounds", _ ("Rounds"), LAB_COLUMN_NUMBERS);

  for (LabOutcome outcome = 0; outcome < LAB_N_OUTCOMES; outcome++)
    {
      guint64 all = lab_match_count_after (match, outcome, LAB_N_MOVES);
      /* Translators: "After a win" or the like, and how many such rounds there were. */
      g_autofree char *name =
          g_strdup_printf (ngettext ("%s (%s round)", "%s (%s rounds)", lab_plural (all)),
                           _ (names[outcome]), lab_format_count (all).text);

      lab_table_add_row (
          table, lab_cell_name (ids[outcome], name),
          lab_cell_share_of (lab_match_count_after (match, outcome, LAB_MOVE_ROCK), all, 0),
          lab_cell_share_of (lab_match_count_after (match, outcome, LAB_MOVE_PAPER), all, 0),
          lab_cell_share_of (lab_match_count_after (match, outcome, LAB_MOVE_SCISSORS), all, 0),
          lab_cell_share (1.0 / LAB_N_MOVES, 0), lab_cell_count (all));
    }
  lab_report_add_table (report, table);

  chart = lab_chart_new ("habits", LAB_CHART_BARS, lab_table_get_title (table), table);
  chart->y_title = _ ("Relative frequency");
  if (lab_match_get_n_rounds (match) < 2)
    chart->empty_text = _ ("Play a few rounds to see your habits.");
  for (LabMove move = 0; move < LAB_N_MOVES; move++)
    lab_chart_add_series (chart,
                          (LabSeries){ LAB_STYLE_BARS, inks[move], 1 + move, .has_markers = TRUE });
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_MARKS, LAB_INK_EXPECTED, 1 + LAB_N_MOVES,
                                            .name = lab_versus_name_theory () });
  lab_report_add_chart (report, chart);
}

static void
add_records (LabReport *report, const LabRecords *records)
{
  const LabMatchRecord *fair = &records->matches[LAB_OPPONENT_FAIR];
  const LabMatchRecord *learner = &records->matches[LAB_OPPONENT_LEARNER];
  static const char *const ids[LAB_N_OUTCOMES] = { "won", "lost", "tied" };
  /* Translators: How many rounds or games were won, lost and tied. */
  static const char *const names[LAB_N_OUTCOMES] = { N_ ("Won"), N_ ("Lost"), N_ ("Tied") };
  /* Translators: A player's lifetime results. */
  LabTable *table = lab_table_new ("records", _ ("Records"));

  lab_table_add_column (table, "name", "", LAB_COLUMN_WORDS);
  lab_table_add_column (table, "fair", _ ("Fair"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "learner", _ ("Learner"), LAB_COLUMN_NUMBERS);
  lab_table_add_row (table, lab_cell_name ("played", _ ("Played")),
                     lab_cell_count (lab_match_record_count_played (fair)),
                     lab_cell_count (lab_match_record_count_played (learner)));
  for (LabOutcome outcome = 0; outcome < LAB_N_OUTCOMES; outcome++)
    lab_table_add_row (table, lab_cell_name (ids[outcome], _ (names[outcome])),
                       lab_cell_count (fair->rounds[outcome]),
                       lab_cell_count (learner->rounds[outcome]));
  /* Translators: The most wins in a row. */
  lab_table_add_row (table, lab_cell_name ("best_streak", _ ("Best streak")),
                     lab_cell_count (fair->best_streak), lab_cell_count (learner->best_streak));
  lab_report_add_table (report, table);
}

LabReport *
lab_rps_report_new (const LabMatch *match, const LabRecords *records)
{
  LabReport *report = lab_report_new ();

  lab_report_say (report, "opponent", "%s",
                  lab_match_get_opponent (match) == LAB_OPPONENT_FAIR
                      ? _ ("I choose purely at random.")
                      : _ ("I study your earlier moves and try to predict the next."));
  lab_report_say (report, "round", _ ("Round %s"),
                  lab_format_count (MAX (1, lab_match_get_n_rounds (match))).text);
  say_result (report, match);
  if (lab_match_get_opponent (match) == LAB_OPPONENT_LEARNER && lab_match_get_n_rounds (match) > 0
      && !lab_match_is_over (match))
    say_pattern (report, match);
  say_score (report, match);
  add_habits (report, match);
  add_records (report, records);
  return report;
}
