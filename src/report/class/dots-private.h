/* A chart with a dot for each pupil, piled over a number line. */
#pragma once

#include "report/model/report.h"

typedef struct
{
  double value;
  const char *pupil;
} LabDot;

typedef struct
{
  const char *id;
  const char *title;
  const char *axis;
  gboolean is_percent; /* Its values are so many percent */
  GArray *dots;        /* At least one */
  guint n_lines;
  LabMean lines[2]; /* With a value in place of their place */
} LabDots;

/* Adds the table and the chart. */
LabChart *lab_dots_add (LabReport *report, const LabDots *dots);
