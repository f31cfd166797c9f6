/** @file
 * Turns the numbers of many lanes into others, such as the items of a bag into their kinds.
 */
#pragma once

#include "core/base/lanes.h"

/** A function of the numbers from 0 up to some end below 2^31. It never changes. */
typedef struct LabMap LabMap;

/** Makes one that gives each value for a stretch of numbers.
 * @param widths of the stretches, of which some may be 0; NULL if all are 1
 */
LabMap *lab_map_new (const gint32 *values, const guint64 *widths, guint length);

/** Frees a map. */
void lab_map_free (LabMap *map);

/** Applies a map.
 * @return the room for the values, or the numbers themselves if the map leaves them as they are
 */
const gint32 *lab_map_apply (LabPath path, const LabMap *map, const gint32 *numbers, guint length,
                             gint32 *room);

/** Applies a map, and always fills the room. */
void lab_map_write (LabPath path, const LabMap *map, const gint32 *numbers, guint length,
                    gint32 *room);
