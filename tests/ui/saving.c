/* Files that the window writes, when things go wrong. LAB_KILLS sets how often it is killed. */

#include <glib/gstdio.h>

#include "io/store/records-file.h"
#include "io/store/tallies-file.h"
#include "support/window.h"
#include "ui/shell/delivery.h"

static const char *own_path;

static LabReport *
get_report (void)
{
  return lab_page_get_report (the_page ());
}

/* The child: plays and tallies without end, and prints each number of rolls that it shows. */
static void
work_until_killed (void)
{
  open_window ("fair");
  for (;;)
    {
      try_activate ("win.page::rps");
      try_activate ("page.move(0)");
      try_activate ("win.page::fair");
      type_into ("Type a roll", "3");
      g_main_context_iteration (NULL, TRUE);
      printf ("%s\n", lab_report_find_sentence (get_report (), "length")->sentence);
      fflush (stdout);
    }
}

static guint64
run_and_kill (void)
{
  g_autofree char *folder = lab_store_dup_path (NULL);
  g_auto (GStrv) names = list_folder (folder);
  g_autoptr (GSubprocess) child = NULL;
  g_autoptr (GDataInputStream) lines = NULL;
  int changes_left = g_test_rand_int_range (2, 6);
  guint64 shown = 0;
  char *line;

  /* This process has read the files, and would keep the child from saving. */
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = lab_store_dup_path (*name);
      g_autofree char *aside = g_strdup_printf ("%s-%u", path, g_test_rand_int ());

      if (g_str_has_suffix (path, ".lock"))
        g_assert_cmpint (g_rename (path, aside), ==, 0);
    }
  child = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, own_path, "--until-killed", NULL);
  lines = g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));
  while ((line = g_data_input_stream_read_line (lines, NULL, NULL, NULL)) != NULL)
    {
      guint64 now = g_ascii_strtoull (line, NULL, 10);

      if (now > shown && --changes_left == 0)
        {
          g_usleep (g_test_rand_int_range (0, 8000));
          g_subprocess_force_exit (child);
        }
      shown = MAX (shown, now);
      g_free (line);
    }
  g_subprocess_wait (child, NULL, NULL);
  g_assert_cmpint (changes_left, <=, 0);
  return shown;
}

static void
test_killed (void)
{
  const char *wanted = g_getenv ("LAB_KILLS");
  guint64 played = 0;

  for (guint64 i = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : 3; i > 0; i--)
    {
      guint64 shown = run_and_kill ();
      g_autoptr (LabTallyList) list = NULL;
      LabRecords records = { 0 };
      g_auto (LabStoreState) book_state = lab_tallies_file_load (&list);
      g_auto (LabStoreState) records_state = lab_records_file_load (&records);

      g_assert_cmpint (book_state.status, ==, LAB_STORE_OK);
      g_assert_cmpint (records_state.status, ==, LAB_STORE_OK);
      g_assert_cmpuint (lab_tally_get_counts (lab_tally_list_get_open (list))[2], >=, shown);
      g_assert_cmpuint (lab_match_record_count_played (&records.matches[LAB_OPPONENT_FAIR]), >=,
                        played);
      played = lab_match_record_count_played (&records.matches[LAB_OPPONENT_FAIR]);
    }
  g_assert_cmpuint (played, >, 0);
}

static gboolean
stop (double fraction, gpointer user_data)
{
  return FALSE;
}

static void
assert_delivery (const char *id, const char *ending, const LabProgress *progress,
                 const char *outcome, const char *content)
{
  LabDelivery *delivery = lab_delivery_new (get_report (), id, ending);
  g_autofree char *message = NULL;
  g_autofree char *text = NULL;

  delivery->path = scratch_path ("out");
  lab_delivery_run (delivery, progress);
  message = lab_delivery_dup_outcome (delivery);
  text = read_file (delivery->path);
  assert_contains (message, outcome);
  assert_contains (text, content);
  lab_delivery_free (delivery);
}

static void
test_exports (void)
{
  press ("+100");
  assert_delivery ("faces", "svg", NULL, "was saved", "<svg");
  assert_delivery ("log", "csv", NULL, "was saved", "roll,die\n1,");
  assert_delivery ("faces", "csv", &(LabProgress){ stop }, "was cancelled", "roll,die\n1,");
}

int
main (int argc, char **argv)
{
  own_path = argv[0];
  if (argc == 2 && g_str_equal (argv[1], "--until-killed"))
    {
      window_start ();
      work_until_killed ();
    }

  window_test_init (&argc, &argv);

  /* With no window here, the child cannot ask for its selection, which makes GDK 4.8 leak. */
  files_test_add ("/saving/killed", test_killed);
  window_test_add ("/saving/exports", "dice", test_exports);
  return window_test_run ();
}
