#include "setup/experiment/kept.h"

#include "core/experiment/law.h"
#include "setup/experiment/spec.h"

#define RAREST 1e-9
#define RAREST_SEEN 1e-5
#define KEY "kept"

static LabKept *
allocate (const char *name)
{
  LabKept *kept = g_atomic_rc_box_new (LabKept);

  *kept = (LabKept){ g_strdup (name), 0, g_new (LabValue, LAB_KEPT_MAX_ROWS),
                     g_new (double, LAB_KEPT_MAX_ROWS) };
  return kept;
}

static gboolean
append (LabKept *kept, LabValue value, double chance)
{
  if (kept->length == LAB_KEPT_MAX_ROWS || !(chance >= 0 && chance <= 1)
      || (kept->length > 0 && lab_value_compare (kept->values[kept->length - 1], value) >= 0))
    return FALSE;
  kept->values[kept->length] = value;
  kept->chances[kept->length++] = chance;
  return TRUE;
}

LabKept *
lab_kept_new (const char *name, const LabTheory *theory)
{
  const LabDistribution *distribution = theory->distribution;
  g_autoptr (LabKept) kept = allocate (name);

  if (theory->law != NULL)
    {
      kept->law = *theory->law;
      return g_steal_pointer (&kept);
    }
  for (gsize row = 0; distribution != NULL
                      && row + lab_distribution_has_rest (distribution)
                             < lab_distribution_get_length (distribution);
       row++)
    {
      LabChance chance = lab_distribution_get_chance (distribution, row, LAB_TAIL_EXACTLY);

      if (chance.exponent == 0 && chance.value >= RAREST
          && !append (kept, lab_distribution_get_value (distribution, row), chance.value))
        return NULL;
    }
  return kept->length > 0 ? g_steal_pointer (&kept) : NULL;
}

LabKept *
lab_kept_ref (LabKept *kept)
{
  return g_atomic_rc_box_acquire (kept);
}

static void
clear_kept (gpointer data)
{
  LabKept *kept = data;

  g_free (kept->name);
  g_free (kept->values);
  g_free (kept->chances);
}

void
lab_kept_unref (LabKept *kept)
{
  g_atomic_rc_box_release_full (kept, clear_kept);
}

double
lab_kept_weigh (const LabKept *kept, LabValue from, LabValue end)
{
  double sum = 0;

  if (kept->length == 0)
    return lab_law_find_chance (&kept->law, lab_value_to_long_double (from),
                                lab_value_to_long_double (end));
  for (gsize row = lab_values_find (kept->values, kept->length, LAB_TAIL_AT_LEAST, from).first;
       row < kept->length && lab_value_compare (kept->values[row], end) < 0; row++)
    sum += kept->chances[row];
  return sum;
}

double
lab_kept_answer (const LabKept *kept, const LabQuestion *question)
{
  double sum = 0;

  if (kept->length == 0)
    return lab_law_answer (&kept->law, question);
  for (gsize row = 0; row < kept->length; row++)
    sum += lab_question_holds (question, kept->values[row]) ? kept->chances[row] : 0;
  return sum;
}

double
lab_kept_find_end (const LabKept *kept, gboolean is_high)
{
  gsize n_passed = 0;

  if (kept->length == 0)
    return lab_law_find_bound (&kept->law, 10 * RAREST_SEEN, is_high);
  while (n_passed + 1 < kept->length
         && kept->chances[is_high ? kept->length - 1 - n_passed : n_passed] < RAREST_SEEN)
    n_passed++;
  return lab_value_to_double (kept->values[is_high ? kept->length - 1 - n_passed : n_passed]);
}

static char *
dup_law (const LabMeasurement *law)
{
  return g_strdup_printf ("%s:%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT
                          "/%" G_GINT64_FORMAT ":%u:%s",
                          lab_curve_words[law->curve], law->first.number, law->first.divisor,
                          law->second.number, law->second.divisor, law->n_draws,
                          lab_measure_get (law->measure)->word);
}

static gboolean
read_law (LabMeasurement *law, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 0);
  guint64 n_draws;

  if (g_strv_length (parts) != 5 || !g_strv_contains (lab_curve_words, parts[0])
      || !g_ascii_string_to_unsigned (parts[3], 10, 1, LAB_EXPERIMENT_MAX_DRAWS, &n_draws, NULL)
      || !lab_spec_read_value (parts[1], &law->first)
      || !lab_spec_read_value (parts[2], &law->second))
    return FALSE;
  law->curve = g_str_equal (parts[0], lab_curve_words[LAB_CURVE_NORMAL]) ? LAB_CURVE_NORMAL
                                                                         : LAB_CURVE_UNIFORM;
  law->n_draws = n_draws;
  for (law->measure = 0; law->measure < LAB_N_MEASURES; law->measure++)
    if (g_str_equal (parts[4], lab_measure_get (law->measure)->word))
      return lab_measurement_has_spread (law) && lab_measurement_takes (law->measure, law->n_draws)
             && lab_law_is_known (law);
  return FALSE;
}

void
lab_kept_encode (const LabKept *kept, LabKeys *keys)
{
  g_auto (GStrv) texts = g_new0 (char *, kept->length + 3);
  char chance[G_ASCII_DTOSTR_BUF_SIZE];

  texts[0] = g_strdup (kept->name);
  if (kept->length == 0)
    texts[1] = dup_law (&kept->law);
  for (gsize row = 0; row < kept->length; row++)
    texts[row + 1] =
        g_strdup_printf ("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT "=%s", kept->values[row].number,
                         kept->values[row].divisor,
                         g_ascii_formatd (chance, sizeof chance, "%.9g", kept->chances[row]));
  lab_keys_write_list (keys, KEY, texts);
}

static gboolean
read_row (LabKept *kept, const char *text)
{
  g_auto (GStrv) sides = g_strsplit (text, "=", 2);
  LabValue value;
  char *end;

  return g_strv_length (sides) == 2 && lab_spec_read_value (sides[0], &value)
         && append (kept, value, g_ascii_strtod (sides[1], &end)) && *end == '\0';
}

LabKept *
lab_kept_decode (LabKeys *keys)
{
  g_auto (GStrv) texts = NULL;
  g_autoptr (LabKept) kept = NULL;
  guint row = 1;

  if (!lab_keys_read_list (keys, KEY, &texts) || texts == NULL || texts[0] == NULL)
    return NULL;
  kept = allocate (texts[0]);
  if (g_strv_length (texts) == 2 && read_law (&kept->law, texts[1]))
    return g_steal_pointer (&kept);
  while (texts[row] != NULL && read_row (kept, texts[row]))
    row++;
  if (texts[row] == NULL && kept->length > 0)
    return g_steal_pointer (&kept);
  keys->bad_key = KEY;
  return NULL;
}
