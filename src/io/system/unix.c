#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "io/system/system.h"

#define LOW_PRIORITY 10

/* A variable that names a missing locale costs only its own category. */
GStrv
lab_system_start (char **argv)
{
  static const int categories[] = { LC_CTYPE, LC_COLLATE, LC_MESSAGES, LC_NUMERIC, LC_TIME };

  if (setlocale (LC_ALL, "") == NULL)
    for (gsize i = 0; i < G_N_ELEMENTS (categories); i++)
      setlocale (categories[i], "");
  return g_strdupv (argv);
}

/* gettext ignores LANGUAGE while messages are in the C locale, and in newer versions in C.UTF-8. */
static void
admit_language (const char *language)
{
  g_autofree char *code = g_strndup (language, strcspn (language, ":."));
  g_autofree char *country = g_ascii_strup (code, -1);
  g_autofree char *own = strchr (code, '_') != NULL
                             ? g_strconcat (code, ".UTF-8", NULL)
                             : g_strconcat (code, "_", country, ".UTF-8", NULL);

  if (setlocale (LC_MESSAGES, own) == NULL && setlocale (LC_MESSAGES, "en_US.UTF-8") == NULL)
    setlocale (LC_MESSAGES, "C.UTF-8");
}

/* The one that the program was started with. GTK takes the launcher's start-up token out of the
 * live one before main() begins. */
static GStrv
dup_first_environment (void)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *block = NULL;
  gsize size;

  if (!g_file_get_contents ("/proc/self/environ", &block, &size, NULL))
    return g_get_environ ();
  for (gsize at = 0; at < size; at += strlen (block + at) + 1)
    g_strv_builder_add (builder, block + at);
  return g_strv_builder_end (builder);
}

/* gettext reads the language from the environment, and that cannot be changed safely once
 * GSettings has started its thread. So the program starts again. */
static void
restart_in (const char *language, char **arguments)
{
  g_autofree char *program = lab_system_dup_program ();
  g_auto (GStrv) environment =
      g_environ_setenv (dup_first_environment (), "LANGUAGE", language, TRUE);

  if (program != NULL)
    execve (program, arguments, environment);
}

gboolean
lab_system_alert (const char *message)
{
  return FALSE;
}

void
lab_system_use_language (const char *language, char **arguments)
{
  const char *set = g_getenv ("LANGUAGE");
  const char *messages = setlocale (LC_MESSAGES, NULL);

  if (*language != '\0' && g_strcmp0 (set, language) != 0)
    restart_in (language, arguments);
  if (set != NULL && *set != '\0'
      && (g_str_equal (messages, "C") || g_str_has_prefix (messages, "C.")))
    admit_language (set);
}

char *
lab_system_dup_program (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

char *
lab_system_dup_data_dir (void)
{
  return g_strdup (g_get_user_data_dir ());
}

/* Virtual machines and the servers of thin clients often have none. This goes by Linux's device
 * files: those of its own drivers, of NVIDIA's, and of the Windows subsystem. */
gboolean
lab_system_lacks_gpu (void)
{
  g_autoptr (GDir) devices = g_dir_open ("/dev/dri", 0, NULL);

  /* Broadway has a renderer of its own, and GTK falls back on it where there is no other display.
   */
  if (g_strcmp0 (g_getenv ("GDK_BACKEND"), "broadway") == 0
      || (g_getenv ("DISPLAY") == NULL && g_getenv ("WAYLAND_DISPLAY") == NULL))
    return FALSE;
  for (const char *name; devices != NULL && (name = g_dir_read_name (devices)) != NULL;)
    if (g_str_has_prefix (name, "render"))
      return FALSE;
  return !g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS)
         && !g_file_test ("/dev/dxg", G_FILE_TEST_EXISTS);
}

LabSystemStyle
lab_system_get_style (void)
{
  return (LabSystemStyle){ 0 };
}

/* Elsewhere than on Linux, this would lower the whole process. */
void
lab_system_lower_priority (void)
{
#ifdef __linux__
  setpriority (PRIO_PROCESS, 0, LOW_PRIORITY);
#endif
}

int
lab_system_open (const char *path, int flags)
{
  return g_open (path, flags | O_CLOEXEC, 0600);
}

gboolean
lab_system_claim (const char *lock)
{
  int fd = lab_system_open (lock, O_WRONLY | O_CREAT);

  if (fd < 0 || lockf (fd, F_TLOCK, 0) == 0 || (errno != EACCES && errno != EAGAIN))
    return TRUE;
  g_close (fd, NULL);
  return FALSE;
}

char *
lab_system_dup_target (const char *path)
{
  char *resolved = realpath (path, NULL);

  return resolved != NULL ? resolved : g_strdup (path);
}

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

gboolean
lab_system_open_draft (LabSystemDraft *draft, const GStatBuf *old)
{
  g_autofree char *folder = g_path_get_dirname (draft->path);

  draft->fd = open_nameless (folder);
  draft->is_nameless = draft->fd >= 0;
  if (!draft->is_nameless)
    draft->fd = g_mkstemp_full (draft->path, O_WRONLY | O_CLOEXEC, 0666);
  if (draft->fd >= 0 && old != NULL)
    copy_access (draft->fd, old);
  return draft->fd >= 0;
}

gboolean
lab_system_place_draft (LabSystemDraft *draft, const char *target, GError **error)
{
  gboolean is_placed = (!draft->is_nameless || give_name (draft->fd, draft->path))
                       && g_rename (draft->path, target) == 0;
  int code = errno;

  if (!is_placed)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  g_close (draft->fd, NULL);
  return is_placed;
}
