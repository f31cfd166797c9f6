/* The places along the axis of the chart of results. */
#pragma once

#include "report/experiment/values.h"
#include "setup/experiment/kept.h"

typedef struct
{
  LabValue first;
  LabValue last; /* The highest value that it can hold */
  LabValue end;  /* On a scale, the first of the next bin */
  gsize row;     /* Otherwise, its row of the values */
  guint64 count;
  double chance; /* Or NAN */
} LabBin;

typedef struct
{
  GArray *bins;
  gboolean is_scale;      /* Equally wide stretches of numbers, instead of a list */
  gboolean is_grouped;    /* Each can hold several values */
  gboolean is_continuous; /* They are a measurement's. A bin's last value is then its end */
  gboolean is_partial;    /* The list leaves outcomes out */

  /* A scale. Each bin has so many points of a lattice that the values lie on. */
  double origin;
  double spacing;
  gint64 n_points;
  gint64 first_step; /* How many bins the first is from 0 */
} LabBins;

/* A scale reaches the question's values, if they are possible, and has room for the kept theory.
 * Both may be NULL. */
LabBins lab_bins_make (const LabValues *values, const LabQuestion *question, const LabKept *kept);

/* Whether the values are a sample's middle, so that it is telling to see one draw's curve beside
 * them. */
gboolean lab_bins_show_one_draw (const LabExperiment *experiment);
void lab_bins_clear (LabBins *bins);

/* Gives the number of bins if none holds the value. */
guint lab_bins_locate (const LabBins *bins, LabValue value);
/* The stretch of a value or its tail, measured in bins. */
void lab_bins_measure (const LabBins *bins, LabTail tail, LabValue value, double *from, double *to);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabBins, lab_bins_clear)
