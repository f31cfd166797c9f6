/* The set-up of Odds. */
#pragma once

#include "setup/setup.h"

#define LAB_ODDS_MAX_COMPARED 4

typedef struct
{
  LabTail tail;
  gboolean has_target;
  gint64 target;
} LabOddsQuestion;

typedef struct
{
  LabSetup setup;
  GStrv expressions;
  LabOddsQuestion question;
} LabOddsSetup;

extern const LabSetupKind lab_odds_setup_kind;

static inline LabOddsSetup *
LAB_ODDS_SETUP (const LabSetup *setup)
{
  g_assert (setup->kind == &lab_odds_setup_kind);
  return (LabOddsSetup *) setup;
}

/* Copies the texts, which end with NULL. */
void lab_odds_setup_set_expressions (LabOddsSetup *self, const char *const *texts);

/* Rolls all its expressions, which must pass its check. NULL if one has a range. */
LabSource *lab_odds_setup_dup_source (const LabOddsSetup *self);
