#include "setup/experiment/shares.h"

#include <string.h>

#include "core/exact/big.h"
#include "setup/experiment/spec.h"

static LabShareForm
get_form (const char *weight)
{
  return strchr (weight, '%') != NULL   ? LAB_SHARES_AS_PERCENTAGES
         : strchr (weight, '.') != NULL ? LAB_SHARES_AS_DECIMALS
                                        : LAB_SHARES_AS_FRACTIONS;
}

LabShareForm
lab_shares_find_form (const LabExperimentSetup *setup)
{
  LabShareForm form = LAB_SHARES_AS_FRACTIONS;

  for (const LabStageSetup *stage = setup->stages; stage < setup->stages + setup->n_stages; stage++)
    for (guint i = 0; i < stage->bags->len; i++)
      {
        const GArray *rows = lab_stage_setup_get_bag (stage, i)->contents->rows;

        for (guint row = 0; row < rows->len; row++)
          form = MAX (form, get_form (lab_bag_rows_get (rows, row)->weight));
      }
  return form;
}

/* Returns FALSE if it is no number. */
static gboolean
read_weight (const GArray *rows, guint row, mpq_ptr weight)
{
  gboolean is_percent;
  LabValue value;

  if (!lab_spec_read_weight (lab_bag_rows_get (rows, row)->weight, &value, &is_percent)
      || value.number < 0)
    return FALSE;
  lab_big_set_fraction (weight, value.number, value.divisor);
  mpz_mul_ui (mpq_denref (weight), mpq_denref (weight), is_percent ? 100 : 1);
  mpq_canonicalize (weight);
  return TRUE;
}

/* A plain 1 is a count, unlike 100% and 1.0. */
static gboolean
is_probability (const GArray *rows, guint row, mpq_srcptr weight)
{
  int order = mpq_cmp_ui (weight, 1, 1);

  return order < 0
         || (order == 0
             && get_form (lab_bag_rows_get (rows, row)->weight) != LAB_SHARES_AS_FRACTIONS);
}

/* In that form, unless it has no decimal of a sensible length. */
static char *
dup_weight (mpq_ptr weight, LabShareForm form)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *number = NULL;

  mpz_mul_ui (mpq_numref (weight), mpq_numref (weight),
              form == LAB_SHARES_AS_PERCENTAGES ? 100 : 1);
  mpq_canonicalize (weight);
  if (form == LAB_SHARES_AS_FRACTIONS
      || !mpz_divisible_p (LAB_BIG (G_GINT64_CONSTANT (1000000000000)), mpq_denref (weight)))
    number = lab_big_dup_text (weight);
  else
    {
      char *end =
          digits + strlen (g_ascii_formatd (digits, sizeof digits, "%.12f", mpq_get_d (weight)));

      while (end[-1] == '0')
        end--;
      number = g_strndup (digits, end - digits - (end[-1] == '.'));
    }
  return g_strconcat (number, form == LAB_SHARES_AS_PERCENTAGES ? "%" : "", NULL);
}

gboolean
lab_shares_give_rest (GArray *rows, guint edited)
{
  guint taker = rows->len - 1;
  gboolean has_rest;
  mpq_t rest, weight;

  mpq_inits (rest, weight, NULL);
  if (rows->len == 2 && edited == 1 && read_weight (rows, 0, weight)
      && !is_probability (rows, 0, weight))
    taker = 0;
  has_rest = taker != edited;
  mpq_set_ui (rest, 1, 1);
  for (guint row = 0; row < rows->len && has_rest; row++)
    if (row != taker)
      {
        has_rest = read_weight (rows, row, weight) && is_probability (rows, row, weight)
                   && (row != edited || mpq_sgn (weight) > 0);
        mpq_sub (rest, rest, weight);
      }
  if ((has_rest &= mpq_sgn (rest) >= 0))
    {
      g_free (lab_bag_rows_get (rows, taker)->weight);
      lab_bag_rows_get (rows, taker)->weight =
          dup_weight (rest, get_form (lab_bag_rows_get (rows, edited)->weight));
    }
  mpq_clears (rest, weight, NULL);
  return has_rest;
}

double
lab_shares_find_missing (const GArray *rows)
{
  gboolean has_probability = FALSE;
  gboolean is_readable = TRUE;
  double missing;
  mpq_t rest, weight;

  mpq_inits (rest, weight, NULL);
  mpq_set_ui (rest, 1, 1);
  for (guint row = 0; row < rows->len && is_readable; row++)
    {
      is_readable = read_weight (rows, row, weight)
                    && get_form (lab_bag_rows_get (rows, row)->weight) != LAB_SHARES_AS_PERCENTAGES;
      has_probability |= is_probability (rows, row, weight) && mpq_sgn (weight) > 0;
      mpq_sub (rest, rest, weight);
    }
  missing = is_readable && has_probability ? mpq_get_d (rest) : 0;
  mpq_clears (rest, weight, NULL);
  return missing;
}
