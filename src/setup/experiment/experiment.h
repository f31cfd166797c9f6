/* The set-up of Experiment. It names kinds and holds numbers as they were typed, so it can have
 * flaws. Building it gives an experiment that is sure to work, or the first of those. */

#pragma once

#include "core/experiment/measures.h"
#include "core/experiment/rules.h"
#include "core/experiment/theory.h"
#include "setup/experiment/contents.h"
#include "setup/setup.h"

/* How a bag is shown and spoken of. It changes no chance. */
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
} LabObject;

#define LAB_N_OBJECTS (LAB_OBJECT_RANGE + 1)

typedef enum
{
  LAB_FORM_COIN,
  LAB_FORM_DIE,
  LAB_FORM_SPINNER,
  LAB_FORM_BAG,
  LAB_FORM_DECK,
} LabForm;

LabForm lab_object_get_form (LabObject object);

/* Whether a draw takes something out, which can then stay out. */
static inline gboolean
lab_object_holds_things (LabObject object)
{
  return lab_object_get_form (object) == LAB_FORM_BAG
         || lab_object_get_form (object) == LAB_FORM_DECK;
}

typedef struct
{
  GStrv after; /* The results of the stage before that pick it; NULL for all that pick no other */
  LabContents *contents;
} LabBagSetup;

typedef struct
{
  LabObject object;
  GArray *bags; /* Of LabBagSetup. The first stage has one, and the others at least one */
} LabStageSetup;

typedef struct
{
  LabSetup setup;
  guint n_stages;
  LabStageSetup stages[LAB_EXPERIMENT_MAX_STAGES];
  LabContents *colors; /* With the number of a colour for each weight */
  gboolean keeps_out;

  /* What a rule or a measure does not take is passed over. Nothing is NULL. */
  LabRuleId rule;
  guint64 draws;
  GStrv awaited;
  guint64 times;
  char *low; /* Empty for no limit */
  char *high;
  LabMeasureId measure;
  GStrv counted;

  LabTail tail;
  GStrv target;       /* A number, a name or some names in order. Empty for no question */
  LabMystery mystery; /* It is one draw from the first bag, whatever else is set */
} LabExperimentSetup;

extern const LabSetupKind lab_experiment_setup_kind;

static inline LabExperimentSetup *
LAB_EXPERIMENT_SETUP (const LabSetup *setup)
{
  g_assert (setup->kind == &lab_experiment_setup_kind);
  return (LabExperimentSetup *) setup;
}

static inline LabBagSetup *
lab_stage_setup_get_bag (const LabStageSetup *stage, guint index)
{
  return &g_array_index (stage->bags, LabBagSetup, index);
}

/* Takes the names and the contents. */
void lab_stage_setup_add_bag (LabStageSetup *stage, GStrv after, LabContents *contents);

/* New stages have no bag yet. */
void lab_experiment_setup_set_n_stages (LabExperimentSetup *self, guint n_stages);

/* Takes the contents, for the first stage. */
void lab_experiment_setup_take_bag (LabExperimentSetup *self, LabContents *contents);

/* The object of a trial's draw, from 0. */
static inline LabObject
lab_experiment_setup_get_object (const LabExperimentSetup *self, const LabExperiment *experiment,
                                 gsize draw)
{
  return self->stages[lab_experiment_find_stage (experiment, draw)].object;
}

/* Replaces a list of names with a copy of another, or with one name. NULL gives none. */
void lab_names_set (GStrv *field, GStrv names);
void lab_names_set_one (GStrv *field, const char *name);

/* Returns NULL if there is a flaw. The question is no part of it. */
LabExperiment *lab_experiment_setup_build (const LabExperimentSetup *self, LabFlaw *flaw);

/* Returns NULL if there is no question, or a flaw in it. */
LabQuestion *lab_experiment_setup_dup_question (const LabExperimentSetup *self,
                                                const LabExperiment *experiment, LabFlaw *flaw);

/* The rest is the text of the command's options, which files hold under the same keys. */

/* Reads one of the keys "then", "until" and "record". Each "then" adds a bag. */
gboolean lab_experiment_setup_read (LabExperimentSetup *self, const char *key, const char *text,
                                    LabFlaw *flaw);

GStrv lab_experiment_setup_dup_thens (const LabExperimentSetup *self);

/* Empty after a number of draws. */
char *lab_experiment_setup_dup_until (const LabExperimentSetup *self);
char *lab_experiment_setup_dup_record (const LabExperimentSetup *self);
