#include "core/engine/drawer-private.h"

#include "core/base/philox.h"
#include "core/base/random.h"
#include "core/experiment/length.h"
#include "core/experiment/measures.h"
#include "core/experiment/rules.h"
#include "core/experiment/sequence.h"

#define WORD_VALUES (G_GUINT64_CONSTANT (1) << 32)
#define MOST_REJECTED (WORD_VALUES / 32)
#define MOST_PER_WORD 32
#define MOST_LISTED 65536

struct LabDrawer
{
  const LabExperiment *experiment;
  const LabPlan *plans;
  guint64 seed;

  guint32 (*columns)[LAB_WORDS_CHUNK]; /* NULL unless it draws in bulk */
  guint64 chunks[LAB_PLAN_COLUMNS];    /* Which chunk each holds, plus 1 */
  guint64 **contents; /* For each bag that was used: what is left, as a Fenwick tree */

  LabTrial trial;
  guint bag;      /* Of the last stage, in this trial */
  guint16 *draws; /* Those from that bag, within the trial's */
  gsize length;
  guint16 *entries; /* Of the draws that are kept out */
  gsize capacity;
  guint32 *tally;
  guint32 *came; /* The same for a sequence, which the rule must not count in */
};

/* The most draws that one word can give, of which the first has the bound. */
static LabStream
plan_word (guint column, guint64 bound, gboolean keeps_out)
{
  LabStream stream = { .tag = (column << 8) | LAB_USE_EXPERIMENT };
  guint64 outcomes = 1;

  for (guint n = 1; n <= MOST_PER_WORD && bound > 0 && outcomes * bound <= WORD_VALUES; n++)
    {
      outcomes *= bound;
      bound -= keeps_out;
      if (WORD_VALUES % outcomes <= MOST_REJECTED)
        {
          stream.per_word = n;
          stream.outcomes = (guint32) outcomes;
          stream.threshold = (guint32) (WORD_VALUES % outcomes);
        }
    }
  return stream;
}

static void
plan_bag (LabPlan *plan, const LabExperiment *experiment, const LabBag *bag)
{
  guint64 divisor = lab_bag_find_divisor (bag);
  guint64 bound = bag->total / divisor;

  plan->total = bound;
  plan->mean_length = lab_length_estimate (experiment, bag);
  for (; plan->n_columns < LAB_PLAN_COLUMNS && bound > 0 && bound <= MOST_REJECTED;
       plan->n_columns++)
    {
      plan->columns[plan->n_columns] = plan_word (plan->n_columns, bound, bag->keeps_out);
      bound -= bag->keeps_out ? plan->columns[plan->n_columns].per_word : 0;
    }

  plan->below = g_new0 (guint64, bag->length + 1);
  for (guint entry = 0; entry < bag->length; entry++)
    plan->below[entry + 1] = plan->below[entry] + bag->weights[entry] / divisor;

  if (!bag->keeps_out && plan->total <= MOST_LISTED / experiment->last->n_bags)
    plan->kinds = g_new (guint16, plan->total);
  for (guint entry = 0; entry < bag->length && plan->kinds != NULL; entry++)
    for (guint64 number = plan->below[entry]; number < plan->below[entry + 1]; number++)
      plan->kinds[number] = bag->kinds[entry];
}

/* One more plan, after the others, is for a first stage that picks, and has only its weights. */
LabPlan *
lab_plans_new (const LabExperiment *experiment)
{
  const LabBag *first = experiment->stages->bags;
  LabPlan *plans = g_new0 (LabPlan, experiment->last->n_bags + 1);
  LabPlan *opening = &plans[experiment->last->n_bags];
  guint64 divisor = lab_bag_find_divisor (first);

  for (guint i = 0; i < experiment->last->n_bags; i++)
    plan_bag (&plans[i], experiment, &experiment->last->bags[i]);
  opening->below = g_new0 (guint64, first->length + 1);
  for (guint entry = 0; entry < first->length; entry++)
    opening->total = opening->below[entry + 1] = opening->total + first->weights[entry] / divisor;
  return plans;
}

void
lab_plans_free (LabPlan *plans, guint n_bags)
{
  for (guint i = 0; i <= n_bags; i++)
    {
      g_free (plans[i].below);
      g_free (plans[i].kinds);
    }
  g_free (plans);
}

double
lab_plans_find_length (const LabPlan *plans, guint n_bags)
{
  double longest = 0;

  for (guint i = 0; i < n_bags; i++)
    longest = MAX (longest, plans[i].mean_length);
  return longest;
}

static void
make_room (LabDrawer *drawer)
{
  guint n_picks = drawer->experiment->n_picks;

  if (G_LIKELY (drawer->length + MOST_PER_WORD <= drawer->capacity))
    return;
  drawer->capacity = 2 * (drawer->length + MOST_PER_WORD);
  drawer->trial.draws = g_renew (guint16, drawer->trial.draws, n_picks + drawer->capacity);
  drawer->draws = drawer->trial.draws + n_picks;
  drawer->entries = g_renew (guint16, drawer->entries, drawer->capacity);
}

