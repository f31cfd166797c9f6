#include "setup/keys.h"

#include <string.h>

const char *const lab_keys_truths[] = { "false", "true", NULL };
const char *const lab_keys_tails[] = { "exactly", "at-least", "at-most", NULL };

static gboolean
note (LabKeys *keys, const char *key, gboolean is_read)
{
  if (!is_read && keys->bad_key == NULL)
    keys->bad_key = key;
  return is_read;
}

/* Versions of GLib differ in what they make of an unknown escape, and some print a warning. */
static gboolean
can_read (LabKeys *keys, const char *key, const char *escapes)
{
  g_autofree char *raw = g_key_file_get_value (keys->file, keys->group, key, NULL);

  if (raw == NULL)
    return FALSE;
  for (const char *at = strchr (raw, '\\'); at != NULL; at = strchr (at + 2, '\\'))
    if (at[1] == '\0' || strchr (escapes, at[1]) == NULL)
      return note (keys, key, FALSE);
  return note (keys, key, g_utf8_validate (raw, -1, NULL));
}

gboolean
lab_keys_read_text (LabKeys *keys, const char *key, char **text)
{
  if (!can_read (keys, key, "\\nrst"))
    return FALSE;
  g_free (*text);
  *text = g_key_file_get_string (keys->file, keys->group, key, NULL);
  return g_key_file_remove_key (keys->file, keys->group, key, NULL);
}

gboolean
lab_keys_read_list (LabKeys *keys, const char *key, GStrv *list)
{
  if (!can_read (keys, key, "\\nrst;"))
    return FALSE;
  g_strfreev (*list);
  *list = g_key_file_get_string_list (keys->file, keys->group, key, NULL, NULL);
  return g_key_file_remove_key (keys->file, keys->group, key, NULL);
}

gboolean
lab_keys_read_pairs (LabKeys *keys, const char *key, GStrv *pairs)
{
  if (!lab_keys_read_list (keys, key, pairs))
    return FALSE;
  if (g_strv_length (*pairs) % 2 != 0)
    g_clear_pointer (pairs, g_strfreev);
  return note (keys, key, *pairs != NULL);
}

gboolean
lab_lists_are_same (GStrv a, GStrv b)
{
  return a == NULL || b == NULL ? a == b
                                : g_strv_equal ((const char *const *) a, (const char *const *) b);
}

const char *
lab_pairs_find (GStrv pairs, const char *name)
{
  for (; pairs != NULL && *pairs != NULL; pairs += 2)
    if (g_str_equal (*pairs, name))
      return pairs[1];
  return NULL;
}

gboolean
lab_keys_read_unsigned (LabKeys *keys, const char *key, guint64 *value)
{
  g_autofree char *text = NULL;

  return lab_keys_read_text (keys, key, &text)
         && note (keys, key,
                  g_ascii_string_to_unsigned (g_strchomp (text), 10, 0, G_MAXUINT64, value, NULL));
}

gboolean
lab_keys_read_signed (LabKeys *keys, const char *key, gint64 *value)
{
  g_autofree char *text = NULL;

  return lab_keys_read_text (keys, key, &text)
         && note (
             keys, key,
             g_ascii_string_to_signed (g_strchomp (text), 10, G_MININT64, G_MAXINT64, value, NULL));
}

guint
lab_keys_read_choice (LabKeys *keys, const char *key, const char *const *choices, guint fallback)
{
  g_autofree char *text = NULL;

  if (!lab_keys_read_text (keys, key, &text))
    return fallback;
  for (guint i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (choices[i], g_strchomp (text)) == 0)
      return i;
  note (keys, key, FALSE);
  return fallback;
}

gboolean
lab_keys_read_truth (LabKeys *keys, const char *key)
{
  return lab_keys_read_choice (keys, key, lab_keys_truths, FALSE) != 0;
}

void
lab_keys_write_text (LabKeys *keys, const char *key, const char *text, const char *fallback)
{
  if (text != NULL && g_strcmp0 (text, fallback) != 0)
    g_key_file_set_string (keys->file, keys->group, key, text);
}

void
lab_keys_write_number (LabKeys *keys, const char *key, guint64 number, guint64 fallback)
{
  if (number != fallback)
    g_key_file_set_uint64 (keys->file, keys->group, key, number);
}

void
lab_keys_write_list (LabKeys *keys, const char *key, GStrv list)
{
  if (list != NULL && *list != NULL)
    g_key_file_set_string_list (keys->file, keys->group, key, (const char *const *) list,
                                g_strv_length (list));
}
