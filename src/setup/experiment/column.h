/* A bag from values that were copied out of a spreadsheet. */

#pragma once

#include "setup/experiment/contents.h"

typedef struct
{
  LabContents *bag; /* NULL if the text has no values, or several columns */
  gboolean has_columns;
  guint n_values;
  char *title; /* A first line that was left out, because only it is no number; or NULL */
} LabPastedBag;

/* Counts the values of a pasted column, or of one line. Letter case does not part two names. */
LabPastedBag lab_pasted_bag_read (const char *text);
void lab_pasted_bag_clear (LabPastedBag *pasted);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabPastedBag, lab_pasted_bag_clear)
