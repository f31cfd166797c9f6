#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "support.h"

gboolean
limit_file_size (gssize bytes)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = bytes < 0 ? limit.rlim_max : (rlim_t) bytes;
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);
  return TRUE;
}

Result
run_shell (const char *format, ...)
{
  g_autofree char *folder = scratch_path ("");
  g_autofree char *path =
      g_strconcat (g_test_get_dir (G_TEST_BUILT), "/../src:", g_getenv ("PATH"), NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "PATH", path, TRUE);
  g_autofree char *line = NULL;
  Result result;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  environment = g_environ_unsetenv (g_environ_unsetenv (environment, "DISPLAY"), "WAYLAND_DISPLAY");

  g_test_message ("%s", line);
  g_assert_true (g_spawn_sync (folder, (char *[]){ "/bin/sh", "-c", line, NULL }, environment,
                               G_SPAWN_DEFAULT, NULL, NULL, &result.out, &result.err,
                               &result.status, NULL));
  g_assert_true (WIFEXITED (result.status));
  result.status = WEXITSTATUS (result.status);
  return result;
}

void
result_clear (Result *result)
{
  g_free (result->out);
  g_free (result->err);
}
