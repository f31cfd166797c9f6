#include "io/import/common-dice-private.h"

guint
lab_common_dice_fit (guint64 face)
{
  static const guint sizes[] = { 2, 4, 6, 8, 10, 12, 20, 100 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (face <= sizes[i])
      return sizes[i];
  return 0;
}

gboolean
lab_common_dice_include (guint64 sides)
{
  return sides > 0 && lab_common_dice_fit (sides) == sides;
}
