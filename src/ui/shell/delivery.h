/* One part of a report on its way to a file or the clipboard. */
#pragma once

#include "report/model/report.h"
#include "ui/kit/job.h"

typedef struct
{
  LabReport *report;
  const LabPart *part;
  char *ending; /* csv, png, svg or pdf; for the clipboard, empty or "image" */
  char *path;   /* To be set unless it is for the clipboard */

  /* Set by lab_delivery_run() */
  char *text;
  GBytes *image; /* A PNG */
  GError *error;
} LabDelivery;

/* Returns NULL if the report has no part that fits the id and the ending. */
LabDelivery *lab_delivery_new (LabReport *report, const char *id, const char *ending);
void lab_delivery_free (LabDelivery *delivery);

/* In bytes; 0 for a chart, which is always small. */
guint64 lab_delivery_estimate_size (const LabDelivery *delivery);

/* Blocks, so it is for a job. */
void lab_delivery_run (LabDelivery *delivery, const LabProgress *progress);

char *lab_delivery_dup_outcome (const LabDelivery *delivery);
