/* The values that an experiment's tables have rows for: all that are possible where the theory is
 * known, and else those that came. */
#pragma once

#include "core/engine/source.h"
#include "core/engine/theory.h"
#include "core/experiment/measurement.h"
#include "report/model/table.h"

typedef struct
{
  LabRun *run;
  LabDistribution *distribution; /* Or NULL */
  const LabMeasurement *law;     /* Or NULL */
  gboolean is_rounded;
  gsize length;
  gboolean has_rest; /* The last row stands for all values that are not listed */
} LabValues;

/* The theory may be NULL. */
LabValues *lab_values_new (LabRun *run, const LabTheory *theory);
void lab_values_free (LabValues *values);

LabValue lab_values_get (const LabValues *values, gsize row);
/* The row that counts a value which came. */
gsize lab_values_locate (const LabValues *values, LabValue value);
guint64 lab_values_count (const LabValues *values, gsize row);
/* The rows of numbers without the rest, and without tails that have less than this chance. */
LabRows lab_values_find_body (const LabValues *values, double thin);
LabCell lab_values_make_cell (const LabValues *values, gsize row, gboolean for_scripts);
char *lab_values_dup_text (const LabValues *values, gsize row);

/* How many equally likely ways a trial can go, telling all things in a bag apart. It is 0 where the
 * bags do not count things, and where the number is not fixed or very large. */
guint64 lab_values_count_ways (const LabExperiment *experiment);

/* The table "distribution". */
LabTable *lab_values_table_new (LabRun *run, const LabTheory *theory);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabValues, lab_values_free)
