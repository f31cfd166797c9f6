#include "core/trials/pair.h"
#include "support/support.h"

/* Rolls a die one roll at a time, and counts in the plainest way. */
static void
assert_matches_recount (const LabRun *run)
{
  guint sides = lab_dice_get_sides (run);
  gboolean is_pair = lab_dice_get_n_dice (run) == 2;
  gsize n_outcomes = is_pair ? sides * sides : sides;
  g_autoptr (LabDie) die =
      lab_die_new ((int) sides, lab_run_get_seed (run), is_pair ? LAB_USE_PAIR : LAB_USE_DIE);
  g_autofree guint64 *counts = g_new0 (guint64, n_outcomes);
  struct
  {
    guint64 count, consecutive, current, longest;
  } events[4] = { 0 };
  g_autofree guint64 *counted = lab_dice_dup_counts (run);
  guint checkpoint = 0;

  for (guint64 roll = 1; roll <= lab_run_get_length (run); roll++)
    {
      guint a = lab_die_roll (die);
      guint b = is_pair ? lab_die_roll (die) : 0;
      gboolean happened[] = { a == b, a == sides && b == sides, a == 1 && b == 1, a + b == 7 };
      const LabHistogram *then = lab_run_get_checkpoint (run, checkpoint);

      counts[is_pair ? (a - 1) * sides + b - 1 : a - 1]++;
      for (int e = 0; e < 4; e++)
        {
          events[e].current = happened[e] ? events[e].current + 1 : 0;
          events[e].count += happened[e];
          events[e].consecutive += events[e].current > 1;
          events[e].longest = MAX (events[e].longest, events[e].current);
        }
      if (lab_histogram_get_total (then) == roll)
        {
          g_autoptr (LabDie) replayed = lab_dice_dup_die (run, roll, is_pair);

          g_assert_cmpuint (lab_die_get_value (replayed), ==, is_pair ? b : a);
          g_assert_cmpint (lab_run_get_outcome (run, roll - 1).number, ==,
                           is_pair ? (a - 1) * sides + b : a);
          for (guint i = 0; i < n_outcomes; i++)
            g_assert_cmpuint (lab_histogram_count (then, LAB_TAIL_EXACTLY, lab_value_whole (i + 1)),
                              ==, counts[i]);
          checkpoint++;
        }
    }

  g_assert_cmpuint (checkpoint, ==, lab_run_get_n_checkpoints (run));
  g_assert_cmpmem (counted, n_outcomes * 8, counts, n_outcomes * 8);
  for (LabEvent e = 0; e < 4 && is_pair; e++)
    {
      g_assert_cmpuint (lab_pair_count_event (run, e).count, ==, events[e].count);
      g_assert_cmpuint (lab_run_get_streak (run, e).consecutive, ==, events[e].consecutive);
      g_assert_cmpuint (lab_run_get_streak (run, e).longest, ==, events[e].longest);
    }
}

static void
recount (guint n_dice, guint sides, int longest_step)
{
  g_autoptr (LabRun) run =
      start_dice (n_dice, sides, g_test_rand_int (),
                  g_test_rand_bit () ? LAB_PATH_PORTABLE : lab_path_find_best ());

  for (int i = 0; i < 3; i++)
    lab_run_extend (run, lab_run_get_length (run) + g_test_rand_int_range (1, longest_step), 1 + i,
                    NULL);
  assert_matches_recount (run);
}

static void
test_recount_die (void)
{
  /* Checkpoints cut a run up, and only a long one has whole chunks between them. */
  static const guint sizes[] = { 2, 3, 6, 7, 11, 20, 22, 100, 101, 256, 1000 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    recount (1, sizes[i], sizes[i] < 10 ? 1500000 : 400000);
}

static void
test_recount_pair (void)
{
  for (guint sides = 2; sides <= 100; sides++)
    {
      recount (2, sides, 20);
      recount (2, sides, sides < 10 ? 100000 : 12000);
    }
}

static void
test_recount_across_blocks (void)
{
  g_autoptr (LabRun) run = start_dice (2, 4, 3, lab_path_find_best ());

  lab_run_extend (run, 6000000, 3, NULL);
  assert_matches_recount (run);
}

/* Streaks that span the cuts are the point, so this cuts after every roll. */
static void
test_one_by_one (void)
{
  g_autoptr (LabRun) run = start_dice (2, 2, 8, lab_path_find_best ());

  for (guint64 length = 1; length <= 500; length++)
    lab_run_extend (run, length, 1, NULL);
  assert_matches_recount (run);
}

static void
test_threads_agree (void)
{
  for (guint n_dice = 1; n_dice <= 2; n_dice++)
    {
      g_autoptr (LabRun) one = start_dice (n_dice, 6, 77, LAB_PATH_PORTABLE);
      g_autoptr (LabRun) many = start_dice (n_dice, 6, 77, lab_path_find_best ());
      gsize size = sizeof (guint64) * (n_dice == 2 ? 37 : 7);

      lab_run_extend (one, 50000001, 1, NULL);
      lab_run_extend (many, 50000001, 7, NULL);
      g_assert_cmpmem (lab_run_get_histogram (one)->below, size,
                       lab_run_get_histogram (many)->below, size);
      for (LabEvent e = 0; e < LAB_N_EVENTS; e++)
        {
          LabStreak a = lab_run_get_streak (one, e);
          LabStreak b = lab_run_get_streak (many, e);

          g_assert_cmpmem (&a, sizeof a, &b, sizeof b);
        }
    }
}

static gboolean
stop_at_third (double fraction, gpointer calls)
{
  return ++*(int *) calls < 3;
}

static void
test_cancel (void)
{
  g_autoptr (LabRun) run = start_dice (1, 6, 4, lab_path_find_best ());
  int calls = 0;

  lab_run_extend (run, LAB_RUN_MAX_TRIALS, 2, &(LabProgress){ stop_at_third, &calls });
  g_assert_cmpint (calls, ==, 3);
  g_assert_cmpuint (lab_run_get_length (run), >, 0);
  assert_matches_recount (run);
}

static void
test_ways (void)
{
  g_autoptr (LabRun) run = start_dice (2, 6, 0, lab_path_find_best ());
  g_autoptr (LabRun) small = start_dice (2, 3, 0, lab_path_find_best ());

  for (int total = 2; total <= 12; total++)
    g_assert_cmpuint (lab_pair_count_total (run, total).ways, ==, 6 - ABS (total - 7));
  g_assert_cmpuint (lab_pair_count_event (run, LAB_EVENT_DOUBLES).ways, ==, 6);
  g_assert_cmpuint (lab_pair_count_event (run, LAB_EVENT_BOXCARS).ways, ==, 1);
  g_assert_cmpuint (lab_pair_count_event (small, LAB_EVENT_SEVENS).ways, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dice/recount-die", test_recount_die);
  g_test_add_func ("/dice/recount-pair", test_recount_pair);
  g_test_add_func ("/dice/recount-across-blocks", test_recount_across_blocks);
  g_test_add_func ("/dice/one-by-one", test_one_by_one);
  g_test_add_func ("/dice/threads-agree", test_threads_agree);
  g_test_add_func ("/dice/cancel", test_cancel);
  g_test_add_func ("/dice/ways", test_ways);
  return g_test_run ();
}
