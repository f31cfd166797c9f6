#include "report/model/format.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "report/model/language.h"

static LabFigure figure_printf (const char *format, ...) G_GNUC_PRINTF (1, 2);

static LabFigure
figure_printf (const char *format, ...)
{
  LabFigure figure;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (figure.text, sizeof figure.text, format, arguments);
  va_end (arguments);
  return figure;
}

/* The locale's marks are in its own encoding. And in a right-to-left line, a minus would go behind
 * its digits. */
static LabFigure
finish (LabFigure figure)
{
  g_autofree char *text = g_utf8_validate (figure.text, -1, NULL)
                              ? NULL
                              : g_locale_to_utf8 (figure.text, -1, NULL, NULL, NULL);
  g_autofree char *isolated = *figure.text == '-'
                                  ? lab_format_isolate (text != NULL ? text : figure.text)
                                  : g_steal_pointer (&text);

  return isolated != NULL ? figure_printf ("%s", isolated) : figure;
}

/* Marks the thousands of its first digits. printf() has a flag for that, but not on every system.
 */
static LabFigure
group (LabFigure figure)
{
  const struct lconv *locale = localeconv ();
  g_autoptr (GString) text = g_string_new (figure.text);
  gssize start = *figure.text == '-';
  gssize at = start + (gssize) strspn (figure.text + start, "0123456789");

  for (const char *size = locale->grouping; *size > 0 && *size != CHAR_MAX && (at -= *size) > start;
       size += size[1] != 0)
    g_string_insert (text, at, locale->thousands_sep);
  return finish (figure_printf ("%s", text->str));
}

LabFigure
lab_format_integer (gint64 value)
{
  return group (figure_printf ("%" PRId64, value));
}

LabFigure
lab_format_count (guint64 count)
{
  return group (figure_printf ("%" PRIu64, count));
}

LabFigure
lab_format_plain (guint64 value)
{
  return figure_printf ("%" PRIu64, value);
}

LabFigure
lab_format_real (double value, int decimals)
{
  double in_steps = fabs (value) * pow (10, decimals);

  /* printf() rounds a half to even, and a double holds many halves as a little less. */
  if (in_steps < 1e11)
    value = copysign (floor (in_steps * (1 + 1e-14) + 0.5), value) / pow (10, decimals);
  return group (figure_printf ("%.*f", decimals, value == 0 ? 0 : value));
}

LabFigure
lab_format_exact (mpq_srcptr value, int decimals)
{
  g_autofree char *digits = NULL;
  mpz_t steps, unit;
  gulong fraction;
  LabFigure figure;

  mpz_inits (steps, unit, NULL);
  mpz_ui_pow_ui (unit, 10, decimals);
  mpz_mul (steps, mpq_numref (value), unit);
  mpz_abs (steps, steps);
  mpz_mul_2exp (steps, steps, 1);
  mpz_add (steps, steps, mpq_denref (value));
  mpz_tdiv_q (steps, steps, mpq_denref (value));
  mpz_tdiv_q_2exp (steps, steps, 1);
  fraction = mpz_tdiv_q_ui (steps, steps, mpz_get_ui (unit));
  digits = mpz_get_str (g_malloc (mpz_sizeinbase (steps, 10) + 2), 10, steps);
  figure = figure_printf ("%s%" PRIu64 "%s%0*lu",
                          mpq_sgn (value) < 0 && (fraction > 0 || mpz_sgn (steps) > 0) ? "-" : "",
                          g_ascii_strtoull (digits, NULL, 10), localeconv ()->decimal_point,
                          decimals, fraction);
  mpz_clears (steps, unit, NULL);
  return group (figure);
}

LabFigure
lab_format_value (LabValue value)
{
  gint64 power = 1;
  int decimals = 0;

  if (value.divisor == 1)
    return lab_format_integer (value.number);
  for (; power % value.divisor != 0 && decimals < 6; decimals++)
    power *= 10;
  if (power % value.divisor != 0 || fabs (lab_value_to_double (value)) * (double) power > 1e15)
    return finish (figure_printf ("%" PRId64 "/%" PRId64, value.number, value.divisor));
  return lab_format_real (lab_value_to_double (value), decimals);
}

