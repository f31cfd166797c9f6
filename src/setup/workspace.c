#include "setup/workspace.h"

#include "setup/history.h"
#include "setup/lesson-text.h"

#define MOST_STATES 500

/* States share their steps, so a step is never changed, only replaced. */
typedef struct
{
  LabLesson *lesson;
  guint index_before; /* The current step, before and after the change that led here */
  guint index_after;
} State;

struct LabWorkspace
{
  LabHistory *history;
  GArray *counts; /* The trials made so far, by the run that a step names. Undo leaves these. */
  guint index;
  gboolean is_editing;

  LabOrigin origin;
  LabLesson *opened;
  char *unedited;            /* The plan when the editor first opened, or NULL before that */
  gboolean is_surely_edited; /* Whether or not the plan shows it */
  char *saved;
  char *saved_plan;
};

static void
free_state (gpointer data)
{
  lab_lesson_free (((State *) data)->lesson);
  g_free (data);
}

static State *
get_state (const LabWorkspace *self)
{
  return lab_history_get (self->history, 0);
}

const LabLesson *
lab_workspace_get_lesson (const LabWorkspace *self)
{
  return get_state (self)->lesson;
}

const LabStep *
lab_workspace_get_step (const LabWorkspace *self)
{
  return lab_lesson_get_step (get_state (self)->lesson, self->index);
}

guint
lab_workspace_get_index (const LabWorkspace *self)
{
  return self->index;
}

void
lab_workspace_go_to (LabWorkspace *self, guint index)
{
  g_return_if_fail (index < get_state (self)->lesson->steps->len);

  self->index = index;
}

static void
start_run (LabWorkspace *self, LabStep *step)
{
  step->run = self->counts->len;
  g_array_append_val (self->counts, step->n_done);
}

static LabLesson *
start_runs (LabWorkspace *self, LabLesson *lesson)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    start_run (self, lab_lesson_get_step (lesson, i));
  return lesson;
}

static void
put_step (LabLesson *lesson, guint index, LabStep *step)
{
  lab_step_unref (lab_lesson_get_step (lesson, index));
  lesson->steps->pdata[index] = step;
}

/* Takes the lesson, and goes to that step of it. */
static void
change (LabWorkspace *self, LabLesson *lesson, guint index, gboolean continues)
{
  State state = { lesson, self->index, index };

  if (continues && lab_history_get (self->history, 1) == NULL
      && get_state (self)->index_after == index && lab_history_move (self->history, -1))
    state.index_before = ((State *) lab_history_get (self->history, 1))->index_before;
  lab_history_add (self->history, g_memdup2 (&state, sizeof state));
  self->index = index;
}

static gboolean
are_same_marks (const LabStepView *a, const LabStepView *b)
{
  return lab_step_view_has_same_events (a, b) && lab_lists_are_same (a->guesses, b->guesses);
}

/* Keeps of the old step what is not the page's to change. */
static void
hold_back (const LabWorkspace *self, LabStep *shown, const LabStep *old)
{
  lab_setup_set_text (&shown->question, old->question);
  lab_setup_set_text (&shown->answer, old->answer);
  lab_story_clear (&shown->story);
  shown->story = lab_story_copy (&old->story);
  if (!self->is_editing)
    shown->hides_expected = old->hides_expected;
  if (self->origin == LAB_ORIGIN_PAGE)
    return;
  shown->setup->has_seed = old->setup->has_seed;
  if (!self->is_editing && lab_step_hides_bag (old) && lab_step_is_mystery (shown))
    {
      LabSetup numbers = *shown->setup;

      lab_setup_assign (shown->setup, old->setup);
      *shown->setup = numbers;
    }
}

gboolean
lab_workspace_take_step (LabWorkspace *self, LabStep *shown, gboolean continues)
{
  const LabStep *old = lab_workspace_get_step (self);
  LabLesson *lesson = get_state (self)->lesson;
  gboolean is_same_run;
  gboolean is_same_choice;
  gboolean is_change;

  g_return_val_if_fail (self->is_editing || shown->setup->kind == old->setup->kind, FALSE);

  hold_back (self, shown, old);
  is_same_run = shown->setup->seed == old->setup->seed && shown->n_done >= old->n_done
                && lab_setup_has_same_trials (shown->setup, old->setup);
  if (is_same_run)
    {
      shown->run = old->run;
      g_array_index (self->counts, guint64, shown->run) = shown->n_done;
    }
  else
    start_run (self, shown);

  is_same_choice = lab_setup_has_same_choices (shown->setup, old->setup);
  self->is_surely_edited |= self->is_editing && !is_same_choice;
  /* They would mark the answer to another question. */
  if (self->is_editing && !is_same_choice)
    g_clear_pointer (&shown->story.marks, g_strfreev);
  is_change = !is_same_run || !is_same_choice || shown->hides_expected != old->hides_expected
              || !are_same_marks (&shown->view, &old->view)
              || !g_str_equal (shown->prediction, old->prediction)
              || !g_str_equal (shown->response, old->response);
  /* Reveal is no step of its own, so that Undo then leads past the mystery. */
  if (self->origin == LAB_ORIGIN_PAGE && is_same_run && lab_step_hides_bag (old)
      && !lab_step_hides_bag (shown))
    is_change = FALSE;
  if (is_change)
    {
      lesson = lab_lesson_share (lesson);
      change (self, lesson, self->index, continues && (is_same_run || old->n_done == 0));
    }
  put_step (lesson, self->index, shown);
  return is_change;
}

