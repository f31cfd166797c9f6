/* Rewrites marks that no separator of cells would find: Arabic and Chinese ones between numbers,
 * and tally marks. */

#include <string.h>

#include "io/cells/text.h"

/* A table of tally marks is written by hand, and so is short. */
#define MOST_TALLIED_BYTES 20000

static gboolean
digit_follows (const char *at, const char *end)
{
  while (at < end && *at == ' ')
    at++;
  return at == end || *at == '\n' || *at == '\r' || g_unichar_isdigit (g_utf8_get_char (at));
}

/* Returns NULL for a character that stays. */
static const char *
find_twin (gunichar before, gunichar mark)
{
  switch (mark)
    {
    case 0x060C: /* Arabic comma */
    case 0x3001: /* Enumeration comma */
    case 0xFF0C: /* Full-width comma */
      return g_unichar_isdigit (before) ? "," : NULL;
    case 0x061B: /* Arabic semicolon */
    case 0xFF1B: /* Full-width semicolon */
      return g_unichar_isdigit (before) ? ";" : NULL;
    case 0x3002: /* Ideographic full stop */
      return g_unichar_isdigit (before) ? ". " : NULL;
    case 0xFF1A: /* Full-width colon */
      return g_unichar_isdigit (before) ? ":" : ": ";
    default:
      return NULL;
    }
}

static GBytes *
fold_punctuation (GBytes *text)
{
  gsize size;
  const char *start = g_bytes_get_data (text, &size);
  const char *end = start + size;
  const char *copied = start;
  g_autoptr (GString) folded = g_string_new (NULL);

  for (const char *at = start + 1; at < end; at++)
    if ((guchar) *at >= 0xC0)
      {
        const char *twin =
            find_twin (g_utf8_get_char (g_utf8_prev_char (at)), g_utf8_get_char (at));

        if (twin != NULL && digit_follows (g_utf8_next_char (at), end))
          {
            g_string_append (g_string_append_len (folded, copied, at - copied), twin);
            copied = g_utf8_next_char (at);
          }
      }
  if (copied == start)
    return g_bytes_ref (text);
  g_string_append_len (folded, copied, end - copied);
  return g_string_free_to_bytes (g_steal_pointer (&folded));
}

/* Marks give way to their number, unless the line has that beside them. */
static gboolean
count_marks (const GMatchInfo *match, GString *result, gpointer data)
{
  g_autofree char *marks = g_match_info_fetch (match, 1);
  g_autofree char *rest = g_match_info_fetch (match, 2);
  guint count = 0;

  for (const char *c = marks; *c != '\0'; c = g_utf8_next_char (c))
    count += (guchar) *c >= 0x80 ? 5 : *c != ' ';
  if (strpbrk (rest, "0123456789") == NULL)
    g_string_append_printf (result, "%u", count);
  g_string_append (result, rest);
  return FALSE;
}

GBytes *
lab_text_fold (GBytes *text)
{
  g_autoptr (GBytes) folded = fold_punctuation (text);
  gsize size = g_bytes_get_size (folded);
  g_autofree char *copy = size > 0 && size < MOST_TALLIED_BYTES
                              ? g_strndup (g_bytes_get_data (folded, NULL), size)
                              : NULL;
  g_autoptr (GRegex) marks = NULL;

  if (copy == NULL
      || !g_regex_match_simple ("[ \t,;](\\|{3,}|/{3,}|卌)([ \t,;\r\n]|$)", copy, 0, 0))
    return g_steal_pointer (&folded);
  marks = g_regex_new ("(?<=[ \t,;])([|/卌]+(?: +[|/卌]+)*)(?![^ \t,;\r\n])([^\r\n]*)", 0, 0, NULL);
  g_free (g_steal_pointer (&copy));
  copy = g_regex_replace_eval (marks, g_bytes_get_data (folded, NULL), (gssize) size, 0, 0,
                               count_marks, NULL, NULL);
  return copy != NULL ? g_bytes_new (copy, strlen (copy)) : g_steal_pointer (&folded);
}
