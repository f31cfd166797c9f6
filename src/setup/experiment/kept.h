/* The theory of an earlier set-up, kept to be drawn beside the present one. It never changes. */

#pragma once

#include "core/exact/distribution.h"
#include "setup/keys.h"

#define LAB_KEPT_MAX_ROWS 2000

typedef struct
{
  char *name;
  gsize length;     /* At least 1 */
  LabValue *values; /* Rising numbers */
  double *chances;
} LabKept;

/* Leaves out values that are too rare to see. NULL if there are too many others. */
LabKept *lab_kept_new (const char *name, const LabDistribution *distribution);
LabKept *lab_kept_ref (LabKept *kept);
void lab_kept_unref (LabKept *kept);

void lab_kept_encode (const LabKept *kept, LabKeys *keys);

/* NULL if there is none, or a bad one. */
LabKept *lab_kept_decode (LabKeys *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabKept, lab_kept_unref)
