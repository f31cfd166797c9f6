/* g_file_replace() is not enough here: it writes a new file in place, and falls back to
 * overwriting an old one, so a cancelled save could leave half a file. */

#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
  FILE *stream = fdopen (fd, "w");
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

/* A draft with no name vanishes if the program is killed. Not every file system has them. */
static int
open_nameless (const char *folder)
{
#ifdef O_TMPFILE
  if (g_access ("/proc/self/fd", X_OK) == 0)
    return g_open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
  return -1;
}

static gboolean
give_name (int fd, char *draft)
{
  g_autofree char *self = g_strdup_printf ("/proc/self/fd/%d", fd);

  do
    g_snprintf (draft + strlen (draft) - 6, 7, "%06x", g_random_int () >> 8);
  while (linkat (AT_FDCWD, self, AT_FDCWD, draft, AT_SYMLINK_FOLLOW) != 0 && errno == EEXIST);
  return g_access (draft, F_OK) == 0;
}

/* Only root can give a file away, and only a member can give it to a group. A file system may have
 * neither owners nor modes. None of that is a failure, but the rights of the old group must not
 * pass to another. */
static void
copy_access (int fd, const GStatBuf *old)
{
  gboolean has_group =
      fchown (fd, old->st_uid, old->st_gid) == 0 || fchown (fd, (uid_t) -1, old->st_gid) == 0;
  mode_t mode = old->st_mode & 0777;

  fchmod (fd, has_group ? mode : (mode & ~S_IRWXG) | (mode & S_IRWXO) << 3);
}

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
  g_autofree char *resolved = realpath (path, NULL); /* So that a link stays a link */
  const char *target = resolved != NULL ? resolved : path;
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *draft = g_build_filename (folder, DRAFT_PREFIX "XXXXXX", NULL);
  GStatBuf old;
  gboolean exists = g_stat (target, &old) == 0;
  gboolean is_nameless;
  gboolean is_done;
  int fd;

  if (exists && !S_ISREG (old.st_mode))
    {
      fd = g_open (target, O_WRONLY | O_CLOEXEC, 0);
      return fd < 0 ? lab_output_fail (error) : fill (fd, FALSE, func, user_data, error);
    }
  if (exists && g_access (target, W_OK) != 0)
    return lab_output_fail (error);

  fd = open_nameless (folder);
  is_nameless = fd >= 0;
  if (!is_nameless && (fd = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0666)) < 0)
    return lab_output_fail (error);
  if (exists)
    copy_access (fd, &old);
  is_done = fill (dup (fd), TRUE, func, user_data, error)
            && (((!is_nameless || give_name (fd, draft)) && g_rename (draft, target) == 0)
                || lab_output_fail (error));
  g_close (fd, NULL);
  if (!is_done)
    g_unlink (draft);
  if (!is_nameless)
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
