/* The bag of one of two groups, as a list of values or as so many successes out of a number. */
#pragma once

#include "setup/experiment/contents.h"

/* Values stand between semicolons or on lines of their own; or else between spaces; or else
 * between commas, unless that is the decimal mark. */
LabContents *lab_group_read_typed (const char *text);
/* From an array of doubles. */
LabContents *lab_group_new (const GArray *values);
/* Lists each value as often as it counts. NULL if they are more, or if a count is not whole. */
GStrv lab_group_list_values (const LabContents *group, guint most);

typedef struct
{
  guint64 n_successes;
  guint64 size;
} LabSuccesses;

/* A success is a 1, and all else a 0. */
LabContents *lab_group_new_of_counts (LabSuccesses counts);
/* Returns FALSE unless those are its only values. */
gboolean lab_group_get_counts (const LabContents *group, LabSuccesses *counts);
