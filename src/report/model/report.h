/* A report is data: sentences, tables and charts, each under a stable id. The window, the terminal
 * and the exports all show the same one. Once it is shared it does not change, so any thread can
 * read it. */
#pragma once

#include "report/model/chart.h"

typedef enum
{
  LAB_TONE_PLAIN,
  LAB_TONE_GOOD,
  LAB_TONE_WARNING,
  LAB_TONE_BAD,
} LabTone;

/* Exactly one of sentence, table and chart is set. */
typedef struct
{
  const char *id;
  char *sentence;
  LabTone tone;
  LabTable *table;
  LabChart *chart;
  gboolean is_extra;  /* The text report leaves it out */
  gboolean is_theory; /* It gives the expected result away, and no chart shows it */
  gboolean is_detail; /* The window keeps this sentence under Details */
} LabPart;

typedef struct LabReport LabReport;

LabReport *lab_report_new (void);
LabReport *lab_report_ref (LabReport *report);
void lab_report_unref (LabReport *report);

/* These return the new part, which the report owns, as it does the table and the chart. */
LabPart *lab_report_say (LabReport *report, const char *id, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
LabPart *lab_report_add_table (LabReport *report, LabTable *table);
LabPart *lab_report_add_chart (LabReport *report, LabChart *chart);

/* Adds just the tab of a chart, whose page makes the report again when that is chosen. The report
 * must have a chart already. */
void lab_report_offer_chart (LabReport *report, const char *id, const char *tab);

void lab_report_hide_theory (LabReport *report);

/* Takes out the sentence, the table and the chart of this id. */
void lab_report_remove (LabReport *report, const char *id);
void lab_report_remove_part (LabReport *report, guint index);
/* Whether a table has theory to show, even if that is hidden. */
gboolean lab_report_has_theory (const LabReport *report);

guint lab_report_get_n_parts (const LabReport *report);
const LabPart *lab_report_get_part (const LabReport *report, guint index);

/* These return NULL if there is no such part. An id of NULL finds the first of the kind. */
const LabPart *lab_report_find_sentence (const LabReport *report, const char *id);
const LabTable *lab_report_find_table (const LabReport *report, const char *id);
const LabChart *lab_report_find_chart (const LabReport *report, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabReport, lab_report_unref)
