/* The theory of an earlier set-up, kept to be drawn beside the present one. It never changes. */

#pragma once

#include "core/engine/theory.h"
#include "core/experiment/measurement.h"
#include "setup/keys.h"

#define LAB_KEPT_MAX_ROWS 4000

typedef struct
{
  char *name;
  gsize length;     /* 0 if it is a law */
  LabValue *values; /* Rising numbers */
  double *chances;
  LabMeasurement law;
} LabKept;

/* Leaves out values that are too rare to matter. NULL if there are too many others, or if the
 * theory is not known. */
LabKept *lab_kept_new (const char *name, const LabTheory *theory);
LabKept *lab_kept_ref (LabKept *kept);
void lab_kept_unref (LabKept *kept);

/* The chance of the values from one up to, but not with, another. */
double lab_kept_weigh (const LabKept *kept, LabValue from, LabValue end);

/* The chance of those that a question about bounds holds for. */
double lab_kept_answer (const LabKept *kept, const LabQuestion *question);

/* The lowest or the highest that can be seen in a chart. */
double lab_kept_find_end (const LabKept *kept, gboolean is_high);

void lab_kept_encode (const LabKept *kept, LabKeys *keys);

/* NULL if there is none, or a bad one. */
LabKept *lab_kept_decode (LabKeys *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabKept, lab_kept_unref)
