/* The values of two groups, from a file or from what was copied out of a spreadsheet. They stand in
 * two columns side by side, or in one column beside a column that names each value's group. */

#pragma once

#include <glib.h>

typedef enum
{
  LAB_GROUPS_OK,
  LAB_GROUPS_UNREADABLE,
  LAB_GROUPS_SHEETS, /* Several have cells, or rows are hidden */
  LAB_GROUPS_NOT_TWO,
  LAB_GROUPS_NOT_NUMBER,
  LAB_GROUPS_AMBIGUOUS, /* As 1,250 is */
  LAB_GROUPS_CODES,     /* One column of numbers may name the groups */
  LAB_GROUPS_SUMMARY,   /* The last row may be their totals or their means */
  LAB_GROUPS_HEADER,    /* The first row may be their names */
  LAB_GROUPS_NUMBERED,  /* The first column counts the rows */
  LAB_GROUPS_COMMAS,    /* It may be one column of decimals */
  LAB_GROUPS_COUNTS,    /* It may be a table of four counts */
} LabGroupsFault;

typedef struct
{
  LabGroupsFault fault;
  char *culprit;     /* The cell at fault, or NULL */
  GArray *values[2]; /* Of doubles. Neither is empty unless there is a fault */
  char *names[3];    /* Both or none, and then NULL */
} LabTwoGroups;

LabTwoGroups lab_two_groups_read (GBytes *bytes);
void lab_two_groups_clear (LabTwoGroups *groups);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabTwoGroups, lab_two_groups_clear)
