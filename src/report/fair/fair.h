/* The report on real results, held against a fair die or a model. */
#pragma once

#include "core/tally/published.h"
#include "core/tally/tally.h"
#include "report/model/report.h"

typedef struct
{
  const GArray *verdicts; /* From lab_fair_judge(). Without them, the report has no p-value */
  guint face;             /* The one that the groups and the trend follow; 0 for the last */
  const char *reading; /* A report on a file starts with it; one without has the tally's name in its
                          summary */
  gboolean hides_theory;
  gboolean is_being_judged;
  double level; /* Of the margins; 0 for a report without them */
} LabFairView;

/* Gives a LabFairness for each group, and then that of their pool. It can take seconds. */
GArray *lab_fair_judge (const LabTally *tally, const LabProgress *progress);

/* Tables: faces, summary, groups, group-shares, scatter, trend, margins. Charts: faces, scatter,
 * trend, margins. */
LabReport *lab_fair_report_new (const LabTally *tally, LabFairView view);

/* For a step of a lesson. Tables: faces, counts. Chart: faces. */
LabReport *lab_fair_report_new_of_throws (const LabTally *tally);

char *lab_fair_dup_model_name (const LabModel *model);
char *lab_fair_explain_no_model (void);
char *lab_fair_dup_face (const LabTally *tally, guint face);
/* So many rolls, or results. */
char *lab_fair_describe_size (const LabTally *tally, guint64 n_rolls);

/* An experiment's name, with its credit. */
const char *lab_fair_name_published (LabPublished experiment);

/* What the files of this report share. */
LabCell lab_fair_make_face (const LabTally *tally, guint face);
LabCell lab_fair_make_verdict (LabVerdict verdict);
void lab_fair_add_groups (LabReport *report, const LabTally *tally, LabFairView view);
void lab_fair_add_trend (LabReport *report, const LabTally *tally, guint face);
void lab_fair_add_margins (LabReport *report, const LabTally *tally, guint face, double level);
