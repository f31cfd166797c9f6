#include "setup/experiment/spec.h"

#include <string.h>

#define MOST_DIGITS 18

GStrv
lab_spec_split (const char *text, char separator, guint most)
{
  GPtrArray *pieces = g_ptr_array_new ();
  const char *start = text;

  for (const char *c = text; *c != '\0' && pieces->len + 1 != most; c++)
    if (*c == '\\' && c[1] != '\0')
      c++;
    else if (*c == separator)
      {
        g_ptr_array_add (pieces, g_strndup (start, c - start));
        start = c + 1;
      }
  g_ptr_array_add (pieces, g_strdup (start));
  g_ptr_array_add (pieces, NULL);
  return (GStrv) g_ptr_array_free (pieces, FALSE);
}

char *
lab_spec_unescape (const char *piece)
{
  GString *name = g_string_new (NULL);

  for (const char *c = piece; *c != '\0'; c++)
    {
      c += *c == '\\' && c[1] != '\0';
      g_string_append_c (name, *c);
    }
  return g_strstrip (g_string_free (name, FALSE));
}

char *
lab_spec_escape (const char *name)
{
  GString *piece = g_string_new (NULL);

  for (const char *c = name; *c != '\0'; c++)
    {
      if (strchr ("\\,:=*", *c) != NULL || g_str_has_prefix (c, ".."))
        g_string_append_c (piece, '\\');
      g_string_append_c (piece, *c);
    }
  return g_string_free (piece, FALSE);
}

GStrv
lab_spec_list_names (const char *text)
{
  GStrv names = lab_spec_split (text, ',', 0);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *piece = *name;

      *name = lab_spec_unescape (piece);
    }
  return names;
}

char *
lab_spec_join_names (GStrv names)
{
  GString *text = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *piece = lab_spec_escape (*name);

      g_string_append_printf (text, "%s%s", name > names ? "," : "", piece);
    }
  return g_string_free (text, FALSE);
}

/* Appends digits to a number, and returns how many there were. */
static guint
take_digits (const char **text, gint64 *number, guint room)
{
  guint count = 0;

  for (; g_ascii_isdigit (**text) && count < room; count++)
    *number = 10 * *number + (*(*text)++ - '0');
  return count;
}

gboolean
lab_spec_read_number (const char *text, gint64 *number, gint64 *divisor)
{
  gboolean is_negative = *text == '-';
  guint n_digits;

  text += is_negative || *text == '+';
  *number = 0;
  *divisor = 1;
  n_digits = take_digits (&text, number, MOST_DIGITS);
  if (*text == '.')
    {
      text++;
      for (guint i = take_digits (&text, number, MOST_DIGITS - n_digits); i > 0; i--, n_digits++)
        *divisor *= 10;
    }
  else if (*text == '/')
    {
      text++;
      *divisor = 0;
      take_digits (&text, divisor, MOST_DIGITS);
    }
  *number *= is_negative ? -1 : 1;
  return n_digits > 0 && *divisor > 0 && *text == '\0';
}

gboolean
lab_spec_read_weight (const char *text, LabValue *weight, gboolean *is_percent)
{
  g_autofree char *digits = NULL;

  *is_percent = g_str_has_suffix (text, "%");
  digits = g_strchomp (g_strndup (text, strlen (text) - *is_percent));
  return lab_spec_read_number (digits, &weight->number, &weight->divisor);
}

gboolean
lab_spec_read_range (const char *piece, gint64 *first, gint64 *last)
{
  g_auto (GStrv) ends = g_strsplit (piece, "..", 2);

  return g_strv_length (ends) == 2
         && g_ascii_string_to_signed (g_strstrip (ends[0]), 10, -G_MAXINT64, G_MAXINT64 - 1, first,
                                      NULL)
         && g_ascii_string_to_signed (g_strstrip (ends[1]), 10, -G_MAXINT64, G_MAXINT64 - 1, last,
                                      NULL);
}
