/* The engine with a source whose counts are known: trial i gives i × i modulo the seed. */

#include "core/trials/run.h"

static LabValue
get_square (const LabSource *source, guint64 seed, guint64 trial)
{
  return lab_value_whole ((gint64) (trial * trial % seed));
}

static void
clear (LabSource *source)
{
}

static LabRun *
start (guint64 modulus)
{
  static const LabSourceKind kind = { get_square, NULL, clear };
  g_autoptr (LabSource) source =
      lab_source_new (sizeof (LabSource), (LabSource){ &kind, 999, TRUE });

  return lab_run_new (source, modulus);
}

static void
test_counts (void)
{
  for (guint n_threads = 1; n_threads <= 5; n_threads += 4)
    {
      g_autoptr (LabRun) run = start (4);
      g_autoptr (LabRun) snapshot = NULL;

      lab_run_extend (run, 7, n_threads, NULL);
      snapshot = lab_run_copy (run);
      lab_run_extend (run, 300001, n_threads, NULL);
      g_assert_cmpuint (lab_run_get_length (snapshot), ==, 7);
      g_assert_cmpuint (lab_run_get_n_checkpoints (snapshot), ==, 7);
      g_assert_cmpuint (lab_run_get_length (run), ==, 300001);

      /* The odd trials give 1. */
      for (guint i = 0; i < lab_run_get_n_checkpoints (run); i++)
        {
          const LabHistogram *then = lab_run_get_checkpoint (run, i);

          g_assert_cmpuint (lab_histogram_count (then, LAB_TAIL_AT_LEAST, lab_value_whole (1)), ==,
                            lab_histogram_get_total (then) / 2);
        }
    }
}

static void
test_many_outcomes (void)
{
  g_autoptr (LabRun) run = start (G_MAXINT64);
  const LabHistogram *histogram;

  g_assert_false (lab_run_extend (run, LAB_RUN_MAX_TRIALS, 2, NULL));
  histogram = lab_run_get_histogram (run);
  g_assert_cmpuint (histogram->length, ==, lab_run_get_length (run));
  g_assert_cmpuint (histogram->length, >, LAB_RUN_MAX_OUTCOMES - 16000);
  g_assert_cmpuint (histogram->length, <=, LAB_RUN_MAX_OUTCOMES);
  g_assert_cmpuint (histogram->trials[123456], ==, 123456);
  g_assert_cmpuint (lab_run_get_n_checkpoints (run), <, 170);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/counts", test_counts);
  g_test_add_func ("/run/many-outcomes", test_many_outcomes);
  return g_test_run ();
}
