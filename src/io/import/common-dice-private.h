/* What people take for granted when they write down the rolls of a real die. */
#pragma once

#include <glib.h>

/* Most dice of this size have a 0 in place of their top face. */
#define LAB_ZERO_STANDS_FOR 10

/* The smallest common die that has this face, or 0. */
guint lab_common_dice_fit (guint64 face);

gboolean lab_common_dice_include (guint64 sides);
