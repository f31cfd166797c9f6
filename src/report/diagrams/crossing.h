/* The first draw against the measure, in few enough groups for a two-way table; or against the
 * second draw. */
#pragma once

#include "report/experiment/values.h"

#define LAB_CROSSING_MAX_GROUPS 13

/* Group i holds the items from starts[i] up to starts[i + 1]. */
typedef struct
{
  guint length;
  gsize starts[LAB_CROSSING_MAX_GROUPS + 1];
} LabGroups;

typedef struct
{
  GArray *kinds;    /* Of the first draw, as guint16: those that can come */
  LabGroups lines;  /* Of those */
  GArray *seconds;  /* The same for the second draw, if the places are that; or NULL */
  LabGroups places; /* Of those, or else of the rows of the values */

  gboolean has_theory;
  mpz_t total; /* What the first bag holds, if the cells are whole out of that; or else their least
                  common denominator */
  mpz_t ways[LAB_CROSSING_MAX_GROUPS][LAB_CROSSING_MAX_GROUPS];
} LabCrossing;

/* Given is that of lab_theory_list_given(), or NULL. With it, this can take a second, and the
 * result serves every run of the experiment. */
LabCrossing *lab_crossing_new (const LabValues *values, const GPtrArray *given);
/* Whether its trials are two draws, with few enough kinds for a line and a place each. */
gboolean lab_crossing_fits_pairs (const LabExperiment *experiment);
/* This takes no time. */
LabCrossing *lab_crossing_new_of_pairs (const LabExperiment *experiment);
/* For its maker to fill with ways. */
LabCrossing *lab_crossing_new_blank (guint n_lines, guint n_places);
void lab_crossing_free (LabCrossing *crossing);
/* Works that out from the theory of a run's experiment. NULL if it is not known. */
LabCrossing *lab_crossing_of_theory (LabRun *run, LabTheory *theory, const LabProgress *progress);

typedef struct
{
  guint64 cells[LAB_CROSSING_MAX_GROUPS][LAB_CROSSING_MAX_GROUPS];
} LabCrossCounts;

/* The run must count its openings. */
LabCrossCounts lab_crossing_count (const LabCrossing *crossing, const LabValues *values);

char *lab_crossing_dup_line_name (const LabCrossing *crossing, const LabValues *values, guint line);
char *lab_crossing_dup_place_name (const LabCrossing *crossing, const LabValues *values,
                                   guint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabCrossing, lab_crossing_free)
