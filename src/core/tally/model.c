#include "core/tally/model.h"

#include <math.h>
#include <string.h>

/* Composing takes quadratic time on a long run of accents. */
#define MOST_COMPOSED_BYTES 1000

double
lab_model_read_number (const char *text)
{
  g_autofree char *plain = g_strdelimit (g_strdup (text), ",", '.');
  char *rest = plain;
  double number =
      plain[strspn (plain, "+-./0123456789")] == '\0' ? g_ascii_strtod (plain, &rest) : NAN;

  if (rest > plain && *rest == '/')
    number /= g_ascii_strtod (rest + 1, &rest);
  return rest > plain && *rest == '\0' && isfinite (number) ? number : NAN;
}

/* Results in order are "Red,Red" in a model, and "Red, Red" or "Red、Red" in a table. */
static char *
make_key (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);
  g_autofree char *composed = g_strstrip (strlen (folded) <= MOST_COMPOSED_BYTES
                                              ? g_utf8_normalize (folded, -1, G_NORMALIZE_NFC)
                                              : g_strdup (folded));
  GString *key = g_string_new (NULL);

  for (const char *at = composed; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (g_utf8_strchr (",;،、，", -1, c) != NULL)
        g_string_append_c (key, ',');
      else if (g_unichar_type (c) != G_UNICODE_FORMAT
               && (c != ' ' || key->len == 0 || key->str[key->len - 1] != ','))
        g_string_append_unichar (key, c);
    }
  return g_string_free (key, FALSE);
}

LabModel *
lab_model_new (LabModelKind kind, const char *title, const char *const *names,
               const double *chances)
{
  LabModel *model = g_atomic_rc_box_new (LabModel);
  guint length = g_strv_length ((char **) names);

  *model = (LabModel){ kind,
                       g_strdup (title),
                       length,
                       g_strdupv ((char **) names),
                       g_new (double, length),
                       g_new (double, length),
                       g_new0 (char *, length + 1),
                       TRUE };
  for (guint i = 0; i < length; i++)
    {
      /* A chance that no double can hold is still no impossibility. */
      model->chances[i] = chances != NULL ? fmax (chances[i], 1e-300) : 1.0 / length;
      model->numbers[i] = lab_model_read_number (names[i]);
      model->keys[i] = make_key (names[i]);
      model->has_numbers &= !isnan (model->numbers[i]) || (i + 1 == length && *names[i] == '>');
    }
  return model;
}

LabModel *
lab_model_ref (LabModel *model)
{
  return g_atomic_rc_box_acquire (model);
}

static void
clear_model (gpointer data)
{
  LabModel *model = data;

  g_free (model->title);
  g_strfreev (model->names);
  g_free (model->chances);
  g_free (model->numbers);
  g_strfreev (model->keys);
}

void
lab_model_unref (LabModel *model)
{
  g_atomic_rc_box_release_full (model, clear_model);
}

guint
lab_model_find (const LabModel *model, const char *text)
{
  g_autofree char *key = make_key (text);
  const char *last = model->names[model->length - 1];
  double number = lab_model_read_number (key);
  guint n_started = 0;
  guint started = 0;

  for (guint i = 0; i < model->length; i++)
    if (g_str_equal (model->names[i], text))
      return i + 1;
  for (guint i = 0; i < model->length; i++)
    if (g_str_equal (model->keys[i], key))
      return i + 1;
  for (guint i = 0; i < model->length; i++)
    {
      if (fabs (model->numbers[i] - number) <= 1e-14 * fabs (number))
        return i + 1;
      if (isnan (number) && g_utf8_strlen (key, -1) == 1
          && g_unichar_isalpha (g_utf8_get_char (key)) && g_str_has_prefix (model->keys[i], key))
        {
          n_started++;
          started = i + 1;
        }
    }
  if (*last == '>' && number > lab_model_read_number (last + 1))
    return model->length;
  return n_started == 1 ? started : 0;
}
