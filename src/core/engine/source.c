#include "core/engine/source.h"

#include <math.h>
#include <string.h>

#include "core/engine/lookup-private.h"
#include "core/engine/readings-private.h"
#include "core/engine/track-private.h"

#define FEWEST_SIDE_BY_SIDE 16
#define MOST_OPENINGS_IN_LANES 100

/* A joint is packed into one name: the value's number, and its divisor beside the first draw. */
#define OPENING_BITS 14

G_STATIC_ASSERT (LAB_EXPERIMENT_MAX_KINDS < 1 << OPENING_BITS);

enum
{
  JOINTS,
  PATHS,
  PAIRS
};

typedef struct
{
  LabSource source;
  LabExperiment *experiment;
  gboolean counts_openings;
  LabTree *tree;
  LabPlan *plans;
  LabPath path;
  LabLookup *lookup; /* Or NULL */
  LabTrack *track;   /* Or NULL */
  LabEdges edges;
} Source;

static LabValue
get_outcome (const LabSource *source, guint64 seed, guint64 trial)
{
  const Source *self = (const Source *) source;
  g_autoptr (LabDrawer) drawer = lab_drawer_new (self->experiment, self->plans, seed, FALSE);

  return lab_drawer_run (drawer, trial)->value;
}

static guint16
find_drawn (const Source *self, guint64 seed, guint64 trial)
{
  const guint16 *kinds = g_bytes_get_data (self->experiment->drawn, NULL);

  return kinds[lab_source_find_drawn (&self->source, seed, trial)];
}

static LabValue
get_drawn_outcome (const LabSource *source, guint64 seed, guint64 trial)
{
  const Source *self = (const Source *) source;

  return lab_kinds_get_value (&self->experiment->kinds, find_drawn (self, seed, trial));
}

static LabValue
get_reading (const LabSource *source, guint64 seed, guint64 index)
{
  g_autoptr (LabTrial) trial =
      lab_readings_dup_trial (((const Source *) source)->experiment, seed, index);

  return trial->value;
}

static void
count_readings (const LabSource *source, guint64 seed, guint64 first, guint64 end, LabBlock *block)
{
  const Source *self = (const Source *) source;

  lab_readings_count (self->path, self->experiment, &self->edges, seed, first, end, block->counts);
}

static LabValue
name_pair (guint first, guint second)
{
  return lab_value_whole (((gint64) first << OPENING_BITS) + second);
}

static LabValue
name_joint (guint first, LabValue value)
{
  return (LabValue){ value.number, -((ABS (value.divisor) << OPENING_BITS) + first) };
}

static void
count_one_by_one (const Source *self, guint64 seed, guint64 first, guint64 end, LabBlock *block)
{
  g_autoptr (LabDrawer) drawer =
      lab_drawer_new (self->experiment, self->plans, seed, end - first > LAB_WORDS_CHUNK / 8);
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (guint16));

  for (guint64 index = first; index < end; index++)
    {
      const LabTrial *trial = lab_drawer_run (drawer, index);

      lab_counts_add (block->counts, trial->value, 1, index);
      if (self->counts_openings)
        lab_counts_add (block->details[JOINTS], name_joint (trial->draws[0], trial->value), 1,
                        index);
      if (self->tree != NULL && lab_experiment_has_two_draws (self->experiment))
        lab_counts_add (block->details[PAIRS], name_pair (trial->draws[0], trial->draws[1]), 1,
                        index);
      if (self->tree == NULL)
        continue;
      lab_tree_trace (self->tree, trial, steps);
      lab_counts_add (block->details[PATHS],
                      lab_order_encode (self->tree->n_steps, (guint16 *) steps->data, steps->len),
                      1, index);
    }
}

static const LabExperiment *
get_unpaid (const LabExperiment *experiment)
{
  return experiment->unpaid != NULL ? experiment->unpaid : experiment;
}

