/* Makes and counts the trials of a measurement. docs/methods.md defines their draws, which must
 * never change. */

#pragma once

#include "core/experiment/measurement.h"
#include "core/experiment/question.h"
#include "core/experiment/trial.h"
#include "core/trials/histogram.h"

/* Two tails and an observed value, for each of two questions. */
#define LAB_MOST_EDGES 6

/* The bounds of a question that lie inside a cell, as rising numbers of ticks. Such a cell is
 * counted in parts, so that the question's count is exact. */
typedef struct
{
  guint length;
  gint64 ticks[LAB_MOST_EDGES];
} LabEdges;

/* The question may be NULL. */
void lab_edges_add (LabEdges *edges, const LabExperiment *experiment, const LabQuestion *question);

LabTrial *lab_readings_dup_trial (const LabExperiment *experiment, guint64 seed, guint64 index);

void lab_readings_count (LabPath path, const LabExperiment *experiment, const LabEdges *edges,
                         guint64 seed, guint64 first, guint64 end, LabCounts *counts);
