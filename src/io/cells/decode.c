#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "io/cells/text.h"

#define SAMPLE_BYTES 32768

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UCharsetDetector, ucsdet_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UConverter, ucnv_close)

static gboolean
starts_with (const char *data, gsize size, const char *prefix)
{
  return size >= strlen (prefix) && memcmp (data, prefix, strlen (prefix)) == 0;
}

/* The detector reads all that it is given, so it gets the block where plain ASCII ends. */
static char *
detect (const char *data, gsize size)
{
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UCharsetDetector) detector = ucsdet_open (&status);
  const UCharsetMatch *match;
  gsize start = 0;

  while (start < size && (signed char) data[start] > 0)
    start++;
  start = start < size ? start - start % SAMPLE_BYTES : 0;
  ucsdet_setText (detector, data + start, (int32_t) MIN (size - start, 2UL * SAMPLE_BYTES),
                  &status);
  match = ucsdet_detect (detector, &status);
  return g_strdup (match != NULL ? ucsdet_getName (match, &status) : "");
}

static gboolean
has_control_bytes (const char *data, gsize size)
{
  for (gsize i = 0; i < MIN (size, SAMPLE_BYTES); i++)
    if ((guchar) data[i] < '\t')
      return TRUE;
  return memchr (data, '\0', size) != NULL;
}

GBytes *
lab_text_decode (GBytes *bytes, const char *encoding, LabTextFault *fault)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *name = encoding != NULL ? g_strdup (encoding)
                          : size > 0       ? detect (data, size)
                                           : g_strdup ("UTF-8");
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UConverter) converter = *name != '\0' ? ucnv_open (name, &status) : NULL;
  g_autofree char *text = NULL;
  gsize length;
  gsize mark;

  /* Old workbooks, and documents that are made of text. */
  *fault = starts_with (data, size, "\xd0\xcf\x11\xe0") || starts_with (data, size, "%PDF")
                   || starts_with (data, size, "{\\rtf")
               ? LAB_TEXT_BINARY
           : converter != NULL ? LAB_TEXT_OK
           : encoding != NULL  ? LAB_TEXT_NO_SUCH_ENCODING
                               : LAB_TEXT_UNDECODED;
  if (*fault != LAB_TEXT_OK)
    return NULL;

  text = g_malloc (4 * size + 1);
  ucnv_setToUCallBack (converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
  length = ucnv_toAlgorithmic (UCNV_UTF8, converter, text, (int32_t) (4 * size + 1), data,
                               (int32_t) size, &status);
  if (U_FAILURE (status) || has_control_bytes (text, length))
    {
      *fault = LAB_TEXT_UNDECODED;
      return NULL;
    }
  mark = starts_with (text, length, "\xef\xbb\xbf") ? 3 : 0;
  memmove (text, text + mark, length - mark);
  return g_bytes_new_take (g_realloc (g_steal_pointer (&text), length + 1), length - mark);
}
