#include "support.h"

#include <locale.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

LabRun *
start_dice (guint n_dice, guint sides, guint64 seed, LabPath path)
{
  g_autoptr (LabSource) source = lab_dice_source_new (n_dice, sides, path);

  return lab_run_new (source, seed);
}

gboolean
use_locale (const char *name)
{
  g_autofree char *full = g_strconcat (name, g_str_equal (name, "C") ? "" : ".UTF-8", NULL);

  if (setlocale (LC_ALL, full) != NULL)
    return TRUE;
  g_test_skip ("The locale is not installed");
  return FALSE;
}

static char *test_folder;

void
files_test_init (int *argc, char ***argv)
{
  test_folder = g_dir_make_tmp ("chancelab-test-XXXXXX", NULL);
  g_assert (test_folder != NULL);
  g_setenv ("XDG_DATA_HOME", test_folder, TRUE);
  g_test_init (argc, argv, "no_g_set_prgname", NULL);
}

static void
remove_tree (const char *path)
{
  g_assert_true (g_spawn_sync (NULL, (char *[]){ "rm", "-rf", (char *) path, NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}

void
empty_folders (void)
{
  g_autofree char *scratch = scratch_path ("");

  remove_tree (test_folder);
  g_mkdir_with_parents (scratch, 0700);
}

static void
run_with_files (gconstpointer test)
{
  empty_folders ();
  ((void (*) (void)) test) ();
}

void
files_test_add (const char *path, void (*test) (void))
{
  g_test_add_data_func (path, test, run_with_files);
}

int
files_test_run (void)
{
  int status = g_test_run ();

  remove_tree (test_folder);
  return status;
}

char *
scratch_path (const char *name)
{
  return g_build_filename (test_folder, "scratch", name, NULL);
}

char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

void
write_file (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
limit_file_size (gssize bytes)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = bytes < 0 ? limit.rlim_max : (rlim_t) bytes;
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);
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
