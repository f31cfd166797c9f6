#include "core/trials/pair.h"

LabPairShare
lab_pair_count_faces (const LabRun *run, guint first, guint second)
{
  LabValue outcome = lab_value_whole ((first - 1) * lab_dice_get_sides (run) + second);

  return (LabPairShare){
    lab_histogram_count (lab_run_get_histogram (run), LAB_TAIL_EXACTLY, outcome), 1
  };
}

static void
include (LabPairShare *share, const LabRun *run, guint first, guint second)
{
  share->count += lab_pair_count_faces (run, first, second).count;
  share->ways++;
}

LabPairShare
lab_pair_count_event (const LabRun *run, LabEvent event)
{
  guint sides = lab_dice_get_sides (run);
  LabPairShare share = { 0 };

  for (guint first = 1; first <= sides; first++)
    for (guint second = 1; second <= sides; second++)
      if (lab_event_mark (sides, first, second) & (1U << event))
        include (&share, run, first, second);
  return share;
}

LabPairShare
lab_pair_count_total (const LabRun *run, guint total)
{
  guint sides = lab_dice_get_sides (run);
  LabPairShare share = { 0 };

  for (guint first = 1; first <= sides && first < total; first++)
    if (total - first <= sides)
      include (&share, run, first, total - first);
  return share;
}
