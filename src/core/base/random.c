#include "core/base/random.h"

#include "core/base/philox.h"

LabRandom
lab_random_make (guint64 seed, LabUse use, guint64 index)
{
  return (LabRandom){ .seed = seed, .index = index, .use = use };
}

static guint32
next_word (LabRandom *random)
{
  if (random->n_left == 0)
    {
      lab_philox (random->seed, random->index, random->n_blocks++, random->use, random->words);
      random->n_left = G_N_ELEMENTS (random->words);
    }
  return random->words[G_N_ELEMENTS (random->words) - random->n_left--];
}

guint32
lab_random_below (LabRandom *random, guint64 bound)
{
  for (;;)
    {
      guint64 product = next_word (random) * bound;
      guint32 rest = (guint32) product;

      /* The threshold is below the bound, so the division is rarely needed. */
      if (rest >= bound || rest >= (G_GUINT64_CONSTANT (1) << 32) % bound)
        return product >> 32;
    }
}
