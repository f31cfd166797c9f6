#include "report/experiment/words.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <string.h>

#include "core/exact/big.h"
#include "report/model/format.h"
#include "setup/experiment/spec.h"

#define MOST_LISTED 40
#define MOST_ASKED 6
#define MOST_DIGITS 14
#define MOST_DECIMALS 8

char *
lab_words_dup_kind (const char *name)
{
  GString *text = g_string_new (name);

  if (!lab_spec_read_weight (name, &(LabValue){ 0 }, &(gboolean){ FALSE }))
    return g_strdelimit (g_string_free (text, FALSE), "\t\n\r", ' ');
  g_string_replace (text, ".", localeconv ()->decimal_point, 1);
  return g_string_free (text, FALSE);
}

char *
lab_words_dup_list (GStrv names)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *text = lab_words_dup_kind (names[i]);

      g_string_append_printf (list, "%s%s", i > 0 ? "; " : "", text);
    }
  return g_string_free (list, FALSE);
}

char *
lab_words_dup_group (const LabExperimentSetup *setup, guint group)
{
  return g_strv_length (setup->group_names) == 2
             ? lab_format_quotable (setup->group_names[group])
             : g_strdup_printf (_ ("Group %s"), lab_format_count (group + 1).text);
}

static void
append_kind (GString *list, const char *name, gsize index)
{
  g_autofree char *text = lab_words_dup_kind (name);

  if (index <= MOST_LISTED)
    lab_format_append_item (list, index < MOST_LISTED ? text : "…");
}

char *
lab_words_dup_draws (const LabKinds *kinds, const guint16 *draws, gsize length)
{
  GString *list = g_string_new (NULL);

  for (gsize i = 0; i < length && i <= MOST_LISTED; i++)
    append_kind (list, kinds->names[draws[i]], i);
  return g_string_free (list, FALSE);
}

/* One more than a cell has. */
static int
count_decimals (const LabMeasurement *measurement)
{
  return MAX (0, 1
                     - (int) lround (
                         log10 (LAB_TICKS_IN_A_CELL
                                * lab_value_to_double (lab_measurement_get_tick (measurement)))));
}

LabCell
lab_words_make_reading (const LabExperiment *experiment, double reading)
{
  LabMeasurement single = lab_measurement_get_single (experiment->measurement);

  return lab_cell_real (reading, count_decimals (&single));
}

int
lab_words_count_decimals (const LabExperiment *experiment)
{
  return count_decimals (experiment->measurement);
}

LabFigure
lab_words_format_value (const LabExperiment *experiment, LabValue value)
{
  int decimals = experiment->measurement != NULL ? lab_words_count_decimals (experiment) : 0;
  LabFigure figure = lab_format_value (value);

  if (experiment->measurement == NULL)
    return strchr (figure.text, '/') != NULL && ABS (value.number) >= 100
               ? lab_words_format_decimal (lab_value_to_double (value))
               : figure;
  /* What was typed keeps its digits. */
  if ((gint64) llround (pow (10, MIN (decimals + 2, 6))) % value.divisor != 0)
    g_snprintf (figure.text, sizeof figure.text, "≈%.60s",
                lab_format_real (lab_value_to_double (value), decimals).text);
  return figure;
}

char *
lab_words_dup_with_unit (const LabExperiment *experiment, const char *number)
{
  g_autofree char *unit =
      lab_format_quotable (experiment->unit_name != NULL ? experiment->unit_name : "");

  /* Translators: A number and its unit, as in "170 cm". */
  return *unit != '\0' ? g_strdup_printf (C_ ("number and unit", "%s %s"), number, unit)
                       : g_strdup (number);
}

static char *
dup_readings (const LabExperiment *experiment, const LabTrial *trial)
{
  GString *list = g_string_new (NULL);

  for (gsize i = 0; i < trial->length && i <= MOST_LISTED; i++)
    {
      g_auto (LabCell) cell = lab_words_make_reading (experiment, trial->readings[i]);
      g_autofree char *text = lab_cell_to_text (&cell);

      lab_format_append_item (list, i < MOST_LISTED ? text : "…");
    }
  return g_string_free (list, FALSE);
}

