/* The text in which a bag, a stop rule and a measure are written, on the command line and in files.
 * Commas, colons and equals signs part it, and a backslash protects the next character. */

#pragma once

#include "core/base/value.h"

/* Cuts at each separator that is not protected, into at most so many pieces unless that is 0. The
 * pieces keep their backslashes. */
GStrv lab_spec_split (const char *text, char separator, guint most);

/* Turns a piece into the name that it stands for, without the spaces around it. */
char *lab_spec_unescape (const char *piece);
char *lab_spec_escape (const char *name);

/* Reads a list of names with commas between them. */
GStrv lab_spec_list_names (const char *text);
char *lab_spec_join_names (GStrv names);

/* Reads 3, -2.5 or 1/3, and leaves the fraction unreduced. Each part has at most 18 digits. */
gboolean lab_spec_read_number (const char *text, gint64 *number, gint64 *divisor);

/* The same, perhaps with a percent sign after it, which does not change the number. */
gboolean lab_spec_read_weight (const char *text, LabValue *weight, gboolean *is_percent);

/* A plain number, in lowest terms. */
static inline gboolean
lab_spec_read_value (const char *text, LabValue *value)
{
  if (!lab_spec_read_number (text, &value->number, &value->divisor))
    return FALSE;
  *value = lab_value_fraction (value->number, value->divisor);
  return TRUE;
}

static inline gboolean
lab_spec_is_number (const char *text)
{
  return lab_spec_read_number (text, &(gint64){ 0 }, &(gint64){ 0 });
}

/* Reads 1..6, if the piece is a range. */
gboolean lab_spec_read_range (const char *piece, gint64 *first, gint64 *last);
