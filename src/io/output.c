/* g_file_replace() is not enough here: it writes a new file in place, and falls back to
 * overwriting an old one, so a cancelled save could leave half a file. */

#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "io/system/system.h"

gboolean
lab_output_fail (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Closes the descriptor, whatever happens. */
static gboolean
fill (int fd, gboolean sync, LabOutputFunc func, gpointer user_data, GError **error)
{
  FILE *stream = fdopen (fd, "wb");
  gboolean ok;

  if (stream == NULL)
    {
      lab_output_fail (error);
      g_close (fd, NULL);
      return FALSE;
    }

  ok = func (stream, user_data);
  if (ferror (stream) || (ok && (fflush (stream) != 0 || (sync && g_fsync (fd) != 0))))
    ok = lab_output_fail (error);
  else if (!ok)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, g_strerror (ECANCELED));

  if (fclose (stream) != 0 && ok)
    return lab_output_fail (error);
  return ok;
}

#define DRAFT_PREFIX ".chancelab-"

void
lab_output_sweep (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path =
          g_str_has_prefix (name, DRAFT_PREFIX) && strlen (name) == strlen (DRAFT_PREFIX "XXXXXX")
              ? g_build_filename (folder, name, NULL)
              : NULL;
      GStatBuf info;

      if (path != NULL && g_lstat (path, &info) == 0 && S_ISREG (info.st_mode)
          && g_get_real_time () - info.st_mtime * G_TIME_SPAN_SECOND > G_TIME_SPAN_HOUR)
        g_unlink (path);
    }
}

gboolean
lab_output_write (const char *path, LabOutputFunc func, gpointer user_data, GError **error)
{
  g_autofree char *target = lab_system_dup_target (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *draft_path = g_build_filename (folder, DRAFT_PREFIX "XXXXXX", NULL);
  LabSystemDraft draft = { draft_path };
  GStatBuf old;
  gboolean exists = g_stat (target, &old) == 0;
  gboolean is_done = FALSE;

  if (exists && !S_ISREG (old.st_mode))
    {
      int fd = lab_system_open (target, O_WRONLY);

      return fd < 0 ? lab_output_fail (error) : fill (fd, FALSE, func, user_data, error);
    }
  if ((exists && g_access (target, W_OK) != 0)
      || !lab_system_open_draft (&draft, exists ? &old : NULL))
    return lab_output_fail (error);

  if (fill (dup (draft.fd), TRUE, func, user_data, error))
    is_done = lab_system_place_draft (&draft, target, error);
  else
    g_close (draft.fd, NULL);
  if (!is_done)
    g_unlink (draft.path);
  if (!draft.is_nameless)
    lab_output_sweep (folder);
  return is_done;
}

static gboolean
write_bytes (FILE *stream, gpointer user_data)
{
  gsize size;
  gconstpointer data = g_bytes_get_data (user_data, &size);

  return size == 0 || fwrite (data, 1, size, stream) == size;
}

gboolean
lab_output_write_bytes (const char *path, GBytes *bytes, GError **error)
{
  return lab_output_write (path, write_bytes, bytes, error);
}

gboolean
lab_output_check (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *inside = g_build_filename (folder, ".", NULL);

  errno = EISDIR;
  return (!g_file_test (path, G_FILE_TEST_IS_DIR)
          && g_access (g_access (path, F_OK) == 0 ? path : inside, W_OK) == 0)
         || lab_output_fail (error);
}
