#include "setup/experiment/bags-private.h"

#include <string.h>

#include "setup/experiment/spec.h"

static char *
make_key (const char *name)
{
  LabValue value;

  if (!lab_spec_read_value (name, &value))
    return g_utf8_normalize (name, -1, G_NORMALIZE_DEFAULT);
  return g_strdup_printf (" %" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, value.number, value.divisor);
}

GHashTable *
lab_bags_index_new (const LabKinds *kinds)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint kind = 0; kind < kinds->length; kind++)
    g_hash_table_insert (index, make_key (kinds->names[kind]), GUINT_TO_POINTER (kind + 1));
  return index;
}

guint
lab_bags_find (GHashTable *index, const char *name)
{
  g_autofree char *key = make_key (name);

  return key != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (index, key)) - 1 : LAB_NO_KIND;
}

static guint
add_kind (LabKinds *kinds, GHashTable *index, const char *name)
{
  guint kind = lab_bags_find (index, name);

  if (kind != LAB_NO_KIND)
    return kind;
  kinds->names = g_renew (char *, kinds->names, kinds->length + 2);
  kinds->names[kinds->length++] = g_strdup (name);
  kinds->names[kinds->length] = NULL;
  g_hash_table_insert (index, make_key (name), GUINT_TO_POINTER (kinds->length));
  return kinds->length - 1;
}

gboolean
lab_bags_widen (guint64 *multiple, guint64 divisor, guint64 most)
{
  return g_uint64_checked_mul (multiple, *multiple / lab_value_gcd (*multiple, divisor), divisor)
         && *multiple <= most;
}

static gboolean
read_weight (const char *text, LabValue *weight, guint *n_percent, LabFlaw *flaw)
{
  gboolean is_percent;

  if (!lab_spec_read_weight (text, weight, &is_percent))
    return lab_flaw_set (flaw, LAB_FLAW_BAD_WEIGHT, text);
  *n_percent += is_percent;
  return weight->number >= 0 || lab_flaw_set (flaw, LAB_FLAW_NEGATIVE_WEIGHT, text);
}

/* Brings the weights to their common denominator, unreduced, so that 0.62 shows as 62/100. */
static gboolean
weigh_rows (const GArray *rows, const guint *entries, LabBag *bag, LabFlaw *flaw)
{
  g_autofree LabValue *weights = g_new (LabValue, rows->len);
  char sum[G_ASCII_DTOSTR_BUF_SIZE];
  guint n_percent = 0;
  guint64 unit = 1;

  for (guint i = 0; i < rows->len; i++)
    if (!read_weight (lab_bag_rows_get (rows, i)->weight, &weights[i], &n_percent, flaw))
      return FALSE;
    else if (!lab_bags_widen (&unit, weights[i].divisor, LAB_BAGS_MAX_WEIGHT))
      return lab_flaw_set (flaw, LAB_FLAW_HEAVY_WEIGHTS, "");

  for (guint i = 0; i < rows->len; i++)
    {
      guint64 weight;

      if (!g_uint64_checked_mul (&weight, weights[i].number, unit / weights[i].divisor)
          || weight > LAB_BAGS_MAX_WEIGHT - bag->total)
        return lab_flaw_set (flaw, LAB_FLAW_HEAVY_WEIGHTS, "");
      bag->n_present += bag->weights[entries[i]] == 0 && weight > 0;
      bag->weights[entries[i]] += weight;
      bag->total += weight;
    }

  bag->has_counts = unit == 1 && n_percent == 0;
  if (n_percent > 0 && n_percent < rows->len)
    return lab_flaw_set (flaw, LAB_FLAW_SOME_PERCENT, "");
  if (n_percent > 0 && (bag->total % 100 != 0 || bag->total / 100 != unit))
    return lab_flaw_set (
        flaw, LAB_FLAW_PERCENT_SUM,
        g_ascii_formatd (sum, sizeof sum, "%.15g", (double) bag->total / (double) unit));
  return bag->total > 0 || lab_flaw_set (flaw, LAB_FLAW_EMPTY_BAG, "");
}

