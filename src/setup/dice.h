/* The set-ups of Dice and Pair. */
#pragma once

#include "setup/setup.h"

typedef struct
{
  LabSetup setup;
  guint n_dice; /* Its kind decides this */
  guint64 sides;
  guint64 face; /* The one that the trend follows, or 0 for the highest */
} LabDiceSetup;

extern const LabSetupKind lab_dice_setup_kind;
extern const LabSetupKind lab_pair_setup_kind;

static inline LabDiceSetup *
LAB_DICE_SETUP (const LabSetup *setup)
{
  g_assert (setup->kind == &lab_dice_setup_kind || setup->kind == &lab_pair_setup_kind);
  return (LabDiceSetup *) setup;
}

/* Only for a set-up that passes its check. */
LabSource *lab_dice_setup_dup_source (const LabDiceSetup *self);

static inline guint64
lab_dice_setup_get_face (const LabDiceSetup *self)
{
  return self->face != 0 ? self->face : self->sides;
}
