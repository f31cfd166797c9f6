/* What can be wrong with the set-up of an experiment. */

#pragma once

#include <glib.h>

typedef enum
{
  LAB_FLAW_NONE,
  LAB_FLAW_NOT_TEXT,
  LAB_FLAW_EMPTY_BAG,
  LAB_FLAW_NO_NAME,
  LAB_FLAW_FALLING_RANGE,
  LAB_FLAW_TOO_MANY_KINDS,
  LAB_FLAW_BAD_WEIGHT,
  LAB_FLAW_NEGATIVE_WEIGHT,
  LAB_FLAW_HEAVY_WEIGHTS,
  LAB_FLAW_SOME_PERCENT,
  LAB_FLAW_PERCENT_SUM, /* The text is their sum */
  LAB_FLAW_NOT_COUNTS,
  LAB_FLAW_BAD_THEN,
  LAB_FLAW_THEN_TWICE,
  LAB_FLAW_THEN_MISSING,
  LAB_FLAW_BAD_TIMES,
  LAB_FLAW_TOO_MANY_DRAWS, /* The text is how many the bag holds */
  LAB_FLAW_BAD_RULE,
  LAB_FLAW_BAD_LIMITS,
  LAB_FLAW_BAD_MEASURE,
  LAB_FLAW_UNKNOWN_KIND,
  LAB_FLAW_ABSENT_KIND,
  LAB_FLAW_NOT_NUMBERS,
  LAB_FLAW_LARGE_NUMBERS,
  LAB_FLAW_NEVER_ENDS,
  LAB_FLAW_TOO_LONG,
  LAB_FLAW_BAD_TARGET,
  LAB_FLAW_UNORDERED,
  LAB_FLAW_BAD_ENDS,
  LAB_FLAW_MIXED_LINKS,
  LAB_FLAW_TOO_MANY_OBJECTS,
  LAB_FLAW_OBJECTS_WITH_RULE,
  LAB_FLAW_NOTHING_TO_PASS,
  LAB_FLAW_CANNOT_PASS,
  LAB_FLAW_CHAIN_KEEPS_OUT,
  LAB_FLAW_CHAIN_TOO_LARGE,
  LAB_FLAW_ENDLESS_CHAIN,
  LAB_FLAW_TOO_FEW_KINDS, /* The text is how many there are */
  LAB_FLAW_LARGE_PRODUCT,
  LAB_FLAW_BAD_PAY,
  LAB_FLAW_BAD_AMOUNT,
  LAB_FLAW_PAY_TWICE,
  LAB_FLAW_PAY_LENGTH,
  LAB_FLAW_PAY_MISSING,
  LAB_FLAW_PAY_NEEDS_REST,
  LAB_FLAW_STAKE_ALONE,
  LAB_FLAW_TWO_NUMBERS,
  LAB_FLAW_NO_DEVIATION,
  LAB_FLAW_NO_WIDTH,
  LAB_FLAW_TOO_FINE,
  LAB_FLAW_STANDS_ALONE,
  LAB_FLAW_REAL_MEASURE,
  LAB_FLAW_REAL_VALUE,
  LAB_FLAW_GROUPS_MEASURE,
  LAB_FLAW_EMPTY_GROUP,
  LAB_FLAW_GROUP_WEIGHTS,
  LAB_FLAW_LARGE_GROUP,
  LAB_FLAW_BAD_SIDES,
  LAB_FLAW_BAD_LEVEL,
} LabFlawCode;

typedef struct
{
  LabFlawCode code;
  const char *key; /* That of the set-up, which is also the command's option */
  char text[256];  /* The start of what is at fault */
  guint place;     /* For "pay", the index of the one at fault, or their number */
} LabFlaw;

/* Notes the flaw, under the key that it has already, and returns FALSE. */
static inline gboolean
lab_flaw_set (LabFlaw *flaw, LabFlawCode code, const char *text)
{
  flaw->code = code;
  g_strlcpy (flaw->text, text, sizeof flaw->text);
  return FALSE;
}
