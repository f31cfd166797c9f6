/* Collecting hand-ins, and pooling their trials. */

#include <string.h>

#include "report/class/pool.h"
#include "support/lessons.h"
#include "support/parts.h"

/* Into the folder "class", under the pupil's name. */
static void
hand_in (const char *pupil, const char *step, const char *work)
{
  g_autofree char *name = g_strconcat ("class/", pupil, ".chancelab", NULL);
  g_autofree char *lines = g_strconcat ("pupil=", pupil, "|[Step 1]|", step, "|", work, NULL);

  g_free (write_lesson (name, lines));
}

static LabClass *
collect (void)
{
  g_autofree char *folder = scratch_path ("class");

  return lab_class_collect ((const char *[]){ folder, NULL }, NULL);
}

static LabReport *
pool_class (void)
{
  g_autoptr (LabClass) class = collect ();
  g_auto (LabRequest) request = { 1 };
  g_autoptr (LabPool) pool = lab_pool_new (class, 0, &request);

  g_assert_cmpuint (class->notes->len, ==, 0);
  return lab_pool_report_new (pool, FALSE);
}

static LabReport *
run_alone (const char *step, const char *work)
{
  g_autofree char *lines = g_strconcat ("[Step 1]|", step, "|", work, NULL);
  g_autoptr (LabLesson) lesson = make_lesson (lines);
  g_auto (LabRequest) request = { 1 };

  return lab_step_report_new (lab_lesson_get_step (lesson, 0), &request);
}

static void
test_sum (void)
{
  static const char *const cases[][2] = {
    { "page=dice|sides=8", "faces" },
    { "page=pair", "sums" },
    { "page=pair|chart=pairs", "pairs" },
    { "page=odds|expressions=d4+d3;", "distribution" },
    { "page=experiment|bag=H,T|draws=3|record=count:H", "distribution" },
    { "page=experiment|bag=a:3,b:2|keep-out=true|draws=2|chart=tree", "distribution" },
  };
  static const char *const works[][2] = { { "Ann", "seed=1|done=130" },
                                          { "Ben", "seed=2|done=70" },
                                          { "Cy", "seed=3|done=301" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabReport) pooled = NULL;
      double sums[36] = { 0 };
      double total = 0;
      guint64 n_rows = 0;

      g_test_message ("%s", cases[i][0]);
      for (gsize pupil = 0; pupil < G_N_ELEMENTS (works); pupil++)
        {
          g_autoptr (LabReport) own = run_alone (cases[i][0], works[pupil][1]);

          hand_in (works[pupil][0], cases[i][0], works[pupil][1]);
          n_rows = lab_table_get_n_rows (lab_report_find_table (own, cases[i][1]));
          for (guint64 row = 0; row < n_rows; row++)
            sums[row] += figure_at (own, cases[i][1], row, "count");
        }
      pooled = pool_class ();
      for (guint64 row = 0; row < n_rows; row++)
        {
          g_assert_cmpfloat (figure_at (pooled, cases[i][1], row, "count"), ==, sums[row]);
          total += sums[row];
        }
      g_assert_cmpfloat (total, ==, 501);
      g_assert_cmpstr (column_text (pooled, "pupils", "trials"), ==, "130|70|301");
      g_assert_null (sentence (pooled, "repeats"));
    }
}

/* Results in order are named by a trial that had them, which may be any pupil's. */
static void
test_names_in_order (void)
{
  static const char step[] = "page=experiment|bag=1..1000|draws=12";
  g_autoptr (LabReport) pooled = NULL;
  g_autofree char *names = NULL;

  hand_in ("Ann", step, "seed=1|done=2");
  hand_in ("Ben", step, "seed=2|done=2");
  pooled = pool_class ();
  names = g_strdup (column_text (pooled, "distribution", "value"));
  for (int seed = 1; seed <= 2; seed++)
    {
      g_autoptr (LabReport) own = run_alone (step, seed == 1 ? "seed=1|done=2" : "seed=2|done=2");
      g_auto (GStrv) own_names = g_strsplit (column_text (own, "distribution", "value"), "|", -1);

      g_assert_cmpuint (g_strv_length (own_names), ==, 2);
      assert_contains (names, own_names[0]);
      assert_contains (names, own_names[1]);
    }
}

/* The seed 42 starts with 6, 6, 4. */
static void
test_same_seed (void)
{
  g_autoptr (LabReport) report = NULL;

  hand_in ("Ann", "page=dice", "seed=42|done=1");
  hand_in ("Ben", "page=dice", "seed=42|done=3");
  hand_in ("Cy", "page=dice", "seed=42|done=2");
  hand_in ("Di", "page=dice", "done=50");
  report = pool_class ();
  g_assert_cmpstr (column_text (report, "faces", "count"), ==, "0|0|0|1|0|2");
  assert_contains (sentence (report, "repeats"), "Those count once.");
  assert_contains (sentence (report, "repeats"), "1 run has no seed");
  assert_contains (column_text (report, "scatter", "pupils"), "Ben");
  g_assert_null (strstr (column_text (report, "scatter", "pupils"), "Cy"));
}

