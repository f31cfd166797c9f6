/* Undo and drafts, through the window. */

#include <string.h>

#include "report/lessons/files.h"
#include "setup/dice.h"
#include "setup/draft.h"
#include "setup/pages.h"
#include "support/experiments.h"
#include "support/window.h"

#define TWO_STEPS                                                                                  \
  "[Lesson]\nversion=1\n[Step 1]\npage=dice\nquestion=One\n[Step 2]\npage=pair\n[End]"

static void
open_path (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (g_application_get_default (), &file, 1, "");
  wait_for ("Explore");
}

static void
test_clear (void)
{
  static const char *const pages[][2] = { { "win.page::dice", "\n100 rolls\n" },
                                          { "win.page::pair", "\n100 rolls\n" },
                                          { "win.page::experiment", "\n100 trials\n" } };

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autoptr (LabStep) before = NULL;
      g_autoptr (LabStep) after = NULL;

      activate (pages[i][0]);
      press ("+100");
      before = lab_page_dup_step (the_page ());
      activate ("page.clear");
      activate ("page.undo");
      wait_for (pages[i][1]);
      after = lab_page_dup_step (the_page ());
      g_assert_cmpuint (after->setup->seed, ==, before->setup->seed);
      activate ("page.redo");
      assert_not_shown (pages[i][1]);
    }
}

static void
test_outlives_activity (void)
{
  show_table (NULL);
  press ("+10");
  submit ("Sides", "8");
  activate ("lesson.activity('sixes')");
  activate ("page.undo");
  press ("Close Lesson");
  activate ("win.page::dice");
  activate ("page.undo");
  assert_shown ("\n10 rolls\n");
  assert_shown ("\n1/6\n");
}

static void
test_across_steps (void)
{
  g_autofree char *path = scratch_path ("two.chancelab");

  write_file (path, TWO_STEPS);
  open_path (path);
  type_into ("I think:", "8");
  press ("Next");
  press ("+10");
  activate ("page.undo");
  assert_shown ("Step 1 of 2");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_entry ("I think:"))), ==, "");
  press ("Next");
  assert_shown ("\n10 rolls\n");
  press ("Close Lesson");
  press ("Discard Changes");
  open_path (path);
  assert_not_shown ("unsaved");
}

static void
assert_sign (const char *sign)
{
  g_auto (GStrv) field = g_strsplit (sign, "=", 2);
  const LabPart *reading = lab_report_find_sentence (lab_page_get_report (the_page ()), "reading");

  if (field[1] != NULL && field[1][0] != ' ')
    g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_entry (field[0]))), ==, field[1]);
  else if (reading == NULL || strstr (reading->sentence, sign) == NULL)
    assert_shown (sign);
}