char *
lab_words_dup_trial (const LabExperiment *experiment, const LabTrial *trial)
{
  char *text = trial->readings != NULL
                   ? dup_readings (experiment, trial)
                   : lab_words_dup_draws (&experiment->kinds, trial->draws + experiment->n_picks,
                                          trial->length - experiment->n_picks);

  for (guint stage = experiment->n_picks; stage-- > 0;)
    {
      g_autofree char *later = text;
      g_autofree char *pick =
          lab_words_dup_kind (experiment->stages[stage].kinds->names[trial->draws[stage]]);

      /* Translators: The result of a first stage, and those of the second. */
      text = g_strdup_printf (_ ("%s, then %s"), pick, later);
    }
  return text;
}

static char *
dup_outcome (const LabExperiment *experiment, const LabNamedValue *outcome)
{
  if (outcome->order != NULL)
    return lab_words_dup_draws (&experiment->kinds, (guint16 *) outcome->order->data,
                                outcome->order->len);
  if (lab_value_is_number (outcome->value))
    return g_strdup (lab_words_format_value (experiment, outcome->value).text);
  return lab_words_dup_kind (experiment->kinds.names[outcome->value.number]);
}

char *
lab_words_dup_target (const LabExperiment *experiment, const LabQuestion *question)
{
  const LabNamedValue *outcomes = (const LabNamedValue *) question->outcomes->data;
  char *text;

  if (lab_ask_is_parity (question->ask))
    return g_strdup (question->ask == LAB_ASK_EVEN ? _ ("an even number") : _ ("an odd number"));
  if (question->outcomes->len == 0)
    return g_strdup ("–");
  if (lab_ask_has_ends (question->ask))
    return g_strdup_printf (question->ask == LAB_ASK_BETWEEN ? _ ("%s to %s")
                                                             : _ ("at most %s or at least %s"),
                            lab_words_format_value (experiment, question->low).text,
                            lab_words_format_value (experiment, question->value).text);

  text = dup_outcome (experiment, outcomes);
  for (guint i = 1; i < MIN (question->outcomes->len, MOST_ASKED + 1); i++)
    {
      g_autofree char *before = text;
      g_autofree char *next =
          i < MOST_ASKED ? dup_outcome (experiment, &outcomes[i]) : g_strdup ("…");

      /* Translators: Values that a question asks about, as in "2 or 4 or 6". */
      text = g_strdup_printf (_ ("%s or %s"), before, next);
    }
  return text;
}

char *
lab_words_dup_counted (const LabExperiment *experiment)
{
  GString *list = g_string_new (NULL);

  for (guint kind = 0, n_listed = 0;
       experiment->is_counted != NULL && kind < experiment->kinds.length; kind++)
    if (experiment->is_counted[kind])
      append_kind (list, experiment->kinds.names[kind], n_listed++);
  return g_string_free (list, FALSE);
}

LabCell
lab_words_make_kind (const LabKinds *kinds, guint kind)
{
  return lab_cell_take_text (g_strdup (kinds->names[kind]));
}

LabCell
lab_words_make_named (const LabExperiment *experiment, LabValue value, const char *name,
                      gboolean for_scripts)
{
  g_auto (GStrv) names = NULL;
  GString *list;

  if (experiment->measurement != NULL)
    return lab_cell_real (lab_value_to_double (value), count_decimals (experiment->measurement));
  if (lab_experiment_has_numbers (experiment))
    return lab_cell_value (value);
  if (experiment->measure->gives == LAB_GIVES_KIND)
    return for_scripts
               ? lab_words_make_kind (&experiment->kinds, value.number)
               : lab_cell_take_text (lab_words_dup_kind (experiment->kinds.names[value.number]));
  if (for_scripts)
    return lab_cell_take_text (g_strdup (name));

  names = lab_spec_list_names (name);
  list = g_string_new (NULL);
  for (gsize i = 0; names[i] != NULL && i <= MOST_LISTED; i++)
    append_kind (list, names[i], i);
  return lab_cell_take_text (g_string_free (list, FALSE));
}

