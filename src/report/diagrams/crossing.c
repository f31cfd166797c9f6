#include "report/diagrams/crossing.h"

#include <glib/gi18n.h>

#include "core/exact/big.h"
#include "core/experiment/sequence.h"
#include "report/experiment/words.h"

enum
{
  MOST = LAB_CROSSING_MAX_GROUPS
};

/* Numbers form even groups over the body, whose ends take the tails. Names stay single, and the
 * last group takes the others. */
static LabGroups
make_groups (gsize length, LabRows body, gboolean are_numbers)
{
  gsize size =
      are_numbers && length > MOST ? MAX (1, (body.end - body.first + MOST - 1) / MOST) : 1;
  LabGroups groups = { 0 };

  if (!are_numbers || length <= MOST || body.end <= body.first)
    body = (LabRows){ 0, length };
  for (gsize start = body.first; start < body.end && groups.length < MOST; start += size)
    groups.starts[groups.length++] = start;
  groups.starts[0] = 0;
  groups.starts[groups.length] = length;
  return groups;
}

static guint
find_group (const LabGroups *groups, gsize item)
{
  guint group = 0;

  while (groups->starts[group + 1] <= item)
    group++;
  return group;
}

static void
add_kind (const LabCrossing *crossing, const LabValues *values, const LabDistribution *given,
          mpq_srcptr share, mpq_t *line)
{
  gsize length = lab_distribution_get_length (given);
  mpq_t chance;

  mpq_init (chance);
  for (gsize row = 0, end; row < length; row = end)
    {
      guint place = find_group (
          &crossing->places, lab_values_locate (values, lab_distribution_get_value (given, row)));

      end = length;
      if (place + 1 < crossing->places.length)
        {
          LabRows later =
              lab_distribution_find (given, LAB_TAIL_AT_LEAST,
                                     lab_values_get (values, crossing->places.starts[place + 1]));

          end -= later.end - later.first;
        }
      lab_distribution_add_up (given, (LabRows){ row, end }, chance);
      mpq_mul (chance, chance, share);
      mpq_add (line[place], line[place], chance);
    }
  mpq_clear (chance);
}

/* The share of a line and a place. */
typedef struct
{
  mpq_t cells[MOST * MOST];
} Chances;

static void
init_chances (Chances *chances)
{
  for (guint i = 0; i < MOST * MOST; i++)
    mpq_init (chances->cells[i]);
}

static void
take_chances (LabCrossing *crossing, Chances *chances, const LabBag *opening)
{
  for (guint i = 0; i < MOST * MOST; i++)
    mpz_lcm (crossing->total, crossing->total, mpq_denref (chances->cells[i]));
  /* A survey of 80 stays out of 80. */
  if (opening->has_counts && mpz_divisible_p (LAB_BIG ((gint64) opening->total), crossing->total))
    mpz_set (crossing->total, LAB_BIG ((gint64) opening->total));
  for (guint i = 0; i < MOST * MOST; i++)
    {
      mpz_ptr ways = crossing->ways[i / MOST][i % MOST];

      mpz_divexact (ways, crossing->total, mpq_denref (chances->cells[i]));
      mpz_mul (ways, ways, mpq_numref (chances->cells[i]));
      mpq_clear (chances->cells[i]);
    }
  crossing->has_theory = TRUE;
}

static void
find_ways (LabCrossing *crossing, const LabValues *values, const GPtrArray *given)
{
  const LabBag *bag = lab_experiment_get_opening (lab_experiment_run_get_experiment (values->run));
  Chances chances;
  mpq_t share;

  mpq_init (share);
  init_chances (&chances);
  for (guint i = 0; i < crossing->kinds->len; i++)
    {
      guint kind = g_array_index (crossing->kinds, guint16, i);

      lab_big_set_fraction (share, (gint64) bag->weights[kind], (gint64) bag->total);
      add_kind (crossing, values, g_ptr_array_index (given, kind), share,
                &chances.cells[(gsize) MOST * find_group (&crossing->lines, i)]);
    }
  take_chances (crossing, &chances, bag);
  mpq_clear (share);
}

