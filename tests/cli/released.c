/* Holds each command to the CSV that version 1.0.0 printed. The fixture has each shell line after a
 * dollar sign, and then its output. */

#include "support/support.h"

/* A later version may add columns at the end, and rows to a summary. */
static void
check_output (const char *line, const char *pinned)
{
  g_auto (Result) result = run_shell ("%s", line);
  g_auto (GStrv) old_rows = g_strsplit (pinned, "\n", -1);
  g_auto (GStrv) rows = g_strsplit (g_strchomp (result.out), "\n", -1);

  g_test_message ("%s", line);
  g_assert_cmpint (result.status, ==, 0);
  g_assert_cmpuint (g_strv_length (rows), >=, g_strv_length (old_rows));
  if (strstr (line, "summary") == NULL)
    g_assert_cmpuint (g_strv_length (rows), ==, g_strv_length (old_rows));
  for (guint i = 0; old_rows[i] != NULL; i++)
    {
      gsize length = strlen (old_rows[i]);

      if (strlen (rows[i]) > length && rows[i][length] == ',')
        rows[i][length] = '\0';
      g_assert_cmpstr (rows[i], ==, old_rows[i]);
    }
}

static void
test_csv (void)
{
  g_autofree char *text =
      read_file (g_test_get_filename (G_TEST_DIST, "fixtures", "released-csv.txt", NULL));
  g_auto (GStrv) cases = g_strsplit (text, "$ ", -1);

  g_assert_cmpuint (g_strv_length (cases), >, 50);
  for (char **one = cases + 1; *one != NULL; one++)
    {
      g_auto (GStrv) parts = g_strsplit (*one, "\n", 2);

      check_output (parts[0], g_strchomp (parts[1]));
    }
}

int
main (int argc, char **argv)
{
  files_test_init (&argc, &argv);
  files_test_add ("/released/csv", test_csv);
  return files_test_run ();
}
