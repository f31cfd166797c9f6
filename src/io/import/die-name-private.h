/* Recognises a cell that says which die was rolled, as headers and the logs of dice bots do. */
#pragma once

#include <glib.h>

typedef struct
{
  guint sides;       /* 0 if the text names no die */
  gboolean is_plain; /* One die as it fell, unlike 2d6 or d20+3 */
} LabDieName;

/* Takes d20, 1d20, W20, 2d20kh1+3 and (1-20), with any brackets or colon around them. */
LabDieName lab_die_name_read (const char *text, gsize length);