/* Sets a fraction to the chance of a second draw, given the first. */
static void
find_second (const LabExperiment *experiment, guint16 first, guint second, mpq_ptr chance)
{
  const LabSequence *sequence = experiment->sequence;
  const LabBag *bag = lab_experiment_find_bag (experiment, experiment->n_stages - 1, &first);
  guint n_gone = experiment->n_picks == 0 && bag->keeps_out;

  if (sequence != NULL)
    lab_big_set_fraction (
        chance,
        (gint64) lab_sequence_weigh (sequence, (LabTurn){ 1, first }, second, first == second),
        (gint64) lab_sequence_weigh_all (sequence, (LabTurn){ 1, first }));
  else
    lab_big_set_fraction (chance,
                          (gint64) (lab_bag_weigh (bag, second) - (first == second ? n_gone : 0)),
                          (gint64) (bag->total - n_gone));
}

/* A kind that the first draw takes out still has its place. */
static gboolean
can_be_second (const LabExperiment *experiment, const GArray *firsts, guint second)
{
  const LabSequence *sequence = experiment->sequence;

  for (const guint16 *first = (guint16 *) firsts->data;
       first < (guint16 *) firsts->data + firsts->len; first++)
    if (sequence != NULL
            ? lab_sequence_weigh (sequence, (LabTurn){ 1, *first }, second, *first == second) > 0
            : lab_bag_weigh (lab_experiment_find_bag (experiment, experiment->n_stages - 1, first),
                             second)
                  > 0)
      return TRUE;
  return FALSE;
}

LabCrossing *
lab_crossing_new_blank (guint n_lines, guint n_places)
{
  LabCrossing *crossing = g_new0 (LabCrossing, 1);

  crossing->kinds = g_array_new (FALSE, FALSE, sizeof (guint16));
  crossing->lines = make_groups (n_lines, (LabRows){ 0 }, FALSE);
  crossing->places = make_groups (n_places, (LabRows){ 0 }, FALSE);
  mpz_init_set_ui (crossing->total, 1);
  for (guint i = 0; i < MOST * MOST; i++)
    mpz_init (crossing->ways[i / MOST][i % MOST]);
  return crossing;
}

/* It has its lines, and no places yet. */
static LabCrossing *
start_crossing (const LabExperiment *experiment)
{
  const LabBag *opening = lab_experiment_get_opening (experiment);
  LabCrossing *crossing = lab_crossing_new_blank (0, 0);

  for (guint kind = 0; kind < opening->length; kind++)
    if (opening->weights[kind] > 0)
      g_array_append_vals (crossing->kinds, &(guint16){ kind }, 1);
  crossing->lines = make_groups (crossing->kinds->len, (LabRows){ 0, crossing->kinds->len },
                                 experiment->stages->kinds->numbers != NULL);
  return crossing;
}

LabCrossing *
lab_crossing_new (const LabValues *values, const GPtrArray *given)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (values->run);
  LabCrossing *crossing = start_crossing (experiment);
  /* Endless values are mostly small, so those stay single too. */
  gboolean is_even =
      lab_experiment_has_numbers (experiment) && !(values->has_rest && values->length < 100);

  crossing->places = make_groups (
      values->length, is_even ? lab_values_find_body (values, 1e-4) : (LabRows){ 0 }, is_even);
  if (given != NULL)
    find_ways (crossing, values, given);
  return crossing;
}

gboolean
lab_crossing_fits_pairs (const LabExperiment *experiment)
{
  return lab_experiment_has_two_draws (experiment) && experiment->stages->kinds->length <= MOST
         && experiment->kinds.length <= MOST;
}

LabCrossing *
lab_crossing_new_of_pairs (const LabExperiment *experiment)
{
  LabCrossing *crossing = start_crossing (experiment);
  const LabBag *opener = lab_experiment_get_opening (experiment);
  Chances chances;
  mpq_t share;

  crossing->seconds = g_array_new (FALSE, FALSE, sizeof (guint16));
  for (guint kind = 0; kind < experiment->kinds.length; kind++)
    if (can_be_second (experiment, crossing->kinds, kind))
      g_array_append_vals (crossing->seconds, &(guint16){ kind }, 1);
  crossing->places = make_groups (crossing->seconds->len, (LabRows){ 0 }, FALSE);
  mpq_init (share);
  init_chances (&chances);
  for (guint line = 0; line < crossing->lines.length; line++)
    for (guint place = 0; place < crossing->places.length; place++)
      {
        guint16 first = g_array_index (crossing->kinds, guint16, line);
        guint16 second = g_array_index (crossing->seconds, guint16, place);
        mpq_ptr cell = chances.cells[MOST * line + place];

        lab_big_set_fraction (share, (gint64) lab_bag_weigh (opener, first),
                              (gint64) opener->total);
        find_second (experiment, first, second, cell);
        mpq_mul (cell, cell, share);
      }
  take_chances (crossing, &chances, opener);
  mpq_clear (share);
  return crossing;
}

