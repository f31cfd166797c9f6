#include "io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "io/output.h"

static GBytes *
read_all (int fd, GError **error)
{
  enum
  {
    STEP = 1 << 20
  };
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  struct stat info;
  gboolean is_too_large =
      fstat (fd, &info) == 0 && S_ISREG (info.st_mode) && info.st_size > LAB_INPUT_MAX_SIZE;

  while (!is_too_large)
    {
      guint length = bytes->len;
      gssize n_read = read (fd, g_byte_array_set_size (bytes, length + STEP)->data + length, STEP);

      if (n_read < 0 && errno != EINTR)
        {
          lab_output_fail (error);
          return NULL;
        }
      g_byte_array_set_size (bytes, length + MAX (n_read, 0));
      if (n_read == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
      is_too_large = bytes->len > LAB_INPUT_MAX_SIZE;
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, g_strerror (EFBIG));
  return NULL;
}

GBytes *
lab_input_read (const char *path, GError **error)
{
  int fd = path != NULL ? g_open (path, O_RDONLY | O_CLOEXEC, 0) : STDIN_FILENO;
  GBytes *bytes;

  if (fd < 0)
    {
      lab_output_fail (error);
      return NULL;
    }
  bytes = read_all (fd, error);
  if (path != NULL)
    g_close (fd, NULL);
  return bytes;
}

static gboolean
starts_with (const char *data, gsize size, const char *prefix)
{
  return size >= strlen (prefix) && memcmp (data, prefix, strlen (prefix)) == 0;
}

/* Without a mark, UTF-16 shows in the zero halves of its digits. Returns NULL for other text. */
static const char *
detect_utf16 (const char *data, gsize size)
{
  gsize n_pairs = MIN (size, 4096) / 2;
  gsize zeros[2] = { 0 };

  if (starts_with (data, size, "\xff\xfe") || starts_with (data, size, "\xfe\xff"))
    return data[0] == '\xff' ? "UTF-16LE" : "UTF-16BE";

  for (gsize i = 0; i < 2 * n_pairs; i++)
    zeros[i % 2] += data[i] == '\0';
  if (MAX (zeros[0], zeros[1]) * 2 <= n_pairs)
    return NULL;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static gboolean
has_control_bytes (const char *data, gsize size)
{
  for (gsize i = 0; i < MIN (size, 65536); i++)
    if ((guchar) data[i] < '\t')
      return TRUE;
  return size > 0 && memchr (data, '\0', size) != NULL;
}

static GBytes *
convert (const char *data, gsize size, const char *encoding)
{
  gsize length;
  char *text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &length, NULL);

  return text != NULL ? g_bytes_new_take (text, length) : NULL;
}

GBytes *
lab_input_decode (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *utf16 = detect_utf16 (data, size);
  g_autoptr (GBytes) text = NULL;
  gsize mark;

  if (starts_with (data, size, "%PDF") || starts_with (data, size, "{\\rtf"))
    return NULL;

  if (utf16 != NULL)
    text = convert (data, size, utf16);
  else if (has_control_bytes (data, size))
    return NULL;
  else if (size == 0 || g_utf8_validate_len (data, size, NULL))
    text = g_bytes_ref (bytes);
  /* Windows-1252 leaves five bytes undefined, which Latin-1 takes. */
  else if ((text = convert (data, size, "WINDOWS-1252")) == NULL)
    text = convert (data, size, "ISO-8859-1");
  if (text == NULL)
    return NULL;

  data = g_bytes_get_data (text, &size);
  mark = starts_with (data, size, "\xef\xbb\xbf") ? 3 : 0;
  return utf16 != NULL && has_control_bytes (data, size)
             ? NULL
             : g_bytes_new_from_bytes (text, mark, size - mark);
}
