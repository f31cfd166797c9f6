/* Tells from a column's header, or a row's label, what it holds. */
#pragma once

#include <glib.h>

typedef enum
{
  LAB_HEADER_UNKNOWN,
  LAB_HEADER_COUNT,
  LAB_HEADER_FACE,
  LAB_HEADER_INDEX, /* Numbers the throws */
  LAB_HEADER_RESULT,
  LAB_HEADER_ROLL, /* Either of the last two */
} LabHeaderHint;

/* Knows the usual words of the app's languages and of a few more. */
LabHeaderHint lab_header_get_hint (const char *name);

/* Whether it names something worked out from counts, such as a percentage or an expectation. */
gboolean lab_header_is_derived (const char *name);

/* Whether a row's label is just a word such as Total or Average. */
gboolean lab_header_is_summary (const char *label, gsize length);