LabCrossing *
lab_crossing_of_theory (LabRun *run, LabTheory *theory, const LabProgress *progress)
{
  g_autoptr (GPtrArray) given = lab_theory_list_given (theory, progress);
  g_autoptr (LabValues) values = lab_values_new (run, theory);

  return given != NULL ? lab_crossing_new (values, given) : NULL;
}

void
lab_crossing_free (LabCrossing *crossing)
{
  for (guint i = 0; i < MOST * MOST; i++)
    mpz_clear (crossing->ways[i / MOST][i % MOST]);
  mpz_clear (crossing->total);
  g_array_unref (crossing->kinds);
  g_clear_pointer (&crossing->seconds, g_array_unref);
  g_free (crossing);
}

static LabCrossCounts
count_pairs (const LabCrossing *crossing, const LabRun *run)
{
  LabCrossCounts counts = { 0 };

  for (guint line = 0; line < crossing->lines.length; line++)
    for (guint place = 0; place < crossing->places.length; place++)
      counts.cells[line][place] =
          lab_experiment_run_count_pair (run, g_array_index (crossing->kinds, guint16, line),
                                         g_array_index (crossing->seconds, guint16, place));
  return counts;
}

static LabCrossCounts
count_values (const LabCrossing *crossing, const LabValues *values)
{
  g_autoptr (GArray) joints = lab_experiment_run_list_joints (values->run);
  g_autofree guint8 *line_of = g_new0 (guint8, LAB_EXPERIMENT_MAX_KINDS);
  LabCrossCounts counts = { 0 };

  for (guint i = 0; i < crossing->kinds->len; i++)
    line_of[g_array_index (crossing->kinds, guint16, i)] = find_group (&crossing->lines, i);
  for (guint i = 0; i < joints->len; i++)
    {
      const LabJoint *joint = &g_array_index (joints, LabJoint, i);

      counts.cells[line_of[joint->opening]]
                  [find_group (&crossing->places, lab_values_locate (values, joint->value))] +=
          joint->count;
    }
  return counts;
}

LabCrossCounts
lab_crossing_count (const LabCrossing *crossing, const LabValues *values)
{
  return crossing->seconds != NULL ? count_pairs (crossing, values->run)
                                   : count_values (crossing, values);
}

char *
lab_crossing_dup_line_name (const LabCrossing *crossing, const LabValues *values, guint line)
{
  const LabKinds *kinds = lab_experiment_run_get_experiment (values->run)->stages->kinds;
  const guint16 *first = &g_array_index (crossing->kinds, guint16, crossing->lines.starts[line]);
  gsize length = crossing->lines.starts[line + 1] - crossing->lines.starts[line];
  g_autofree char *low = lab_words_dup_draws (kinds, first, 1);
  g_autofree char *high = lab_words_dup_draws (kinds, first + length - 1, 1);
  gboolean is_range = length > 2 && kinds->numbers != NULL;

  for (gsize i = 1; i < length && is_range; i++)
    is_range = kinds->numbers[first[i]] - kinds->numbers[first[i - 1]] == kinds->unit;
  return is_range ? g_strdup_printf (_ ("%s to %s"), low, high)
                  : lab_words_dup_draws (kinds, first, length);
}

char *
lab_crossing_dup_place_name (const LabCrossing *crossing, const LabValues *values, guint place)
{
  gsize first = crossing->places.starts[place];
  gsize last = crossing->places.starts[place + 1] - 1;
  g_autofree char *low = NULL;
  g_autofree char *high = NULL;

  if (crossing->seconds != NULL)
    return lab_words_dup_draws (&lab_experiment_run_get_experiment (values->run)->kinds,
                                &g_array_index (crossing->seconds, guint16, place), 1);
  low = lab_values_dup_text (values, first);

  if (first == last)
    return g_steal_pointer (&low);
  if (!lab_value_is_number (lab_values_get (values, first)))
    return g_strdup (_ ("Others"));
  if (values->has_rest && last == values->length - 1)
    return g_strconcat ("≥", low, NULL);
  high = lab_values_dup_text (values, last);
  return g_strdup_printf (_ ("%s to %s"), low, high);
}
