#include "core/base/sheet.h"

#include <string.h>

#define CACHE_LINE 64

LabSheet
lab_sheet_make (guint n_rows)
{
  return (LabSheet){ g_aligned_alloc (n_rows, LAB_LANES * sizeof (gint32), CACHE_LINE), n_rows,
                     n_rows };
}

gint32 *
lab_sheet_add_row (LabSheet *sheet)
{
  if (sheet->n_rows == sheet->capacity)
    {
      gint32 *old = sheet->cells;

      sheet->capacity = MAX (4, 2 * sheet->capacity);
      sheet->cells = lab_sheet_make (sheet->capacity).cells;
      if (old != NULL)
        memcpy (sheet->cells, old, sizeof *old * LAB_LANES * sheet->n_rows);
      g_aligned_free (old);
    }
  return lab_sheet_get_row (sheet, sheet->n_rows++);
}

static inline void
put_in_order (gint32 *restrict lows, gint32 *restrict highs, guint length)
{
  for (gsize lane = 0; lane < length; lane++)
    {
      gint32 low = MIN (lows[lane], highs[lane]);

      highs[lane] = MAX (lows[lane], highs[lane]);
      lows[lane] = low;
    }
}

/* Batcher's merge exchange, with the letters of Knuth's algorithm 5.2.2 M. No branch depends on a
 * number. */
LAB_ON_EACH_PATH (sort, (LabSheet sheet, guint length), (sheet, length))
{
  guint top = sheet.n_rows > 1 ? 1U << (g_bit_storage (sheet.n_rows - 1) - 1) : 0;

  for (guint p = top; p > 0; p /= 2)
    for (guint q = top, r = 0, d = p; d > 0; d = q - p, q /= 2, r = p)
      for (guint i = 0; i + d < sheet.n_rows; i++)
        if ((i & p) == r)
          put_in_order (lab_sheet_get_row (&sheet, i), lab_sheet_get_row (&sheet, i + d), length);
}

void
lab_sheet_sort (LabPath path, LabSheet *sheet, guint length)
{
  sort (path, *sheet, length);
}

void
lab_sheet_clear (LabSheet *sheet)
{
  g_aligned_free (sheet->cells);
  *sheet = (LabSheet){ 0 };
}