/* Of 20 single rolls of two coins, about half are doubles, and none follows another. */
static void
test_streaks (void)
{
  g_autoptr (LabReport) singles = NULL;
  g_autoptr (LabReport) longer = NULL;
  double consecutive = 0;
  double longest = 0;

  for (int length = 1; length <= 30; length += 29)
    {
      consecutive = longest = 0;
      for (int seed = 0; seed < 20; seed++)
        {
          g_autofree char *pupil = g_strdup_printf ("P%d", seed);
          g_autofree char *work = g_strdup_printf ("seed=%d|done=%d", seed, length);
          g_autoptr (LabReport) own = run_alone ("page=pair|sides=2", work);

          hand_in (pupil, "page=pair|sides=2", work);
          consecutive += figure_at (own, "events", LAB_EVENT_DOUBLES, "consecutive");
          longest = MAX (longest, figure_at (own, "events", LAB_EVENT_DOUBLES, "longest_run"));
        }
      *(length == 1 ? &singles : &longer) = pool_class ();
    }
  g_assert_cmpfloat (figure_at (singles, "events", LAB_EVENT_DOUBLES, "count"), >, 5);
  g_assert_cmpfloat (figure_at (singles, "events", LAB_EVENT_DOUBLES, "consecutive"), ==, 0);
  g_assert_cmpfloat (figure_at (singles, "events", LAB_EVENT_DOUBLES, "longest_run"), ==, 1);
  g_assert_cmpfloat (figure_at (longer, "events", LAB_EVENT_DOUBLES, "consecutive"), ==,
                     consecutive);
  g_assert_cmpfloat (figure_at (longer, "events", LAB_EVENT_DOUBLES, "longest_run"), ==, longest);
}

#define SEALED "page=experiment|mystery=sealed|names=a;b;|drawn=1 1 1 1 1 2 2 2 2 2"

static void
test_sealed (void)
{
  g_autoptr (LabReport) apart = NULL;
  g_autoptr (LabReport) overlapping = NULL;

  /* The places 8, 9, 0, 1 and 2, and then 4 */
  hand_in ("Ann", SEALED, "seed=18|done=5");
  hand_in ("Ben", SEALED, "seed=4|done=1");
  apart = pool_class ();
  g_assert_cmpstr (column_text (apart, "results", "count"), ==, "4|2");
  g_assert_null (sentence (apart, "repeats"));

  /* 1 to 5, of which 3 and 5 are new */
  hand_in ("Cy", SEALED, "seed=101|done=5");
  overlapping = pool_class ();
  g_assert_cmpstr (column_text (overlapping, "results", "count"), ==, "5|3");
  g_assert_cmpstr (column_text (overlapping, "pupils", "percent"), ==, "60.0%|100.0%|80.0%");
  assert_contains (sentence (overlapping, "repeats"), "by chance some went to two pupils");
}

static void
test_too_many_draws (void)
{
  g_autoptr (LabClass) class = NULL;

  hand_in ("Ann", SEALED, "seed=1|done=11");
  class = collect ();
  g_assert_cmpuint (class->hand_ins->len, ==, 0);
  assert_contains ((char *) class->notes->pdata[0], "done");
}

static void
test_tallies (void)
{
  g_autoptr (LabReport) report = NULL;

  hand_in ("Ann", "page=fair|bag=1..3", "counts=1;2;1;");
  hand_in ("Ben", "page=fair|bag=1..3", "counts=1;2;1;");
  hand_in ("Cy", "page=fair|bag=1..3", "counts=0;0;2;");
  hand_in ("Di", "page=fair|bag=1..3", "");
  report = pool_class ();
  g_assert_cmpstr (column_text (report, "faces", "count"), ==, "2|4|4");
  g_assert_cmpstr (column_text (report, "pupils", "trials"), ==, "4|4|2|0");
  g_assert_cmpstr (sentence (report, "scatter"), ==,
                   "Single pupils got from 25.0% to 100.0%. The whole class got 40.0%.");
}

static void
test_predictions (void)
{
  static const char *const pupils[] = { "Ann", "Ben", "Cy", "Di" };
  static const char *const choices[] = { "prediction=No", "prediction=No", "prediction=Eh", "" };
  static const char *const numbers[] = { "prediction=1/4", "prediction=60%", "prediction=Eh", "" };
  g_autoptr (LabReport) chosen = NULL;
  g_autoptr (LabReport) typed = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (pupils); i++)
    hand_in (pupils[i], "page=text|question=?|choices=Yes;No;", choices[i]);
  chosen = pool_class ();
  g_assert_cmpstr (column_text (chosen, "predictions", "value"), ==, "Yes|No|Eh");
  g_assert_cmpstr (column_text (chosen, "predictions", "count"), ==, "0|2|1");

  for (gsize i = 0; i < G_N_ELEMENTS (pupils); i++)
    hand_in (pupils[i], "page=text|question=?|predict=percentage", numbers[i]);
  typed = pool_class ();
  g_assert_cmpstr (sentence (typed, "spread"), ==, "The predictions range from 25% to 60%.");
  assert_contains (lab_report_find_chart (typed, "predictions")->note, "1 prediction is not drawn");
}