gboolean
lab_bags_read (const LabContents *contents, LabKinds *kinds, GHashTable *index, LabBag *bag,
               LabFlaw *flaw)
{
  const GArray *rows = contents->rows;
  g_autoptr (GHashTable) entry_of = g_hash_table_new (NULL, NULL);
  g_autofree guint *entries = g_new (guint, rows->len);

  if (contents->flaw.code != LAB_FLAW_NONE)
    return lab_flaw_set (flaw, contents->flaw.code, contents->flaw.text);
  if (rows->len > LAB_CONTENTS_MAX_ROWS)
    return lab_flaw_set (flaw, LAB_FLAW_TOO_MANY_KINDS, "");

  bag->kinds = g_new (guint, rows->len);
  bag->weights = g_new0 (guint64, rows->len);
  for (guint i = 0; i < rows->len; i++)
    {
      const char *name = lab_bag_rows_get (rows, i)->name;
      guint kind = add_kind (kinds, index, name);

      if (*name == '\0' || kinds->length > LAB_EXPERIMENT_MAX_KINDS)
        return lab_flaw_set (flaw, *name == '\0' ? LAB_FLAW_NO_NAME : LAB_FLAW_TOO_MANY_KINDS, "");
      if (!g_hash_table_contains (entry_of, GUINT_TO_POINTER (kind)))
        {
          g_hash_table_insert (entry_of, GUINT_TO_POINTER (kind), GUINT_TO_POINTER (bag->length));
          bag->kinds[bag->length++] = kind;
        }
      entries[i] = GPOINTER_TO_UINT (g_hash_table_lookup (entry_of, GUINT_TO_POINTER (kind)));
    }
  return weigh_rows (rows, entries, bag, flaw);
}

gboolean
lab_bags_find_numbers (LabKinds *kinds, LabFlaw *flaw)
{
  g_autofree LabValue *values = g_new (LabValue, kinds->length);
  g_autofree gint64 *numbers = g_new (gint64, kinds->length);
  guint64 unit = 1;

  kinds->unit = 1;
  for (guint kind = 0; kind < kinds->length; kind++)
    if (!lab_spec_read_number (kinds->names[kind], &values[kind].number, &values[kind].divisor))
      return lab_flaw_set (flaw, LAB_FLAW_NOT_NUMBERS, kinds->names[kind]);

  for (guint kind = 0; kind < kinds->length; kind++)
    {
      values[kind] = lab_value_fraction (values[kind].number, values[kind].divisor);
      if (!lab_bags_widen (&unit, values[kind].divisor, LAB_BAGS_MAX_UNIT))
        return lab_flaw_set (flaw, LAB_FLAW_LARGE_NUMBERS, kinds->names[kind]);
    }
  for (guint kind = 0; kind < kinds->length; kind++)
    {
      gint64 factor = (gint64) unit / values[kind].divisor;

      if (ABS (values[kind].number) > LAB_BAGS_MAX_NUMBER / factor)
        return lab_flaw_set (flaw, LAB_FLAW_LARGE_NUMBERS, kinds->names[kind]);
      numbers[kind] = values[kind].number * factor;
    }
  kinds->unit = (gint64) unit;
  kinds->numbers = g_steal_pointer (&numbers);
  return TRUE;
}

gboolean
lab_bags_find_picks (const LabStageSetup *setup, const LabKinds *before, guint *picks,
                     LabFlaw *flaw)
{
  g_autoptr (GHashTable) index = lab_bags_index_new (before);
  guint for_rest = LAB_NO_KIND;

  memset (picks, 0xff, before->length * sizeof (guint));
  for (guint i = 0; i < setup->bags->len; i++)
    {
      GStrv after = lab_stage_setup_get_bag (setup, i)->after;

      if (after == NULL && for_rest != LAB_NO_KIND)
        return lab_flaw_set (flaw, LAB_FLAW_THEN_TWICE, "*");
      for_rest = after == NULL ? i : for_rest;
      for (; after != NULL && *after != NULL; after++)
        {
          guint kind = lab_bags_find (index, *after);

          if (kind == LAB_NO_KIND || picks[kind] != LAB_NO_KIND)
            return lab_flaw_set (
                flaw, kind == LAB_NO_KIND ? LAB_FLAW_UNKNOWN_KIND : LAB_FLAW_THEN_TWICE, *after);
          picks[kind] = i;
        }
    }
  for (guint kind = 0; kind < before->length; kind++)
    picks[kind] = picks[kind] != LAB_NO_KIND ? picks[kind] : for_rest;
  return TRUE;
}

guint *
lab_bags_find_all (GHashTable *index, GStrv names, LabFlaw *flaw)
{
  g_autofree guint *kinds = g_new0 (guint, g_strv_length (names) + 1);

  for (guint i = 0; i == 0 || names[i] != NULL; i++)
    {
      const char *name = names[i] != NULL ? names[i] : "";

      if ((kinds[i] = lab_bags_find (index, name)) == LAB_NO_KIND)
        {
          lab_flaw_set (flaw, *name == '\0' ? LAB_FLAW_NO_NAME : LAB_FLAW_UNKNOWN_KIND, name);
          return NULL;
        }
    }
  return g_steal_pointer (&kinds);
}

gboolean
lab_bags_read_amount (const char *text, LabValue *amount, LabFlaw *flaw)
{
  if (!lab_spec_read_value (text, amount))
    return lab_flaw_set (flaw, LAB_FLAW_BAD_AMOUNT, text);
  return (ABS (amount->number) <= LAB_BAGS_MAX_NUMBER && amount->divisor <= LAB_BAGS_MAX_UNIT)
         || lab_flaw_set (flaw, LAB_FLAW_LARGE_NUMBERS, text);
}