/* Every key of every kind of step, but for the texts, goes onto its page and comes back from it. */
static void
test_round_trip (void)
{
  /* The lines of a step, and some that the page then shows, or that its fields hold. */
  static const char *const steps[][2] = {
    { "page=dice|done=9|chart=trend|scale=relative-frequency|sides=8|face=3|trials=77|seed=5",
      "9 rolls|Sides=8|Face=3|Number of rolls=77|Seed=5" },
    { "page=pair|done=9|chart=pairs|lit-event=boxcars|sides=4|trials=77|seed=5",
      "9 rolls|Boxcars. Ways" },
    { "page=pair|chart=pairs|lit-total=3|sides=4|trials=77|seed=5", "Total: 3. Ways" },
    { "page=odds|done=9|chart=odds|repeat=6|expressions=d4;2d8;|ask=at-most|target=-3|trials=77|"
      "seed=5",
      "9 rolls|Rolls to show at a time=6|Target=-3|Number of rolls=77|at most -3" },
    { "page=experiment|done=9|chart=tree|scale=relative-frequency|normal-curve=true|out-of=1000|"
      "marks-a=1|marks-b=2|event=regions|regions=5|tree-marks=1.2 2|tree-nodes=2:1 2:0|object=bag|"
      "bag=Oak:3,Elm:2|record=count:Oak|target=1|keep-out=true|draws=3|ask=at-least|trials=77|seed="
      "5",
      "Out of=1000|300 + 400 = 700|Keep each one out" },
    { "page=experiment|chart=results|scale=relative-frequency|object=spinner|bag=a,b,c|colors=a:4|"
      "until=got:2:3|record=streak:1|second-object=die|then=a,b=1..6;*=1,2;",
      "Stop when “2” has come 3 times|streak of “1”" },
    { "page=experiment|chart=venn|marks-a=1|event=a-given-b|bag=1,-2|until=total:-4:2.5|record="
      "last",
      "at most -4 or at least 3|A given B" },
    { "page=experiment|chart=two-way|marks-b=2|columns=second-draw|cells=theory|bag=1..6|draws=2|"
      "record=total",
      "Columns: Second result|Event B: the probability is 6/36" },
    { "page=experiment|done=9|chart=results|guesses=Elm;2;Oak;60%;|object=bag|bag=Oak:3,Elm:2|"
      "mystery=revealed",
      "\n60%\n" },
  };
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *path = scratch_path ("step.chancelab");
      g_autofree char *text =
          g_strconcat ("[Lesson]|version=1|[Step 1]|", steps[i][0], "|[End]", NULL);
      g_auto (GStrv) lines = g_strsplit (steps[i][0], "|", -1);
      g_auto (GStrv) signs = g_strsplit (steps[i][1], "|", -1);
      g_autoptr (LabLesson) shown = NULL;
      g_autofree char *again = NULL;

      write_file (path, g_strdelimit (text, "|", '\n'));
      open_path (path);
      press ("Edit Lesson");
      for (char **sign = signs; *sign != NULL; sign++)
        assert_sign (*sign);
      shown = lab_lesson_new (lab_page_dup_step (the_page ()));
      again = lab_lesson_to_text (shown);
      for (char **line = lines; *line != NULL; line++)
        assert_contains (again, *line);
      g_hash_table_add (kinds, (gpointer) lab_lesson_get_step (shown, 0)->setup->kind);
      activate ("lesson.close");
      assert_not_shown ("unsaved");
    }
  for (const LabSetupKind *const *kind = lab_setup_kinds; *kind != NULL; kind++)
    g_assert_cmpint (g_hash_table_contains (kinds, *kind), ==, lab_setup_kind_has_page (*kind));
}

static void
test_only_looking (void)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children ("/org/chancelab/ChanceLab/activities", 0, NULL);

  g_assert_nonnull (names);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *action =
          g_strdup_printf ("lesson.activity('%.*s')", (int) strcspn (*name, "."), *name);

      activate (action);
      while (find_button ("Next") != NULL && gtk_widget_get_sensitive (find_button ("Next")))
        press ("Next");
      g_test_message ("%s", *name);
      g_assert_false (lab_workspace_has_changes (lab_page_get_workspace (the_page ())));
      g_assert_false (lab_workspace_can_travel (lab_page_get_workspace (the_page ()), -1));
    }
}

static void
test_activity_draft (void)
{
  activate ("lesson.activity('sixes')");
  press ("+60 rolls");
  activate ("lesson.activity('monty-hall')");
  activate ("lesson.activity('sixes')");
  assert_shown ("\n60 rolls\n");
  press ("+60 rolls");
  close_window ();

  open_window ("dice");
  activate ("lesson.activity('sixes')");
  assert_shown ("\n120 rolls\n");
  press ("Start Again");
  assert_shown ("\n0 rolls\n");
  activate ("lesson.activity('sixes')");
  assert_not_shown ("unsaved");
}

/* Waits until a draft is on the disk, and gives its text. */
static char *
await_draft (const char *source, char **path)
{
  g_autofree char *name = NULL;

  for (int i = 0; i < 10000 && (*path == NULL || !g_file_test (*path, G_FILE_TEST_EXISTS)); i++)
    {
      settle ();
      g_clear_pointer (path, g_free);
      g_free (name);
      name = source != NULL ? lab_draft_dup_name (source) : lab_draft_find_unnamed ();
      *path = name != NULL ? lab_store_dup_path (name) : NULL;
    }
  return read_file (*path);
}

static void
close_and_discard (void)
{
  gtk_window_close (the_window ());
  settle ();
  close_window_by ("Discard Changes");
}

