/* One typed value of a table, which people, scripts and charts each read in their own way. */
#pragma once

#include "core/base/value.h"

typedef enum
{
  LAB_CELL_EMPTY,
  LAB_CELL_INTEGER,
  LAB_CELL_SEED,
  LAB_CELL_REAL,
  LAB_CELL_SHARE,       /* A percentage for people and scripts */
  LAB_CELL_PROBABILITY, /* A percentage for people, 0 to 1 for scripts */
  LAB_CELL_P_VALUE,
  LAB_CELL_FRACTION,
  LAB_CELL_RATIO, /* A decimal for people, a fraction for scripts */
  LAB_CELL_TEXT,
} LabCellKind;

typedef struct
{
  LabCellKind kind;
  gboolean strong; /* Its row deserves a look */
  gint64 integer;
  gint64 divisor; /* Of a ratio */
  double real;
  int exponent; /* For a number that is too small for a double: real × 10^exponent */
  int decimals;
  char *text;     /* Owned. A real may have more digits here than a double holds */
  const char *id; /* What scripts get in place of the text, or NULL */
} LabCell;

LabCell lab_cell_empty (void);
LabCell lab_cell_integer (gint64 value);
LabCell lab_cell_count (guint64 value);

/* A whole number or a ratio. */
LabCell lab_cell_value (LabValue value);
LabCell lab_cell_seed (guint64 seed);
LabCell lab_cell_real (double value, int decimals);
LabCell lab_cell_share (double share, int decimals);
/* Empty while there is nothing to take a share of. */
LabCell lab_cell_share_of (guint64 count, guint64 total, int decimals);
LabCell lab_cell_probability (double value, int exponent);
LabCell lab_cell_p_value (double value);
LabCell lab_cell_take_fraction (char *text);
LabCell lab_cell_take_text (char *text);
LabCell lab_cell_name (const char *id, const char *text);

void lab_cell_clear (LabCell *cell);

/* The value to plot, or NAN if it has none. */
double lab_cell_to_double (const LabCell *cell);

/* The value for people. */
char *lab_cell_to_text (const LabCell *cell);

/* The value for programs: all its digits, no grouping, and the given decimal mark. */
void lab_cell_append_data (const LabCell *cell, char decimal_mark, GString *out);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabCell, lab_cell_clear)
