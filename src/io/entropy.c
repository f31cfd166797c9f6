#include "io/entropy.h"

/* A new GRand takes 128 bits from the system's entropy. */

guint64
lab_entropy_short_seed (void)
{
  g_autoptr (GRand) source = g_rand_new ();

  return g_rand_int_range (source, 0, 1000000000);
}

LabRandom
lab_entropy_for_game (void)
{
  g_autoptr (GRand) source = g_rand_new ();
  guint64 high = g_rand_int (source);

  return lab_random_make (high << 32 | g_rand_int (source), LAB_USE_GAME, 0);
}
