#include "io/output.h"

#include "support/support.h"

static gboolean
write_much (FILE *stream, gpointer go_on)
{
  fprintf (stream, "%100000s", "new");
  return go_on != NULL;
}

static void
assert_untouched (const char *path)
{
  g_autofree char *text = read_file (path);
  g_autofree char *folder = scratch_path ("");
  g_auto (GStrv) names = list_folder (folder);

  g_assert_cmpstr (text, ==, "old");
  g_assert_cmpstrv (names, ((const char *[]){ "table.csv", NULL }));
}

static void
test_cancelled (void)
{
  g_autofree char *path = scratch_path ("table.csv");
  g_autoptr (GError) error = NULL;

  write_file (path, "old");
  g_assert_false (lab_output_write (path, write_much, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_untouched (path);
}

static void
test_disk_full (void)
{
  g_autofree char *path = scratch_path ("table.csv");
  g_autoptr (GError) error = NULL;

  write_file (path, "old");
  if (!limit_file_size (5000))
    return;
  lab_output_write (path, write_much, path, &error);
  limit_file_size (-1);
  g_assert_nonnull (error);
  assert_untouched (path);
}

int
main (int argc, char **argv)
{
  files_test_init (&argc, &argv);
  files_test_add ("/output/cancelled", test_cancelled);
  files_test_add ("/output/disk-full", test_disk_full);
  return files_test_run ();
}