static void
count_quickly (const Source *self, guint64 seed, guint64 first, guint64 end, LabBlock *block)
{
  const LabBag *opening = self->experiment->stages->bags;
  g_autoptr (LabDrawer) drawer =
      lab_drawer_new (get_unpaid (self->experiment), self->plans, seed, FALSE);
  guint n_parts = self->counts_openings ? opening->length : 1;
  LabCounts *parts[MOST_OPENINGS_IN_LANES];

  for (guint i = 0; i < n_parts; i++)
    parts[i] = lab_counts_new ();
  if (self->lookup != NULL)
    lab_lookup_count (self->lookup, self->path, drawer, seed, first, end, parts[0]);
  else
    lab_track_count (self->track, self->path, drawer, seed, first, end, parts, n_parts);
  for (guint i = 0; i < n_parts; i++)
    {
      g_autoptr (LabHistogram) part = lab_counts_end (parts[i]);

      for (gsize row = 0; row < part->length; row++)
        {
          LabValue value = self->experiment->unpaid != NULL
                               ? lab_experiment_pay (self->experiment, part->values[row])
                               : part->values[row];
          guint64 n_trials = part->below[row + 1] - part->below[row];

          lab_counts_add (block->counts, value, n_trials, part->trials[row]);
          if (self->counts_openings)
            lab_counts_add (block->details[JOINTS], name_joint (opening->kinds[i], value), n_trials,
                            part->trials[row]);
        }
    }
}

static void
count (const LabSource *source, guint64 seed, guint64 first, guint64 end, LabBlock *block)
{
  const Source *self = (const Source *) source;
  gboolean is_quick =
      (self->lookup != NULL || self->track != NULL) && end - first >= FEWEST_SIDE_BY_SIDE;

  (is_quick ? count_quickly : count_one_by_one) (self, seed, first, end, block);
}

static void
clear (LabSource *source)
{
  Source *self = (Source *) source;

  g_clear_pointer (&self->lookup, lab_lookup_free);
  g_clear_pointer (&self->track, lab_track_free);
  g_clear_pointer (&self->tree, lab_tree_unref);
  lab_plans_free (self->plans, self->experiment->last->n_bags);
  lab_experiment_unref (self->experiment);
}

static LabEdges
find_edges (const LabExperiment *experiment, LabNeeds needs)
{
  LabEdges edges = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (needs.questions); i++)
    lab_edges_add (&edges, experiment, needs.questions[i]);
  return edges;
}

/* In nanoseconds. */
static double
estimate_trial (const Source *self, gboolean has_lanes)
{
  const LabExperiment *experiment = self->experiment;
  double length = lab_plans_find_length (self->plans, experiment->last->n_bags);
  gboolean keeps_out = experiment->last->bags->keeps_out;

  if (has_lanes)
    return 1 + length * (experiment->measurement != NULL || keeps_out ? 1.5 : 0.5);
  if (experiment->sequence != NULL)
    return 60 + length * (20 + experiment->kinds.length);
  return 60 + length * (keeps_out ? 20 : 4);
}

/* A block takes about a millisecond. Lanes are slow unless most are in use, so for their sake it
 * may take 20. */
static guint64
choose_block_size (const Source *self)
{
  gboolean has_lanes =
      self->experiment->measurement != NULL || self->lookup != NULL || self->track != NULL;
  double in_a_millisecond = 1e6 / estimate_trial (self, has_lanes);
  guint64 size = (guint64) ceil (
      fmax (in_a_millisecond, has_lanes ? fmin (20 * in_a_millisecond, LAB_LANES) : 0));

  return size > LAB_WORDS_CHUNK ? size - size % LAB_WORDS_CHUNK : MIN (size, LAB_LANES);
}

LabSource *
lab_experiment_source_new (LabExperiment *experiment, LabNeeds needs)
{
  static const LabSourceKind real_kind = { get_reading, count_readings, clear };
  static const LabSourceKind kind = { get_outcome, count, clear };
  static const LabSourceKind drawn_kind = { get_drawn_outcome, NULL, clear };
  Source *self = lab_source_new (sizeof (Source), (LabSource){ &kind, .has_checkpoints = TRUE });

  self->experiment = lab_experiment_ref (experiment);
  self->path = lab_path_find_best ();
  self->counts_openings = needs.has_openings;
  self->tree = needs.tree != NULL ? lab_tree_ref (needs.tree) : NULL;
  self->edges = find_edges (experiment, needs);
  self->plans = lab_plans_new (experiment);
  if (experiment->drawn != NULL)
    {
      self->source.kind = &drawn_kind;
      self->source.n_drawn = g_bytes_get_size (experiment->drawn) / sizeof (guint16);
    }
  if (experiment->measurement != NULL)
    self->source.kind = &real_kind;
  else if (!needs.has_openings && needs.tree == NULL)
    self->lookup = lab_lookup_new (get_unpaid (experiment), self->plans);
  if (experiment->measurement == NULL && self->lookup == NULL && needs.tree == NULL
      && (!needs.has_openings
          || (experiment->n_picks > 0
              && experiment->stages->bags->length <= MOST_OPENINGS_IN_LANES)))
    self->track = lab_track_new (get_unpaid (experiment), self->plans);
  self->source.block_size = choose_block_size (self);
  return &self->source;
}

