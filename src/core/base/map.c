#include "core/base/map.h"

#include <string.h>

/* A comparison in every lane costs a small part of a look-up. */
#define MOST_COMPARED 8
#define MOST_LISTED 65536

typedef enum
{
  AS_LINE,
  BY_COMPARING,
  BY_TABLE,
  BY_SEARCHING,
} Method;

struct LabMap
{
  Method method;
  guint length; /* Neighbouring stretches have different values */
  gint32 *starts;
  gint32 *values;
  gint32 *table;
};

/* It wraps around, so that any two values have one. */
static inline guint32
get_rise (const LabMap *map, guint stretch)
{
  return (guint32) map->values[stretch] - (guint32) map->values[stretch - 1];
}

LabMap *
lab_map_new (const gint32 *values, const guint64 *widths, guint length)
{
  LabMap map = { .starts = g_new0 (gint32, length), .values = g_new0 (gint32, length) };
  gboolean is_line = TRUE;
  guint end = 0;

  for (guint i = 0; i < length; end += widths != NULL ? widths[i] : 1, i++)
    if ((widths == NULL || widths[i] > 0)
        && (map.length == 0 || values[i] != map.values[map.length - 1]))
      {
        map.starts[map.length] = (gint32) end;
        map.values[map.length++] = values[i];
      }
  for (guint i = 2; i < map.length; i++)
    is_line &= get_rise (&map, i) == get_rise (&map, 1);

  map.method = is_line && map.length == end && end > 1 ? AS_LINE
               : map.length <= MOST_COMPARED           ? BY_COMPARING
               : end <= MOST_LISTED                    ? BY_TABLE
                                                       : BY_SEARCHING;
  if (map.method == BY_TABLE)
    map.table = g_new (gint32, end);
  for (guint number = 0, i = 0; map.table != NULL && number < end; number++)
    {
      i += i + 1 < map.length && map.starts[i + 1] == (gint32) number;
      map.table[number] = map.values[i];
    }
  return g_memdup2 (&map, sizeof map);
}

void
lab_map_free (LabMap *map)
{
  g_free (map->starts);
  g_free (map->values);
  g_free (map->table);
  g_free (map);
}

static inline void
compare (LabMap map, const gint32 *restrict numbers, guint length, gint32 *restrict values)
{
  gint32 start = map.starts[map.length > 1];
  gint32 low = map.values[0];
  gint32 high = map.values[map.length > 1];

  for (gsize lane = 0; lane < length; lane++)
    values[lane] = numbers[lane] >= start ? high : low;
  for (guint i = 2; i < map.length; i++)
    {
      start = map.starts[i];
      high = map.values[i];
      for (gsize lane = 0; lane < length; lane++)
        values[lane] = numbers[lane] >= start ? high : values[lane];
    }
}

/* All lanes halve their range together, and keep its start in place of their value. */
static inline void
search (LabMap map, const gint32 *restrict numbers, guint length, gint32 *restrict values)
{
  for (gsize lane = 0; lane < length; lane++)
    values[lane] = 0;
  for (gint32 size = (gint32) map.length; size > 1; size -= size / 2)
    for (gsize lane = 0; lane < length; lane++)
      values[lane] += map.starts[values[lane] + size / 2] <= numbers[lane] ? size / 2 : 0;
  for (gsize lane = 0; lane < length; lane++)
    values[lane] = map.values[values[lane]];
}

LAB_ON_EACH_PATH (apply,
                  (LabMap map, const gint32 *restrict numbers, guint length,
                   gint32 *restrict values),
                  (map, numbers, length, values))
{
  guint32 first = map.values[0];
  guint32 slope = map.method == AS_LINE ? get_rise (&map, 1) : 0;

  switch (map.method)
    {
    case AS_LINE:
      for (gsize lane = 0; lane < length; lane++)
        values[lane] = (gint32) (first + slope * (guint32) numbers[lane]);
      break;
    case BY_COMPARING:
      compare (map, numbers, length, values);
      break;
    case BY_TABLE:
      for (gsize lane = 0; lane < length; lane++)
        values[lane] = map.table[numbers[lane]];
      break;
    case BY_SEARCHING:
      search (map, numbers, length, values);
    }
}

const gint32 *
lab_map_apply (LabPath path, const LabMap *map, const gint32 *numbers, guint length, gint32 *room)
{
  if (map->method == AS_LINE && map->values[0] == 0 && map->values[1] == 1)
    return numbers;
  apply (path, *map, numbers, length, room);
  return room;
}

void
lab_map_write (LabPath path, const LabMap *map, const gint32 *numbers, guint length, gint32 *room)
{
  if (lab_map_apply (path, map, numbers, length, room) != room)
    memcpy (room, numbers, length * sizeof *room);
}
