#include "core/engine/lookup-private.h"

#include "core/base/philox.h"
#include "core/engine/machine-private.h"

/* A cell of a table is the number of a state, or this plus the number of a value. */
#define OVER 0x8000

#define MOST_STATES 8000
#define MOST_MOVES 60000
#define MOST_CELLS_A_STEP 32768
#define MOST_CELLS 400000
#define MOST_DRAWS_A_STEP 32

/* Some draws from one word. */
typedef struct
{
  guint column;
  guint n_before; /* The draws of the steps before it */
  guint n_draws;
  guint32 base; /* In how many ways they can come */
  gboolean can_end;
  gboolean can_go_on;
  guint first_state;
  guint16 *cells; /* A reference-counted box, by state and then by digit */
} Step;

struct LabLookup
{
  const LabPlan *plan;
  GArray *steps;
  GArray *values;
  gboolean loops;        /* Then the steps of the first word serve all further words too */
  gboolean counts_draws; /* Then a cell tells which draw of its step was the last */
};

typedef struct
{
  LabLookup *lookup;
  LabMachine *machine;
  GHashTable *numbers; /* Each state's cell, plus 1 */
  GPtrArray *states;
  GArray *moves;  /* A cell for each state and each number that one draw can give */
  GArray *starts; /* Where each state's moves start */
} Builder;

static guint16
number_state (Builder *builder, const LabState *state)
{
  guint cell = GPOINTER_TO_UINT (g_hash_table_lookup (builder->numbers, state));
  LabValue value = lab_state_get_value (state);
  LabState *copy;

  if (cell > 0)
    return cell - 1;

  copy = g_memdup2 (state, lab_state_get_size (state));
  cell = state->is_over ? OVER + builder->lookup->values->len : builder->states->len;
  if (state->is_over)
    g_array_append_val (builder->lookup->values, value);
  else
    g_ptr_array_add (builder->states, copy);
  g_hash_table_insert (builder->numbers, copy, GUINT_TO_POINTER (cell + 1));
  return cell;
}

static void
add_move (gpointer data, guint group, guint64 weight, const LabState *next)
{
  Builder *builder = data;
  guint16 cell = number_state (builder, next);

  for (guint64 i = 0; i < weight; i++)
    g_array_append_val (builder->moves, cell);
}

/* Breadth first, so that the states after the same number of draws lie side by side. */
static gboolean
list_moves (Builder *builder)
{
  number_state (builder, builder->machine->start);
  for (guint i = 0; i < builder->states->len; i++)
    {
      if (builder->moves->len + builder->machine->total > MOST_MOVES
          || g_hash_table_size (builder->numbers) > MOST_STATES)
        return FALSE;
      g_array_append_val (builder->starts, builder->moves->len);
      lab_machine_move (builder->machine, builder->states->pdata[i], add_move, builder);
    }
  return TRUE;
}

static guint32
get_bound (const Builder *builder, guint n_before)
{
  return builder->machine->total - (builder->machine->bag->keeps_out ? n_before : 0);
}

/* Fills the cells for all ways to go on from a state, after so many of the step's draws. */
static void
fill_cells (Builder *builder, Step *step, guint16 *cells, guint32 n_cells, guint cell, guint n_done)
{
  guint32 bound = get_bound (builder, step->n_before + n_done);

  if (cell >= OVER || n_done == step->n_draws)
    {
      step->can_end |= cell >= OVER;
      step->can_go_on |= cell < OVER;
      for (guint32 i = 0; i < n_cells; i++)
        cells[i] = cell >= OVER && builder->lookup->counts_draws ? OVER + n_done : cell;
      return;
    }
  for (guint32 digit = 0; digit < bound; digit++)
    fill_cells (builder, step, cells + (gsize) digit * (n_cells / bound), n_cells / bound,
                g_array_index (builder->moves, guint16,
                               g_array_index (builder->starts, guint, cell) + digit),
                n_done + 1);
}

/* Gives how many states a trial can be in when the step begins, and notes the first of them. */
static guint
find_states (const Builder *builder, Step *step)
{
  guint n_states = 0;

  if (builder->machine->flags & LAB_MACHINE_LOOPS)
    return builder->states->len;
  for (guint i = builder->states->len; i-- > 0;)
    if (((LabState *) builder->states->pdata[i])->n_draws == step->n_before)
      {
        step->first_state = i;
        n_states++;
      }
  return n_states;
}

