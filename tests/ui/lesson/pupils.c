/* The pupil's view, handing out, handing in and collecting, through the window. */

#include <string.h>

#include "setup/dice.h"
#include "support/lessons.h"
#include "support/parts.h"
#include "support/window.h"

#define LESSON                                                                                     \
  "title=Sixes|[Step 1]|page=dice|question=How many?|answer=Ten, they say.|hide-expected=true|"    \
  "trials=60|[Step 2]|page=experiment|question=What is in it?|bag=Oak:3,Elm|mystery=hidden|"       \
  "[Step 3]|page=fair|question=Throw it.|bag=Up,Down|[Step 4]|page=text|question=Was it fun?|"     \
  "choices=Yes;No;"

static void
open_path (const char *path, const char *awaited)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (g_application_get_default (), &file, 1, "");
  wait_for (awaited);
}

/* Leaves the handout open, and gives its path. */
static char *
hand_out (void)
{
  g_autofree char *original = write_lesson ("original.chancelab", LESSON);
  char *path = scratch_path ("handout.chancelab");

  open_path (original, "How many?");
  activate ("lesson.hand-out");
  choose_file ("Sixes (for pupils).chancelab", path);
  wait_for ("Hand that file out.");
  open_path (path, "Your name");
  return path;
}

static gboolean
shows_theory (void)
{
  const LabReport *report = lab_page_get_report (the_page ());
  const LabTable *table = lab_report_find_table (report, "faces");

  for (guint i = 0; i < lab_table_get_n_columns (table); i++)
    if (lab_table_is_shown (table, i) && lab_table_get_column (table, i)->flags & LAB_COLUMN_THEORY)
      return TRUE;
  return sentence (report, "in-theory") != NULL;
}

static void
test_view (void)
{
  g_autoptr (GPtrArray) widgets = NULL;
  guint count = 0;

  activate ("lesson.activity('two-coins')");
  widgets = list_widgets ();
  for (guint i = 0; i < widgets->len; i++)
    count += GTK_IS_BUTTON (widgets->pdata[i]) || GTK_IS_ENTRY (widgets->pdata[i])
             || GTK_IS_SWITCH (widgets->pdata[i]) || GTK_IS_TEXT_VIEW (widgets->pdata[i]);
  g_assert_cmpuint (count, <=, 22);
  g_assert_null (find_button ("Warm-ups"));
  press ("Yes");
  assert_not_shown ("You predicted");
  press ("+100");
  assert_shown ("You predicted: Yes");
  assert_shown ("No head: ");
  assert_not_shown ("50%");
  press ("Show Answer");
  assert_shown ("so its probability is 50%.");
  press ("Close Lesson");
  g_assert_nonnull (find_button ("Two coins"));

  activate ("lesson.activity('sixes')");
  g_assert_null (find_button ("+10"));
  press ("+60 rolls");
  assert_shown ("\n60 rolls\n");
}

static void
test_handout (void)
{
  static const char *const buttons[] = { "Edit Lesson", "Show Answer",      "Explore",
                                         "Reveal",      "Save for Pupils…", "Save" };
  static const char *const actions[] = { "lesson.edit", "lesson.answer", "lesson.explore",
                                         "lesson.hand-out" };

  g_free (hand_out ());
  press ("+60 rolls");
  g_assert_false (shows_theory ());
  activate ("win.theory");
  g_assert_false (shows_theory ());
  for (int step = 0; step < 2; step++)
    {
      LabPage *page = the_page ();

      for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
        g_assert_null (find_button (buttons[i]));
      for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
        try_activate (actions[i]);
      settle ();
      g_assert_true (the_page () == page && find_button ("Done") == NULL);
      press ("Next");
    }
  activate ("lesson.print");
  wait_for (" page");
  assert_not_shown ("With the answers");
  press ("Close");
  press ("Close Lesson");
  press ("Discard Changes");
}

/* What the teacher's own copy shows, so that the test above could notice it. */
static void
test_theory (void)
{
  g_autofree char *path = write_lesson ("original.chancelab", LESSON);

  open_path (path, "How many?");
  g_assert_false (shows_theory ());
  activate ("win.theory");
  g_assert_true (shows_theory ());
  assert_not_shown ("Ten, they say.");
  press ("Next");
  g_assert_null (find_button ("Explore"));
  activate ("lesson.hand-out");
  choose_file ("Sixes (for pupils).chancelab", path);
  wait_for ("holds other work");
}