static const Source *
get_source (const LabRun *run)
{
  return (const Source *) lab_run_get_source (run);
}

gboolean
lab_experiment_run_meets (const LabRun *run, LabNeeds needs)
{
  const Source *self = get_source (run);
  LabEdges edges = find_edges (self->experiment, needs);

  return self->counts_openings == needs.has_openings && self->tree == needs.tree
         && (edges.length == 0
             || (edges.length == self->edges.length
                 && memcmp (edges.ticks, self->edges.ticks, edges.length * sizeof *edges.ticks)
                        == 0));
}

LabExperiment *
lab_experiment_run_get_experiment (const LabRun *run)
{
  return get_source (run)->experiment;
}

LabTree *
lab_experiment_run_get_tree (const LabRun *run)
{
  return get_source (run)->tree;
}

LabTrial *
lab_experiment_run_dup_trial (const LabRun *run, guint64 index)
{
  const Source *self = get_source (run);
  guint64 seed = lab_run_locate (run, &index);
  g_autoptr (LabDrawer) drawer = NULL;
  guint16 drawn = self->source.n_drawn > 0 ? find_drawn (self, seed, index) : 0;
  LabTrial trial;

  if (self->experiment->measurement != NULL)
    return lab_readings_dup_trial (self->experiment, seed, index);
  drawer = lab_drawer_new (self->experiment, self->plans, seed, FALSE);
  trial = self->source.n_drawn > 0
              ? (LabTrial){ 1, &drawn, get_drawn_outcome (&self->source, seed, index) }
              : *lab_drawer_run (drawer, index);
  trial.draws = g_memdup2 (trial.draws, trial.length * sizeof (guint16));
  return g_memdup2 (&trial, sizeof trial);
}

guint64
lab_experiment_run_count_path (const LabRun *run, const guint16 *steps, guint length)
{
  const LabHistogram *paths = lab_run_get_detail (run, PATHS);
  guint n_steps = get_source (run)->tree->n_steps;
  LabValue code = lab_order_encode (n_steps, steps, length);
  guint n_used = length * g_bit_storage (n_steps);

  if (n_used > 62)
    return lab_histogram_count (paths, LAB_TAIL_EXACTLY, code);
  return lab_histogram_count (paths, LAB_TAIL_AT_LEAST, code)
         - lab_histogram_count (
             paths, LAB_TAIL_AT_LEAST,
             lab_value_named (code.number + (G_GINT64_CONSTANT (1) << (62 - n_used))));
}

guint64
lab_experiment_run_count_pair (const LabRun *run, guint first, guint second)
{
  return lab_histogram_count (lab_run_get_detail (run, PAIRS), LAB_TAIL_EXACTLY,
                              name_pair (first, second));
}

GArray *
lab_experiment_run_list_joints (const LabRun *run)
{
  const LabHistogram *packed = lab_run_get_detail (run, JOINTS);
  gint64 sign = lab_experiment_has_numbers (get_source (run)->experiment) ? 1 : -1;
  GArray *joints = g_array_new (FALSE, FALSE, sizeof (LabJoint));

  for (gsize row = 0; row < packed->length; row++)
    {
      gint64 rest = -packed->values[row].divisor;
      LabJoint joint = { rest % (1 << OPENING_BITS),
                         { packed->values[row].number, sign * (rest >> OPENING_BITS) },
                         packed->below[row + 1] - packed->below[row],
                         packed->trials[row] };

      g_array_append_val (joints, joint);
    }
  return joints;
}
