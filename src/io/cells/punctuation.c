#include "io/cells/punctuation.h"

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

GBytes *
lab_punctuation_fold (GBytes *text)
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
