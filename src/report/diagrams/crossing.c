#include "report/diagrams/crossing.h"

#include <glib/gi18n.h>

#include "core/exact/big.h"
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

static void
find_ways (LabCrossing *crossing, const LabValues *values, const GPtrArray *given)
{
  const LabBag *bag = lab_experiment_run_get_experiment (values->run)->stages->bags;
  mpq_t cells[MOST * MOST];
  mpq_t share;

  mpq_init (share);
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    mpq_init (cells[i]);
  for (guint i = 0; i < crossing->kinds->len; i++)
    {
      guint kind = g_array_index (crossing->kinds, guint16, i);

      lab_big_set_fraction (share, (gint64) bag->weights[kind], (gint64) bag->total);
      add_kind (crossing, values, g_ptr_array_index (given, kind), share,
                &cells[(gsize) MOST * find_group (&crossing->lines, i)]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    mpz_lcm (crossing->total, crossing->total, mpq_denref (cells[i]));
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      mpz_ptr ways = crossing->ways[i / MOST][i % MOST];

      mpz_divexact (ways, crossing->total, mpq_denref (cells[i]));
      mpz_mul (ways, ways, mpq_numref (cells[i]));
      mpq_clear (cells[i]);
    }
  mpq_clear (share);
}

LabCrossing *
lab_crossing_new (const LabValues *values, const GPtrArray *given)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (values->run);
  const LabBag *bag = experiment->stages->bags;
  LabCrossing *crossing = g_new0 (LabCrossing, 1);
  gboolean has_numbers = lab_experiment_has_numbers (experiment);
  /* Endless values are mostly small, so those stay single too. */
  gboolean is_even = has_numbers && !(values->has_rest && values->length < 100);

  crossing->kinds = g_array_new (FALSE, FALSE, sizeof (guint16));
  for (guint kind = 0; kind < bag->length; kind++)
    if (bag->weights[kind] > 0)
      g_array_append_vals (crossing->kinds, &(guint16){ kind }, 1);
  crossing->lines = make_groups (crossing->kinds->len, (LabRows){ 0, crossing->kinds->len },
                                 experiment->stages->kinds->numbers != NULL);
  crossing->places = make_groups (
      values->length, is_even ? lab_values_find_body (values, 1e-4) : (LabRows){ 0 }, is_even);

  mpz_init_set_ui (crossing->total, 1);
  for (guint i = 0; i < MOST * MOST; i++)
    mpz_init (crossing->ways[i / MOST][i % MOST]);
  crossing->has_theory = given != NULL;
  if (given != NULL)
    find_ways (crossing, values, given);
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
  g_free (crossing);
}

LabCrossCounts
lab_crossing_count (const LabCrossing *crossing, const LabValues *values)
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
  g_autofree char *low = lab_values_dup_text (values, first);
  g_autofree char *high = NULL;

  if (first == last)
    return g_steal_pointer (&low);
  if (!lab_value_is_number (lab_values_get (values, first)))
    return g_strdup (_ ("Others"));
  if (values->has_rest && last == values->length - 1)
    return g_strconcat ("≥", low, NULL);
  high = lab_values_dup_text (values, last);
  return g_strdup_printf (_ ("%s to %s"), low, high);
}
