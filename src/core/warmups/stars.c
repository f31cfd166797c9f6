#include "core/warmups/stars.h"

static void
append_row (GString *text, guint n_spaces, guint n_stars)
{
  for (guint i = 0; i < n_spaces; i++)
    g_string_append_c (text, ' ');
  for (guint i = 0; i < n_stars; i++)
    g_string_append_c (text, '*');
  g_string_append_c (text, '\n');
}

char *
lab_stars_build (LabStarPattern pattern, guint n_rows)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < n_rows; row++)
    {
      guint from_tip = MIN (row, n_rows - 1 - row);

      if (pattern == LAB_STARS_LEFT_SHRINKING)
        append_row (text, 0, n_rows - row);
      else if (pattern == LAB_STARS_RIGHT_GROWING)
        append_row (text, n_rows - 1 - row, row + 1);
      else if (pattern == LAB_STARS_RIGHT_SHRINKING)
        append_row (text, row, n_rows - row);
      else
        append_row (text, (n_rows - 1) / 2 - from_tip, 2 * from_tip + 1);
    }
  return g_string_free (text, FALSE);
}
