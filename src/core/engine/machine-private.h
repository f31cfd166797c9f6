/* The trials from one bag, or from a sequence of them, as states and moves. A state is what is left
 * in the bag, and what the rule and the measure remember. The exact methods and the look-up tables
 * all walk these. The results in order are no measure here, because no two of their states would be
 * equal. */

#pragma once

#include <gmp.h>

#include "core/experiment/experiment.h"

typedef enum
{
  /* Kinds that nothing tells apart become one group, and a state only knows how many of them came
   * how often. Otherwise a state has one move for each entry that is present, in order. */
  LAB_MACHINE_MERGES = 1 << 0,
  /* States do not count the draws, so they can come round again. For putting back until a rule
   * holds.
   */
  LAB_MACHINE_LOOPS = 1 << 1,
  /* States do not remember the measure. */
  LAB_MACHINE_FORGETS = 1 << 2,

  /* States remember a sum only up to multiples of 2. */
  LAB_MACHINE_HALVES = 1 << 3,
} LabMachineFlags;

/* Interchangeable kinds. If no draws are compared, all that are alike count as one kind. */
typedef struct
{
  guint entry; /* The first of them */
  guint n_kinds;
  guint64 weight; /* Of each */
} LabGroup;

/* So many kinds of a group came so often. */
typedef struct
{
  guint16 group;
  guint16 n_kinds;
  guint32 times;
} LabPile;

/* It has no padding, so equal states have equal bytes. */
typedef struct
{
  gint64 watch;     /* The rule's memory; once it is over, the value's divisor */
  LabMemory memory; /* The measure's; once it is over, its value is the value's number */
  LabPile last;     /* If the measure or the next bag depends on it */
  guint32 n_draws;
  guint16 is_over;
  guint16 n_piles;
  LabPile piles[]; /* Rising by group and times */
} LabState;

typedef struct
{
  const LabExperiment *experiment;
  const LabBag *bag;
  LabMachineFlags flags;
  guint64 total; /* Of the groups' weights */
  guint n_groups;
  LabGroup *groups;
  guint *group_of; /* By entry; LAB_NO_KIND if its weight is 0 */
  LabState *start;

  LabSees sees;       /* Of the rule, and of the measure unless that is forgotten */
  guint32 most_times; /* A kind that came more often than this is no different */
  guint32 most_draws;
  LabState *next;
} LabMachine;

/* The state is valid during the call. The weight is above 0, out of lab_machine_weigh(). */
typedef void (*LabMoveFunc) (gpointer data, guint group, guint64 weight, const LabState *next);

LabMachine *lab_machine_new (const LabExperiment *experiment, const LabBag *bag,
                             LabMachineFlags flags);
void lab_machine_free (LabMachine *machine);

/* The weight of all that can be drawn in a state. */
guint64 lab_machine_weigh (const LabMachine *machine, const LabState *state);

/* A group's draw, as if it were a trial's first. */
LabDraw lab_machine_get_draw (const LabMachine *machine, guint group);

/* The measure's memory after that draw. For a sum, it is what any draw of the group adds. */
gint64 lab_machine_get_gain (const LabMachine *machine, guint group);

void lab_machine_move (LabMachine *machine, const LabState *state, LabMoveFunc func, gpointer data);

gsize lab_state_get_size (const LabState *state);

static inline LabValue
lab_state_get_value (const LabState *state)
{
  return (LabValue){ state->memory.value, state->watch };
}

/* A hash table whose keys are states. */
GHashTable *lab_states_new (GDestroyNotify free_state, GDestroyNotify free_value);

/* States with whole weights. */
typedef struct
{
  mpz_t weight;
  LabState *state;
} LabWeighedState;

GHashTable *lab_weighed_states_new (void);

/* Gives the state's weight in the table, which is 0 at first. */
mpz_ptr lab_weighed_states_find (GHashTable *states, const LabState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabMachine, lab_machine_free)