LabCell
lab_words_make_value (const LabRun *run, LabValue value, guint64 trial, gboolean for_scripts)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (run);
  g_autoptr (LabTrial) example = NULL;

  if (experiment->measure->gives != LAB_GIVES_ORDER)
    return lab_words_make_named (experiment, value, NULL, for_scripts);
  example = lab_experiment_run_dup_trial (run, trial);
  return lab_cell_take_text ((for_scripts ? lab_order_dup_name : lab_words_dup_draws) (
      &experiment->kinds, example->draws + experiment->n_picks,
      example->length - experiment->n_picks));
}

static void
append_number (GString *text, mpz_srcptr number)
{
  g_autofree char *digits = mpz_get_str (g_malloc (mpz_sizeinbase (number, 10) + 2), 10, number);
  gsize length = strlen (digits);

  if (length <= MOST_DIGITS)
    g_string_append (text, digits);
  else
    g_string_append_printf (text, "%.4s…%s", digits, digits + length - 3);
}

char *
lab_words_dup_fraction (mpz_srcptr weight, mpz_srcptr total)
{
  GString *text = g_string_new (NULL);

  append_number (text, weight);
  if (mpz_cmp_ui (total, 1) != 0)
    append_number (g_string_append_c (text, '/'), total);
  return g_string_free (text, FALSE);
}

char *
lab_words_dup_reduction (mpz_srcptr weight, mpz_srcptr total)
{
  g_autofree char *plain = lab_words_dup_fraction (weight, total);
  g_autofree char *reduced = NULL;
  mpq_t fraction;

  mpq_init (fraction);
  mpq_set_num (fraction, weight);
  mpq_set_den (fraction, total);
  mpq_canonicalize (fraction);
  reduced = lab_words_dup_fraction (mpq_numref (fraction), mpq_denref (fraction));
  mpq_clear (fraction);
  return g_str_equal (plain, reduced) ? g_steal_pointer (&plain)
                                      : g_strconcat (plain, " = ", reduced, NULL);
}

char *
lab_words_dup_percent (mpq_srcptr chance)
{
  LabChance size = lab_chance_make (mpq_numref (chance), mpq_denref (chance));
  g_auto (LabCell) cell = lab_cell_probability (size.value, size.exponent);

  /* What is exact with fewer decimals gets no zeros. */
  if (mpz_divisible_p (LAB_BIG (1000), mpq_denref (chance)))
    cell.decimals = !mpz_divisible_p (LAB_BIG (100), mpq_denref (chance));
  return lab_cell_to_text (&cell);
}

LabFigure
lab_words_format_figure (double value)
{
  int decimals = value == 0 ? 0 : MAX (2, 2 - (int) floor (log10 (fabs (value))));

  if (decimals > 8)
    return lab_format_scientific (value, 0);
  while (decimals > 0 && fabs (remainder (value * pow (10, decimals - 1), 1)) < 1e-9)
    decimals--;
  return lab_format_real (value, decimals);
}

LabFigure
lab_words_format_decimal (double value)
{
  int decimals = 0;
  LabFigure figure;

  while (decimals <= MOST_DECIMALS
         && fabs (remainder (value * pow (10, decimals), 1))
                > 1e-13 * fabs (value) * pow (10, decimals))
    decimals++;
  if (decimals <= MOST_DECIMALS)
    return lab_format_real (value, decimals);
  g_snprintf (figure.text, sizeof figure.text, "≈%s", lab_words_format_figure (value).text);
  return figure;
}

char *
lab_words_dup_level (double level)
{
  return g_strdup_printf (C_ ("percentage", "%s%%"), lab_words_format_decimal (100 * level).text);
}

char *
lab_words_dup_share (mpq_srcptr chance, LabShareForm form)
{
  LabChance size = lab_chance_make (mpq_numref (chance), mpq_denref (chance));

  if (form == LAB_SHARES_AS_FRACTIONS || size.exponent != 0)
    return lab_words_dup_fraction (mpq_numref (chance), mpq_denref (chance));
  if (form == LAB_SHARES_AS_DECIMALS)
    return g_strdup (lab_words_format_decimal (size.value).text);
  /* Translators: A percentage. %s is the number and %% is the percent sign. */
  return g_strdup_printf (C_ ("percentage", "%s%%"),
                          lab_words_format_decimal (100 * size.value).text);
}
