/** @file
 * Sorts many short lists at once, with no branch that depends on a number.
 */
#pragma once

#include "core/base/words.h"

/** Makes each column of a table rise from its first row to its last.
 * @param stride from the start of one row to that of the next
 */
void lab_sort_columns (LabPath path, gint32 *table, guint n_rows, gsize stride, guint n_columns);
