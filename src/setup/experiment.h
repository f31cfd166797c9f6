/* The set-up of Experiment. Its bags, rule and measure are the texts of the command's options,
 * which the window writes too. No text is NULL. */

#pragma once

#include "core/experiment/theory.h"
#include "setup/flaw.h"
#include "setup/setup.h"

/* How a bag is drawn on screen and named in sentences. It changes no chance. */
typedef enum
{
  LAB_OBJECT_COIN,
  LAB_OBJECT_DIE,
  LAB_OBJECT_SPINNER,
  LAB_OBJECT_BAG,
  LAB_OBJECT_SUITS,
  LAB_OBJECT_COLORS,
  LAB_OBJECT_RANKS,
  LAB_OBJECT_RANGE,
  LAB_N_OBJECTS
} LabObject;

static inline gboolean
lab_object_is_deck (LabObject object)
{
  return object >= LAB_OBJECT_SUITS && object <= LAB_OBJECT_RANKS;
}

/* A mystery is one draw from the first bag, whatever else is set. */
typedef enum
{
  LAB_MYSTERY_OFF,
  LAB_MYSTERY_HIDDEN,
  LAB_MYSTERY_REVEALED,
} LabMystery;

typedef struct
{
  LabSetup setup;
  LabObject object;
  char *bag;
  LabObject second_object;
  GStrv thens;  /* Each is RESULT=BAG; none for one stage */
  char *colors; /* Written as a bag, with the number of a colour for the weight */
  gboolean keeps_out;
  guint64 draws;
  char *until; /* Empty to stop after the draws */
  char *record;
  LabTail tail;
  char *target; /* Empty for no question */
  LabMystery mystery;

} LabExperimentSetup;

extern const LabSetupKind lab_experiment_setup_kind;

static inline LabExperimentSetup *
LAB_EXPERIMENT_SETUP (const LabSetup *setup)
{
  g_assert (setup->kind == &lab_experiment_setup_kind);
  return (LabExperimentSetup *) setup;
}

/* The first words of the rules and the measures, by their enums, and then NULL. */
extern const char *const lab_experiment_rule_words[];
extern const char *const lab_experiment_measure_words[];

/* The object of the bags that the rule and the measure apply to. */
LabObject lab_experiment_setup_get_drawn_object (const LabExperimentSetup *self);

/* Returns NULL if there is a flaw. The question is no part of it. */
LabExperiment *lab_experiment_setup_build (const LabExperimentSetup *self, LabFlaw *flaw);

/* Returns NULL if there is no question, or a flaw in it. */
LabQuestion *lab_experiment_setup_dup_question (const LabExperimentSetup *self,
                                                const LabExperiment *experiment, LabFlaw *flaw);