void
lab_workspace_set_wording (LabWorkspace *self, const LabWording *wording, gboolean continues)
{
  LabLesson *lesson = lab_lesson_share (lab_workspace_get_lesson (self));
  LabStep *step = lab_step_copy (lab_workspace_get_step (self));

  lab_setup_set_text (&lesson->title, wording->title);
  lab_setup_set_text (&lesson->instructions, wording->instructions);
  lab_setup_set_text (&step->question, wording->question);
  lab_setup_set_text (&step->answer, wording->answer);
  step->setup->has_seed = wording->has_seed;
  lab_story_clear (&step->story);
  step->story = lab_story_copy (&wording->story);
  put_step (lesson, self->index, step);
  change (self, lesson, self->index, continues);
}

void
lab_workspace_set_pupil (LabWorkspace *self, const char *name, gboolean continues)
{
  LabLesson *lesson = lab_lesson_share (lab_workspace_get_lesson (self));

  lab_setup_set_text (&lesson->pupil, name);
  change (self, lesson, self->index, continues);
}

void
lab_workspace_add_step (LabWorkspace *self)
{
  LabLesson *lesson;
  LabStep *step;

  g_return_if_fail (get_state (self)->lesson->steps->len < LAB_LESSON_MAX_STEPS);

  lesson = lab_lesson_share (lab_workspace_get_lesson (self));
  step = lab_step_copy (lab_workspace_get_step (self));
  *step->question = *step->answer = '\0';
  lab_step_clear_work (step);
  lab_story_clear (&step->story);
  step->story.scene = lab_workspace_get_step (self)->story.scene;
  start_run (self, step);
  g_ptr_array_insert (lesson->steps, (int) self->index + 1, step);
  change (self, lesson, self->index + 1, FALSE);
}

void
lab_workspace_move_step (LabWorkspace *self, int distance)
{
  guint index = self->index + distance;
  LabLesson *lesson;

  g_return_if_fail (index < get_state (self)->lesson->steps->len);

  lesson = lab_lesson_share (lab_workspace_get_lesson (self));
  g_ptr_array_insert (lesson->steps, (int) index,
                      g_ptr_array_steal_index (lesson->steps, self->index));
  change (self, lesson, index, FALSE);
}

void
lab_workspace_remove_step (LabWorkspace *self)
{
  LabLesson *lesson;

  g_return_if_fail (get_state (self)->lesson->steps->len > 1);

  lesson = lab_lesson_share (lab_workspace_get_lesson (self));
  g_ptr_array_remove_index (lesson->steps, self->index);
  change (self, lesson, MIN (self->index, lesson->steps->len - 1), FALSE);
}

static guint
get_index_at (const LabWorkspace *self, int distance)
{
  return distance < 0 ? get_state (self)->index_before
                      : ((State *) lab_history_get (self->history, 1))->index_after;
}

gboolean
lab_workspace_can_travel (const LabWorkspace *self, int distance)
{
  const State *there = lab_history_get (self->history, distance);
  const LabStep *step;
  const LabStep *other;
  g_autoptr (LabSetup) hidden = NULL;

  g_return_val_if_fail (ABS (distance) == 1, FALSE);

  if (there == NULL || self->is_editing)
    return there != NULL;
  step = lab_lesson_get_step (get_state (self)->lesson,
                              distance < 0 ? get_state (self)->index_after : there->index_before);
  other = lab_lesson_get_step (there->lesson, get_index_at (self, distance));
  if (!lab_step_hides_bag (step) || other->setup->kind != step->setup->kind
      || lab_step_hides_bag (other))
    return TRUE;
  hidden = lab_setup_copy (other->setup);
  *hidden->kind->find_mystery (hidden) = LAB_MYSTERY_HIDDEN;
  return !lab_setup_has_same_trials (hidden, step->setup);
}

