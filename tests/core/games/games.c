#include "core/games/learner-private.h"
#include "core/games/narrowing.h"
#include "core/games/records.h"

static LabRandom
seeded (guint64 seed)
{
  return lab_random_make (seed, LAB_USE_GAME, 0);
}

static void
test_nine_pairs (void)
{
  /* The player's move goes down: rock, paper, scissors. */
  static const char *const expected[] = { "TLW", "WTL", "LWT" };

  for (LabMove player = 0; player < LAB_N_MOVES; player++)
    for (LabMove opponent = 0; opponent < LAB_N_MOVES; opponent++)
      g_assert_true ("WLT"[lab_move_judge (player, opponent)] == expected[player][opponent]);
}

static void
test_fair_opponent (void)
{
  g_autoptr (LabMatch) steady = lab_match_new (LAB_OPPONENT_FAIR, seeded (1));
  g_autoptr (LabMatch) wild = lab_match_new (LAB_OPPONENT_FAIR, seeded (1));
  int after[LAB_N_MOVES][LAB_N_MOVES] = { 0 };

  for (int i = 0; i < 90000; i++)
    {
      LabMove sealed = lab_match_get_sealed_move (steady);

      lab_match_play (steady, LAB_MOVE_ROCK);
      lab_match_play (wild, g_test_rand_int_range (0, 3));
      g_assert_cmpint (lab_match_get_latest (steady).opponent, ==, sealed);
      g_assert_cmpint (lab_match_get_latest (wild).opponent, ==, sealed);
      after[sealed][lab_match_get_sealed_move (steady)]++;
    }
  /* Four standard deviations */
  for (int i = 0; i < 9; i++)
    g_assert_cmpint (ABS (after[i / 3][i % 3] - 10000), <, 400);
}

/* The plan is a cycle of moves, "stay" for keeping a winning move, or "random". */
static LabMatch *
play_learner (const char *plan, guint64 seed)
{
  LabMatch *match = lab_match_new (LAB_OPPONENT_LEARNER, seeded (seed));
  LabMove move = LAB_MOVE_ROCK;

  for (gsize i = 0; i < 1000; i++)
    {
      LabMove sealed = lab_match_get_sealed_move (match);

      if (g_str_equal (plan, "random"))
        move = g_test_rand_int_range (0, 3);
      else if (!g_str_equal (plan, "stay"))
        move = plan[i % strlen (plan)] - '0';
      else if (i > 0 && lab_match_get_latest (match).outcome != LAB_OUTCOME_WIN)
        move = (move + 1) % 3;
      lab_match_play (match, move);
      g_assert_cmpint (lab_match_get_latest (match).opponent, ==, sealed);
    }
  return match;
}

static void
test_learner (void)
{
  static const char *const plans[] = { "0",    "2",     "012", "210", "001122", "0102211020011",
                                       "stay", "random" };

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (plans); i++)
    {
      const char *plan = plans[i / 3];
      g_autoptr (LabMatch) match = play_learner (plan, i);
      int lost = (int) lab_match_count (match, LAB_OUTCOME_LOSS);

      if (g_str_equal (plan, "random"))
        g_assert_cmpint (ABS (lost - (int) lab_match_count (match, LAB_OUTCOME_WIN)), <, 90);
      else
        g_assert_cmpint (lost, >=, g_str_equal (plan, "stay") ? 800 : 900);
    }
}

static void
test_habits (void)
{
  g_autoptr (LabMatch) cycle = play_learner ("012", 1);
  LabReason reason = lab_match_get_latest_reason (cycle);
  guint n_named = 0;

  g_assert_true (reason.is_habit);
  g_assert_cmpuint (reason.n_right, ==, 30);
  g_assert_cmpuint (reason.n_tries, ==, 30);

  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (LabMatch) match = lab_match_new (LAB_OPPONENT_LEARNER, seeded (seed));

      for (guint round = 0; round < 50; round++)
        {
          /* A pattern is tried once its situation has come again, and counts from the round after.
           */
          static const guint first_try[] = { 1, 2, 2, 2, 3, 2, 0 };

          lab_match_play (match, seed == 0 ? LAB_MOVE_ROCK : g_test_rand_int_range (0, 3));
          reason = lab_match_get_latest_reason (match);
          n_named += seed > 0 && reason.is_habit;
          g_assert_cmpuint (reason.n_tries + first_try[reason.pattern], <=, round);
        }
    }
  /* Six patterns, each at one in a thousand */
  g_assert_cmpuint (n_named, <=, 60);
}

