/* What a copy for pupils holds, and where it and a hand-in may be saved. */

#include <string.h>

#include "report/lessons/step.h"
#include "support/lessons.h"
#include "support/parts.h"

#define MYSTERY                                                                                    \
  "[Step 1]|page=experiment|object=bag|bag=Zebra:700001,Ant:299999,Unicorn:0.0001|"                \
  "labels=Zebra;Z;Unicorn;Horn;|colors=Ant:2,Unicorn:3|target=Unicorn|seed=987654321|"

static char *
dup_handout (const char *lines)
{
  g_autoptr (LabLesson) lesson = make_lesson (lines);
  g_autoptr (LabLesson) handout = lab_lesson_dup_handout (lesson);

  return lab_lesson_to_text (handout);
}

static void
assert_lacks (const char *text, const char *const *parts)
{
  for (; *parts != NULL; parts++)
    if (strstr (text, *parts) != NULL)
      g_error ("“%s” is in “%.600s”", *parts, text);
}

static void
test_no_answers (void)
{
  g_autofree char *text = dup_handout (
      "pupil=Teacher|[Step 1]|page=dice|question=Asked|answer=Secret|answer-marks=6;|done=60|"
      "hide-expected=true|prediction=Mine|response=Written|sentence=[count]|"
      "[Step 2]|page=pair|seed=5|done=9|[Step 3]|page=fair|counts=1;2;");

  assert_lacks (text, (const char *[]){ "answer", "Secret", "Teacher", "Mine", "Written", "done=60",
                                        "counts", NULL });
  assert_contains (text, "\nhandout=true\n");
  assert_contains (text, "\nquestion=Asked\nhide-expected=true\nsentence=[count]\n");
  assert_contains (text, "\ndone=9\n");
  assert_contains (text, "\nseed=5\n");
}

static void
test_sealed (void)
{
  static const char *const cases[] = { MYSTERY "mystery=hidden|guesses=Unicorn;1;",
                                       MYSTERY "mystery=revealed|draws=7|kept=Old;1=1;" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = dup_handout (cases[i]);
      const char *drawn = strstr (text, "\ndrawn=");
      guint counts[2] = { 0 };

      assert_lacks (text,
                    (const char *[]){ "bag=", "hidden", "700001", "299999", "987654321", "Unicorn",
                                      "Horn", "guesses", "draws=7", "kept", NULL });
      /* The bag's own order would tell something too. */
      assert_contains (text, "\nnames=Ant;Zebra;\n");
      assert_contains (text, "\nlabels=Zebra;Z;\n");
      assert_contains (text, "\nmystery=sealed\n");
      for (drawn += strlen ("\ndrawn="); *drawn != '\n'; drawn++)
        if (*drawn != ' ')
          counts[*drawn == '2']++;
      g_assert_cmpuint (counts[0] + counts[1], ==, 20000);
      assert_near (counts[1], 14000, 0.02);
    }
}

/* With the same results for everyone, pupils see the very draws that the teacher made. */
static void
test_same_draws (void)
{
  g_autoptr (LabLesson) lesson = make_lesson (MYSTERY "mystery=hidden|done=6000");
  g_autoptr (LabLesson) handout = lab_lesson_dup_handout (lesson);
  g_autoptr (LabLesson) again = lab_lesson_dup_handout (handout);
  g_autofree char *text = lab_lesson_to_text (handout);
  g_autofree char *text_again = lab_lesson_to_text (again);
  g_auto (LabRequest) request = { 1 };
  g_autoptr (LabReport) own = lab_step_report_new (lab_lesson_get_step (lesson, 0), &request);
  g_autoptr (LabReport) sealed = NULL;
  g_autofree char *counts = g_strdup (column_text (own, "results", "count"));

  lab_step_reveal (lab_lesson_get_step (handout, 0));
  g_assert_true (lab_step_hides_bag (lab_lesson_get_step (handout, 0)));
  sealed = lab_step_report_new (lab_lesson_get_step (handout, 0), &request);
  g_assert_cmpstr (column_text (sealed, "results", "count"), ==, counts);
  g_assert_cmpstr (text_again, ==, text);
}

static void
check_activity (const char *id, guint number, LabStep *step)
{
  g_autoptr (LabLesson) lesson = lab_lesson_new (lab_step_copy (step));
  g_autoptr (LabLesson) handout = lab_lesson_dup_handout (lesson);
  g_autofree char *text = lab_lesson_to_text (handout);
  g_autofree char *path = scratch_path ("handout.chancelab");
  g_autofree char *message = NULL;

  assert_lacks (text, (const char *[]){ "\nanswer", "\nseed=", "\nhidden=", NULL });
  g_assert_true (lab_lesson_save (handout, path, &message));
}

static void
test_activities (void)
{
  visit_activities (check_activity);
}

#define ONE "|[Step 1]|page=dice|question=One"

static void
test_places (void)
{
  static const struct
  {
    const char *saved;
    const char *found;
    gboolean is_allowed;
  } cases[] = {
    { "handout=true" ONE, "title=The original" ONE, FALSE },
    { "handout=true" ONE, "title=An earlier one|handout=true" ONE, TRUE },
    { "handout=true" ONE, "pupil=Ann" ONE, FALSE },
    { "handout=true" ONE, "No lesson", FALSE },
    { "pupil=Ann" ONE, "handout=true" ONE, FALSE },
    { "pupil=Ann" ONE, "pupil=Ben" ONE, FALSE },
    { "pupil=Ann" ONE, "pupil=Ann" ONE "|response=Before|seed=1|done=5", TRUE },
    { "pupil=Ann" ONE, "pupil=Ann" ONE "|sides=8", FALSE },
    { "pupil=Ann" ONE, "pupil=Ann" ONE " more", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabLesson) lesson = make_lesson (cases[i].saved);
      g_autofree char *path = write_lesson ("there.chancelab", cases[i].found);
      g_autofree char *message = NULL;

      g_test_message ("%s over %s", cases[i].saved, cases[i].found);
      g_assert_cmpint (lab_lesson_check_place (lesson, path, &message), ==, cases[i].is_allowed);
      if (!cases[i].is_allowed)
        assert_contains (message, "“there.chancelab” holds other work");
    }
}

int
main (int argc, char **argv)
{
  files_test_init (&argc, &argv);
  files_test_add ("/handouts/no-answers", test_no_answers);
  files_test_add ("/handouts/sealed", test_sealed);
  files_test_add ("/handouts/same-draws", test_same_draws);
  files_test_add ("/handouts/activities", test_activities);
  files_test_add ("/handouts/places", test_places);
  return files_test_run ();
}
