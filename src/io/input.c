#include "io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "io/output.h"
#include "io/system/system.h"

static GBytes *
read_all (int fd, gsize most_bytes, GError **error)
{
  enum
  {
    STEP = 1 << 20
  };
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  struct stat info;
  gboolean is_too_large =
      fstat (fd, &info) == 0 && S_ISREG (info.st_mode) && (guint64) info.st_size > most_bytes;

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
      is_too_large = bytes->len > most_bytes;
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, g_strerror (EFBIG));
  return NULL;
}

GBytes *
lab_input_read (const char *path, gsize most_bytes, GError **error)
{
  int fd = path != NULL ? lab_system_open (path, O_RDONLY) : STDIN_FILENO;
  GBytes *bytes;

  if (fd < 0)
    {
      /* Some systems say only that it is forbidden. */
      int code = errno;

      errno = g_file_test (path, G_FILE_TEST_IS_DIR) ? EISDIR : code;
      lab_output_fail (error);
      return NULL;
    }
  bytes = read_all (fd, most_bytes, error);
  if (path != NULL)
    g_close (fd, NULL);
  return bytes;
}

gboolean
lab_input_is_hidden (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_IS_HIDDEN,
                                                  G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  g_autofree char *name = g_path_get_basename (path);

  return *name == '.'
         || (info != NULL
             && g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_HIDDEN));
}