void
lab_workspace_travel (LabWorkspace *self, int distance)
{
  LabLesson *lesson;

  g_return_if_fail (lab_workspace_can_travel (self, distance));

  self->index = get_index_at (self, distance);
  lab_history_move (self->history, distance);
  lesson = get_state (self)->lesson;
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      LabStep *step = lab_lesson_get_step (lesson, i);
      guint64 n_done = g_array_index (self->counts, guint64, step->run);

      if (step->n_done == n_done)
        continue;
      step = lab_step_copy (step);
      step->n_done = n_done;
      put_step (lesson, i, step);
    }
}

/* All that only the editor can change. */
static char *
dup_plan (const LabLesson *lesson)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *plan = lab_lesson_dup_plan (lesson);

  g_key_file_set_string (file, "Lesson", "plan", plan);
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const LabStep *step = lab_lesson_get_step (lesson, i);
      g_autofree char *group = g_strdup_printf ("%u", i);

      g_key_file_set_string (file, group, "answer", step->answer);
      g_key_file_set_boolean (file, group, "hides", step->hides_expected);
      g_key_file_set_boolean (file, group, "seed", step->setup->has_seed);
      lab_story_encode (&step->story, &(LabKeys){ file, group });
    }
  return g_key_file_to_data (file, NULL, NULL);
}

void
lab_workspace_set_editing (LabWorkspace *self, gboolean is_editing)
{
  if (is_editing && self->unedited == NULL)
    self->unedited = dup_plan (lab_workspace_get_lesson (self));
  self->is_editing = is_editing;
}

gboolean
lab_workspace_is_editing (const LabWorkspace *self)
{
  return self->is_editing;
}

gboolean
lab_workspace_was_edited (const LabWorkspace *self)
{
  const LabLesson *lesson = lab_workspace_get_lesson (self);
  g_autofree char *plan = NULL;
  g_autofree char *opened = NULL;

  if (self->origin != LAB_ORIGIN_OPENED || self->is_surely_edited)
    return TRUE;
  if (self->unedited == NULL)
    return FALSE;
  plan = dup_plan (lesson);
  opened = dup_plan (self->opened);
  return !g_str_equal (plan, self->unedited) && !g_str_equal (plan, opened);
}

void
lab_workspace_resume (LabWorkspace *self, LabLesson *lesson, guint index, gboolean was_edited)
{
  g_return_if_fail (index < lesson->steps->len);

  self->is_surely_edited = was_edited;
  change (self, start_runs (self, lesson), index, FALSE);
}

void
lab_workspace_revert (LabWorkspace *self)
{
  lab_workspace_resume (self, lab_lesson_copy (self->opened), 0, FALSE);
}

LabLesson *
lab_workspace_dup_to_save (const LabWorkspace *self)
{
  LabLesson *lesson = lab_lesson_copy (lab_workspace_get_lesson (self));

  if (lab_workspace_was_edited (self))
    return lesson;
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      LabStep *step = lab_lesson_get_step (lesson, i);
      const LabStep *opened =
          i < self->opened->steps->len ? lab_lesson_get_step (self->opened, i) : NULL;

      step->setup->has_seed |= step->n_done > 0
                               && (opened == NULL || step->n_done != opened->n_done
                                   || step->setup->seed != opened->setup->seed);
    }
  return lesson;
}

void
lab_workspace_mark_saved (LabWorkspace *self, const LabLesson *saved)
{
  g_free (self->saved);
  self->saved = saved != NULL ? lab_lesson_to_text (saved) : NULL;
  g_free (self->saved_plan);
  self->saved_plan = saved != NULL ? dup_plan (saved) : NULL;
}

gboolean
lab_workspace_has_unsaved_edit (const LabWorkspace *self)
{
  g_autofree char *plan = dup_plan (lab_workspace_get_lesson (self));

  return g_strcmp0 (plan, self->saved_plan) != 0 && lab_workspace_was_edited (self);
}

gboolean
lab_workspace_has_changes (const LabWorkspace *self)
{
  g_autoptr (LabLesson) lesson = lab_workspace_dup_to_save (self);
  g_autofree char *text = lab_lesson_to_text (lesson);

  return g_strcmp0 (text, self->saved) != 0;
}

LabWorkspace *
lab_workspace_new (LabLesson *lesson, LabOrigin origin)
{
  LabWorkspace *self = g_new0 (LabWorkspace, 1);
  State state = { lesson };

  self->origin = origin;
  self->counts = g_array_new (FALSE, FALSE, sizeof (guint64));
  self->opened = lab_lesson_share (start_runs (self, lesson));
  self->history = lab_history_new (g_memdup2 (&state, sizeof state), free_state, MOST_STATES);
  lab_workspace_mark_saved (self, lesson);
  return self;
}

void
lab_workspace_free (LabWorkspace *self)
{
  lab_history_free (self->history);
  g_array_unref (self->counts);
  lab_lesson_free (self->opened);
  g_free (self->unedited);
  g_free (self->saved);
  g_free (self->saved_plan);
  g_free (self);
}