/* The nudge moves 9.996 on to the next power, where it rounds to 1.00. */
static int
find_power (double value)
{
  return (int) floor (log10 (fabs (value) * 1.0005));
}

LabFigure
lab_format_scientific (double value, int exponent)
{
  return figure_printf ("%se%d", lab_format_real (value / pow (10, find_power (value)), 2).text,
                        find_power (value) + exponent);
}

LabFigure
lab_format_small (double value, int exponent)
{
  if (value == 0)
    return lab_format_integer (0);
  if (exponent == 0 && find_power (value) >= -4)
    return lab_format_real (value, MAX (0, 2 - find_power (value)));
  return lab_format_scientific (value, exponent);
}

LabFigure
lab_format_one_in (double value, int exponent)
{
  double n = 1 / value;

  if (exponent != 0 || n >= 1e12)
    return lab_format_scientific (n, -exponent);
  return lab_format_real (n, fabs (n - round (n)) < 1e-9 * n || n >= 100 ? 0 : n < 10 ? 2 : 1);
}

static LabFigure
format_percent (double percent, int decimals)
{
  /* Translators: A percentage. %s is the number and %% is the percent sign. */
  return figure_printf (C_ ("percentage", "%s%%"), lab_format_real (percent, decimals).text);
}

LabFigure
lab_format_tiny_share (double value, int exponent)
{
  return figure_printf (C_ ("percentage", "%s%%"),
                        lab_format_scientific (value, exponent + 2).text);
}

LabFigure
lab_format_share (double share, int decimals)
{
  double percent = 100 * share;
  double step = pow (10, -decimals);

  if (share > 0 && share < 1e-5)
    return lab_format_tiny_share (share, 0);
  if (share > 0 && percent < step)
    return format_percent (percent, 1 - (int) floor (log10 (percent)));
  if (share > 1)
    return format_percent (percent, 0);
  if (share < 1 && percent >= 100 - step / 2)
    return figure_printf (">%s", format_percent (100 - step, decimals).text);
  return format_percent (percent, decimals);
}

int
lab_format_decimals_for (double chance, guint64 rolls)
{
  double error = 100 * sqrt (chance * (1 - chance) / (double) MAX (rolls, 1));
  int least = chance < 0.01 ? (int) ceil (-log10 (chance)) - 1 : 1;

  return MAX (least, (int) ceil (-log10 (error)));
}

gulong
lab_plural (guint64 count)
{
  /* No language's rule looks past the last six digits. */
  return count > G_MAXUINT32 ? count % 1000000 + 1000000 : count;
}

void
lab_format_append_item (GString *list, const char *item)
{
  if (list->len > 0)
    /* Translators: Stands between the items of a list, as in "3, 7, 9". */
    g_string_append (list, C_ ("list separator", ", "));
  g_string_append (list, item);
}

char *
lab_format_quotable (const char *text)
{
  enum
  {
    MOST_CHARACTERS = 40
  };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *quotable = g_string_new (NULL);
  const char *at = valid;

  for (int i = 0; *at != '\0' && i < MOST_CHARACTERS; i++, at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (quotable, g_unichar_iscntrl (c) ? ' ' : c);
    }
  if (*at != '\0')
    g_string_append (quotable, "…");
  return g_string_free (quotable, FALSE);
}

char *
lab_format_printable (const char *text, gboolean keeps_lines)
{
  GString *printable = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    g_string_append_unichar (printable, g_unichar_iscntrl (g_utf8_get_char (text))
                                                && !(keeps_lines && *text == '\n')
                                            ? ' '
                                            : g_utf8_get_char (text));
  return g_string_free (printable, FALSE);
}

char *
lab_format_isolate (const char *text)
{
  GString *isolated = g_string_new (text);

  if (lab_language_is_right_to_left ())
    {
      g_string_prepend_unichar (isolated, 0x2066); /* Left-to-right isolate */
      g_string_append_unichar (isolated, 0x2069);  /* Pop directional isolate */
    }
  return g_string_free (isolated, FALSE);
}

guint
lab_format_width (const char *text)
{
  guint width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (c < 0x80)
        width++;
      else if (!g_unichar_iszerowidth (c))
        width += g_unichar_iswide (c) ? 2 : 1;
    }
  return width;
}
