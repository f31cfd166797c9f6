#include "io/decode.h"

#include <string.h>
#include <uchardet.h>

#define SAMPLE_BYTES 4096
/* The detector trusts no encoding on the few letters of a short file. */
#define SAMPLE_COPIES 8

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (uchardet_t, uchardet_delete, NULL)

/* Takes what is not UTF-8, which the detector would miss if it has an emoji. The sample starts just
 * before plain ASCII ends. Its last byte is a digit, a space or the like, so that it cuts no letter
 * in two. */
static char *
detect (const char *data, gsize size)
{
  g_auto (uchardet_t) detector = uchardet_new ();
  gsize start = 0;
  gsize end;

  while ((signed char) data[start] > 0)
    start++;
  end = MIN (size, start + SAMPLE_BYTES);
  start -= MIN (start, 64);
  while (end < size && (guchar) data[end - 1] > '9')
    end++;
  for (int i = 0; i < SAMPLE_COPIES; i++)
    uchardet_handle_data (detector, data + start, end - start);
  uchardet_data_end (detector);
  return g_strdup (uchardet_get_charset (detector));
}

static char *
convert (const char *data, gsize size, const char *encoding, GError **error)
{
  g_autofree char *name = encoding != NULL ? g_strdup (encoding) : detect (data, size);
  gsize length;
  g_autofree char *text =
      *name != '\0' ? g_convert (data, (gssize) size, "UTF-8", name, NULL, &length, error) : NULL;

  return text != NULL && g_utf8_validate_len (text, length, NULL) ? g_steal_pointer (&text) : NULL;
}

char *
lab_decode (GBytes *bytes, const char *encoding, gboolean *is_unknown)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autoptr (GError) error = NULL;
  char *text = encoding == NULL && g_utf8_validate_len (data, size, NULL)
                   ? g_strndup (data, size)
                   : convert (data, size, encoding, &error);

  if (is_unknown != NULL)
    *is_unknown =
        encoding != NULL && g_error_matches (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION);
  if (text != NULL && g_str_has_prefix (text, "\xef\xbb\xbf"))
    memmove (text, text + 3, strlen (text) - 2);
  return text;
}
