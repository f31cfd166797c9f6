#include "core/engine/machine-private.h"

#include <string.h>

#include "core/experiment/measures.h"
#include "core/experiment/sequence.h"

static void
make_groups (LabMachine *machine)
{
  const LabExperiment *experiment = machine->experiment;
  const LabBag *bag = machine->bag;
  g_autofree guint *likeness = lab_experiment_dup_likeness (experiment);
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean compares = lab_experiment_compares_draws (experiment);
  guint64 divisor = lab_bag_find_divisor (bag);

  machine->total = bag->total / divisor;
  machine->groups = g_new (LabGroup, bag->length);
  machine->group_of = g_new (guint, bag->length);
  for (guint entry = 0; entry < bag->length; entry++)
    {
      guint64 weight = bag->weights[entry] / divisor;
      g_autofree char *key = g_strdup_printf (
          "%u %" G_GUINT64_FORMAT,
          machine->flags & LAB_MACHINE_MERGES ? likeness[bag->kinds[entry]] : entry,
          compares ? weight : 0);
      LabGroup *group = g_hash_table_lookup (found, key);

      machine->group_of[entry] = LAB_NO_KIND;
      if (weight == 0)
        continue;
      if (group == NULL)
        {
          group = &machine->groups[machine->n_groups++];
          *group = (LabGroup){ entry, 1, weight };
          g_hash_table_insert (found, g_steal_pointer (&key), group);
        }
      else if (compares)
        group->n_kinds++;
      else
        group->weight += weight;
      machine->group_of[entry] = group - machine->groups;
    }
}

LabMachine *
lab_machine_new (const LabExperiment *experiment, const LabBag *bag, LabMachineFlags flags)
{
  const LabSequence *sequence = experiment->sequence;
  LabMachine *machine = g_new0 (LabMachine, 1);
  LabSees sees =
      experiment->rule->sees | (flags & LAB_MACHINE_FORGETS ? 0 : experiment->measure->sees);

  /* A bag of a sequence may look at the draws before it, as a measure would. */
  if (sequence != NULL)
    sees |= (sequence->link != LAB_LINK_BESIDE ? LAB_SEES_NEIGHBOR : 0)
            | (sequence->link == LAB_LINK_PASSES || sequence->bags->keeps_out ? LAB_SEES_TIMES : 0);
  *machine = (LabMachine){ experiment, bag, flags, .sees = sees };
  make_groups (machine);
  if (sequence != NULL)
    machine->total = sequence->common;
  machine->most_times = bag->keeps_out || sees & (LAB_SEES_TIMES | LAB_SEES_RANK)
                            ? G_MAXUINT32
                            : (sees & LAB_SEES_REPEAT) != 0;
  machine->most_draws = !(flags & LAB_MACHINE_LOOPS) ? G_MAXUINT32
                        : sees & LAB_SEES_PLACE      ? bag->length
                                                     : 0;
  machine->start = g_new0 (LabState, 1);
  machine->start->memory.value = experiment->measure->start;
  machine->next = g_malloc (sizeof (LabState) + (bag->length + 1) * sizeof (LabPile));
  return machine;
}

void
lab_machine_free (LabMachine *machine)
{
  g_free (machine->groups);
  g_free (machine->group_of);
  g_free (machine->start);
  g_free (machine->next);
  g_free (machine);
}

guint64
lab_machine_weigh (const LabMachine *machine, const LabState *state)
{
  const LabSequence *sequence = machine->experiment->sequence;

  if (sequence != NULL && sequence->link != LAB_LINK_CHAIN)
    return lab_sequence_weigh_all (sequence, (LabTurn){ state->n_draws });
  return machine->total - (machine->bag->keeps_out ? state->n_draws : 0);
}

LabDraw
lab_machine_get_draw (const LabMachine *machine, guint group)
{
  return lab_experiment_complete_draw (
      machine->experiment,
      (LabDraw){ machine->bag, machine->bag->kinds[machine->groups[group].entry] });
}

gint64
lab_machine_get_gain (const LabMachine *machine, guint group)
{
  const LabExperiment *experiment = machine->experiment;
  LabMemory memory = { experiment->measure->start };

  experiment->measure->step (experiment, &memory, lab_machine_get_draw (machine, group), 1);
  return memory.value;
}

static gboolean
is_before (LabPile a, LabPile b)
{
  return a.group != b.group ? a.group < b.group : a.times < b.times;
}

/* Copies the piles, with the drawn kind moved up to the next. */
static void
follow_piles (const LabMachine *machine, const LabState *state, LabState *next, LabPile draw)
{
  LabPile raised = { draw.group, 1, draw.times + 1 };
  const LabPile *pile = state->piles;
  const LabPile *end = pile + state->n_piles;
  LabPile *copy = next->piles;

  if (draw.times < machine->most_times)
    {
      for (; pile < end && is_before (*pile, raised); pile++)
        {
          *copy = *pile;
          copy->n_kinds -= !is_before (*pile, draw);
          copy += copy->n_kinds > 0;
        }
      if (pile < end && !is_before (raised, *pile))
        raised.n_kinds += pile++->n_kinds;
      *copy++ = raised;
    }
  while (pile < end)
    *copy++ = *pile++;
  next->n_piles = copy - next->piles;
}

static LabValue
finish_by_rank (const LabMachine *machine, const LabState *state)
{
  g_autofree LabHeap *heaps = g_new (LabHeap, state->n_piles);

  for (guint i = 0; i < state->n_piles; i++)
    {
      guint kind = lab_machine_get_draw (machine, state->piles[i].group).kind;

      heaps[i] = (LabHeap){ machine->experiment->kinds.numbers[kind], kind, state->piles[i].times };
    }
  return lab_measure_take_heaps (machine->experiment, heaps, state->n_piles);
}