LabDrawer *
lab_drawer_new (const LabExperiment *experiment, const LabPlan *plans, guint64 seed,
                gboolean in_bulk)
{
  LabDrawer drawer = {
    experiment,
    plans,
    seed,
    .columns = in_bulk ? g_malloc_n (LAB_PLAN_COLUMNS, sizeof *drawer.columns) : NULL,
    .contents = g_new0 (guint64 *, experiment->last->n_bags),
    .tally = g_new0 (guint32, experiment->kinds.length),
    .came = experiment->sequence != NULL ? g_new0 (guint32, experiment->kinds.length) : NULL,
  };

  make_room (&drawer);
  return g_memdup2 (&drawer, sizeof drawer);
}

void
lab_drawer_free (LabDrawer *drawer)
{
  for (guint i = 0; i < drawer->experiment->last->n_bags; i++)
    g_free (drawer->contents[i]);
  g_free (drawer->contents);
  g_free (drawer->columns);
  g_free (drawer->trial.draws);
  g_free (drawer->entries);
  g_free (drawer->tally);
  g_free (drawer->came);
  g_free (drawer);
}

static guint32
read_column (LabDrawer *drawer, const LabPlan *plan, guint column, guint64 chunk, guint row)
{
  LabStream stream = plan->columns[column];
  guint64 index = chunk * LAB_WORDS_CHUNK + row;
  guint32 block[4];
  guint32 word;

  stream.seed = drawer->seed;
  if (drawer->columns != NULL && drawer->chunks[column] != chunk + 1
      && column * stream.per_word < 2 * plan->mean_length)
    {
      /* Nothing is rejected yet, because the next trial's bag may accept other words. */
      lab_words_draw (&(LabStream){ stream.seed, stream.tag }, lab_path_find_best (), chunk,
                      drawer->columns[column]);
      drawer->chunks[column] = chunk + 1;
    }

  if (drawer->columns != NULL && drawer->chunks[column] == chunk + 1)
    word = drawer->columns[column][row];
  else
    {
      lab_philox (stream.seed, index / 4, 0, stream.tag, block);
      word = block[index % 4];
    }
  return G_LIKELY (lab_stream_accepts (&stream, word)) ? word : lab_stream_redraw (&stream, index);
}

static guint32
read_further (LabRandom *random, const LabStream *stream)
{
  guint32 word;

  do
    word = lab_random_below (random, WORD_VALUES);
  while (!lab_stream_accepts (stream, word));
  return word;
}

static guint64
draw_below (LabRandom *random, guint64 bound)
{
  guint64 mask = bound - 1;
  guint64 number;

  if (bound <= WORD_VALUES)
    return lab_random_below (random, bound);
  for (int shift = 1; shift < 64; shift *= 2)
    mask |= mask >> shift;
  do
    {
      number = (guint64) lab_random_below (random, WORD_VALUES) << 32;
      number = (number | lab_random_below (random, WORD_VALUES)) & mask;
    }
  while (number >= bound);
  return number;
}

static guint
find_entry (const guint64 *below, guint length, guint64 number)
{
  guint entry = 0;

  for (; length > 1; length -= length / 2)
    entry += below[entry + length / 2] <= number ? length / 2 : 0;
  return entry;
}

/* A tree's size is a power of two, so that a walk down it needs no test of the end. */
static guint
get_tree_size (const LabBag *bag)
{
  return 1U << g_bit_storage (bag->length - 1);
}

static void
put_in (guint64 *tree, guint size, guint entry, guint64 weight)
{
  for (guint node = entry + 1; node < size; node += node & -node)
    tree[node] += weight;
}

static guint
take_out (guint64 *tree, guint size, guint64 number)
{
  guint entry = 0;

  for (guint step = size / 2; step > 0; step /= 2)
    {
      guint64 held = tree[entry + step];
      guint64 is_past = -(guint64) (held <= number);

      tree[entry + step] = held + ~is_past;
      number -= held & is_past;
      entry += step & is_past;
    }
  return entry;
}

static void
fill_bag (LabDrawer *drawer, guint index)
{
  const LabBag *bag = &drawer->experiment->last->bags[index];

  drawer->contents[index] = g_new0 (guint64, get_tree_size (bag));
  for (guint entry = 0; entry < bag->length; entry++)
    put_in (drawer->contents[index], get_tree_size (bag), entry, bag->weights[entry]);
}

