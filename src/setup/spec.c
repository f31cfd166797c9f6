#include "setup/spec.h"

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
lab_spec_read_range (const char *piece, gint64 *first, gint64 *last)
{
  g_auto (GStrv) ends = g_strsplit (piece, "..", 2);

  return g_strv_length (ends) == 2
         && g_ascii_string_to_signed (g_strstrip (ends[0]), 10, -G_MAXINT64, G_MAXINT64 - 1, first,
                                      NULL)
         && g_ascii_string_to_signed (g_strstrip (ends[1]), 10, -G_MAXINT64, G_MAXINT64 - 1, last,
                                      NULL);
}

static void
clear_row (gpointer data)
{
  LabBagRow *row = data;

  g_free (row->name);
  g_free (row->weight);
}

void
lab_spec_add_row (GArray *rows, const char *name, const char *weight)
{
  LabBagRow row = { g_strdup (name), g_strdup (weight) };

  g_array_append_val (rows, row);
}

GArray *
lab_spec_list_rows (const char *bag)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (LabBagRow));
  g_auto (GStrv) items = lab_spec_split (bag, ',', 0);
  guint most_rows = g_strv_length (items) + LAB_SPEC_MAX_ROWS;

  g_array_set_clear_func (rows, clear_row);
  for (char **item = items; *item != NULL && *bag != '\0'; item++)
    {
      g_auto (GStrv) parts = lab_spec_split (*item, ':', 2);
      g_autofree char *name = lab_spec_unescape (parts[0]);
      g_autofree char *weight = lab_spec_unescape (parts[1] != NULL ? parts[1] : "1");
      gint64 number;
      gint64 last;

      if (!lab_spec_read_range (parts[0], &number, &last))
        lab_spec_add_row (rows, name, weight);
      else
        for (; number <= last && rows->len < most_rows; number++)
          {
            char digits[24];

            g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, number);
            lab_spec_add_row (rows, digits, weight);
          }
    }
  return rows;
}

char *
lab_spec_join_rows (const GArray *rows)
{
  GString *bag = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *name = lab_spec_escape (g_array_index (rows, LabBagRow, i).name);
      g_autofree char *weight = lab_spec_escape (g_array_index (rows, LabBagRow, i).weight);

      g_string_append_printf (bag, "%s%s:%s", i > 0 ? "," : "", name, weight);
    }
  return g_string_free (bag, FALSE);
}
