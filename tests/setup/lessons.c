/* The text of lesson files. */

#include <string.h>

#include "setup/dice.h"
#include "setup/experiment/edit.h"
#include "setup/experiment/experiment.h"
#include "setup/lesson-text.h"
#include "setup/odds.h"
#include "setup/throws.h"
#include "setup/workspace.h"
#include "support/experiments.h"
#include "support/support.h"

#define HEAD "[Lesson]\nversion=1\n"
#define STEP "[Step 1]\npage=dice\n"
#define SEALED "[Step 1]\npage=experiment\nmystery=sealed\n"

static LabLesson *
read_text (const char *text, LabLessonFault *fault)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return lab_lesson_from_text (bytes, fault);
}

static char *
dup_version_1 (void)
{
  char *text;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "fixtures", "version-1", "lesson.chancelab", NULL), &text,
      NULL, NULL));
  return text;
}

static void
assert_is_version_1 (const char *text)
{
  g_autoptr (LabLesson) lesson = read_text (text, &(LabLessonFault){ 0 });
  const LabStep *dice = lab_lesson_get_step (lesson, 0);
  const LabStep *pair = lab_lesson_get_step (lesson, 1);
  const LabStep *bags = lab_lesson_get_step (lesson, 2);
  const LabOddsSetup *odds = LAB_ODDS_SETUP (lab_lesson_get_step (lesson, 3)->setup);

  g_assert_cmpstr (lesson->title, ==, "Würfel <b>& %s %n");
  g_assert_cmpstr (lesson->instructions, ==, "First line\n[End]");
  g_assert_cmpuint (lesson->steps->len, ==, 5);
  g_assert_cmpuint (LAB_DICE_SETUP (dice->setup)->sides, ==, 20);
  g_assert_true (dice->setup->has_seed && dice->setup->seed == 42 && dice->n_done == 60);
  g_assert_true (dice->hides_expected && dice->view.shows_shares);
  g_assert_cmpstr (dice->view.chart, ==, "trend");
  g_assert_true (!pair->setup->has_seed && pair->view.lit.total == 0
                 && pair->view.lit.event == LAB_EVENT_BOXCARS);
  g_assert_cmpstr (lab_edit_get_bag (LAB_EXPERIMENT_SETUP (bags->setup), 1, "Y")->text, ==,
                   "r:3,b:7");
  g_assert_true (bags->view.marks.lines == 1 && bags->view.marks.places == 8
                 && bags->view.marks.event == 6 && bags->view.out_of == 1000);
  g_assert_cmpstr (odds->expressions[1], ==, "a:=d6; a+a");
  g_assert_true (odds->question.has_target && odds->question.target == 7);
  g_assert_true (lab_step_hides_bag (lab_lesson_get_step (lesson, 4)));
  g_assert_cmpstr (setup_key (lab_lesson_get_step (lesson, 4)->setup, "bag"), ==,
                   "secret:7,other:3");
}

static void
test_version_1 (void)
{
  g_autofree char *text = dup_version_1 ();
  g_autoptr (LabLesson) lesson = read_text (text, &(LabLessonFault){ 0 });
  g_autoptr (LabLesson) copy = lab_lesson_copy (lesson);
  g_autofree char *again = lab_lesson_to_text (copy);
  g_autoptr (GString) from_notepad = g_string_new (text);

  assert_is_version_1 (text);
  assert_is_version_1 (again);
  g_assert_null (strstr (again, "secret"));
  g_string_replace (from_notepad, "\n", "\r\n\r\n", 0);
  assert_is_version_1 (g_string_prepend (from_notepad, "\xef\xbb\xbf")->str);
}

static char *
dup_version_2 (void)
{
  return read_file (
      g_test_get_filename (G_TEST_DIST, "fixtures", "version-2", "hand-in.chancelab", NULL));
}

