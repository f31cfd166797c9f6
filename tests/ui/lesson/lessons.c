/* Lessons in the window: their files, their steps and presenting. */

#include <string.h>

#include "report/lessons/files.h"
#include "setup/experiment/experiment.h"
#include "support/window.h"

#define ONE_STEP "[Lesson]\nversion=1\n[Step 1]\npage=dice\nquestion=One\n[End]"

static char *
dup_fixture (void)
{
  char *text;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "fixtures", "version-1", "lesson.chancelab", NULL), &text,
      NULL, NULL));
  return text;
}

static char *
open_text (const char *text)
{
  char *path = g_build_filename (g_get_user_data_dir (), "lesson.chancelab", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_application_open (g_application_get_default (), &file, 1, "");
  return path;
}

static void
assert_at_step (guint number, guint n_steps)
{
  const LabWorkspace *workspace = lab_page_get_workspace (the_page ());

  g_assert_cmpuint (lab_workspace_get_index (workspace) + 1, ==, number);
  g_assert_cmpuint (lab_workspace_get_lesson (workspace)->steps->len, ==, n_steps);
}

static void
assert_file_is (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

/* Only looking must neither change the file or the user's own set-ups, nor ask anything. */
static void
test_walk (void)
{
  g_autofree char *text = dup_fixture ();
  g_autofree char *path = open_text (text);
  g_autofree char *own = NULL;

  wait_for ("\nFirst line\n[End]\nHow often?\n");
  g_assert_cmpstr (gtk_window_get_title (the_window ()), ==, "Würfel <b>& %s %n");
  assert_shown ("Step 1 of 5");
  assert_shown ("\n60 rolls\n");
  assert_not_shown ("Three times");
  g_assert_true (lab_page_hides_expected (the_page ()));
  press ("Show Answer");
  assert_shown ("\nThree times, on average.\n");
  g_assert_false (lab_page_hides_expected (the_page ()));

  press ("Next");
  assert_shown ("Boxcars. Ways among the equally likely pairs: 1 of 36.");
  press ("Next");
  wait_for ("343/370");
  press ("Next");
  wait_for ("at least 7 on 2d6 is 58.33%");
  press ("Next");
  g_assert_nonnull (find_button ("Show Answer"));
  assert_not_shown ("secret");
  activate ("win.page::activities");
  g_assert_nonnull (find_button ("lesson.chancelab"));
  press ("Back to the Lesson");
  press ("Close Lesson");
  assert_not_shown ("Step 5");
  assert_not_shown ("unsaved");
  assert_file_is (path, text);
  own = g_settings_get_string (lab_page_get_settings (the_page ()), "odds-setup");
  g_assert_null (strstr (own, "a+a"));
}

static void
test_unsaved (void)
{
  g_autofree char *text = dup_fixture ();
  g_autofree char *path = open_text (text);
  g_autofree char *copy = scratch_path ("mine.chancelab");
  g_autoptr (LabLesson) saved = NULL;

  wait_for ("Step 1 of 5");
  press ("+60 rolls");
  press ("Next");
  press ("Back");
  assert_shown ("\n120 rolls\n");
  gtk_window_close (the_window ());
  wait_for ("This lesson has unsaved changes.");
  press ("Cancel");
  assert_file_is (path, text);

  /* The pencil keeps a pupil's trials, and they still go into a copy. */
  press ("Edit Lesson");
  assert_shown ("\n120 rolls\n");
  press ("+60 rolls");
  press ("Done");
  press ("+60 rolls");
  activate ("lesson.activity('sixes')");
  press ("Save");
  choose_file ("Würfel  b & %s %n (my work).chancelab", copy);
  wait_for ("How many sixes?");
  assert_file_is (path, text);
  saved = lab_lesson_open (copy, NULL, NULL, NULL);
  g_assert_cmpuint (lab_lesson_get_step (saved, 0)->n_done, ==, 240);
  press ("+60 rolls"); /* Nobody is asked about the rolls of an activity */
}

static void
test_own_copy (void)
{
  g_autofree char *path = open_text (ONE_STEP);
  g_autofree char *stem = g_strndup (path, strlen (path) - strlen (".chancelab"));
  g_autofree char *copy = scratch_path ("mine.chancelab");
  g_autoptr (LabLesson) saved = NULL;

  wait_for ("\nOne\n");
  press ("+10");
  press ("Edit Lesson");
  activate ("lesson.save");
  choose_file ("Lesson (my work).chancelab", stem);
  wait_for ("exists already");
  activate ("lesson.save");
  choose_file ("Lesson (my work).chancelab", copy);
  wait_for ("was saved.");
  assert_file_is (path, ONE_STEP);
  saved = lab_lesson_open (copy, NULL, NULL, NULL);
  g_assert_true (lab_lesson_get_step (saved, 0)->setup->has_seed);
  g_assert_cmpuint (lab_lesson_get_step (saved, 0)->n_done, ==, 10);
}

static void
test_change_after_edit (void)
{
  g_autofree char *path = open_text (ONE_STEP);
  g_autofree char *text = NULL;

  wait_for ("\nOne\n");
  press ("Edit Lesson");
  submit ("Sides", "8");
  press ("Done");
  activate ("lesson.save");
  wait_for ("was saved.");
  text = read_file (path);
  assert_contains (text, "\nsides=8\n");
}

static void
test_changed_elsewhere (void)
{
  g_autofree char *path = open_text (ONE_STEP);
  g_autofree char *text = NULL;

  wait_for ("\nOne\n");
  press ("Edit Lesson");
  type_into ("Title", "Mine");
  write_file (path, "Theirs");
  activate ("lesson.save");
  wait_for ("was changed elsewhere");
  assert_file_is (path, "Theirs");
  press ("Save Lesson As…");
  choose_file ("Mine.chancelab", path);
  wait_for ("was saved.");

  /* Its own saving is no such change. */
  type_into ("Title", "Mine again");
  activate ("lesson.close");
  press ("Save");
  while (find_button ("Done") != NULL && strstr (shown_text (), "elsewhere") == NULL)
    settle ();
  text = read_file (path);
  assert_contains (text, "\ntitle=Mine again\n");
}

static void
test_look_elsewhere (void)
{
  g_autofree char *path =
      open_text ("[Lesson]\nversion=1\n[Step 1]\npage=experiment\nbag=Oak:3,Elm\n[End]");
  g_autofree char *text = NULL;

  wait_for ("Explore");
  press ("Edit Lesson");
  type_into ("Title", "Trees");
  activate ("win.page::dice");
  activate ("lesson.save");
  wait_for ("was saved.");
  text = read_file (path);
  assert_contains (text, "\nbag=Oak:3,Elm\n");
}

static void
test_double_click (void)
{
  g_autofree char *text = dup_fixture ();
  GtkSettings *settings = gtk_settings_get_default ();

  g_free (open_text (text));
  wait_for ("Step 1 of 5");
  press ("Edit Lesson");
  g_object_set (settings, "gtk-double-click-time", G_MAXINT, NULL);
  press ("Remove Step");
  press ("Remove Step");
  gtk_settings_reset_property (settings, "gtk-double-click-time");
  assert_at_step (1, 4);
  activate ("page.undo");
  assert_at_step (1, 5);
}

static void
test_edit (void)
{
  g_autofree char *path = open_text (ONE_STEP);
  g_autoptr (LabLesson) saved = NULL;

  wait_for ("\nOne\n");
  press ("Edit Lesson");
  type_into ("Title", "Mine");
  press ("Add Step");
  write_into ("Question", "Two\nlines");
  /* What is typed and not yet entered outlasts a change elsewhere. */
  gtk_widget_grab_focus (find_entry ("Number of trials"));
  type_into ("Number of trials", "60");
  activate ("win.theory");
  activate ("win.theory");
  g_signal_emit_by_name (find_entry ("Number of trials"), "activate");
  choose ("Page", "Pair");
  g_assert_nonnull (find_button ("+60 rolls"));
  assert_shown ("\n1: One\n2: Two");
  press ("+60 rolls");
  activate ("win.theory");
  press ("Move Earlier");
  press ("Remove Step");
  assert_at_step (1, 1);
  press ("Done");
  activate ("page.undo");
  assert_at_step (1, 2);
  assert_shown ("\n60 rolls\n");
  activate ("lesson.save");
  wait_for ("was saved.");

  saved = lab_lesson_open (path, NULL, NULL, NULL);
  g_assert_cmpstr (saved->title, ==, "Mine");
  g_assert_cmpstr (lab_lesson_get_step (saved, 0)->question, ==, "Two\nlines");
  g_assert_cmpuint (lab_lesson_get_step (saved, 0)->setup->n_trials, ==, 60);
  g_assert_cmpstr (lab_lesson_get_step (saved, 0)->setup->kind->id, ==, "pair");
  g_assert_true (lab_lesson_get_step (saved, 0)->hides_expected
                 && lab_lesson_get_step (saved, 0)->n_done == 60);
  g_assert_cmpstr (lab_lesson_get_step (saved, 1)->setup->kind->id, ==, "dice");
  g_assert_false (lab_lesson_get_step (saved, 1)->hides_expected);
}

static void
test_bad_and_long (void)
{
  static const char newer[] = "[Lesson]\nversion=3\n";
  g_autofree char *path = open_text (newer);

  wait_for ("It is from a newer version");
  assert_file_is (path, newer);
  g_free (open_text ("[Lesson]\nversion=1\n[Step 1]\npage=dice\ndone=1000000000000\n[End]"));
  wait_for ("Explore");
  press ("Pause");
  press ("Close Lesson");
  press ("Discard Changes");
  assert_not_shown ("Explore");
}

static void
test_present (void)
{
  int width;

  activate ("lesson.activity('sixes')");
  activate ("win.present");
  assert_shown ("You roll a die 60 times.");
  g_assert_true (find_button ("Edit Lesson") == NULL && find_button ("Explore") == NULL);
  press ("+60 rolls");
  press ("Roll");
  assert_shown ("\n61 rolls\n");
  assert_not_shown ("The expected frequency");
  press ("Show Answer");
  assert_shown ("The expected frequency is 10");
  width = gtk_widget_get_width (find_button ("Play"));
  press ("Play");
  g_assert_cmpint (gtk_widget_get_width (find_button ("Pause")), ==, width);
  press ("Pause");
  press ("Clear");
  assert_shown ("\n0 rolls\n");
  press ("Present");
  g_assert_nonnull (find_button ("Edit Lesson"));
}

static void
test_copy_chart (void)
{
  press ("+10");
  activate ("export.copy-chart");
  wait_for ("The chart was copied.");
  g_assert_true (gdk_content_formats_contain_mime_type (
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (the_window ()))),
      "image/png"));
}

