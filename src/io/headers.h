/* Tells from a column's header what it holds. */
#pragma once

#include <glib.h>

typedef enum
{
  LAB_HEADER_UNKNOWN,
  LAB_HEADER_FACE,
  LAB_HEADER_COUNT,
  LAB_HEADER_INDEX, /* Numbers the throws */
  LAB_HEADER_RESULT,
  LAB_HEADER_ROLL, /* Either of the last two */
} LabHeaderHint;

/* Knows the usual words of the app's languages and of a few more. */
LabHeaderHint lab_header_get_hint (const char *name);
