/* The reports on runs of one die and of a pair. Each keeps a reference to its run. */
#pragma once

#include "core/base/fairness.h"
#include "core/trials/dice.h"
#include "report/model/report.h"
#include "setup/lesson.h"

/* Tables: faces, summary, trend, log. Charts: faces, trend. The verdict may be NULL: judging after
 * every roll would call many fair runs unusual at some point. */
LabReport *lab_dice_report_new (const LabStep *step, LabRun *run, const LabFairness *verdict);
LabFairness lab_dice_judge (const LabRun *run, const LabProgress *progress);

const char *lab_pair_get_event_name (LabEvent event);

/* Tables: events, doubles, sums, summary, pairs, log. Charts: sums, doubles, pairs. */
LabReport *lab_pair_report_new (const LabStep *step, LabRun *run);

/* The total that a row of one of those charts stands for, or 0. */
guint lab_pair_find_total (const LabRun *run, const char *chart, guint64 row);

/* The columns of the table of events, whose rows go by LabEvent. */
enum
{
  LAB_EVENTS_NAME,
  LAB_EVENTS_COUNT,
  LAB_EVENTS_SHARE,
  LAB_EVENTS_EXPECTED,
  LAB_EVENTS_FRACTION,
  LAB_EVENTS_CONSECUTIVE,
  LAB_EVENTS_CONSECUTIVE_SHARE,
  LAB_EVENTS_LONGEST,
};

/* What the two share. */

/* Starts a report with the sentences "heading" and "latest". */
LabReport *lab_run_report_begin (const LabRun *run);
LabTable *lab_run_summary_new (const LabRun *run);
/* The first so many rolls, whether or not the run has counted them yet. */
LabTable *lab_run_log_new (LabRun *run, guint64 length);
LabTable *lab_run_log_step (const LabStep *step);
LabSource *lab_run_dup_source (const LabStep *step);

/* The columns of a table that is drawn as bars. */
enum
{
  LAB_BARS_COUNT = 1,
  LAB_BARS_SHARE,
  LAB_BARS_PROBABILITY,
  LAB_BARS_FRACTION,
  LAB_BARS_EXPECTED
};

/* The axis and the labels on the bars are both frequencies, or both relative ones. */
LabChart *lab_run_add_bars (LabReport *report, const LabRun *run, const LabTable *table,
                            gboolean shows_shares);
LabCell lab_run_make_expected (double count);

/* The latest roll with its number, to be spoken. */
char *lab_run_describe_latest (const LabRun *run);
