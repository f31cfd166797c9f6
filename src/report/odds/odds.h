/* The report on the exact odds of one to four expressions. */
#pragma once

#include "core/trials/simulation.h"
#include "report/model/report.h"

#define LAB_ODDS_MAX_COMPARED 4

typedef struct
{
  guint n_distributions; /* With none, the report is empty */
  LabDistribution *distributions[LAB_ODDS_MAX_COMPARED];
  LabSimulation *simulation; /* Of the first, or NULL */
  LabTail tail;
  gboolean has_target;
  gint64 target;
} LabOdds;

/* Sentences: heading, reading, simulation, answer, figures, table-title. Tables: summary and
 * distribution, which are of the first expression, and comparison, if there are several. Chart:
 * odds. */
LabReport *lab_odds_report_new (const LabOdds *odds);

/* What the files of this report share. */

const char *lab_odds_name_tail (LabTail tail);
char *lab_odds_dup_name (const LabDistribution *distribution);
/* The same, to stand inside a sentence. */
char *lab_odds_dup_inline_name (const LabDistribution *distribution);

void lab_odds_say_answer (LabReport *report, const LabOdds *odds);

/* Adds the table of all the expressions, and returns a chart of it. */
LabChart *lab_odds_add_comparison (LabReport *report, const LabOdds *odds, const char *title);
