/* Reads and writes the keys of a step. Each reader takes a key that is text out of the file, leaves
 * the value alone if the key is missing, and notes the first key that cannot be read. GKeyFile's
 * own 64-bit getters let overflow and signs pass. */
#pragma once

#include <glib.h>

typedef struct
{
  GKeyFile *file;
  const char *group;
  const char *bad_key;
} LabKeys;

/* These return whether the key is there. */
gboolean lab_keys_read_unsigned (LabKeys *keys, const char *key, guint64 *value);
gboolean lab_keys_read_signed (LabKeys *keys, const char *key, gint64 *value);
gboolean lab_keys_read_text (LabKeys *keys, const char *key, char **text);
gboolean lab_keys_read_list (LabKeys *keys, const char *key, GStrv *list);

/* Gives the index of the key's word among the choices, or the fallback. */
guint lab_keys_read_choice (LabKeys *keys, const char *key, const char *const *choices,
                            guint fallback);

/* FALSE if the key is missing. */
gboolean lab_keys_read_truth (LabKeys *keys, const char *key);

/* Either may be NULL. */
gboolean lab_lists_are_same (GStrv a, GStrv b);

/* A list of names, each followed by a text for it. */
gboolean lab_keys_read_pairs (LabKeys *keys, const char *key, GStrv *pairs);

/* Gives a name's text among those, or NULL. The list may be NULL. */
const char *lab_pairs_find (GStrv pairs, const char *name);

/* These leave a key out that has its fallback, or no text, or an empty list. */
void lab_keys_write_text (LabKeys *keys, const char *key, const char *text, const char *fallback);
void lab_keys_write_number (LabKeys *keys, const char *key, guint64 number, guint64 fallback);
void lab_keys_write_list (LabKeys *keys, const char *key, GStrv list);

/* The words for FALSE and TRUE, and for each LabTail. Both end with NULL. */
extern const char *const lab_keys_truths[];
extern const char *const lab_keys_tails[];
