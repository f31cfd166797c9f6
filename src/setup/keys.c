#include "setup/keys-private.h"

const char *const lab_keys_truths[] = { "false", "true", NULL };
const char *const lab_keys_tails[] = { "exactly", "at-least", "at-most", NULL };

static gboolean
note (LabKeys *keys, const char *key, gboolean is_read)
{
  if (!is_read && keys->bad_key == NULL)
    keys->bad_key = key;
  return is_read;
}

static gboolean
take (LabKeys *keys, const char *key, gboolean is_read)
{
  if (is_read)
    g_key_file_remove_key (keys->file, keys->group, key, NULL);
  return note (keys, key, is_read);
}

gboolean
lab_keys_read_text (LabKeys *keys, const char *key, char **text)
{
  g_autoptr (GError) error = NULL;

  if (!g_key_file_has_key (keys->file, keys->group, key, NULL))
    return FALSE;
  g_free (*text);
  *text = g_key_file_get_string (keys->file, keys->group, key, &error);
  return take (keys, key, error == NULL);
}

gboolean
lab_keys_read_list (LabKeys *keys, const char *key, GStrv *list)
{
  if (!g_key_file_has_key (keys->file, keys->group, key, NULL))
    return FALSE;
  g_strfreev (*list);
  *list = g_key_file_get_string_list (keys->file, keys->group, key, NULL, NULL);
  return take (keys, key, *list != NULL);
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
