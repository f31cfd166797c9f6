/* Undo, saving and drafts, with no window. */

#include "setup/workspace.h"

#include <string.h>

#include "setup/dice.h"
#include "setup/draft.h"
#include "setup/experiment/experiment.h"
#include "setup/history.h"
#include "setup/lesson-text.h"
#include "support/experiments.h"
#include "support/support.h"

#define BAG "page=experiment\nbag=Red:3,Blue\n"
#define THREE_STEPS                                                                                \
  BAG "question=A\nanswer=a\n[Step 2]\npage=dice\nquestion=B\n[Step 3]\npage=pair\nquestion=C\n"

static LabLesson *
read_steps (const char *steps)
{
  char *text = g_strconcat ("[Lesson]\nversion=1\n[Step 1]\n", steps, "[End]", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  LabLesson *lesson = lab_lesson_from_text (bytes, &(LabLessonFault){ 0 });

  g_assert_nonnull (lesson);
  return lesson;
}

static LabWorkspace *
open_steps (const char *steps)
{
  return lab_workspace_new (read_steps (steps), LAB_ORIGIN_OPENED);
}

/* As a page would, which keeps its seed. */
static void
show_typed (LabWorkspace *workspace, const char *keys, gboolean continues)
{
  g_autoptr (LabLesson) lesson = read_steps (keys);
  LabStep *step = lab_step_copy (lab_lesson_get_step (lesson, 0));

  if (!step->setup->has_seed)
    step->setup->seed = lab_workspace_get_step (workspace)->setup->seed;
  lab_workspace_take_step (workspace, step, continues);
}

static void
show (LabWorkspace *workspace, const char *keys)
{
  show_typed (workspace, keys, FALSE);
}

static void
assert_shows (const LabWorkspace *workspace, guint64 draws, const char *target, guint64 n_done)
{
  const LabStep *step = lab_workspace_get_step (workspace);

  g_assert_cmpuint (LAB_EXPERIMENT_SETUP (step->setup)->draws, ==, draws);
  g_assert_cmpstr (setup_key (step->setup, "target"), ==, target);
  g_assert_cmpuint (step->n_done, ==, n_done);
}

/* The questions in order, with the current one in brackets. */
static void
assert_order (const LabWorkspace *workspace, const char *expected)
{
  const LabLesson *lesson = lab_workspace_get_lesson (workspace);
  g_autoptr (GString) order = g_string_new (NULL);

  for (guint i = 0; i < lesson->steps->len; i++)
    g_string_append_printf (order, i == lab_workspace_get_index (workspace) ? "[%s]" : "%s",
                            lab_lesson_get_step (lesson, i)->question);
  g_assert_cmpstr (order->str, ==, expected);
}

static void
test_history (void)
{
  g_autoptr (LabHistory) history = lab_history_new (g_strdup ("a"), g_free, 3);

  lab_history_add (history, g_strdup ("b"));
  lab_history_add (history, g_strdup ("c"));
  lab_history_add (history, g_strdup ("d"));
  g_assert_false (lab_history_move (history, -3));
  g_assert_true (lab_history_move (history, -2));
  lab_history_amend (history, g_strdup ("B"));
  g_assert_cmpstr (lab_history_get (history, 1), ==, "c");
  lab_history_add (history, g_strdup ("e"));
  g_assert_null (lab_history_get (history, 1));
  g_assert_cmpstr (lab_history_get (history, -1), ==, "B");
}

static void
test_trials_stay (void)
{
  g_autoptr (LabWorkspace) workspace = open_steps (BAG "record=count:Red\ndone=7\n");

  show (workspace, BAG "record=count:Red\ndraws=20\n");
  show (workspace, BAG "record=count:Red\ndraws=20\ndone=100\n");
  show (workspace, BAG "record=count:Red\ndraws=20\ndone=100\ntarget=15\n");
  show (workspace, BAG "record=count:Red\ndraws=20\ndone=200\ntarget=15\nchart=trend\ntrials=5\n");
  lab_workspace_travel (workspace, -1);
  assert_shows (workspace, 20, "", 200);
  lab_workspace_travel (workspace, -1);
  assert_shows (workspace, 1, "", 7);
  g_assert_false (lab_workspace_can_travel (workspace, -1));
  show (workspace, BAG "record=count:Red\ndone=8\n");
  lab_workspace_travel (workspace, 1);
  lab_workspace_travel (workspace, 1);
  assert_shows (workspace, 20, "15", 200);
  g_assert_false (lab_workspace_can_travel (workspace, 1));
}

static void
test_what_is_undone (void)
{
  static const char *const changes[] = {
    "seed=1\n",
    "seed=2\ndone=9\n",
    "seed=1\ndone=9\nmarks-a=1\n",
    "seed=1\ndone=9\nmarks-b=1\n",
    "seed=1\ndone=9\nevent=a\n",
    "seed=1\ndone=9\nregions=1\n",
    "seed=1\ndone=9\ntree-marks=1\n",
    "seed=1\ndone=9\nguesses=Red;3;\n",
    "seed=1\ndone=9\nlit-total=3\n",
    "seed=1\ndone=9\ntarget=Red\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (LabWorkspace) workspace = open_steps (BAG "seed=1\ndone=9\n");
      g_autofree char *keys = g_strconcat (BAG, changes[i], NULL);

      show (workspace, keys);
      g_assert_true (lab_workspace_has_changes (workspace));
      lab_workspace_travel (workspace, -1);
      g_assert_false (lab_workspace_has_changes (workspace));
    }
}

static void
test_typing (void)
{
  g_autoptr (LabWorkspace) workspace = open_steps (BAG);

  show (workspace, BAG "draws=2\n");
  show_typed (workspace, BAG "draws=3\n", TRUE);
  show (workspace, BAG "draws=3\ndone=5\n");
  show_typed (workspace, BAG "draws=4\n", TRUE);
  lab_workspace_travel (workspace, -1);
  assert_shows (workspace, 3, "", 5);
  lab_workspace_travel (workspace, -1);
  assert_shows (workspace, 1, "", 0);
}

static void
test_steps (void)
{
  static const char *const orders[] = { "[A]BC", "B[A]C", "BA[C]", "BA[]C", "BA[D]C" };
  g_autoptr (LabWorkspace) workspace = open_steps (THREE_STEPS);

  lab_workspace_move_step (workspace, 1);
  assert_order (workspace, orders[1]);
  lab_workspace_add_step (workspace);
  assert_order (workspace, orders[3]);
  g_assert_cmpstr (lab_workspace_get_step (workspace)->answer, ==, "");
  lab_workspace_set_wording (workspace, &(LabWording){ "T", "", "D", "" }, FALSE);
  lab_workspace_remove_step (workspace);
  assert_order (workspace, orders[2]);

  lab_workspace_go_to (workspace, 0);
  show (workspace, "page=dice\ndone=30\n");
  lab_workspace_travel (workspace, -1);
  assert_order (workspace, orders[4]);
  for (int i = 0; i < 3; i++)
    lab_workspace_travel (workspace, -1);
  assert_order (workspace, orders[0]);
  g_assert_cmpstr (lab_workspace_get_lesson (workspace)->title, ==, "");
  g_assert_cmpuint (lab_lesson_get_step (lab_workspace_get_lesson (workspace), 1)->n_done, ==, 30);
  lab_workspace_travel (workspace, 1);
  assert_order (workspace, orders[1]);
}

static void
test_copied_step_has_own_trials (void)
{
  g_autoptr (LabWorkspace) workspace = open_steps (BAG "done=5\n");

  lab_workspace_add_step (workspace);
  show (workspace, BAG "done=50\n");
  lab_workspace_travel (workspace, -1);
  assert_shows (workspace, 1, "", 5);
}

static void
test_mystery (void)
{
  g_autoptr (LabWorkspace) own = lab_workspace_new (read_steps (BAG), LAB_ORIGIN_PAGE);
  g_autoptr (LabWorkspace) lesson = open_steps (BAG "mystery=hidden\nhide-expected=true\n");

  show (own, "page=experiment\nbag=x,y\nmystery=hidden\n");
  lab_workspace_travel (own, -1);
  g_assert_cmpstr (setup_key (lab_workspace_get_step (own)->setup, "bag"), ==, "Red:3,Blue");
  show (own, BAG "mystery=hidden\n");
  g_assert_false (lab_workspace_can_travel (own, -1));
  show (own, BAG "mystery=revealed\n");
  lab_workspace_travel (own, -1);
  g_assert_false (lab_step_is_mystery (lab_workspace_get_step (own)));

  show (lesson, BAG "mystery=revealed\n");
  g_assert_false (lab_workspace_has_changes (lesson));
  lab_workspace_set_editing (lesson, TRUE);
  show (lesson, BAG "mystery=revealed\n");
  g_assert_false (lab_step_hides_bag (lab_workspace_get_step (lesson)));
  g_assert_false (lab_workspace_get_step (lesson)->hides_expected);
}

static void
test_whose_work (void)
{
  g_autoptr (LabWorkspace) workspace = open_steps (THREE_STEPS);
  g_autoptr (LabLesson) saved = NULL;

  show (workspace, BAG "draws=2\n");
  g_assert_false (lab_workspace_was_edited (workspace));
  lab_workspace_set_editing (workspace, TRUE);
  show (workspace, BAG "draws=2\ndone=100\ntrials=7\nmarks-a=1\n");
  g_assert_false (lab_workspace_was_edited (workspace));

  saved = lab_workspace_dup_to_save (workspace);
  g_assert_true (lab_lesson_get_step (saved, 0)->setup->has_seed);
  g_assert_false (lab_lesson_get_step (saved, 1)->setup->has_seed);
  lab_workspace_mark_saved (workspace, saved);
  g_assert_false (lab_workspace_has_changes (workspace));

  lab_workspace_set_editing (workspace, FALSE);
  show (workspace, BAG "draws=3\n");
  g_assert_true (lab_workspace_was_edited (workspace));
  lab_workspace_revert (workspace);
  g_assert_false (lab_workspace_was_edited (workspace));
}

static void
test_wording_is_an_edit (void)
{
  static const LabWording wordings[] = { { "T", "", "", "" },
                                         { "", "I", "", "" },
                                         { "", "", "Q", "" },
                                         { "", "", "", "A" },
                                         { "", "", "", "", TRUE } };

  for (gsize i = 0; i < G_N_ELEMENTS (wordings); i++)
    {
      g_autoptr (LabWorkspace) workspace = open_steps (BAG);

      lab_workspace_set_editing (workspace, TRUE);
      lab_workspace_set_wording (workspace, &wordings[i], FALSE);
      g_assert_true (lab_workspace_was_edited (workspace));
      lab_workspace_travel (workspace, -1);
      g_assert_false (lab_workspace_was_edited (workspace));
    }
}

static void
test_draft (void)
{
  g_autoptr (LabWorkspace) workspace = open_steps (THREE_STEPS);
  g_autoptr (LabWorkspace) again = open_steps (THREE_STEPS);
  g_autofree char *name = lab_draft_dup_name (NULL);
  g_autoptr (LabDraft) none = lab_draft_new (name, workspace, "e");
  g_autoptr (LabDraft) draft = NULL;
  g_autoptr (LabDraft) loaded = NULL;
  g_auto (LabStoreState) state = { 0 };
  g_autofree char *found = NULL;

  g_assert_null (none->lesson);
  lab_workspace_go_to (workspace, 1);
  lab_workspace_set_editing (workspace, TRUE);
  show (workspace, "page=dice\nsides=8\ndone=40\nseed=77\n");
  draft = lab_draft_new (name, workspace, "e");
  g_assert_true (lab_draft_save (draft, NULL));
  found = lab_draft_find_unnamed ();
  loaded = lab_draft_load (found, &state);
  g_assert_cmpint (state.status, ==, LAB_STORE_OK);
  g_assert_cmpstr (loaded->etag, ==, "e");

  lab_workspace_resume (again, lab_lesson_copy (loaded->lesson), loaded->index, loaded->was_edited);
  assert_order (again, "A[B]C");
  g_assert_true (lab_workspace_was_edited (again));
  g_assert_cmpuint (lab_workspace_get_step (again)->n_done, ==, 40);
  g_assert_cmpuint (lab_workspace_get_step (again)->setup->seed, ==, 77);
  g_assert_false (lab_workspace_get_step (again)->setup->has_seed);

  g_assert_true (lab_draft_save (none, NULL));
  g_assert_null (lab_draft_find_unnamed ());
}

static void
test_mystery_elsewhere (void)
{
  g_autoptr (LabWorkspace) workspace = open_steps (THREE_STEPS);

  show (workspace, BAG "mystery=hidden\n");
  lab_workspace_go_to (workspace, 1);
  g_assert_false (lab_workspace_can_travel (workspace, -1));
  lab_workspace_go_to (workspace, 0);
  show (workspace, BAG "draws=2\ndone=5\n");
  assert_shows (workspace, 2, "", 5);
}

static void
test_new_seed (void)
{
  g_autoptr (LabWorkspace) workspace = open_steps (THREE_STEPS);

  show (workspace, BAG "draws=2\n");
  lab_workspace_go_to (workspace, 1);
  show (workspace, "page=dice\nseed=5\n");
  show (workspace, "page=dice\ndone=1000\n");
  lab_workspace_travel (workspace, -1);
  assert_order (workspace, "A[B]C");
}

static void
test_asking_is_no_edit (void)
{
  g_autoptr (LabWorkspace) workspace = open_steps (BAG);

  lab_workspace_set_editing (workspace, TRUE);
  lab_workspace_set_editing (workspace, FALSE);
  show (workspace, BAG "target=Red\n");
  g_assert_false (lab_workspace_was_edited (workspace));
  lab_workspace_set_editing (workspace, TRUE);
  show (workspace, BAG "target=Blue\n");
  g_assert_true (lab_workspace_was_edited (workspace));
}

static void
test_long_draft (void)
{
  g_autoptr (LabWorkspace) workspace = open_steps (BAG);
  g_autofree char *text = g_strnfill (5000, 'x');
  g_autoptr (LabDraft) draft = NULL;
  g_autoptr (LabDraft) loaded = NULL;
  g_auto (LabStoreState) state = { 0 };

  lab_workspace_set_wording (workspace, &(LabWording){ "", text, "", "" }, FALSE);
  draft = lab_draft_new ("draft.ini", workspace, "");
  g_assert_true (lab_draft_save (draft, NULL));
  loaded = lab_draft_load ("draft.ini", &state);
  g_assert_cmpstr (loaded->lesson->instructions, ==, text);
}

int
main (int argc, char **argv)
{
  files_test_init (&argc, &argv);
  g_test_add_func ("/workspace/history", test_history);
  g_test_add_func ("/workspace/trials-stay", test_trials_stay);
  g_test_add_func ("/workspace/what-is-undone", test_what_is_undone);
  g_test_add_func ("/workspace/typing", test_typing);
  g_test_add_func ("/workspace/steps", test_steps);
  g_test_add_func ("/workspace/copied-step", test_copied_step_has_own_trials);
  g_test_add_func ("/workspace/mystery", test_mystery);
  g_test_add_func ("/workspace/whose-work", test_whose_work);
  g_test_add_func ("/workspace/wording-is-an-edit", test_wording_is_an_edit);
  files_test_add ("/workspace/draft", test_draft);
  g_test_add_func ("/workspace/mystery-elsewhere", test_mystery_elsewhere);
  g_test_add_func ("/workspace/new-seed", test_new_seed);
  g_test_add_func ("/workspace/asking-is-no-edit", test_asking_is_no_edit);
  files_test_add ("/workspace/long-draft", test_long_draft);
  return files_test_run ();
}