/* Rounds that were never played would favour one move over the others. */
static void
test_no_unplayed_rounds (void)
{
  for (guint game = 0; game < 2000; game++)
    {
      LabLearner *learners[2] = { lab_learner_new (), lab_learner_new () };

      for (guint round = 0; round < 8; round++)
        {
          LabMove player = g_test_rand_int_range (0, 3);
          LabMove opponent = g_test_rand_int_range (0, 3);
          LabReason reasons[2];
          LabMove move;

          for (guint turn = 0; turn < 2; turn++)
            {
              lab_learner_observe (learners[turn],
                                   (LabRound){ (player + turn) % 3, (opponent + turn) % 3,
                                               lab_move_judge (player, opponent) });
              reasons[turn] = lab_learner_predict (learners[turn], &move);
            }
          g_assert_cmpmem (&reasons[0], sizeof (LabReason), &reasons[1], sizeof (LabReason));
        }
      lab_learner_free (learners[0]);
      lab_learner_free (learners[1]);
    }
}

static void
test_score (void)
{
  g_autoptr (LabMatch) match = lab_match_new (LAB_OPPONENT_LEARNER, seeded (2));
  LabRecords records = { 0 };
  LabRecords taken;

  /* 1 is a win, 2 a loss and 0 a tie. */
  for (const char *step = "2110121"; *step != '\0'; step++)
    {
      lab_match_play (match, (lab_match_get_sealed_move (match) + *step - '0') % 3);
      lab_records_add_round (&records, match);
      if (lab_match_get_n_rounds (match) <= 2)
        g_assert_cmpint (lab_match_get_standing (match), ==,
                         *step == '2' ? LAB_OUTCOME_LOSS : LAB_OUTCOME_TIE);
    }
  lab_match_end (match);
  g_assert_false (lab_match_play (match, LAB_MOVE_ROCK));
  g_assert_cmpint (lab_match_get_standing (match), ==, LAB_OUTCOME_WIN);
  g_assert_cmpuint (lab_match_count_after (match, LAB_OUTCOME_WIN, LAB_N_MOVES), ==, 3);
  g_assert_cmpuint (
      lab_match_count_after (match, LAB_OUTCOME_LOSS, lab_match_get_latest (match).player), >=, 1);

  lab_records_reset (&records, FALSE);
  taken = lab_records_reset (&records, TRUE);
  g_assert_cmpuint (lab_match_record_count_played (&records.matches[LAB_OPPONENT_LEARNER]), ==, 0);
  lab_records_add_round (&records, match);
  lab_records_merge (&records, &taken);
  g_assert_cmpmem (&records.matches[LAB_OPPONENT_LEARNER], sizeof (LabMatchRecord),
                   (&(LabMatchRecord){ { 5, 2, 1 }, 2 }), sizeof (LabMatchRecord));
}

/* Finds a seed whose game has this secret. */
static LabGuessLogic *
game_with_secret (LabGuessMode mode, int secret)
{
  for (guint64 seed = 0;; seed++)
    {
      g_autoptr (LabGuessLogic) probe = lab_guess_logic_new (mode, seeded (seed));

      g_assert_cmpuint (seed, <, 5000);
      if (lab_guess_logic_guess (probe, secret) == LAB_GUESS_CORRECT)
        return lab_guess_logic_new (mode, seeded (seed));
    }
}