/* Neither the class nor a rehearsal may give away what a step hides. */
static void
test_hidden (void)
{
  g_autofree char *path = open_text ("[Lesson]\nversion=1\n[Step "
                                     "1]\npage=experiment\nanswer=Three\nhide-expected=true\nbag="
                                     "secret:3,b\nmystery=hidden\n[End]");
  g_autoptr (LabLesson) saved = NULL;

  wait_for ("Show Answer");
  press ("Edit Lesson");
  type_into ("Title", "Mine");
  activate ("win.present");
  activate ("lesson.answer");
  activate ("lesson.save");
  wait_for ("was saved.");
  press ("Present");
  g_assert_nonnull (find_button ("Reveal"));
  saved = lab_lesson_open (path, NULL, NULL, NULL);
  g_assert_true (lab_step_hides_bag (lab_lesson_get_step (saved, 0))
                 && lab_lesson_get_step (saved, 0)->hides_expected);
}

static void
test_own_work (void)
{
  submit ("Sides", "8");
  press ("+10");
  activate ("lesson.activity('sixes')");
  assert_shown ("\n0 rolls\n");
  press ("Close Lesson");
  activate ("win.page::dice");
  assert_shown ("\n10 rolls\n");
  show_table (NULL);
  assert_shown ("\n1/8\n");
  g_assert_false (lab_page_hides_expected (the_page ()));
}