static void
test_version_2 (void)
{
  g_autofree char *text = dup_version_2 ();
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (LabLesson) lesson = read_text (text, &(LabLessonFault){ 0 });
  g_autoptr (LabLesson) copy = lab_lesson_copy (lesson);
  g_autofree char *written = lab_lesson_to_text (copy);
  g_autoptr (LabLesson) again = read_text (written, &(LabLessonFault){ 0 });
  g_autofree char *rewritten = lab_lesson_to_text (again);
  const LabStep *words = lab_lesson_get_step (again, 0);
  const LabStory *story = &lab_lesson_get_step (again, 1)->story;

  for (GStrv line = lines; *line != NULL; line++)
    assert_contains (written, *line);
  g_assert_cmpstr (rewritten, ==, written);
  g_assert_true (again->is_handout && again->age == 12);
  g_assert_cmpstr (again->pupil, ==, "Zoë <b> O’Neil");
  g_assert_cmpstr (words->prediction, ==, "No");
  g_assert_cmpstr (words->response, ==, "Chance is lumpy.\nI think.");
  g_assert_cmpint (lab_step_get_predict (words), ==, LAB_PREDICT_CHOICE);
  g_assert_true (story->scene == LAB_SCENE_GALTON && story->predict == LAB_PREDICT_PERCENTAGE);
  g_assert_cmpstr (story->bars[1], ==, "Middle");
  g_assert_cmpuint (LAB_THROWS_SETUP (lab_lesson_get_step (again, 2)->setup)->counts[1], ==, 3);
  g_assert_cmpint (lab_step_get_mystery (lab_lesson_get_step (again, 3)), ==, LAB_MYSTERY_SEALED);
}

static void
test_added_step (void)
{
  LabWorkspace *workspace = lab_workspace_new (
      read_text (HEAD STEP "prediction=1\nresponse=So\nsentence=Six\nscene=race\n[End]",
                 &(LabLessonFault){ 0 }),
      LAB_ORIGIN_OPENED);
  const LabStep *step;

  lab_workspace_set_editing (workspace, TRUE);
  lab_workspace_add_step (workspace);
  step = lab_workspace_get_step (workspace);
  g_assert_true (*step->prediction == '\0' && *step->response == '\0');
  g_assert_true (step->story.sentence == NULL && step->story.scene == LAB_SCENE_RACE);
  lab_workspace_free (workspace);
}

/* Taking the line out of a handout does not make it the teacher's copy. */
static void
test_still_handout (void)
{
  static const char *const texts[] = { HEAD "pupil=Ann\n" STEP "[End]",
                                       HEAD SEALED "names=a;b;\ndrawn=1 2\n[End]" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LabLesson) lesson = read_text (texts[i], &(LabLessonFault){ 0 });

      g_assert_true (lesson->is_handout);
    }
}