/* Returns how many cells it made. With loops, steps of the same length share them. */
static gsize
fill_step (Builder *builder, Step *step, guint n_states)
{
  const GArray *steps = builder->lookup->steps;

  for (guint i = 0; i < steps->len && (builder->machine->flags & LAB_MACHINE_LOOPS); i++)
    if (g_array_index (steps, Step, i).n_draws == step->n_draws)
      {
        step->cells = g_rc_box_acquire (g_array_index (steps, Step, i).cells);
        step->can_end = g_array_index (steps, Step, i).can_end;
        step->can_go_on = g_array_index (steps, Step, i).can_go_on;
        return 0;
      }

  step->cells = g_rc_box_alloc (sizeof (guint16) * n_states * step->base);
  for (guint i = 0; i < n_states; i++)
    fill_cells (builder, step, step->cells + (gsize) i * step->base, step->base,
                step->first_state + i, 0);
  return (gsize) n_states * step->base;
}

static gboolean
list_steps (Builder *builder)
{
  const LabExperiment *experiment = builder->machine->experiment;
  const LabPlan *plan = builder->lookup->plan;
  guint n_before = 0;
  gsize n_cells = 0;

  for (guint column = 0; column < plan->n_columns; column++)
    {
      guint end = MIN (n_before + plan->columns[column].per_word,
                       experiment->n_draws > 0 ? experiment->n_draws : G_MAXUINT);

      while (n_before < end)
        {
          Step step = { column, n_before, 0, 1 };
          guint n_states = find_states (builder, &step);

          if (n_states == 0)
            return TRUE;
          do
            step.base *= get_bound (builder, n_before + step.n_draws++);
          while (n_before + step.n_draws < end
                 && (guint64) n_states * step.base * get_bound (builder, n_before + step.n_draws)
                        <= MOST_CELLS_A_STEP);

          n_cells += fill_step (builder, &step, n_states);
          g_array_append_val (builder->lookup->steps, step);
          n_before += step.n_draws;
          if (n_cells > MOST_CELLS)
            return FALSE;
        }
    }
  return builder->lookup->loops
         || n_before >= (experiment->n_draws > 0 ? 1 : 2) * plan->mean_length;
}

static void
clear_step (gpointer step)
{
  g_rc_box_release (((Step *) step)->cells);
}

LabLookup *
lab_lookup_new (const LabExperiment *experiment, const LabPlan *plan)
{
  gboolean loops = !experiment->last->bags->keeps_out && experiment->n_draws == 0
                   && !(experiment->measure->sees & LAB_SEES_LENGTH);
  gboolean counts_draws = experiment->measure->gives == LAB_GIVES_LENGTH;
  g_autoptr (LabMachine) machine = NULL;
  g_autoptr (GHashTable) numbers = lab_states_new (g_free, NULL);
  g_autoptr (GPtrArray) states = g_ptr_array_new ();
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (guint16));
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (guint));
  Builder builder = { NULL, NULL, numbers, states, moves, starts };

  if (experiment->n_stages > 1 || experiment->sequence != NULL
      || experiment->measure->gives == LAB_GIVES_ORDER || plan->total > MOST_MOVES)
    return NULL;

  builder.machine = machine =
      lab_machine_new (experiment, experiment->last->bags,
                       (loops ? LAB_MACHINE_LOOPS : 0) | (counts_draws ? LAB_MACHINE_FORGETS : 0));
  builder.lookup = g_new (LabLookup, 1);
  *builder.lookup =
      (LabLookup){ plan, g_array_new (FALSE, FALSE, sizeof (Step)),
                   g_array_new (FALSE, FALSE, sizeof (LabValue)), loops, counts_draws };
  g_array_set_clear_func (builder.lookup->steps, clear_step);
  if (!list_moves (&builder) || !list_steps (&builder))
    g_clear_pointer (&builder.lookup, lab_lookup_free);
  return builder.lookup;
}

void
lab_lookup_free (LabLookup *lookup)
{
  g_array_unref (lookup->steps);
  g_array_unref (lookup->values);
  g_free (lookup);
}