static void
ask_nonsense (void)
{
  gtk_editable_set_text (GTK_EDITABLE (find_named ("Value")), "abc");
  g_signal_emit_by_name (find_named ("Value"), "activate");
}

/* A flaw costs no more than the change that made it. */
static void
test_flaw (void)
{
  static const char refusal[] = "This set-up cannot run.";

  g_free (open_text ("[Lesson]\nversion=1\n[Step 1]\npage=experiment\nbag=1..7\nrecord=total\n"
                     "[Step 2]\npage=dice\n[End]"));
  wait_for ("Step 1 of 2");
  press ("Edit Lesson");
  ask_nonsense ();
  press ("Add Step");
  assert_shown (refusal);
  activate ("lesson.next");
  assert_at_step (1, 2);
  press ("Done");
  g_assert_nonnull (find_button ("Add Step"));
  activate ("lesson.close");
  press ("Discard Changes");

  activate ("win.page::experiment");
  activate ("experiment.hide::die");
  press ("Reveal");
  press ("End Mystery");
  ask_nonsense ();
  activate ("lesson.activity('monty-hall')");
  press ("Edit Lesson");
  activate ("lesson.close");
  g_assert_cmpint (LAB_EXPERIMENT_SETUP (lab_page_get_setup (the_page ()))->stages->object, ==,
                   LAB_OBJECT_DIE);
}

static void
test_model_of_step (void)
{
  g_free (open_text ("[Lesson]\nversion=1\n[Step 1]\npage=experiment\nbag=Oak:3,Elm\n[End]"));
  wait_for ("Explore");
  press ("Explore");
  activate ("win.page::fair");
  press ("More Options");
  choose ("Test against", "The set-up on Experiment");
  wait_for ("Elm");
}

