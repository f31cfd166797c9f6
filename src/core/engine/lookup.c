#include "core/engine/lookup-private.h"

#include "core/base/philox.h"
#include "core/engine/machine-private.h"

/* A cell of a table is the number of a state, or this plus the number of a value. */
#define OVER 0x8000

#define MOST_STATES 8000
#define MOST_MOVES 60000
#define MOST_CELLS_A_STEP 32768
#define MOST_CELLS 400000
#define MOST_DRAWS (LAB_PLAN_COLUMNS * 32)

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
  return n_before >= (experiment->n_draws > 0 ? 1 : 2) * plan->mean_length;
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

  if (experiment->n_stages > 1 || experiment->sequence != NULL || experiment->unpaid != NULL
      || experiment->measure->gives == LAB_GIVES_ORDER || plan->total > MOST_MOVES)
    return NULL;

  builder.machine = machine =
      lab_machine_new (experiment, experiment->last->bags,
                       (loops ? LAB_MACHINE_LOOPS : 0) | (counts_draws ? LAB_MACHINE_FORGETS : 0));
  builder.lookup = g_new (LabLookup, 1);
  *builder.lookup = (LabLookup){ plan, g_array_new (FALSE, FALSE, sizeof (Step)),
                                 g_array_new (FALSE, FALSE, sizeof (LabValue)), counts_draws };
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

/* The trials of a chunk that are still going. */
typedef struct
{
  guint length;
  guint32 words[LAB_WORDS_CHUNK];
  guint16 states[LAB_WORDS_CHUNK];
  guint16 rows[LAB_WORDS_CHUNK];
} Going;

static void
draw_column (Going *going, const LabStream *stream, guint64 chunk)
{
  /* One word by itself costs about as much as eight in bulk. */
  if (going->length > LAB_WORDS_CHUNK / 8)
    {
      lab_words_draw (stream, lab_words_best_path (), chunk, going->words);
      for (guint i = 0; going->length < LAB_WORDS_CHUNK && i < going->length; i++)
        going->words[i] = going->words[going->rows[i]];
      return;
    }
  for (guint i = 0; i < going->length; i++)
    {
      guint64 index = chunk * LAB_WORDS_CHUNK + going->rows[i];
      guint32 block[4];

      lab_philox (stream->seed, index / 4, 0, stream->tag, block);
      going->words[i] = lab_stream_accepts (stream, block[index % 4])
                            ? block[index % 4]
                            : lab_stream_redraw (stream, index);
    }
}

/* No branch depends on a draw, because the processor could not predict it. */
static void
drop_ended (Going *restrict going, guint64 *restrict ends)
{
  guint length = going->length;
  guint16 ended[LAB_WORDS_CHUNK] = { 0 };
  guint n_going = 0;

  for (guint i = 0; i < length; i++)
    {
      guint state = going->states[i];

      ended[i - n_going] = state;
      going->states[n_going] = state;
      going->words[n_going] = going->words[i];
      going->rows[n_going] = going->rows[i];
      n_going += state < OVER;
    }
  for (guint i = 0; i < length - n_going; i++)
    ends[ended[i] - OVER]++;
  going->length = n_going;
}

static void
take_step (Going *restrict going, Step step, guint64 *restrict ends)
{
  guint length = going->length;

  for (guint i = 0; i < length; i++)
    going->states[i] = step.cells[(going->states[i] - step.first_state) * step.base
                                  + lab_stream_take (&going->words[i], step.base)];

  if (step.can_end && step.can_go_on)
    drop_ended (going, ends);
  else if (step.can_end)
    {
      for (guint i = 0; i < length; i++)
        ends[going->states[i] - OVER]++;
      going->length = 0;
    }
}

void
lab_lookup_count (const LabLookup *lookup, LabDrawer *drawer, guint64 seed, guint64 first_chunk,
                  guint64 end_chunk, LabCounts *counts)
{
  const Step *steps = (const Step *) lookup->steps->data;
  guint n_values = lookup->counts_draws ? MOST_DRAWS + 1 : lookup->values->len;
  g_autofree guint64 *ends = g_new0 (guint64, n_values);

  for (guint64 chunk = first_chunk; chunk < end_chunk; chunk++)
    {
      Going going = { LAB_WORDS_CHUNK };

      for (guint row = 0; row < LAB_WORDS_CHUNK; row++)
        going.rows[row] = row;
      for (guint i = 0; i < lookup->steps->len && going.length > 0; i++)
        {
          LabStream stream = lookup->plan->columns[steps[i].column];

          stream.seed = seed;
          if (i == 0 || steps[i].column != steps[i - 1].column)
            draw_column (&going, &stream, chunk);
          take_step (&going, steps[i], ends + (lookup->counts_draws ? steps[i].n_before : 0));
        }
      for (guint i = 0; i < going.length; i++)
        lab_counts_add (
            counts, lab_drawer_run (drawer, chunk * LAB_WORDS_CHUNK + going.rows[i])->value, 1, 0);
    }

  for (guint i = 0; i < n_values; i++)
    lab_counts_add (counts,
                    lookup->counts_draws ? lab_value_whole (i)
                                         : g_array_index (lookup->values, LabValue, i),
                    ends[i], 0);
}
