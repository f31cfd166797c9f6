/* The dice that people own. */
#pragma once

#include <glib.h>

/* Most dice of this size have a 0 in place of their top face. */
#define LAB_ZERO_STANDS_FOR 10

/* The smallest common die that has this face, or 0. */
static inline guint
lab_common_dice_fit (guint64 face)
{
  static const guint sizes[] = { 2, 4, 6, 8, 10, 12, 20, 100 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (face <= sizes[i])
      return sizes[i];
  return 0;
}

static inline gboolean
lab_common_dice_include (guint64 sides)
{
  return sides > 0 && lab_common_dice_fit (sides) == sides;
}