static void
test_hand_in (void)
{
  g_autofree char *handout = hand_out ();
  g_autofree char *before = read_file (handout);
  g_autofree char *other = write_lesson ("ben.chancelab", "pupil=Ben|" LESSON);
  g_autofree char *path = scratch_path ("ann.chancelab");
  g_autofree char *after = NULL;
  g_autofree char *others = NULL;
  g_autoptr (LabLesson) saved = NULL;
  const LabStep *first;

  type_into ("I think:", "12");
  write_into ("Your answer, and why", "Luck,\nmostly");
  press ("+60 rolls");
  press ("Next");
  press ("+10");
  press ("Next");
  press ("Down");
  press ("Down");
  press ("Next");
  press ("No");
  type_into ("Your name", "  ");
  press ("Hand In…");
  assert_shown ("Type your name first");
  g_assert_false (is_choosing ());

  type_into ("Your name", " Ann/B ");
  for (int i = 0; i < 2; i++)
    {
      press ("Hand In…");
      choose_file ("Sixes (Ann B).chancelab", i == 0 ? handout : other);
      wait_for (i == 0 ? "“handout.chancelab” holds other" : "“ben.chancelab” holds other");
    }
  press ("Hand In…");
  choose_file ("Sixes (Ann B).chancelab", path);
  wait_for ("“ann.chancelab” was saved.");
  after = read_file (handout);
  g_assert_cmpstr (after, ==, before);
  others = read_file (other);
  assert_contains (others, "\npupil=Ben\n");

  saved = lab_lesson_open (path, NULL, NULL, NULL);
  first = lab_lesson_get_step (saved, 0);
  g_assert_cmpstr (saved->pupil, ==, "Ann/B");
  g_assert_cmpstr (first->prediction, ==, "12");
  g_assert_cmpstr (first->response, ==, "Luck,\nmostly");
  g_assert_true (first->hides_expected && first->setup->has_seed && first->n_done == 60);
  g_assert_cmpuint (lab_lesson_get_step (saved, 1)->n_done, ==, 10);
  g_assert_cmpstr (lab_lesson_get_step (saved, 1)->response, ==, "");
  g_assert_cmpstr (lab_lesson_get_step (saved, 3)->prediction, ==, "No");

  activate ("win.collect");
  press ("Add Files…");
  choose_sources (FALSE, (const char *[]){ path, NULL });
  wait_for ("Ann/B · 12\nLuck,\nmostly");
  press ("Next");
  wait_for ("What is in it?");
  press ("Next");
  wait_for ("Throw it.");
  g_assert_cmpstr (column_text (lab_page_get_report (the_page ()), "faces", "count"), ==, "0|2");
}

static void
test_percentage (void)
{
  activate ("lesson.activity('spinner')");
  press ("+10");
  type_into ("I think:", "20");
  wait_for ("You predicted: 20");
  assert_shown ("You predicted: 20%");

  /* A look into the editor takes nothing away. */
  press ("Edit Lesson");
  press ("Done");
  assert_shown ("You predicted: 20%");
}

static void
test_story_editor (void)
{
  g_autofree char *path = scratch_path ("story.chancelab");
  g_autofree char *text = NULL;

  activate ("lesson.new");
  write_into ("Question", "Who wins?");
  choose ("Pupils predict", "One of some choices");
  type_into ("Choices, with semicolons between", "Six; Seven");
  press ("Story");
  choose ("Picture", "Horse race");
  type_into ("Name of the result", "Horse");
  type_into ("What the bars count", "Strides");
  type_into ("Only two bars, such as Lost; Won", "Other; Seven");
  type_into ("Sentence on the result", "In [trials] strides");
  press ("Add Step");
  choose ("Page", "Real throws");
  submit ("Outcomes, such as 1..6 or Heads, Tails", "1..31");
  assert_shown ("List from 2 to 30 outcomes");
  submit ("Outcomes, such as 1..6 or Heads, Tails", "Up,Down");
  press ("Add Step");
  choose ("Page", "Text alone");
  press ("Done");
  activate ("lesson.save");
  choose_file ("Lesson.chancelab", path);
  wait_for ("was saved.");
  text = read_file (path);
  assert_contains (text, "\nscene=race\nchoices=Six;Seven;\naxis=Horse\ncounted=Strides\n"
                         "bars=Other;Seven;\nsentence=In [trials] strides\n");
  assert_contains (text, "[Step 2]\npage=fair\n");
  assert_contains (text, "\nbag=Up,Down\n");
  assert_contains (text, "[Step 3]\npage=text\n");
}

static void
test_explore (void)
{
  submit ("Sides", "8");
  press ("+10");
  activate ("lesson.activity('sixes')");
  press ("+60 rolls");
  press ("Explore");
  g_assert_cmpuint (LAB_DICE_SETUP (lab_page_get_setup (the_page ()))->sides, ==, 6);
  assert_shown ("\n60 rolls\n");
  activate ("page.undo");
  g_assert_cmpuint (LAB_DICE_SETUP (lab_page_get_setup (the_page ()))->sides, ==, 8);
  assert_shown ("\n10 rolls\n");
  submit ("Sides", "20");
  press ("Back to the Lesson");
  g_assert_cmpuint (LAB_DICE_SETUP (lab_page_get_setup (the_page ()))->sides, ==, 6);
  assert_shown ("\n60 rolls\n");
}