/* Leaves the disk as a kill would. */
static void
kill_and_restart (const char *source)
{
  g_autofree char *path = NULL;
  g_autofree char *draft = await_draft (source, &path);

  close_and_discard ();
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  write_file (path, draft);
}

static void
test_file_draft (void)
{
  g_autofree char *path = scratch_path ("two.chancelab");
  g_autofree char *copy = scratch_path ("copy.chancelab");
  g_autofree char *text = NULL;

  write_file (path, TWO_STEPS);
  open_path (path);
  press ("Edit Lesson");
  type_into ("Title", "Mine");
  kill_and_restart (path);
  write_file (path, TWO_STEPS "\n");

  open_window ("dice");
  open_path (path);
  g_assert_cmpstr (gtk_window_get_title (the_window ()), ==, "Mine");
  assert_shown ("but the file has changed since");
  activate ("lesson.save");
  choose_file ("Mine.chancelab", copy);
  wait_for ("was saved.");
  text = read_file (path);
  g_assert_cmpstr (text, ==, TWO_STEPS "\n");
  press ("Close Lesson");
  open_path (path);
  g_assert_cmpstr (gtk_window_get_title (the_window ()), ==, "Lesson");
}

static void
test_unnamed_draft (void)
{
  activate ("lesson.new");
  type_into ("Title", "Mine");
  kill_and_restart (NULL);

  open_window ("odds");
  press ("Open It");
  press ("Done");
  assert_shown ("\nMine\n");
  close_and_discard ();
  open_window ("dice");
  assert_not_shown ("was not saved");
}

static void
test_during_a_run (void)
{
  g_autoptr (LabStep) step = NULL;

  type_into ("Number of rolls", "1000000000000");
  step = lab_page_dup_step (the_page ());
  g_assert_cmpuint (step->setup->n_trials, ==, 1000000000000);
  g_signal_emit_by_name (find_entry ("Number of rolls"), "activate");
  while (strstr (shown_text (), "\n0 rolls\n") != NULL)
    settle ();
  lab_step_unref (step);
  step = lab_page_dup_step (the_page ());
  g_assert_cmpuint (step->n_done, >, 0);
  g_assert_cmpuint (step->n_done, <, 1000000000000);
  activate ("page.cancel");
}

static void
assert_own_bag (const char *bag)
{
  pick_object ("once from a bag", "Die");
  pick_object ("a die", "Bag");
  g_assert_cmpstr (setup_key (lab_page_get_setup (the_page ()), "bag"), ==, bag);
}

static void
test_own_bag (void)
{
  g_settings_set_string (lab_page_get_settings (the_page ()), "experiment-setup",
                         "[experiment]\nbag=Oak:3,Elm");
  activate ("win.page::experiment");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), "Ash\nFir\n");
  assert_own_bag ("Oak:3,Elm");
  activate ("page.paste");
  wait_for ("2 values");
  activate ("experiment.hide::bag");
  close_window ();

  open_window ("experiment");
  press ("Reveal");
  press ("End Mystery");
  submit ("How many", "2");
  activate ("page.undo");
  activate ("lesson.activity('two-coins')");
  press ("Edit Lesson");
  pick_object ("2 coins", "Bag");
  g_assert_cmpstr (setup_key (lab_page_get_setup (the_page ()), "bag"), ==, "Red:3,Green:2");
  activate ("lesson.close");
  press ("Discard Changes");
  assert_own_bag ("Ash:1,Fir:1");
}

/* Without a theory, new values take the marks off the columns. Those of a step are not new. */
static void
test_marks_stay (void)
{
  g_autofree char *path = scratch_path ("marks.chancelab");

  write_file (path, "[Lesson]\nversion=1\n[Step "
                    "1]\npage=experiment\nbag=1..6\nuntil=got:6\nrecord=mean\nchart=two-way\nmarks-"
                    "b=2\ndone=100000\n[End]");
  open_path (path);
  press ("Edit Lesson");
  wait_for ("\n100000 trials\n");
  g_assert_cmpuint (lab_page_get_step (the_page ())->view.marks.places, ==, 2);
}

