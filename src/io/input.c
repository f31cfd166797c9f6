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
