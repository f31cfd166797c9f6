#include "support.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <locale.h>

#include "io/output.h"

LabRun *
start_dice (guint n_dice, guint sides, guint64 seed, LabPath path)
{
  g_autoptr (LabSource) source = lab_dice_source_new (n_dice, sides, path);

  return lab_run_new (source, seed);
}

void
assert_same_counts (LabCounts *counts, LabCounts *expected, const char *name)
{
  g_autoptr (LabHistogram) one = lab_counts_end (counts);
  g_autoptr (LabHistogram) other = lab_counts_end (expected);

  if (one->length != other->length
      || memcmp (one->values, other->values, one->length * sizeof (LabValue)) != 0
      || memcmp (one->below, other->below, (one->length + 1) * sizeof (guint64)) != 0)
    g_error ("%s differs between lanes and single trials", name);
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

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
list_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

static void
remove_tree (const char *path)
{
  g_auto (GStrv) names = g_remove (path) != 0 ? list_folder (path) : NULL;

  for (GStrv name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *inner = g_build_filename (path, *name, NULL);

      remove_tree (inner);
    }
  g_rmdir (path);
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

char *
finish_stream (FILE *stream)
{
  long size = ftell (stream);
  char *text = g_malloc0 (size + 1);

  g_assert_cmpint (fseek (stream, 0, SEEK_SET), ==, 0);
  g_assert_cmpint (fread (text, 1, size, stream), ==, size);
  fclose (stream);
  return text;
}

gboolean
need_program (const char *name)
{
  g_autofree char *path = g_find_program_in_path (name);

  if (path == NULL)
    g_test_skip_printf ("There is no %s", name);
  return path != NULL;
}

gboolean
write_new (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);

  return lab_output_write_bytes (path, bytes, error);
}
