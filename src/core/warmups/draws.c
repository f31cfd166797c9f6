#include "core/warmups/draws.h"

struct LabDraws
{
  LabRandom random;
  GArray *numbers;
};

LabDraws *
lab_draws_new (LabRandom random)
{
  LabDraws *draws = g_new (LabDraws, 1);

  draws->random = random;
  draws->numbers = g_array_new (FALSE, FALSE, sizeof (gint32));
  return draws;
}

void
lab_draws_free (LabDraws *draws)
{
  g_array_unref (draws->numbers);
  g_free (draws);
}

gboolean
lab_draws_draw (LabDraws *draws, gint32 low, gint32 high)
{
  gint32 number;

  if (low > high)
    return FALSE;

  number = (gint32) ((gint64) low + lab_random_below (&draws->random, (gint64) high - low + 1));
  g_array_append_val (draws->numbers, number);
  return TRUE;
}

const gint32 *
lab_draws_get_numbers (const LabDraws *draws, guint *n_numbers)
{
  *n_numbers = draws->numbers->len;
  return (const gint32 *) draws->numbers->data;
}
