/* Events of a two-way table. Some of its lines are A and some of its places B, which makes four
 * regions. A set of regions has a bit for each, by the flags LAB_DIAGRAM_IN_A and LAB_DIAGRAM_IN_B.
 */
#pragma once

#include "report/diagrams/crossing.h"
#include "report/lessons/gist.h"
#include "report/model/report.h"
#include "setup/view.h"

const char *lab_events_get_name (LabCrossEvent event);
guint lab_events_get_regions (const LabCrossMarks *marks);
/* The regions of the condition, or none. */
guint lab_events_get_condition (const LabCrossMarks *marks);
guint lab_events_find_region (const LabCrossMarks *marks, guint line, guint place);

/* Adds a region to the event, or takes it out. */
void lab_events_toggle_region (LabCrossMarks *marks, guint region);

guint64 lab_events_count (const LabCrossing *crossing, const LabCrossCounts *counts,
                          const LabCrossMarks *marks, guint regions);
void lab_events_weigh (const LabCrossing *crossing, const LabCrossMarks *marks, guint regions,
                       mpz_ptr ways);

/* So many ways as a cell shows them: as decimals or percentages if that is the form, and else
 * out of the total if that is short. */
char *lab_events_dup_ways (const LabCrossing *crossing, mpz_srcptr ways, LabShareForm form);
char *lab_events_dup_theory_title (const LabCrossing *crossing, LabShareForm form);
/* The event's chance as a fraction and a percentage, or NULL if it has none. */
char *lab_events_dup_chance (const LabCrossing *crossing, const LabCrossMarks *marks,
                             LabShareForm form);

LabGist lab_events_find_gist (const LabCrossing *crossing, const LabCrossCounts *counts,
                              const LabCrossMarks *marks, const char *name);

/* The texts of the sentences on an event. */
typedef struct
{
  const char *hits_id; /* Those of the report's parts */
  const char *chance_id;
  const char *event;
  const char *condition; /* If the event has one */
  LabShareForm form;
} LabEventWords;

void lab_events_say (LabReport *report, const LabCrossing *crossing, const LabCrossCounts *counts,
                     const LabCrossMarks *marks, LabEventWords words);

/* With the numbers that show it. The crossing must have its theory. */
void lab_events_say_independence (LabReport *report, const char *id, const LabCrossing *crossing,
                                  const LabCrossMarks *marks, LabShareForm form);

/* The event in the words of A and B: "Ill, given Positive". */
char *lab_events_dup_name (LabCrossEvent event, const char *a, const char *b);
