#include "io/output.h"

#include <sys/stat.h>
#include <unistd.h>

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
  g_auto (Result) listing = run_shell ("ls -A");

  g_assert_cmpstr (text, ==, "old");
  g_assert_cmpstr (listing.out, ==, "table.csv\n");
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
  limit_file_size (5000);
  lab_output_write (path, write_much, path, &error);
  limit_file_size (-1);
  g_assert_nonnull (error);
  assert_untouched (path);
}

static void
test_through_link (void)
{
  g_autofree char *path = scratch_path ("table.csv");
  g_autofree char *link = scratch_path ("link.csv");
  g_autofree char *text = NULL;

  write_file (path, "old");
  g_assert_cmpint (symlink (path, link), ==, 0);
  g_assert_true (lab_output_write (link, write_much, path, NULL));
  text = read_file (path);
  g_assert_true (g_str_has_suffix (text, "new"));
}

static void
test_group (void)
{
  g_autofree char *path = scratch_path ("table.csv");
  gid_t groups[64] = { 0 };
  int n_groups = getgroups (G_N_ELEMENTS (groups), groups);
  gid_t other = getegid () + 1; /* Which only root may choose */
  struct stat info;

  for (int i = 0; i < n_groups; i++)
    if (groups[i] != getegid ())
      other = groups[i];
  write_file (path, "old");
  if (chown (path, (uid_t) -1, other) != 0)
    {
      g_test_skip ("The user is in only one group");
      return;
    }
  g_assert_cmpint (chmod (path, 0660), ==, 0);
  g_assert_true (lab_output_write (path, write_much, path, NULL));
  g_assert_cmpint (stat (path, &info), ==, 0);
  g_assert_cmpuint (info.st_gid, ==, other);
  g_assert_cmpuint (info.st_mode & 0777, ==, 0660);
}

int
main (int argc, char **argv)
{
  files_test_init (&argc, &argv);
  files_test_add ("/output/cancelled", test_cancelled);
  files_test_add ("/output/disk-full", test_disk_full);
  files_test_add ("/output/through-link", test_through_link);
  files_test_add ("/output/group", test_group);
  return files_test_run ();
}
