/* Numbers as people read them, in the current locale. */
#pragma once

#include <gmp.h>

#include "core/base/value.h"

/* A short text by value. It lives to the end of the statement that made it, so
 * `lab_format_integer (n).text` can be an argument of g_strdup_printf() with nothing to free. */
typedef struct
{
  char text[96];
} LabFigure;

LabFigure lab_format_integer (gint64 value);
LabFigure lab_format_count (guint64 count);

/* Without grouping: a seed, or a number in dice notation. */
LabFigure lab_format_plain (guint64 value);

/* A half is rounded away from 0. The second takes a value within 64 bits, and 1 to 9 decimals. */
LabFigure lab_format_real (double value, int decimals);
LabFigure lab_format_exact (mpq_srcptr value, int decimals);

/* Exactly: as a decimal if six places do that, and else as a fraction. */
LabFigure lab_format_value (LabValue value);

/* The n of "1 in n", for a chance of value × 10^exponent. */
LabFigure lab_format_one_in (double value, int exponent);

/* Three significant digits of value × 10^exponent, always as 1.74e-56. */
LabFigure lab_format_scientific (double value, int exponent);

/* Three significant digits of value × 10^exponent, as 0.491 or 1.74e-56. */
LabFigure lab_format_small (double value, int exponent);

/* A share of 0 to 1 as a percentage. What is not 0 or 1 never reads as 0% or 100%. */
LabFigure lab_format_share (double share, int decimals);
/* The same for value × 10^exponent, as 9.54e-5%. */
LabFigure lab_format_tiny_share (double value, int exponent);

/* The decimals at which a percentage of so many rolls still shows its chance variation. */
int lab_format_decimals_for (double chance, guint64 rolls);

/* The count to give ngettext(), whose argument may have only 32 bits. */
gulong lab_plural (guint64 count);

/* Joins items as the language does, for a list that a sentence takes as one placeholder. */
void lab_format_append_item (GString *list, const char *item);

/* Makes any bytes fit to quote in a message: valid, on one line and short. */
char *lab_format_quotable (const char *text);

/* Keeps a user's text from working the terminal. Line ends stay only if that is asked for. */
char *lab_format_printable (const char *text, gboolean keeps_lines);

/* Keeps dice notation running from left to right inside a right-to-left sentence. */
char *lab_format_isolate (const char *text);

/* The columns that text takes in a terminal. */
guint lab_format_width (const char *text);
