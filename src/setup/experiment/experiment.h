/* The set-up of Experiment. It names kinds and holds numbers as they were typed, so it can have
 * flaws. Building it gives an experiment that is sure to work, or the first of those. */

#pragma once

#include "core/engine/theory.h"
#include "core/experiment/measurement.h"
#include "core/experiment/rules.h"
#include "setup/experiment/contents.h"
#include "setup/experiment/kept.h"
#include "setup/setup.h"

/* How a bag is shown and spoken of. It changes no chance. */
typedef enum
{
  LAB_OBJECT_COIN,
  LAB_OBJECT_DIE,
  LAB_OBJECT_SPINNER,
  LAB_OBJECT_BAG,
  LAB_OBJECT_DECK, /* Its 52 cards, and then the same told apart less finely */
  LAB_OBJECT_SUITS,
  LAB_OBJECT_COLORS,
  LAB_OBJECT_RANKS,
  LAB_OBJECT_RANGE,
  LAB_OBJECT_MEASUREMENT, /* These two do change the chances, and stand alone */
  LAB_OBJECT_GROUPS,
} LabObject;

#define LAB_N_OBJECTS (LAB_OBJECT_GROUPS + 1)

typedef enum
{
  LAB_FORM_COIN,
  LAB_FORM_DIE,
  LAB_FORM_SPINNER,
  LAB_FORM_BAG,
  LAB_FORM_DECK,
  LAB_FORM_SCALE, /* Dots along a number line */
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
  GArray *bags; /* Of LabBagSetup. More than one only where the result before picks one */
} LabStageSetup;

typedef struct
{
  LabSetup setup;
  guint n_stages;
  LabStageSetup stages[LAB_EXPERIMENT_MAX_OBJECTS];
  LabLink link; /* Of all stages past the first. Where it goes by the result before, there is one */
  LabContents *colors; /* With the number of a colour for each weight */
  GStrv labels;        /* Names, each followed by what is written on it in a picture; or NULL */
  gboolean keeps_out;

  /* Of a measurement, which passes its bag over. */
  LabCurve curve;
  char *parameters[2];
  char *unit;

  /* Of two groups. The first one is the bag. */
  LabContents *versus;
  GStrv group_names; /* Both, or none */

  /* What a rule or a measure does not take is passed over. Nothing is NULL. */
  LabRuleId rule;
  guint64 draws;
  GStrv awaited;
  guint64 times;
  char *low; /* Empty for no limit */
  char *high;
  LabMeasureId measure;
  GStrv counted;

  GStrv pays;  /* Each is a value, an equals sign and an amount. Empty for no payoffs */
  char *stake; /* What is taken off each amount. It may be empty */

  LabAsk ask;
  /* A number, a name or some names in order; or two ends; or for one of several, the text of each.
   * Empty for no question, unless that is about even or odd. */
  GStrv target;

  /* With sides, these take the place of that question. */
  LabSides sides;
  gboolean is_test; /* The tails are where the set-up, as a claim, is rejected */
  char *observed;   /* For that. It may be empty */
  char *level;      /* A percentage or a probability */

  LabKept *kept;      /* A theory to compare with, or NULL */
  LabMystery mystery; /* It is one draw from the first bag, whatever else is set */
  GBytes *drawn;      /* If that is sealed, its results as rows of the bag, in guint16 */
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

/* FALSE for a measurement and for two groups, which take no other object, rule or payoff. */
static inline gboolean
lab_experiment_setup_has_bags (const LabExperimentSetup *self)
{
  return lab_object_get_form (self->stages->object) != LAB_FORM_SCALE;
}

static inline gboolean
lab_experiment_setup_is_test (const LabExperimentSetup *self)
{
  return self->is_test && self->sides != LAB_SIDES_NONE && self->sides != LAB_SIDES_MIDDLE;
}

/* The object of a trial's draw, from 0. */
static inline LabObject
lab_experiment_setup_get_object (const LabExperimentSetup *self, const LabExperiment *experiment,
                                 gsize draw)
{
  return self->stages[lab_experiment_find_object (experiment, draw)].object;
}

/* Whether the result before picks the second stage's bag. */
static inline gboolean
lab_experiment_setup_has_picks (const LabExperimentSetup *self)
{
  return self->n_stages > 1 && (self->link == LAB_LINK_CHAIN || self->link == LAB_LINK_PICKS);
}

/* The stage whose draws can be kept out, and which is the first to be measured. */
static inline guint
lab_experiment_setup_get_main (const LabExperimentSetup *self)
{
  return self->n_stages > 1 && self->link == LAB_LINK_PICKS;
}

/* How many draws a stage makes, or 0 if a rule decides. */
guint64 lab_experiment_setup_count_draws (const LabExperimentSetup *self, guint stage);

/* Replaces a list of names with a copy of another, or with one name. NULL gives none. */
void lab_names_set (GStrv *field, GStrv names);
void lab_names_set_one (GStrv *field, const char *name);

/* Returns NULL if there is a flaw. The question is no part of it. */
LabExperiment *lab_experiment_setup_build (const LabExperimentSetup *self, LabFlaw *flaw);

/* Returns NULL if there is no question, or a flaw in it. */
LabQuestion *lab_experiment_setup_dup_question (const LabExperimentSetup *self,
                                                const LabExperiment *experiment, LabFlaw *flaw);

/* A percentage or a probability, above 0 and below 1. */
gboolean lab_level_read (const char *text, LabValue *level, LabFlaw *flaw);

/* The text that names a row of the values that an experiment pays for; NULL past those. */
char *lab_payoffs_dup_value (const LabExperiment *experiment, gsize row);

/* The one of the set-up's pays that names that row, or past the rows the rest; or NULL. */
const char *lab_payoffs_find_text (const LabExperiment *experiment, const LabExperimentSetup *setup,
                                   gsize row);

/* The words for each LabAsk, which are also the command's options. They end with NULL. */
extern const char *const lab_ask_words[];

/* The same for each LabSides before the colon of "cut". */
extern const char *const lab_sides_words[];

/* The rest is the text of the command's options, which files hold under the same keys. */

/* Reads one of the keys "then", "next", "and", "pass-on", "until", "record", "normal", "uniform",
 * "versus" and "cut". Each of the first three adds a bag, and "pass-on" needs no text. */
gboolean lab_experiment_setup_read (LabExperimentSetup *self, const char *key, const char *text,
                                    LabFlaw *flaw);

/* The key of the bags past the first, and their texts. */
const char *lab_experiment_setup_get_link_key (const LabExperimentSetup *self);
GStrv lab_experiment_setup_dup_links (const LabExperimentSetup *self);

/* Empty after a number of draws. */
char *lab_experiment_setup_dup_until (const LabExperimentSetup *self);
char *lab_experiment_setup_dup_record (const LabExperimentSetup *self);