/* Whatever the seed, a game must end as the chart counts it. */
static void
test_doors (void)
{
  double switching_wins = 0;

  activate ("lesson.activity('monty-hall')");
  for (guint game = 0; game < 12; game++)
    {
      g_autofree char *picked = g_strdup_printf ("You pick door %u. The host", game % 3 + 1);
      g_autofree char *opened = g_strdup_printf ("opens door %u", game % 3 + 1);
      gboolean stays = game % 2 == 0;
      g_autoptr (GPtrArray) widgets = list_widgets ();
      GtkWidget *button = NULL;

      for (guint i = 0; i < widgets->len; i++)
        if (g_str_equal (gtk_widget_get_css_name (widgets->pdata[i]), "scene"))
          g_signal_emit_by_name (widgets->pdata[i], "clicked", game % 3);
      settle ();
      assert_shown (picked);
      assert_not_shown (opened);

      /* The prediction has the same two words. */
      g_ptr_array_unref (widgets);
      widgets = list_widgets ();
      for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_BUTTON (widgets->pdata[i]) && !GTK_IS_TOGGLE_BUTTON (widgets->pdata[i])
            && g_strcmp0 (gtk_button_get_label (widgets->pdata[i]), stays ? "Stay" : "Switch") == 0)
          button = widgets->pdata[i];
      g_signal_emit_by_name (button, "clicked");
      wait_for (stays ? "You stay, and " : "You switch, and ");
      switching_wins += (strstr (shown_text (), "and win the car.") != NULL) != stays;
      g_assert_cmpfloat (figure_at (lab_page_get_report (the_page ()), "story", 1, "count"), ==,
                         switching_wins);
    }
  assert_shown ("\n12 games\n");
}

#define HAND_IN "|title=Sixes|[Step 1]|page=dice|question=How many?|hide-expected=true|"

static void
test_collect (void)
{
  g_autofree char *folder = scratch_path ("class");

  g_free (write_lesson ("class/a", "pupil=<b>Ann" HAND_IN "seed=42|done=3|response=a &amp; b"));
  g_free (write_lesson ("class/b", "pupil=Ben" HAND_IN "seed=42|done=2|prediction=9"));
  g_free (write_lesson ("class/broken", "pupil=Cy" HAND_IN "seed=x"));
  press ("Collect Hand-ins");
  press ("Add Folder…");
  choose_sources (TRUE, (const char *[]){ folder, NULL });
  wait_for ("Sixes · 2 hand-ins");
  assert_shown ("\n<b>Ann\na &amp; b\nBen · 9\n");
  assert_shown ("“broken” could not be opened");
  assert_shown ("Those count once.");
  press ("Whole Class");
  assert_shown ("2 of 3 trials");
  assert_shown ("the probability is 16.7%");
  activate ("win.theory");
  assert_not_shown ("16.7%");
  press ("Predictions");
  assert_not_shown ("range from");

  g_free (write_lesson ("class/late", "pupil=Di" HAND_IN "seed=1|done=5"));
  press ("Add Folder…");
  choose_sources (TRUE, (const char *[]){ folder, NULL });
  wait_for ("Sixes · 3 hand-ins");
  press ("Clear");
  assert_not_shown ("Ann");
}

static void
test_drop (void)
{
  g_autofree char *path = write_lesson ("class/a", "pupil=Ann" HAND_IN "seed=1|done=3");
  g_autofree char *folder = scratch_path ("class");

  for (int is_folder = FALSE; is_folder <= TRUE; is_folder++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (is_folder ? folder : path);
      g_auto (GValue) value = G_VALUE_INIT;
      gboolean is_taken;

      g_value_init (&value, GDK_TYPE_FILE_LIST);
      g_value_set_boxed (&value, &(GSList){ file });
      g_signal_emit_by_name (find_controller (GTK_WIDGET (the_window ()), GTK_TYPE_DROP_TARGET),
                             "drop", &value, 0.0, 0.0, &is_taken);
      wait_for (is_folder ? "Sixes · 1 hand-in" : "Your name");
    }
}

static void
test_paper (void)
{
  g_autofree char *path = scratch_path ("sheet.pdf");
  g_autofree char *info = NULL;

  activate ("lesson.print");
  choose ("Paper size", "A5");
  close_window ();
  open_window ("dice");
  activate ("lesson.print");
  wait_for ("1 page");
  press ("Save as PDF…");
  choose_file ("Lesson.pdf", path);
  wait_for ("was saved.");
  if (!need_program ("pdfinfo"))
    return;
  g_spawn_sync (NULL, (char *[]){ "pdfinfo", path, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                &info, NULL, NULL, NULL);
  assert_contains (info, "419.528 x 595.276");
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/pupils/view", "dice", test_view);
  window_test_add ("/pupils/handout", "dice", test_handout);
  window_test_add ("/pupils/theory", "dice", test_theory);
  window_test_add ("/pupils/hand-in", "dice", test_hand_in);
  window_test_add ("/pupils/percentage", "dice", test_percentage);
  window_test_add ("/pupils/story-editor", "pair", test_story_editor);
  window_test_add ("/pupils/explore", "dice", test_explore);
  window_test_add ("/pupils/doors", "dice", test_doors);
  window_test_add ("/pupils/collect", "activities", test_collect);
  window_test_add ("/pupils/drop", "dice", test_drop);
  window_test_add ("/pupils/paper", "dice", test_paper);
  return window_test_run ();
}
