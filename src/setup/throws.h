/* The set-up of a step in which pupils tally real throws, as on Fair Die?. */
#pragma once

#include "core/tally/tally.h"
#include "setup/setup.h"

#define LAB_THROWS_MAX_OUTCOMES 30
#define LAB_THROWS_MAX_COUNT 1000000 /* Of one outcome, in one file */

typedef struct
{
  LabSetup setup;
  char *bag; /* The outcomes, with their weights in theory */
  guint64 counts[LAB_THROWS_MAX_OUTCOMES];
} LabThrowsSetup;

extern const LabSetupKind lab_throws_setup_kind;

static inline LabThrowsSetup *
LAB_THROWS_SETUP (const LabSetup *setup)
{
  g_assert (setup->kind == &lab_throws_setup_kind);
  return (LabThrowsSetup *) setup;
}

/* NULL if the bag is none, or has too few outcomes or too many. */
LabTally *lab_throws_setup_dup_tally (const LabThrowsSetup *self);