/* The two-way table counts more than the trials' values. */
static void
test_two_way (void)
{
  static const char step[] = "page=experiment|bag=a,b|draws=2|chart=two-way|marks-a=1|marks-b=1|"
                             "columns=second-draw|event=a-given-b|sentence=[trials]";
  g_autoptr (LabReport) first = run_alone (step, "seed=1|done=100");
  g_autoptr (LabReport) second = run_alone (step, "seed=2|done=100");
  g_autoptr (LabReport) pooled = NULL;

  hand_in ("Ann", step, "seed=1|done=100");
  hand_in ("Ben", step, "seed=2|done=100");
  pooled = pool_class ();
  g_assert_cmpfloat (g_ascii_strtod (sentence (pooled, "outcome"), NULL), ==,
                     g_ascii_strtod (sentence (first, "outcome"), NULL)
                         + g_ascii_strtod (sentence (second, "outcome"), NULL));
}

static void
test_dots (void)
{
  static const char *const works[][2] = { { "Ann", "counts=2;4;|prediction=3" },
                                          { "Ben", "counts=4;2;|prediction=4" },
                                          { "Cy", "counts=4;2;|prediction=4" },
                                          { "Di", "counts=2;4;|prediction=999999" } };
  g_autoptr (LabReport) report = NULL;
  const LabChart *chart;

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    hand_in (works[i][0], "page=fair|question=?|bag=Up,Down:2", works[i][1]);
  report = pool_class ();
  g_assert_cmpstr (column_text (report, "scatter", "value"), ==, "1|2|3|4|5");
  g_assert_cmpstr (column_text (report, "scatter", "count"), ==, "0|2|0|2|0");
  /* The class at 3 of 6 and the theory at 2, each in the middle of its pile. */
  chart = lab_report_find_chart (report, "scatter");
  assert_near (chart->means[0].place, 2.5, 1e-9);
  assert_near (chart->means[1].place, 1.5, 1e-9);
  g_assert_cmpstr (column_text (report, "predictions", "count"), ==, "0|1|2|0");
}

#define DICE "|[Step 1]|page=dice|question=One|seed="

static void
test_notes (void)
{
  static const char *const files[][2] = {
    { "class/a-other", "pupil=Al" DICE "1|sides=8" },
    { "class/b", "pupil=Zoe" DICE "2" },
    { "class/c-double", "pupil=Zoe" DICE "2" },
    { "class/d-namesake", "pupil=zoe" DICE "3" },
    { "class/e-handout", "handout=true" DICE "4" },
    { "class/f-damaged", "pupil=Flo" DICE "x" },
    { "class/g-reworded", "pupil=Gus|[Step 1]|page=dice|question=Two" },
    { "class/own/folder/h", "pupil=Hal" DICE "5" },
    { "class/.hidden", "pupil=Ida" DICE "6" },
  };
  static const char *const notes[] = {
    "“a-other” was skipped: it is of another lesson",
    "“c-double” was skipped: it is the same as “b”.",
    "“b” and “d-namesake” have the same pupil’s name",
    "“e-handout” was skipped: it has no pupil’s name",
    "“f-damaged” could not be opened",
    "“g-reworded” was skipped: it is of another lesson",
    "“photo.jpg” could not be opened",
  };
  g_autofree char *photo = scratch_path ("class/photo.jpg");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LabClass) class = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    g_free (write_lesson (files[i][0], files[i][1]));
  write_file (photo, "\xff\xd8\xff");
  class = collect ();
  g_assert_cmpuint (class->hand_ins->len, ==, 3);
  g_assert_cmpstr (lab_class_get_hand_in (class, 0)->pupil, ==, "Hal");
  g_assert_cmpuint (class->notes->len, ==, G_N_ELEMENTS (notes));
  for (guint i = 0; i < class->notes->len; i++)
    g_string_append (text, class->notes->pdata[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    assert_contains (text->str, notes[i]);
}

static void
test_tie (void)
{
  g_autoptr (LabClass) class = NULL;

  hand_in ("Ann", "page=dice", "");
  hand_in ("Ben", "page=pair", "");
  class = collect ();
  g_assert_cmpstr (lab_class_get_hand_in (class, 0)->pupil, ==, "Ann");
}

int
main (int argc, char **argv)
{
  files_test_init (&argc, &argv);
  files_test_add ("/class/sum", test_sum);
  files_test_add ("/class/names-in-order", test_names_in_order);
  files_test_add ("/class/same-seed", test_same_seed);
  files_test_add ("/class/streaks", test_streaks);
  files_test_add ("/class/sealed", test_sealed);
  files_test_add ("/class/too-many-draws", test_too_many_draws);
  files_test_add ("/class/tallies", test_tallies);
  files_test_add ("/class/predictions", test_predictions);
  files_test_add ("/class/two-way", test_two_way);
  files_test_add ("/class/dots", test_dots);
  files_test_add ("/class/notes", test_notes);
  files_test_add ("/class/tie", test_tie);
  return files_test_run ();
}
