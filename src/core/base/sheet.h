/** @file
 * Several numbers for each lane, such as the dice of a pool.
 */
#pragma once

#include "core/base/lanes.h"

/** Rows with a number for each lane. All 0 is a sheet with none. */
typedef struct
{
  gint32 *cells;  /**< Row after row. */
  guint n_rows;   /**< How many are in use. */
  guint capacity; /**< How many there is room for. */
} LabSheet;

/** Makes one with so many rows, which may hold anything. */
LabSheet lab_sheet_make (guint n_rows);

/** Gives a row. It is valid until one is added. */
static inline gint32 *
lab_sheet_get_row (const LabSheet *sheet, guint row)
{
  return sheet->cells + (gsize) row * LAB_LANES;
}

/** Adds a row, which may hold anything. */
gint32 *lab_sheet_add_row (LabSheet *sheet);

/** Makes the numbers of each of so many lanes rise from the first row to the last. */
void lab_sheet_sort (LabPath path, LabSheet *sheet, guint length);

/** Frees the rows. */
void lab_sheet_clear (LabSheet *sheet);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabSheet, lab_sheet_clear)
