#include "core/base/sorting.h"

static inline void
put_in_order (gint32 *restrict lows, gint32 *restrict highs, guint length)
{
  for (gsize i = 0; i < length; i++)
    {
      gint32 low = MIN (lows[i], highs[i]);

      highs[i] = MAX (lows[i], highs[i]);
      lows[i] = low;
    }
}

/* Batcher's merge exchange, with the letters of Knuth's algorithm 5.2.2 M. */
static void
sort_on_any_path (gint32 *table, guint n_rows, gsize stride, guint n_columns)
{
  guint top = n_rows > 1 ? 1U << (g_bit_storage (n_rows - 1) - 1) : 0;

  for (guint p = top; p > 0; p /= 2)
    for (guint q = top, r = 0, d = p; d > 0; d = q - p, q /= 2, r = p)
      for (gsize i = 0; i + d < n_rows; i++)
        if ((i & p) == r)
          put_in_order (table + i * stride, table + (i + d) * stride, n_columns);
}

LAB_DEFINE_FOR_PATHS (sort, (gint32 * table, guint n_rows, gsize stride, guint n_columns),
                      (table, n_rows, stride, n_columns))

void
lab_sort_columns (LabPath path, gint32 *table, guint n_rows, gsize stride, guint n_columns)
{
  sort (path, table, n_rows, stride, n_columns);
}
