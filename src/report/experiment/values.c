#include "report/experiment/values.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/exact/big.h"
#include "core/experiment/sequence.h"
#include "report/experiment/words.h"
#include "report/model/format.h"

#define MOST_WAYS G_GUINT64_CONSTANT (1000000000000000)

LabValues *
lab_values_new (LabRun *run, const LabTheory *theory)
{
  LabValues *values = g_new0 (LabValues, 1);

  values->run = lab_run_ref (run);
  values->length = lab_run_get_histogram (run)->length;
  if (theory != NULL && theory->law != NULL)
    values->law = lab_experiment_run_get_experiment (run)->measurement;
  if (theory != NULL && theory->distribution != NULL)
    {
      values->distribution = lab_distribution_ref (theory->distribution);
      values->is_rounded = theory->is_rounded;
      values->length = lab_distribution_get_length (values->distribution);
      values->has_rest = lab_distribution_has_rest (values->distribution);
    }
  return values;
}

void
lab_values_free (LabValues *values)
{
  g_clear_pointer (&values->distribution, lab_distribution_unref);
  lab_run_unref (values->run);
  g_free (values);
}

LabValue
lab_values_get (const LabValues *values, gsize row)
{
  return values->distribution != NULL ? lab_distribution_get_value (values->distribution, row)
                                      : lab_run_get_histogram (values->run)->values[row];
}

gsize
lab_values_locate (const LabValues *values, LabValue value)
{
  const LabHistogram *histogram = lab_run_get_histogram (values->run);
  LabRows rows =
      values->distribution != NULL
          ? lab_distribution_find (values->distribution, LAB_TAIL_EXACTLY, value)
          : lab_values_find (histogram->values, histogram->length, LAB_TAIL_EXACTLY, value);

  return rows.end > rows.first ? rows.first : values->length - 1;
}

static gboolean
is_rest (const LabValues *values, gsize row)
{
  return values->has_rest && row == values->length - 1;
}

guint64
lab_values_count (const LabValues *values, gsize row)
{
  const LabHistogram *histogram = lab_run_get_histogram (values->run);
  guint64 rest = 0;

  if (!is_rest (values, row))
    return lab_histogram_count (histogram, LAB_TAIL_EXACTLY, lab_values_get (values, row));
  for (gsize i = 0; i < histogram->length; i++)
    if (lab_values_locate (values, histogram->values[i]) == row)
      rest += histogram->below[i + 1] - histogram->below[i];
  return rest;
}

static gboolean
is_thin (const LabValues *values, gsize row, LabTail tail, double thin)
{
  LabChance chance = lab_distribution_get_chance (values->distribution, row, tail);

  return chance.exponent != 0 || chance.value < thin;
}

