/* Results against theory: the one builder of the chart of bars, and of the long run. */

#pragma once

#include "core/trials/run.h"
#include "report/model/report.h"

const char *lab_versus_name_theory (void);
const char *lab_versus_name_long_run (void);

/* Columns of a chart's table, or 0 for none. */
typedef struct
{
  const char *name; /* Of the results in the legend; NULL takes their column's title */
  guint count;      /* With this, the chart shows frequencies, and else relative ones */
  guint share;      /* None while there are no results */
  guint expected;   /* The theory, as a frequency */
  guint probability;
  guint low; /* An interval around each share */
  guint high;
  const char *interval_name;

  gboolean has_dots;
  gboolean has_labels;
} LabBars;

/* Gives a chart its series and its vertical axis. */
void lab_versus_add_bars (LabChart *chart, LabBars bars);

/* So many of the first trials had what is followed. */
typedef struct
{
  guint64 n_trials;
  guint64 count;
} LabLongRunPoint;

typedef struct
{
  const char *title;
  const char *followed; /* The title of its column, and its name in the legend */
  gboolean has_rolls;   /* Scripts get the columns "rolls" and "count", in place of "trials" */

  /* Either the points, or a run and what is followed in it: its mean, or one value. */
  GArray *points;
  LabRun *run;
  gboolean is_mean;

  LabValue value;

  double expected; /* Or NAN */
} LabLongRun;

/* Adds the table and the chart "trend". They keep a reference to the points or the run. */
LabChart *lab_versus_add_long_run (LabReport *report, LabLongRun long_run);
