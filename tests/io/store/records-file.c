#include "io/store/records-file.h"

#include "support/support.h"

static const LabRecords sample = {
  { { { 4, 5, 3 }, 2 }, { { 10, 31, 9 }, 3 } },
  { { { 0, 1, 0, 0, 2, 0, 0, 0, 0, 1 }, 0 }, { { 0, 0, 0, 0, 1, 2, 3 }, 4 } },
};

static char *
read_fixture (void)
{
  return read_file (
      g_test_get_filename (G_TEST_DIST, "fixtures", "version-1", "records.ini", NULL));
}

/* Whatever the status, the text must still be on the disk. */
static void
assert_loads (const char *text, LabStoreStatus status)
{
  g_autofree char *path = lab_store_dup_path ("records.ini");
  g_auto (LabStoreState) state = { 0 };
  g_autofree char *kept = NULL;
  LabRecords records = { 0 };
  LabRecords expected = status == LAB_STORE_OK || status == LAB_STORE_REPAIRED ? sample : records;

  write_file (path, text);
  state = lab_records_file_load (&records);
  kept = read_file (state.path);
  g_assert_cmpint (state.status, ==, status);
  g_assert_cmpmem (&records, sizeof records, &expected, sizeof records);
  g_assert_cmpstr (kept, ==, text);
  g_assert_cmpint (g_file_test (path, G_FILE_TEST_EXISTS), ==, status != LAB_STORE_SET_ASIDE);
  g_assert_cmpint (lab_store_state_is_writable (&state), ==, status != LAB_STORE_NEWER);
}

static void
test_version_1 (void)
{
  g_autofree char *text = read_fixture ();

  assert_loads (text, LAB_STORE_OK);
}

static void
test_damaged (void)
{
  g_autofree char *text = read_fixture ();

  for (gsize length = 0; text + length < strstr (text, "[End]"); length += 7)
    {
      g_autofree char *cut = g_strndup (text, length);

      assert_loads (cut, LAB_STORE_SET_ASIDE);
    }
  *strstr (text, "End]") = 'e';
  assert_loads (text, LAB_STORE_REPAIRED);
  *strstr (text, "31") = '-';
  assert_loads (text, LAB_STORE_SET_ASIDE);
}

static void
test_newer (void)
{
  assert_loads ("[Chance Lab]\nversion=2\n{ another syntax }\n", LAB_STORE_NEWER);
  assert_loads ("[Chance Lab]\nversion=2\n", LAB_STORE_NEWER);
}

static void
test_full_disk (void)
{
  LabRecords records = { 0 };
  g_auto (LabStoreState) missing = lab_records_file_load (&records);
  g_auto (LabStoreState) state = { 0 };
  gboolean saved;

  g_assert_cmpint (missing.status, ==, LAB_STORE_OK);
  g_assert_true (lab_records_file_save (&sample, NULL));
  if (!limit_file_size (20))
    return;
  saved = lab_records_file_save (&records, NULL);
  limit_file_size (-1);
  g_assert_false (saved);
  state = lab_records_file_load (&records);
  g_assert_cmpmem (&records, sizeof records, &sample, sizeof sample);
}

int
main (int argc, char **argv)
{
  files_test_init (&argc, &argv);
  files_test_add ("/records-file/version-1", test_version_1);
  files_test_add ("/records-file/damaged", test_damaged);
  files_test_add ("/records-file/newer", test_newer);
  files_test_add ("/records-file/full-disk", test_full_disk);
  return files_test_run ();
}
