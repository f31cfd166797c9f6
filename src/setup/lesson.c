#include "setup/lesson.h"

LabStep *
lab_step_new (LabSetup *setup)
{
  LabStep step = { setup, 0, lab_step_view_make (setup->kind), g_strdup (""), g_strdup ("") };

  setup->seed = lab_setup_draw_seed (setup);
  return g_atomic_rc_box_dup (sizeof step, &step);
}

LabStep *
lab_step_copy (const LabStep *step)
{
  LabStep *copy = g_atomic_rc_box_dup (sizeof *step, (LabStep *) step);

  copy->setup = lab_setup_copy (step->setup);
  copy->question = g_strdup (step->question);
  copy->answer = g_strdup (step->answer);
  copy->view = lab_step_view_copy (&step->view);
  return copy;
}

static void
clear_step (gpointer data)
{
  LabStep *step = data;

  lab_setup_free (step->setup);
  g_free (step->question);
  g_free (step->answer);
  lab_step_view_clear (&step->view);
}

void
lab_step_unref (LabStep *step)
{
  g_atomic_rc_box_release_full (step, clear_step);
}

static LabMystery
get_mystery (const LabStep *step)
{
  const LabSetupKind *kind = step->setup->kind;

  return kind->find_mystery != NULL ? *kind->find_mystery (step->setup) : LAB_MYSTERY_OFF;
}

gboolean
lab_step_is_mystery (const LabStep *step)
{
  return get_mystery (step) != LAB_MYSTERY_OFF;
}

gboolean
lab_step_hides_bag (const LabStep *step)
{
  return get_mystery (step) == LAB_MYSTERY_HIDDEN;
}

LabLesson *
lab_lesson_new (LabStep *first)
{
  LabLesson lesson = { g_strdup (""), g_strdup (""), FALSE,
                       g_ptr_array_new_with_free_func ((GDestroyNotify) lab_step_unref) };

  if (first != NULL)
    g_ptr_array_add (lesson.steps, first);
  return g_memdup2 (&lesson, sizeof lesson);
}

static LabLesson *
copy_with (const LabLesson *lesson, gboolean shares_steps)
{
  LabLesson *copy = lab_lesson_new (NULL);

  lab_setup_set_text (&copy->title, lesson->title);
  lab_setup_set_text (&copy->instructions, lesson->instructions);
  copy->is_activity = lesson->is_activity;
  for (guint i = 0; i < lesson->steps->len; i++)
    g_ptr_array_add (copy->steps, shares_steps
                                      ? g_atomic_rc_box_acquire (lab_lesson_get_step (lesson, i))
                                      : lab_step_copy (lab_lesson_get_step (lesson, i)));
  return copy;
}

LabLesson *
lab_lesson_copy (const LabLesson *lesson)
{
  return copy_with (lesson, FALSE);
}

LabLesson *
lab_lesson_share (const LabLesson *lesson)
{
  return copy_with (lesson, TRUE);
}

void
lab_lesson_free (LabLesson *lesson)
{
  g_free (lesson->title);
  g_free (lesson->instructions);
  g_ptr_array_unref (lesson->steps);
  g_free (lesson);
}

void
lab_step_reveal (LabStep *step)
{
  step->hides_expected = FALSE;
  if (lab_step_hides_bag (step))
    *step->setup->kind->find_mystery (step->setup) = LAB_MYSTERY_REVEALED;
}