static void
test_encodings (void)
{
  static const char *const cases[][2] = {
    { "UTF-16", "Wie oft fällt die 6? 🎲" },
    { "WINDOWS-1252", "Wie oft würfelst du eine größere Zahl als fünf?" },
    { "WINDOWS-1252", "Quelle est la probabilité d’obtenir un six ?" },
    { "WINDOWS-1251", "Какова вероятность того, что выпадет шестёрка?" },
    { "UTF-8", "A pasted \a control character" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (HEAD STEP "question=", cases[i][1], "\n[End]\n", NULL);
      gsize size;
      char *data = g_convert (text, -1, cases[i][0], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
      g_autoptr (LabLesson) lesson = lab_lesson_from_text (bytes, &(LabLessonFault){ 0 });

      g_assert_nonnull (lesson);
      g_assert_cmpstr (lab_lesson_get_step (lesson, 0)->question, ==, cases[i][1]);
    }
}

/* A mystery has no tree, which would show its bag. */
static void
test_chart_of_mystery (void)
{
  static const char *const cases[][2] = { { "", "tree" },
                                          { "mystery=hidden\n", "results" },
                                          { "mystery=revealed\n", "results" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (HEAD "[Step 1]\npage=experiment\nbag=a,b\nchart=tree\n",
                                           cases[i][0], "[End]", NULL);
      g_autoptr (LabLesson) lesson = read_text (text, &(LabLessonFault){ 0 });

      g_assert_cmpstr (lab_lesson_get_step (lesson, 0)->view.chart, ==, cases[i][1]);
    }
}

static void
test_cut_short (void)
{
  g_autofree char *text = dup_version_1 ();

  for (gsize length = strlen (text) - 1; length-- > 0;)
    {
      text[length] = '\0';
      g_assert_null (read_text (text, &(LabLessonFault){ 0 }));
    }
}

static void
test_faults (void)
{
  static const struct
  {
    const char *text;
    LabLessonFaultCode code;
    const char *key;
  } cases[] = {
    { "1,2,3\n", LAB_LESSON_FOREIGN, "" },
    { "[Lesson]\nversion=3\nnew=1\n[Chapter]\n", LAB_LESSON_NEWER, "version" },
    { "[Lesson]\n" STEP "[End]", LAB_LESSON_BAD_VALUE, "version" },
    { HEAD STEP, LAB_LESSON_CUT_SHORT, "" },
    { HEAD "[End]", LAB_LESSON_BAD_GROUPS, "" },
    { HEAD STEP " " STEP "[End]", LAB_LESSON_BAD_GROUPS, "" },
    { HEAD STEP "[Step 3]\npage=dice\n[End]", LAB_LESSON_BAD_GROUPS, "" },
    { HEAD STEP "side=8\n[End]", LAB_LESSON_UNKNOWN_KEY, "side" },
    { HEAD STEP "sides=1\n[End]", LAB_LESSON_BAD_VALUE, "sides" },
    { HEAD STEP "seed=-1\n[End]", LAB_LESSON_BAD_VALUE, "seed" },
    { HEAD STEP "done=1000000000001\n[End]", LAB_LESSON_BAD_VALUE, "done" },
    { HEAD STEP "chart=tree\n[End]", LAB_LESSON_BAD_VALUE, "chart" },
    { HEAD STEP "out-of=0\n[End]", LAB_LESSON_BAD_VALUE, "out-of" },
    { HEAD STEP "question=P(A\\B) or P(B\\A)\n[End]", LAB_LESSON_BACKSLASH, "question" },
    { HEAD "title=Dice\\\n" STEP "[End]", LAB_LESSON_BACKSLASH, "title" },
    { HEAD "[Step 1]\npage=experiment\nbag=a\\,b,c\n[End]", LAB_LESSON_BACKSLASH, "bag" },
    { HEAD "[Step 1]\npage=rps\n[End]", LAB_LESSON_BAD_VALUE, "page" },
    { HEAD "[Step 1]\npage=fair\nbag=1..31\n[End]", LAB_LESSON_BAD_VALUE, "bag" },
    { HEAD "[Step 1]\npage=fair\nbag=a,b\ncounts=1;2;3;\n[End]", LAB_LESSON_BAD_VALUE, "counts" },
    { HEAD "[Step 1]\npage=fair\ncounts=1000001;\n[End]", LAB_LESSON_BAD_VALUE, "counts" },
    { HEAD STEP "scene=zoo\n[End]", LAB_LESSON_BAD_VALUE, "scene" },
    { HEAD STEP "bars=One;\n[End]", LAB_LESSON_BAD_VALUE, "bars" },
    { HEAD SEALED "names=a;b;\ndrawn=1 3\n[End]", LAB_LESSON_BAD_VALUE, "drawn" },
    { HEAD SEALED "names=a;b;\ndrawn=1 x\n[End]", LAB_LESSON_BAD_VALUE, "drawn" },
    { HEAD SEALED "names=a;b;\n[End]", LAB_LESSON_BAD_VALUE, "drawn" },
    { HEAD SEALED "names=a;a;\ndrawn=1\n[End]", LAB_LESSON_BAD_VALUE, "names" },
    { HEAD "[Step 1]\npage=experiment\nhidden=AAAA\n[End]", LAB_LESSON_BAD_VALUE, "hidden" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      LabLessonFault fault;

      g_test_message ("%s", cases[i].key);
      g_assert_null (read_text (cases[i].text, &fault));
      g_assert_cmpint (fault.code, ==, cases[i].code);
      g_assert_cmpstr (fault.text, ==, cases[i].key);
    }
}

/* Whatever is still read after damage must be written and read again. */
static void
test_damage (void)
{
  g_autofree char *first = dup_version_1 ();
  g_autofree char *second = dup_version_2 ();

  for (int i = 0; i < 6000; i++)
    {
      const char *text = i % 2 == 0 ? first : second;
      g_autofree char *damaged = g_strdup (text);
      g_autoptr (LabLesson) lesson = NULL;

      damaged[g_test_rand_int_range (0, (int) strlen (text))] =
          (char) g_test_rand_int_range (1, 256);
      lesson = read_text (damaged, &(LabLessonFault){ 0 });
      if (lesson != NULL)
        {
          g_autofree char *written = lab_lesson_to_text (lesson);
          g_autoptr (LabLesson) again = read_text (written, &(LabLessonFault){ 0 });

          g_assert_nonnull (again);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lessons/version-1", test_version_1);
  g_test_add_func ("/lessons/version-2", test_version_2);
  g_test_add_func ("/lessons/added-step", test_added_step);
  g_test_add_func ("/lessons/still-handout", test_still_handout);
  g_test_add_func ("/lessons/encodings", test_encodings);
  g_test_add_func ("/lessons/chart-of-mystery", test_chart_of_mystery);
  g_test_add_func ("/lessons/cut-short", test_cut_short);
  g_test_add_func ("/lessons/faults", test_faults);
  g_test_add_func ("/lessons/damage", test_damage);
  return g_test_run ();
}
