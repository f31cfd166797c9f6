/* Lessons on paper, as poppler reads them. */

#include <gio/gio.h>
#include <string.h>

#include "support/lessons.h"
#include "ui/lesson/worksheet.h"

/* Takes the lesson. */
static GBytes *
render (LabLesson *lesson, gboolean has_answers, guint step, guint most_pages)
{
  g_autoptr (LabLesson) taken = lesson;
  g_autoptr (LabWorksheet) sheet =
      lab_worksheet_new (taken, (LabWorksheetOptions){ step, has_answers, 595, 842 }, NULL);

  g_assert_cmpuint (sheet->pages->len, <=, most_pages);
  return lab_worksheet_render_pdf (sheet);
}

static LabLesson *
open_fixture (const char *version, const char *name)
{
  return lab_lesson_open (g_test_get_filename (G_TEST_DIST, "fixtures", version, name, NULL), NULL,
                          NULL, NULL);
}

static GBytes *
render_version_1 (gboolean has_answers, guint step)
{
  return render (open_fixture ("version-1", "lesson.chancelab"), has_answers, step,
                 step == LAB_WORKSHEET_ALL_STEPS ? 4 : 1);
}

static char *
read_pdf (GBytes *pdf)
{
  g_autoptr (GBytes) taken = pdf;
  g_autoptr (GSubprocess) reader =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        "pdftotext", "-", "-", NULL);
  g_autoptr (GBytes) text = NULL;

  g_assert_true (g_subprocess_communicate (reader, taken, NULL, &text, NULL, NULL));
  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

static void
test_answers (void)
{
  static const char *const answers[] = { "Three times", "343/370", "58.33%", "secret", "seed 42" };
  g_autofree char *blank = read_pdf (render_version_1 (FALSE, LAB_WORKSHEET_ALL_STEPS));
  g_autofree char *filled = read_pdf (render_version_1 (TRUE, LAB_WORKSHEET_ALL_STEPS));
  g_autofree char *one = read_pdf (render_version_1 (FALSE, 2));

  assert_contains (blank, "Würfel <b>& %s %n");
  assert_contains (blank, "1. How often?");
  assert_contains (blank, "Name: ___");
  assert_contains (blank, "I think: ___");
  assert_contains (blank, "Tally");
  assert_contains (blank, "Your answer, and why");
  assert_contains (one, "3.");
  g_assert_null (strstr (one, "How often?"));
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      assert_contains (filled, answers[i]);
      g_assert_null (strstr (blank, answers[i]));
    }
}

static guint
count_orange_dots (GBytes *pdf)
{
  g_autoptr (GBytes) taken = pdf;
  g_autoptr (GSubprocess) reader =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        "pdftoppm", "-r", "72", "-", NULL);
  g_autoptr (GBytes) image = NULL;
  const guchar *bytes;
  gsize size;
  guint count = 0;

  g_assert_true (g_subprocess_communicate (reader, taken, NULL, &image, NULL, NULL));
  bytes = g_bytes_get_data (image, &size);
  for (gsize end = size; end > 32; end -= 3)
    count += bytes[end - 3] > bytes[end - 1] + 100;
  return count;
}

static void
test_blank_chart (void)
{
  g_assert_cmpuint (count_orange_dots (render_version_1 (TRUE, 3)), >, 0);
  g_assert_cmpuint (count_orange_dots (render_version_1 (FALSE, 3)), ==, 0);
  g_assert_cmpuint (
      count_orange_dots (
          render (make_lesson ("handout=true|[Step 1]|page=odds|expressions=2d6;"), FALSE, 0, 1)),
      ==, 0);
}

static void
test_flow (void)
{
  static const char lines[] =
      "title=Four|[Step 1]|page=dice|question=One?|[Step 2]|page=pair|question=Two?|"
      "[Step 3]|page=experiment|bag=H,T|draws=2|chart=tree|question=Three?|"
      "[Step 4]|page=odds|expressions=2d4;|question=Four?";

  for (int has_answers = FALSE; has_answers <= TRUE; has_answers++)
    {
      g_autofree char *text =
          read_pdf (render (make_lesson (lines), has_answers, LAB_WORKSHEET_ALL_STEPS, 2));

      assert_contains (text, "1. One?");
      assert_contains (text, "4. Four?");
    }
}

/* The axis names only some of the outcomes, so each must come from the table. */
static void
test_long_table (void)
{
  for (int has_answers = FALSE; has_answers <= TRUE; has_answers++)
    {
      g_autofree char *text = read_pdf (
          render (make_lesson ("[Step 1]|page=odds|expressions=d100+200;"), has_answers, 0, 2));

      for (int value = 201; value <= 300; value++)
        {
          g_autofree char *pattern = g_strdup_printf ("\\b%d\\b", value);

          if (!g_regex_match_simple (pattern, text, 0, 0))
            g_error ("%d is not in “%s”", value, text);
        }
    }
}

static void
check_activity (const char *id, guint number, LabStep *step)
{
  g_autoptr (LabLesson) lesson = lab_lesson_new (lab_step_copy (step));
  g_autofree char *text = read_pdf (render (lab_lesson_dup_handout (lesson), FALSE, 0, 2));

  /* No words for the screen, and no figure of the theory. */
  if (g_regex_match_simple ("Press|Click|Play\\b|\\d/\\d|\\d\\.\\d\\d%", text, 0, 0))
    g_error ("The sheet says “%s”", text);
}

static void
test_activities (void)
{
  visit_activities (check_activity);
}

static void
test_hand_in (void)
{
  g_autofree char *text = read_pdf (
      render (open_fixture ("version-2", "hand-in.chancelab"), FALSE, LAB_WORKSHEET_ALL_STEPS, 2));

  assert_contains (text, "○ Yes");
  assert_contains (text, "4. What is in the bag?");
  g_assert_null (strstr (text, "37.5"));
}

static void
run_with_reader (gconstpointer test)
{
  if (need_program ("pdftotext"))
    ((void (*) (void)) test) ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/worksheets/answers", test_answers, run_with_reader);
  g_test_add_data_func ("/worksheets/blank-chart", test_blank_chart, run_with_reader);
  g_test_add_data_func ("/worksheets/flow", test_flow, run_with_reader);
  g_test_add_data_func ("/worksheets/long-table", test_long_table, run_with_reader);
  g_test_add_data_func ("/worksheets/activities", test_activities, run_with_reader);
  g_test_add_data_func ("/worksheets/hand-in", test_hand_in, run_with_reader);
  return g_test_run ();
}