static void
test_model_of_mystery (void)
{
  g_free (open_text (
      "[Lesson]\nversion=1\n[Step 1]\npage=experiment\nbag=Oak:3,Elm\nmystery=hidden\n[End]"));
  wait_for ("Show Answer");
  press ("Edit Lesson");
  activate ("win.page::fair");
  press ("More Options");
  choose ("Test against", "The set-up on Experiment");
  while (strstr (shown_text (), "Elm") == NULL && strstr (shown_text (), "A model needs") == NULL)
    settle ();
  assert_not_shown ("Elm");
}

static void
test_list_of_steps (void)
{
  g_autofree char *text = dup_fixture ();

  g_free (open_text (text));
  wait_for ("Step 1 of 5");
  press ("Edit Lesson");
  g_assert_null (find_button ("Warm-ups"));
  gtk_widget_activate (
      GTK_WIDGET (gtk_list_box_get_row_at_index (GTK_LIST_BOX (find_named ("Steps")), 1)));
  assert_at_step (2, 5);
  write_into ("Answer", "Seven");
  press ("Done");
  g_assert_null (find_named ("Steps"));
  press ("Save");
  wait_for ("was saved.");
  g_assert_null (find_button ("Save"));
}

static void
test_second_original (void)
{
  g_autofree char *first = open_text (ONE_STEP);
  g_autofree char *copy = scratch_path ("mine.chancelab");

  wait_for ("\nOne\n");
  press ("+10");
  activate ("lesson.save");
  choose_file ("Lesson (my work).chancelab", copy);
  wait_for ("was saved.");
  g_free (open_text (ONE_STEP));
  wait_for ("\n0 rolls\n");
  press ("+100");
  activate ("lesson.save");
  choose_file ("Lesson (my work).chancelab", copy);
  assert_file_is (first, ONE_STEP);
}

static void
test_answers_are_asked_for (void)
{
  GtkCheckButton *box = NULL;
  g_autoptr (GPtrArray) widgets = NULL;

  activate ("lesson.print");
  widgets = list_widgets ();
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_CHECK_BUTTON (widgets->pdata[i])
        && g_strcmp0 (gtk_check_button_get_label (widgets->pdata[i]), "With the answers") == 0)
      box = widgets->pdata[i];
  gtk_check_button_set_active (box, TRUE);
  press ("Close");
  activate ("lesson.print");
  g_assert_false (gtk_check_button_get_active (box));
}

static void
test_selected_step (void)
{
  GtkListBox *steps;

  g_free (open_text (ONE_STEP));

  wait_for ("\nOne\n");
  press ("Edit Lesson");
  press ("Add Step");
  write_into ("Question", "Two");
  steps = GTK_LIST_BOX (gtk_widget_get_parent (find_named ("1: One")));
  gtk_list_box_select_row (steps, gtk_list_box_get_row_at_index (steps, 0));
  press ("Remove Step");
  assert_shown ("\n1: Two");
  activate ("lesson.save");
  wait_for ("was saved.");
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/lessons/walk", "dice", test_walk);
  window_test_add ("/lessons/unsaved", "dice", test_unsaved);
  window_test_add ("/lessons/own-copy", "dice", test_own_copy);
  window_test_add ("/lessons/change-after-edit", "dice", test_change_after_edit);
  window_test_add ("/lessons/changed-elsewhere", "dice", test_changed_elsewhere);
  window_test_add ("/lessons/look-elsewhere", "dice", test_look_elsewhere);
  window_test_add ("/lessons/double-click", "dice", test_double_click);
  window_test_add ("/lessons/edit", "dice", test_edit);
  window_test_add ("/lessons/bad-and-long", "dice", test_bad_and_long);
  window_test_add ("/lessons/present", "dice", test_present);
  window_test_add ("/lessons/copy-chart", "dice", test_copy_chart);
  window_test_add ("/lessons/hidden", "dice", test_hidden);
  window_test_add ("/lessons/own-work", "dice", test_own_work);
  window_test_add ("/lessons/flaw", "dice", test_flaw);
  window_test_add ("/lessons/model-of-step", "dice", test_model_of_step);
  window_test_add ("/lessons/model-of-mystery", "dice", test_model_of_mystery);
  window_test_add ("/lessons/list-of-steps", "dice", test_list_of_steps);
  window_test_add ("/lessons/second-original", "dice", test_second_original);
  window_test_add ("/lessons/answers-are-asked-for", "dice", test_answers_are_asked_for);
  window_test_add ("/lessons/selected-step", "dice", test_selected_step);
  return window_test_run ();
}
