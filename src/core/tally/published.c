#include "core/tally/published.h"

LabBatch *
lab_published_dup_batch (LabPublished experiment, const char *source)
{
  static const guint64 counts[LAB_N_PUBLISHED][6] = {
    [LAB_PUBLISHED_WOLF_WHITE] = { 3246, 3449, 2897, 2841, 3635, 3932 },
    [LAB_PUBLISHED_WOLF_RED] = { 3407, 3631, 3176, 2916, 3448, 3422 },
    [LAB_PUBLISHED_LABBY] = { 53222, 52118, 52465, 52338, 52244, 53285 },
  };

  return lab_batch_new (source, G_N_ELEMENTS (counts[0]), counts[experiment], NULL);
}