/* The first row that is past the lower tail, or in the upper one. */
static gsize
find_edge (const LabValues *values, LabTail tail, double thin)
{
  gsize low = 0;
  gsize high = values->length - values->has_rest;

  while (low < high)
    {
      gsize middle = low + (high - low) / 2;

      if (is_thin (values, middle, tail, thin) == (tail == LAB_TAIL_AT_MOST))
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

LabRows
lab_values_find_body (const LabValues *values, double thin)
{
  if (values->distribution == NULL)
    return (LabRows){ 0, values->length };
  return (LabRows){ find_edge (values, LAB_TAIL_AT_MOST, thin),
                    find_edge (values, LAB_TAIL_AT_LEAST, thin) };
}

static LabCell
make_rest_cell (const LabValues *values, gboolean for_scripts)
{
  g_auto (LabCell) last = lab_cell_empty ();
  GString *text;

  if (values->length == 1
      || !lab_experiment_has_numbers (lab_experiment_run_get_experiment (values->run)))
    /* Translators: The row for all results in order that are too long to list. */
    return lab_cell_name ("...", _ ("Longer ones"));

  last = lab_cell_value (lab_values_get (values, values->length - 2));
  text = g_string_new (">");
  if (for_scripts)
    lab_cell_append_data (&last, '.', text);
  else
    g_string_append (text, lab_format_value (lab_values_get (values, values->length - 2)).text);
  return lab_cell_take_text (g_string_free (text, FALSE));
}

LabCell
lab_values_make_cell (const LabValues *values, gsize row, gboolean for_scripts)
{
  if (is_rest (values, row))
    return make_rest_cell (values, for_scripts);
  if (values->distribution != NULL)
    return lab_words_make_named (
        lab_experiment_run_get_experiment (values->run), lab_values_get (values, row),
        lab_distribution_get_name (values->distribution, row), for_scripts);
  return lab_words_make_value (values->run, lab_values_get (values, row),
                               lab_run_get_histogram (values->run)->trials[row], for_scripts);
}

char *
lab_values_dup_text (const LabValues *values, gsize row)
{
  g_auto (LabCell) cell = lab_values_make_cell (values, row, FALSE);

  return lab_cell_to_text (&cell);
}

enum
{
  VALUE,
  SCRIPT_VALUE,
  FRACTION,
  PROBABILITY,
  COUNT,
  SHARE,
  AT_MOST,
  SHORT_FRACTION,
  WAYS
};

guint64
lab_values_count_ways (const LabExperiment *experiment)
{
  const LabSequence *sequence = experiment->sequence;
  guint64 ways = experiment->n_draws > 0 && experiment->n_picks == 0
                 && !lab_experiment_has_groups (experiment)
                 && (sequence == NULL || sequence->link != LAB_LINK_CHAIN);

  for (guint32 i = 0; i < experiment->n_draws && ways > 0; i++)
    {
      const LabBag *bag = sequence != NULL ? lab_sequence_find_bag (sequence, (LabTurn){ i })
                                           : experiment->last->bags;

      if (!bag->has_counts
          || !g_uint64_checked_mul (&ways, ways,
                                    sequence != NULL
                                        ? lab_sequence_weigh_all (sequence, (LabTurn){ i })
                                        : lab_bag_weigh_rest (bag, i))
          || ways > MOST_WAYS)
        return 0;
    }
  return ways;
}

static LabCell
make_ways (const LabValues *values, gsize row)
{
  LabCell cell;
  mpz_t ways;

  mpz_init (ways);
  mpz_mul (
      ways, lab_distribution_get_weight (values->distribution, row),
      LAB_BIG ((gint64) lab_values_count_ways (lab_experiment_run_get_experiment (values->run))));
  mpz_divexact (ways, ways, lab_distribution_get_total (values->distribution));
  cell = lab_cell_count ((guint64) mpz_get_d (ways));
  mpz_clear (ways);
  return cell;
}

static LabCell
dup_cell (gconstpointer data, guint64 row, guint column)
{
  const LabValues *values = data;
  LabChance chance;

  if (column <= SCRIPT_VALUE)
    return lab_values_make_cell (values, row, column == SCRIPT_VALUE);
  if (column == COUNT)
    return lab_cell_count (lab_values_count (values, row));
  if (column == SHARE)
    return lab_cell_share_of (lab_values_count (values, row), lab_run_get_length (values->run), 2);
  if (values->distribution == NULL
      || (values->is_rounded && column != PROBABILITY && column != AT_MOST))
    return lab_cell_empty ();
  if (column == WAYS)
    return make_ways (values, row);
  if (column == FRACTION || column == SHORT_FRACTION)
    return lab_cell_take_fraction (
        lab_distribution_dup_fraction (values->distribution, (LabRows){ row, row + 1 }));
  chance = lab_distribution_get_chance (values->distribution, row,
                                        column == AT_MOST ? LAB_TAIL_AT_MOST : LAB_TAIL_EXACTLY);
  return lab_cell_probability (chance.value, chance.exponent);
}

LabTable *
lab_values_table_new (LabRun *run, const LabTheory *theory)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (run);
  g_autofree char *measure = lab_words_dup_measure (experiment);
  LabTable *table = lab_table_new ("distribution", _ ("Every outcome"));
  LabValues *values = lab_values_new (run, theory);
  gboolean is_short =
      values->distribution != NULL && !values->is_rounded
      && mpz_sizeinbase (lab_distribution_get_total (values->distribution), 2) <= 64;
  guint64 n_ways = lab_values_count_ways (experiment);
  /* Translators: How many of so many equally likely ways give each outcome. */
  g_autofree char *ways_title =
      g_strdup_printf (_ ("Ways out of %s"), lab_format_count (n_ways).text);

  lab_table_add_column (table, NULL, measure,
                        lab_experiment_has_numbers (experiment) ? LAB_COLUMN_NUMBERS
                                                                : LAB_COLUMN_WORDS);
  lab_table_add_column (table, "value", NULL, LAB_COLUMN_WORDS);
  lab_table_add_column (table, "fraction", NULL, LAB_COLUMN_THEORY);
  lab_table_add_column (table, "probability", _ ("Probability"), LAB_COLUMN_THEORY);
  /* Translators: How many trials had an outcome. Use the terms of school for this and the next. */
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  /* Translators: The probability of this value or a lower one. */
  lab_table_add_column (table, NULL,
                        values->distribution != NULL && lab_experiment_has_numbers (experiment)
                            ? _ ("Cumulative")
                            : NULL,
                        LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, is_short ? _ ("Fraction") : NULL, LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, is_short && n_ways > 0 ? ways_title : NULL, LAB_COLUMN_THEORY);
  lab_table_set_source (table, values->length, dup_cell, values, (GDestroyNotify) lab_values_free);
  return table;
}
