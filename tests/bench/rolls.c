/* Times the engine alone. Usage: bench-rolls DICE SIDES ROLLS THREADS best|portable
 * Prints rolls a second. */

#include "core/trials/dice.h"

int
main (int argc, char **argv)
{
  g_autoptr (LabSource) source = NULL;
  g_autoptr (LabRun) run = NULL;
  guint64 numbers[4];
  gint64 start;

  if (argc != 6)
    return 2;
  for (int i = 0; i < 4; i++)
    numbers[i] = g_ascii_strtoull (argv[i + 1], NULL, 10);

  source = lab_dice_source_new (numbers[0], numbers[1],
                                g_str_equal (argv[5], "portable") ? LAB_PATH_PORTABLE
                                                                  : lab_path_find_best ());
  run = lab_run_new (source, 1);
  start = g_get_monotonic_time ();
  lab_run_extend (run, numbers[2], numbers[3], NULL);
  g_print ("%.0f\n",
           (double) numbers[2] * G_USEC_PER_SEC / (double) (g_get_monotonic_time () - start));
  return 0;
}
