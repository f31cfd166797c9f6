#include "chart/regions.h"

#include <math.h>

#define REGION(i) (&g_array_index (regions, LabRegion, i))

static double
measure_gap (const LabBox *box, double x)
{
  return fmax (box->x - x, x - box->x - box->width);
}

int
lab_regions_find (const GArray *regions, double x, double y, double reach)
{
  int found = -1;

  for (int i = 0; regions != NULL && i < (int) regions->len; i++)
    {
      const LabBox *box = &REGION (i)->box;

      if (y < box->y || y > box->y + box->height)
        continue;
      if (REGION (i)->role == LAB_REGION_PART && measure_gap (box, x) <= 0)
        return i;
      if (REGION (i)->role == LAB_REGION_ROW && measure_gap (box, x) < reach)
        {
          reach = measure_gap (box, x);
          found = i;
        }
    }
  return found;
}

int
lab_regions_find_column (const GArray *regions, double x)
{
  int last = regions != NULL ? lab_regions_step (regions, -1, G_MAXINT) : -1;

  return last < 0 ? -1 : lab_regions_find (regions, x, REGION (last)->box.y, INFINITY);
}

int
lab_regions_step (const GArray *regions, int from, int distance)
{
  gboolean has_start = from >= 0 && from < (int) regions->len;
  gint64 wanted = has_start || distance > 1 ? distance : 0;
  int found = -1;

  for (int i = 0; has_start && i < (int) regions->len; i++)
    wanted += REGION (i)->role == LAB_REGION_ROW && REGION (i)->row < REGION (from)->row;
  for (int i = 0; i < (int) regions->len && (found < 0 || wanted >= 0); i++)
    if (REGION (i)->role == LAB_REGION_ROW)
      {
        found = i;
        wanted--;
      }
  return found;
}

int
lab_regions_climb (const GArray *regions, int from, int direction)
{
  const LabRegion *start;
  double nearest = INFINITY;
  int found = -1;

  if (from < 0 || from >= (int) regions->len)
    return lab_regions_step (regions, -1, 0);
  start = REGION (from);
  for (int i = 0; i < (int) regions->len; i++)
    {
      const LabBox *box = &REGION (i)->box;
      double rise = direction * (box->y + box->height / 2 - start->box.y - start->box.height / 2);
      double distance = rise + 3 * fabs (box->x - start->box.x);

      if (REGION (i)->role == LAB_REGION_ROW && start->role == LAB_REGION_ROW && rise > 1
          && distance < nearest)
        {
          nearest = distance;
          found = i;
        }
    }
  for (int i = 0; found < 0 && i < (int) regions->len; i++)
    if (REGION (i)->role != LAB_REGION_LANDING && REGION (i)->row == start->row
        && (int) REGION (i)->part == (int) start->part - direction)
      found = i;
  return found;
}