/* The trials that are still going. */
typedef struct
{
  LAB_ALIGNED guint32 words[LAB_LANES];
  gint32 states[LAB_LANES];
  LabTeam team;
  const LabLookup *lookup;
  LabCounts *counts;
  guint64 *ends;   /* By the number of a value, or by that of a draw within the step */
  guint32 n_draws; /* That each has made */
} Going;

LAB_ON_EACH_PATH (find_cells,
                  (Step step, guint32 *restrict words, guint length, gint32 *restrict states),
                  (step, words, length, states))
{
  for (gsize i = 0; i < length; i++)
    states[i] = (gint32) ((states[i] - step.first_state) * step.base
                          + lab_stream_take (&words[i], step.base));
}

LAB_ON_EACH_PATH (flag_ended, (const gint32 *states, guint length, gint32 *restrict flags),
                  (states, length, flags))
{
  for (gsize i = 0; i < length; i++)
    flags[i] = states[i] & OVER;
}

static void
drop_ended (Going *going)
{
  LabPath path = going->team.supply->path;
  guint length = going->team.length;
  LAB_ALIGNED gint32 flags[LAB_LANES];
  LAB_ALIGNED gint32 places[LAB_LANES];
  guint n_ended;

  flag_ended (path, going->states, length, flags);
  n_ended = lab_lanes_select (path, flags, length, places);
  for (gsize i = 0; i < n_ended; i++)
    going->ends[going->states[places[i]] - OVER]++;
  lab_team_remove_from (going->states, length, places, n_ended);
  lab_team_remove_from ((gint32 *) going->words, length, places, n_ended);
  lab_team_remove (&going->team, places, n_ended);
}

static void
take_step (Going *going, const Step *step)
{
  const guint16 *cells = step->cells;
  guint64 *ends = going->ends;
  gsize length = going->team.length;

  find_cells (going->team.supply->path, *step, going->words, length, going->states);
  if (step->can_go_on)
    {
#pragma GCC unroll 8
      for (gsize i = 0; i < length; i++)
        going->states[i] = cells[going->states[i]];
      if (step->can_end)
        drop_ended (going);
    }
  else
    {
#pragma GCC unroll 8
      for (gsize i = 0; i < length; i++)
        ends[cells[going->states[i]] - OVER]++;
      going->team.length = 0;
    }
  for (guint draw = 1; going->lookup->counts_draws && draw <= step->n_draws; draw++)
    if (ends[draw] > 0)
      {
        lab_counts_add (going->counts, lab_value_whole (going->n_draws + draw), ends[draw], 0);
        ends[draw] = 0;
      }
  going->n_draws += step->n_draws;
}

static void
run_trials (Going *going)
{
  const LabLookup *lookup = going->lookup;
  const Step *first = (const Step *) lookup->steps->data;
  const Step *end = first + lookup->steps->len;

  going->n_draws = 0;
  lab_lanes_fill (going->team.supply->path, going->states, going->team.length, 0);
  for (const Step *step = first; step < end && going->team.length > 0; step++)
    {
      if (step == first || step->column != step[-1].column)
        lab_team_draw_from_stream (&going->team, lookup->plan->columns[step->column], going->words);
      take_step (going, step);
    }
  while (lookup->loops && going->team.length > 0)
    {
      lab_team_draw_words (&going->team, lookup->plan->columns, going->words);
      for (const Step *step = first; step->column == 0; step++)
        take_step (going, step);
    }
}

void
lab_lookup_count (const LabLookup *lookup, LabPath path, LabDrawer *drawer, guint64 seed,
                  guint64 first, guint64 end, LabCounts *counts)
{
  g_autofree guint64 *ends = g_new0 (guint64, MAX (lookup->values->len, MOST_DRAWS_A_STEP + 1));
  LabSupply supply = { .path = path, seed, LAB_USE_EXPERIMENT_REST };
  Going going = { .lookup = lookup, counts, ends };

  /* Four trials share the blocks of their first words. */
  for (supply.first = first - first % 4; supply.first < end; supply.first += LAB_LANES)
    {
      lab_team_start (&going.team, &supply, MAX (first, supply.first) - supply.first,
                      MIN (end - supply.first, LAB_LANES));
      run_trials (&going);
      lab_drawer_count (drawer, &going.team, counts);
    }
  for (guint i = 0; i < lookup->values->len && !lookup->counts_draws; i++)
    lab_counts_add (counts, g_array_index (lookup->values, LabValue, i), ends[i], 0);
}
