#include "io/entropy.h"

/* A new GRand takes 128 bits from the system's entropy. */

guint64
lab_entropy_short_seed (void)
{
  g_autoptr (GRand) source = g_rand_new ();

  return g_rand_int_range (source, 0, 1000000000);
}

guint64
lab_entropy_secret_seed (void)
{
  g_autoptr (GRand) source = g_rand_new ();
  guint64 high = g_rand_int (source);

  return high << 32 | g_rand_int (source);
}
