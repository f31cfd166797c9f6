/* The one reader of whole numbers that people type, for every field and argument. */
#pragma once

#include <glib.h>

typedef enum
{
  LAB_NUMBER_OK,
  LAB_NUMBER_EMPTY,
  LAB_NUMBER_MALFORMED,
  LAB_NUMBER_FRACTION,
  LAB_NUMBER_AMBIGUOUS,
  LAB_NUMBER_OUT_OF_RANGE,
} LabNumberFault;

/* The maximum is unsigned because a seed takes all 64 bits. */
typedef struct
{
  gint64 min;
  guint64 max;
} LabRange;

#define LAB_RANGE_SEED ((LabRange){ 0, G_MAXUINT64 })

typedef struct
{
  LabNumberFault fault;
  gint64 value;      /* If it fits */
  guint64 magnitude; /* The value without its sign */
} LabNumber;

/* Reads text of any bytes, by the conventions of the current LC_NUMERIC. */
LabNumber lab_number_read (const char *text, LabRange range);

/* Respells a whole number, a decimal, a fraction or a percentage that was typed by the locale's
 * conventions in ASCII, with a point and no grouping. Other text comes back as it is. */
char *lab_number_dup_plain (const char *text);