/* Draws the item with this number, among those that are in the bag in the order of its entries. */
static void
add_draw (LabDrawer *drawer, const LabBag *bag, guint64 number)
{
  guint entry = bag->keeps_out
                    ? take_out (drawer->contents[drawer->bag], get_tree_size (bag), number)
                    : find_entry (drawer->plans[drawer->bag].below, bag->length, number);

  drawer->entries[drawer->length] = entry;
  drawer->draws[drawer->length++] = bag->kinds[entry];
}

static void
add_draws (LabDrawer *drawer, const LabBag *bag, const LabPlan *plan, guint32 word, guint n_draws)
{
  guint16 *restrict draws = drawer->draws + drawer->length;
  const guint16 *kinds = plan->kinds;
  guint32 total = plan->total;

  if (drawer->experiment->n_draws > 0)
    n_draws = MIN (n_draws, drawer->experiment->n_draws - drawer->length);
  if (kinds == NULL)
    for (guint i = 0; i < n_draws; i++)
      add_draw (drawer, bag,
                lab_stream_take (&word, total - (bag->keeps_out ? drawer->length : 0)));
  else
    {
      for (guint i = 0; i < n_draws; i++)
        draws[i] = kinds[lab_stream_take (&word, total)];
      drawer->length += n_draws;
    }
}

static const LabBag *
pick_bag (LabDrawer *drawer, LabRandom *random)
{
  const LabExperiment *experiment = drawer->experiment;
  const LabPlan *plan = &drawer->plans[experiment->last->n_bags];

  if (experiment->n_picks > 0)
    {
      drawer->trial.draws[0] = find_entry (plan->below, experiment->stages->bags->length,
                                           draw_below (random, plan->total));
      drawer->bag = experiment->last->bag_after[drawer->trial.draws[0]];
    }
  if (experiment->last->bags[drawer->bag].keeps_out && drawer->contents[drawer->bag] == NULL)
    fill_bag (drawer, drawer->bag);
  return &experiment->last->bags[drawer->bag];
}

/* Each draw takes its number from the trial's further words. */
static void
add_linked_draw (LabDrawer *drawer, LabRandom *random)
{
  const LabSequence *sequence = drawer->experiment->sequence;
  LabTurn turn = lab_turn_after (drawer->draws, drawer->length);
  guint64 number = draw_below (random, lab_sequence_weigh_all (sequence, turn));
  guint kind = 0;

  for (guint64 passed = 0;
       (passed += lab_sequence_weigh (sequence, turn, kind, drawer->came[kind])) <= number;)
    kind++;
  drawer->came[kind]++;
  drawer->draws[drawer->length++] = kind;
}

const LabTrial *
lab_drawer_run (LabDrawer *drawer, guint64 index)
{
  const LabExperiment *experiment = drawer->experiment;
  LabRandom random = { drawer->seed, index, LAB_USE_EXPERIMENT_REST };
  const LabBag *bag = pick_bag (drawer, &random);
  const LabPlan *plan = &drawer->plans[drawer->bag];
  LabWatch watch = { bag, drawer->tally, experiment->n_draws };
  guint64 chunk = index / LAB_WORDS_CHUNK;

  drawer->length = 0;
  for (guint column = 0;; column++)
    {
      make_room (drawer);
      if (experiment->sequence != NULL)
        add_linked_draw (drawer, &random);
      else if (column < plan->n_columns)
        add_draws (drawer, bag, plan,
                   read_column (drawer, plan, column, chunk, index % LAB_WORDS_CHUNK),
                   plan->columns[column].per_word);
      else if (plan->n_columns > 0 && !bag->keeps_out)
        add_draws (drawer, bag, plan, read_further (&random, plan->columns),
                   plan->columns->per_word);
      else
        add_draw (drawer, bag,
                  draw_below (&random, plan->total - (bag->keeps_out ? drawer->length : 0)));
      /* A fixed number of draws needs no watching. */
      if (experiment->n_draws > 0
              ? drawer->length == experiment->n_draws
              : lab_rule_watch (experiment, drawer->draws, drawer->length, &watch))
        break;
    }

  for (gsize i = 0; experiment->sequence != NULL && i < drawer->length; i++)
    drawer->came[drawer->draws[i]] = 0;
  for (gsize i = 0; bag->keeps_out && i < drawer->length; i++)
    put_in (drawer->contents[drawer->bag], get_tree_size (bag), drawer->entries[i], 1);
  drawer->trial.length = experiment->n_picks + watch.n_read;
  drawer->trial.value =
      lab_measure_take (experiment, bag, drawer->draws, watch.n_read, drawer->tally);
  return &drawer->trial;
}

void
lab_drawer_count (LabDrawer *drawer, const LabTeam *team, LabCounts *counts)
{
  for (guint place = 0; place < team->length; place++)
    {
      guint64 trial = team->supply->first + team->lanes[place];

      lab_counts_add (counts, lab_drawer_run (drawer, trial)->value, 1, trial);
    }
}