static void
test_easy (void)
{
  g_autoptr (LabGuessLogic) game = game_with_secret (LAB_GUESS_EASY, 10);
  LabRecords records = { 0 };

  g_assert_cmpint (lab_guess_logic_guess (game, 0), ==, LAB_GUESS_REFUSED);
  g_assert_cmpint (lab_guess_logic_guess (game, 11), ==, LAB_GUESS_REFUSED);
  for (int number = 9; number >= 1; number--)
    {
      g_assert_false (lab_guess_logic_was_guessed (game, number));
      g_assert_cmpint (lab_guess_logic_guess (game, number), ==, LAB_GUESS_LOW);
      g_assert_cmpint (lab_guess_logic_guess (game, 9), ==, LAB_GUESS_REPEATED);
      g_assert_cmpint (lab_guess_list_get (lab_guess_logic_get_guesses (game), 9 - number), ==,
                       number);
    }
  g_assert_cmpuint (lab_guess_logic_get_n_left (game), ==, LAB_GUESS_UNLIMITED);
  g_assert_cmpint (lab_guess_logic_get_secret (game), ==, 0);
  g_assert_cmpint (lab_guess_logic_guess (game, 10), ==, LAB_GUESS_CORRECT);
  g_assert_cmpint (lab_guess_logic_guess (game, 10), ==, LAB_GUESS_REFUSED);
  lab_records_add_game (&records, game);
  g_assert_cmpuint (lab_guess_record_get_best (&records.guesses[LAB_GUESS_EASY]), ==, 10);
}

static void
test_hard (void)
{
  for (int last = 67; last <= 68; last++)
    {
      g_autoptr (LabGuessLogic) game = game_with_secret (LAB_GUESS_HARD, 68);
      LabRecords records = { 0 };
      LabNarrowingStep step;

      g_assert_cmpint (lab_guess_logic_guess (game, 101), ==, LAB_GUESS_REFUSED);
      g_assert_cmpint (lab_guess_logic_guess (game, 50), ==, LAB_GUESS_LOW);
      g_assert_cmpint (lab_guess_logic_guess (game, 20), ==, LAB_GUESS_LOW);
      for (guint left = 4; left >= 1; left--)
        {
          g_assert_cmpint (lab_guess_logic_guess (game, 80), ==, LAB_GUESS_HIGH);
          g_assert_cmpuint (lab_guess_logic_get_n_left (game), ==, left);
        }
      g_assert_cmpuint (lab_narrowing_of_halving (game).n_steps, ==, 0);

      lab_guess_logic_guess (game, last);
      g_assert_cmpint (lab_guess_logic_guess (game, 68), ==, LAB_GUESS_REFUSED);
      g_assert_cmpint (lab_guess_logic_is_won (game), ==, last == 68);
      g_assert_cmpint (lab_guess_logic_get_secret (game), ==, 68);
      step = lab_narrowing_of_player (game).steps[6];
      g_assert_true (step.guess == last && step.low == 51 && step.high == 79);
      lab_records_add_game (&records, game);
      g_assert_cmpuint (records.guesses[LAB_GUESS_HARD].losses, ==, last != 68);
      g_assert_cmpuint (lab_guess_record_count_won (&records.guesses[LAB_GUESS_HARD]), ==,
                        last == 68);
    }
}

static void
test_halving (void)
{
  for (int secret = 1; secret <= 100; secret++)
    {
      g_autoptr (LabGuessLogic) game = game_with_secret (LAB_GUESS_HARD, secret);

      for (int low = 1, high = 100; !lab_guess_logic_is_over (game);)
        {
          int middle = (low + high) / 2;

          if (lab_guess_logic_guess (game, middle) == LAB_GUESS_LOW)
            low = middle + 1;
          else
            high = middle - 1;
        }
      g_assert_true (lab_guess_logic_is_won (game));
      g_assert_cmpuint (lab_narrowing_of_halving (game).n_steps, ==,
                        lab_guess_logic_get_n_made (game));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/nine-pairs", test_nine_pairs);
  g_test_add_func ("/games/fair-opponent", test_fair_opponent);
  g_test_add_func ("/games/learner", test_learner);
  g_test_add_func ("/games/habits", test_habits);
  g_test_add_func ("/games/no-unplayed-rounds", test_no_unplayed_rounds);
  g_test_add_func ("/games/score", test_score);
  g_test_add_func ("/games/easy", test_easy);
  g_test_add_func ("/games/hard", test_hard);
  g_test_add_func ("/games/halving", test_halving);
  return g_test_run ();
}