/* The pile is one kind of a group that had come so many times before. */
static const LabState *
follow (LabMachine *machine, const LabState *state, LabPile pile, gboolean is_like_last)
{
  const LabExperiment *experiment = machine->experiment;
  const LabMeasure *measure = machine->flags & LAB_MACHINE_FORGETS ? NULL : experiment->measure;
  LabDraw draw = lab_machine_get_draw (machine, pile.group);
  LabState *next = machine->next;

  draw.index = state->n_draws;
  draw.n_before = pile.times;
  draw.is_like_last = is_like_last;
  *next = *state;
  follow_piles (machine, state, next, pile);
  if (measure != NULL && !(measure->sees & LAB_SEES_RANK))
    measure->step (experiment, &next->memory, draw, 1);
  if (measure != NULL && machine->flags & LAB_MACHINE_HALVES)
    next->memory.value %= measure->sees & LAB_SEES_NUMBER ? 2 * experiment->kinds.unit : 2;
  if (lab_experiment_step (experiment, experiment->rule, &next->watch, draw))
    {
      LabValue value = measure == NULL ? lab_value_whole (0)
                       : measure->sees & LAB_SEES_RANK
                           ? finish_by_rank (machine, next)
                           : lab_experiment_finish (experiment, measure, next->memory, draw);

      *next = (LabState){ value.divisor, { value.number }, .is_over = TRUE };
      return next;
    }
  if (machine->sees & LAB_SEES_NEIGHBOR)
    next->last = (LabPile){ pile.group, 1, MIN (pile.times + 1, machine->most_times) };
  next->n_draws += next->n_draws < machine->most_draws;
  return next;
}

/* Of one kind of a pile. A chain's bags are brought to one total. */
static guint64
weigh_each (const LabMachine *machine, const LabState *state, LabPile pile)
{
  const LabSequence *sequence = machine->experiment->sequence;
  LabTurn turn = { state->n_draws, LAB_NO_KIND };
  guint64 weight;

  if (sequence == NULL)
    return machine->groups[pile.group].weight - (machine->bag->keeps_out ? pile.times : 0);
  if (state->last.n_kinds > 0)
    turn.last = lab_machine_get_draw (machine, state->last.group).kind;
  weight = lab_sequence_weigh (sequence, turn, lab_machine_get_draw (machine, pile.group).kind,
                               pile.times);
  return sequence->link == LAB_LINK_CHAIN
             ? weight * (sequence->common / lab_sequence_weigh_all (sequence, turn))
             : weight;
}

static void
move_pile (LabMachine *machine, const LabState *state, LabPile pile, LabMoveFunc func,
           gpointer data)
{
  guint64 each = weigh_each (machine, state, pile);
  guint n_like_last =
      state->last.n_kinds > 0 && state->last.group == pile.group && state->last.times == pile.times;

  if (each > 0 && n_like_last > 0)
    func (data, pile.group, each, follow (machine, state, pile, TRUE));
  if (each > 0 && pile.n_kinds > n_like_last)
    func (data, pile.group, each * (pile.n_kinds - n_like_last),
          follow (machine, state, pile, FALSE));
}

void
lab_machine_move (LabMachine *machine, const LabState *state, LabMoveFunc func, gpointer data)
{
  const LabPile *pile = state->piles;

  for (guint group = 0; group < machine->n_groups; group++)
    {
      LabPile unseen = { group, machine->groups[group].n_kinds, 0 };

      for (; pile < state->piles + state->n_piles && pile->group == group; pile++)
        {
          unseen.n_kinds -= pile->n_kinds;
          move_pile (machine, state, *pile, func, data);
        }
      move_pile (machine, state, unseen, func, data);
    }
}

gsize
lab_state_get_size (const LabState *state)
{
  return sizeof *state + state->n_piles * sizeof (LabPile);
}

static guint
hash_state (gconstpointer state)
{
  gsize size = lab_state_get_size (state);
  guint64 hash = 0;

  for (gsize offset = 0; offset < size; offset += sizeof (guint64))
    {
      guint64 word;

      memcpy (&word, (const char *) state + offset, sizeof word);
      hash = (hash + word) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
      hash ^= hash >> 32;
    }
  return (guint) hash;
}

static gboolean
are_equal (gconstpointer a, gconstpointer b)
{
  return lab_state_get_size (a) == lab_state_get_size (b)
         && memcmp (a, b, lab_state_get_size (a)) == 0;
}

GHashTable *
lab_states_new (GDestroyNotify free_state, GDestroyNotify free_value)
{
  return g_hash_table_new_full (hash_state, are_equal, free_state, free_value);
}

static void
free_weighed (gpointer data)
{
  mpz_clear (((LabWeighedState *) data)->weight);
  g_free (data);
}

GHashTable *
lab_weighed_states_new (void)
{
  return lab_states_new (g_free, free_weighed);
}

mpz_ptr
lab_weighed_states_find (GHashTable *states, const LabState *state)
{
  LabWeighedState *found = g_hash_table_lookup (states, state);

  if (found == NULL)
    {
      found = g_new (LabWeighedState, 1);
      found->state = g_memdup2 (state, lab_state_get_size (state));
      mpz_init (found->weight);
      g_hash_table_insert (states, found->state, found);
    }
  return found->weight;
}