/* Turning the page while a step's trials are still being made again must not cost any. */
static void
test_slow_step (void)
{
  g_autofree char *path = scratch_path ("slow.chancelab");

  write_file (
      path,
      "[Lesson]\nversion=1\n[Step 1]\npage=dice\ndone=1000000000000\n[Step 2]\npage=pair\n[End]");
  open_path (path);
  press ("Next");
  g_assert_false (lab_workspace_has_changes (lab_page_get_workspace (the_page ())));
}

static void
test_flaw_keeps_trials (void)
{
  g_autoptr (LabStep) step = NULL;

  activate ("page.add(uint64 10)");
  activate ("page.choose::2d6+");
  g_assert_cmpuint (lab_workspace_get_step (lab_page_get_workspace (the_page ()))->n_done, ==, 10);
  activate ("page.undo");
  step = lab_page_dup_step (the_page ());
  g_assert_cmpuint (step->n_done, ==, 10);
}

static void
test_tallies (void)
{
  press ("3");
  wait_for ("Latest rolls: 3");
  activate ("page.undo");
  while (strstr (shown_text (), "Latest rolls: 3") != NULL)
    settle ();
  activate ("page.redo");
  wait_for ("Latest rolls: 3");
}

static void
test_wrong_entry (void)
{
  submit ("Sides", "8");
  press ("+10");
  press ("Long Run");
  g_assert_cmpstr (lab_workspace_get_step (lab_page_get_workspace (the_page ()))->view.chart, ==,
                   "trend");
  submit ("Sides", "abc");
  activate ("page.undo");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_entry ("Sides"))), ==, "8");
  assert_shown ("\n10 rolls\n");

  activate ("win.page::odds");
  activate ("lesson.new");
  activate ("page.choose::3d");
  activate ("lesson.save");
  assert_shown ("This set-up cannot run.");
  activate ("page.undo");
  assert_not_shown ("At character");
}

static void
test_deleted_die (void)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), "1 2 3 4 5 6 6 6");
  press ("More Options");
  press ("Paste");
  wait_for ("8 rolls of a d6");
  press ("Add to “Die 1”");
  wait_for ("\n8 rolls\n");
  press ("3");
  wait_for ("\n9 rolls\n");
  press ("Delete Die");
  wait_for ("\n0 rolls\n");
  press ("5");
  close_window ();

  open_window ("fair");
  assert_shown ("Latest rolls: 5");
  assert_not_shown ("damaged");
  activate ("page.undo");
  wait_for ("\n9 rolls\n");
  close_window ();
  open_window ("fair");
  assert_shown ("\n9 rolls\n");
  g_assert_false (gtk_widget_get_sensitive (find_button ("Undo")));
}

static void
test_deleted_blank (void)
{
  press ("3");
  wait_for ("\n1 roll\n");
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  activate ("page.delete");
  activate ("page.delete");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-time");
  close_window ();
  open_window ("fair");
  activate ("page.undo");
  wait_for ("\n1 roll\n");
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/undo/clear", "dice", test_clear);
  window_test_add ("/undo/outlives-activity", "dice", test_outlives_activity);
  window_test_add ("/undo/across-steps", "dice", test_across_steps);
  window_test_add ("/undo/round-trip", "dice", test_round_trip);
  window_test_add ("/undo/only-looking", "dice", test_only_looking);
  window_test_add ("/undo/during-a-run", "dice", test_during_a_run);
  window_test_add ("/undo/own-bag", "dice", test_own_bag);
  window_test_add ("/undo/marks-stay", "dice", test_marks_stay);
  window_test_add ("/drafts/activity", "dice", test_activity_draft);
  window_test_add ("/drafts/file", "dice", test_file_draft);
  window_test_add ("/drafts/unnamed", "dice", test_unnamed_draft);
  window_test_add ("/undo/slow-step", "dice", test_slow_step);
  window_test_add ("/undo/flaw-keeps-trials", "odds", test_flaw_keeps_trials);
  window_test_add ("/undo/tallies", "fair", test_tallies);
  window_test_add ("/undo/wrong-entry", "dice", test_wrong_entry);
  window_test_add ("/undo/deleted-die", "fair", test_deleted_die);
  window_test_add ("/undo/deleted-blank", "fair", test_deleted_blank);
  return window_test_run ();
}
