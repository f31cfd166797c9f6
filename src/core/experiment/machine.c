#include "core/experiment/machine-private.h"

#include <string.h>

static void
make_groups (LabMachine *machine)
{
  const LabExperiment *experiment = machine->experiment;
  const LabBag *bag = machine->bag;
  g_autofree guint *likeness = lab_experiment_dup_likeness (experiment);
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean compares = lab_experiment_compares_draws (experiment);
  guint64 divisor = lab_bag_find_divisor (bag, experiment->keeps_out);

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
  LabMachine *machine = g_new0 (LabMachine, 1);
  LabMeasure measure = flags & LAB_MACHINE_FORGETS ? LAB_MEASURE_DRAWS : experiment->measure;

  *machine = (LabMachine){ experiment, bag, flags, .n_present = lab_bag_count_present (bag) };
  make_groups (machine);

  if (experiment->keeps_out || measure == LAB_MEASURE_MOST)
    machine->most_times = G_MAXUINT32;
  else
    machine->most_times = experiment->rule == LAB_RULE_ALL || experiment->rule == LAB_RULE_REPEAT
                          || measure == LAB_MEASURE_KINDS;
  machine->most_draws = !(flags & LAB_MACHINE_LOOPS)   ? G_MAXUINT32
                        : measure == LAB_MEASURE_PLACE ? bag->length
                                                       : 0;

  machine->start = g_new0 (LabState, 1);
  machine->start->memory = measure == LAB_MEASURE_HIGHEST  ? G_MININT64
                           : measure == LAB_MEASURE_LOWEST ? G_MAXINT64
                                                           : 0;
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
  return machine->total - (machine->experiment->keeps_out ? state->n_draws : 0);
}

static guint
get_kind (const LabMachine *machine, guint group)
{
  return machine->bag->kinds[machine->groups[group].entry];
}

gint64
lab_machine_get_gain (const LabMachine *machine, guint group)
{
  const LabExperiment *experiment = machine->experiment;

  if (experiment->measure == LAB_MEASURE_DRAWS)
    return 1;
  if (experiment->measure == LAB_MEASURE_COUNT)
    return experiment->is_counted[get_kind (machine, group)];
  return experiment->kinds.numbers[get_kind (machine, group)];
}

/* In these, the draw is one kind of a group that had come so many times before. */

static gboolean
follow_rule (const LabMachine *machine, LabState *state, LabPile draw)
{
  const LabExperiment *experiment = machine->experiment;
  guint kind = get_kind (machine, draw.group);

  switch (experiment->rule)
    {
    case LAB_RULE_DRAWS:
      return state->n_draws + 1 == experiment->times;
    case LAB_RULE_GOT:
      state->watch += kind == experiment->awaited[0];
      return state->watch == experiment->times;
    case LAB_RULE_PATTERN:
      state->watch = lab_experiment_match (experiment, state->watch, kind);
      return state->watch == experiment->times;
    case LAB_RULE_ALL:
      state->watch += draw.times == 0;
      return state->watch == machine->n_present;
    case LAB_RULE_REPEAT:
      return draw.times > 0;
    case LAB_RULE_TOTAL:
      state->watch += experiment->kinds.numbers[kind];
      return state->watch <= experiment->low || state->watch >= experiment->high;
    }
  g_assert_not_reached ();
}

static void
follow_measure (const LabMachine *machine, LabState *state, LabPile draw, gboolean is_like_last)
{
  const LabExperiment *experiment = machine->experiment;

  switch (experiment->measure)
    {
    case LAB_MEASURE_COUNT:
    case LAB_MEASURE_TOTAL:
    case LAB_MEASURE_MEAN:
      state->memory += lab_machine_get_gain (machine, draw.group);
      break;
    case LAB_MEASURE_HIGHEST:
      state->memory = MAX (state->memory, lab_machine_get_gain (machine, draw.group));
      break;
    case LAB_MEASURE_LOWEST:
      state->memory = MIN (state->memory, lab_machine_get_gain (machine, draw.group));
      break;
    case LAB_MEASURE_KINDS:
      state->memory += draw.times == 0;
      break;
    case LAB_MEASURE_MOST:
      state->memory = MAX (state->memory, draw.times + 1);
      break;
    case LAB_MEASURE_STREAK:
      if (experiment->is_counted != NULL)
        state->streak =
            experiment->is_counted[get_kind (machine, draw.group)] ? state->streak + 1 : 0;
      else
        {
          state->streak = is_like_last ? state->streak + 1 : 1;
          state->last = (LabPile){ draw.group, 1, MIN (draw.times + 1, machine->most_times) };
        }
      state->memory = MAX (state->memory, state->streak);
      break;
    case LAB_MEASURE_PLACE:
      state->memory += machine->groups[draw.group].entry == state->n_draws;
      break;
    case LAB_MEASURE_ORDER:
    case LAB_MEASURE_LAST:
    case LAB_MEASURE_DRAWS:
      break;
    }
}

static LabValue
find_value (const LabMachine *machine, const LabState *state, LabPile draw)
{
  const LabKinds *kinds = &machine->experiment->kinds;

  switch (machine->flags & LAB_MACHINE_FORGETS ? LAB_MEASURE_DRAWS : machine->experiment->measure)
    {
    case LAB_MEASURE_LAST:
      return lab_kinds_get_value (kinds, get_kind (machine, draw.group));
    case LAB_MEASURE_TOTAL:
    case LAB_MEASURE_HIGHEST:
    case LAB_MEASURE_LOWEST:
      return lab_value_fraction (state->memory, kinds->unit);
    case LAB_MEASURE_MEAN:
      return lab_value_fraction (state->memory, kinds->unit * (state->n_draws + 1));
    case LAB_MEASURE_DRAWS:
      return lab_value_whole (state->n_draws + 1);
    case LAB_MEASURE_ORDER:
    case LAB_MEASURE_COUNT:
    case LAB_MEASURE_KINDS:
    case LAB_MEASURE_MOST:
    case LAB_MEASURE_STREAK:
    case LAB_MEASURE_PLACE:
      return lab_value_whole (state->memory);
    }
  g_assert_not_reached ();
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

static const LabState *
follow (LabMachine *machine, const LabState *state, LabPile draw, gboolean is_like_last)
{
  LabState *next = machine->next;

  *next = *state;
  if (!(machine->flags & LAB_MACHINE_FORGETS))
    follow_measure (machine, next, draw, is_like_last);

  if (follow_rule (machine, next, draw)
      || (machine->experiment->keeps_out && lab_machine_weigh (machine, state) == 1))
    {
      LabValue value = find_value (machine, next, draw);

      *next = (LabState){ value.divisor, value.number, .is_over = TRUE };
      return next;
    }
  follow_piles (machine, state, next, draw);
  next->n_draws += next->n_draws < machine->most_draws;
  return next;
}

static void
move_pile (LabMachine *machine, const LabState *state, LabPile pile, LabMoveFunc func,
           gpointer data)
{
  guint64 each =
      machine->groups[pile.group].weight - (machine->experiment->keeps_out ? pile.times : 0);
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
