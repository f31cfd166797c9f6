#include "setup/lesson.h"

LabStep *
lab_step_new (LabSetup *setup)
{
  LabStep step = { setup,
                   0,
                   lab_step_view_make (setup->kind),
                   g_strdup (""),
                   g_strdup (""),
                   .prediction = g_strdup (""),
                   .response = g_strdup ("") };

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
  copy->story = lab_story_copy (&step->story);
  copy->prediction = g_strdup (step->prediction);
  copy->response = g_strdup (step->response);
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
  lab_story_clear (&step->story);
  g_free (step->prediction);
  g_free (step->response);
}

void
lab_step_unref (LabStep *step)
{
  g_atomic_rc_box_release_full (step, clear_step);
}

LabMystery
lab_step_get_mystery (const LabStep *step)
{
  const LabSetupKind *kind = step->setup->kind;

  return kind->find_mystery != NULL ? *kind->find_mystery (step->setup) : LAB_MYSTERY_OFF;
}

gboolean
lab_step_is_mystery (const LabStep *step)
{
  return lab_step_get_mystery (step) != LAB_MYSTERY_OFF;
}

gboolean
lab_step_hides_bag (const LabStep *step)
{
  return lab_mystery_is_closed (lab_step_get_mystery (step));
}

LabLesson *
lab_lesson_new (LabStep *first)
{
  LabLesson lesson = { g_strdup (""),
                       g_strdup (""),
                       FALSE,
                       g_ptr_array_new_with_free_func ((GDestroyNotify) lab_step_unref),
                       .summary = g_strdup (""),
                       .pupil = g_strdup ("") };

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
  lab_setup_set_text (&copy->summary, lesson->summary);
  lab_setup_set_text (&copy->pupil, lesson->pupil);
  copy->is_activity = lesson->is_activity;
  copy->is_handout = lesson->is_handout;
  copy->age = lesson->age;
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
  g_free (lesson->summary);
  g_free (lesson->pupil);
  g_ptr_array_unref (lesson->steps);
  g_free (lesson);
}

void
lab_step_reveal (LabStep *step)
{
  step->hides_expected = FALSE;
  if (lab_step_get_mystery (step) == LAB_MYSTERY_HIDDEN)
    *step->setup->kind->find_mystery (step->setup) = LAB_MYSTERY_REVEALED;
}

LabPredict
lab_step_get_predict (const LabStep *step)
{
  return *step->question == '\0'
                 || (step->story.predict == LAB_PREDICT_CHOICE && step->story.choices == NULL)
             ? LAB_PREDICT_NOTHING
             : step->story.predict;
}

void
lab_step_clear_work (LabStep *step)
{
  *step->prediction = *step->response = '\0';
  g_clear_pointer (&step->view.guesses, g_strfreev);
}

LabLesson *
lab_lesson_dup_handout (const LabLesson *lesson)
{
  LabLesson *handout = lab_lesson_copy (lesson);

  handout->is_handout = TRUE;
  *handout->pupil = '\0';
  for (guint i = 0; i < handout->steps->len; i++)
    {
      LabStep *step = lab_lesson_get_step (handout, i);

      *step->answer = '\0';
      g_clear_pointer (&step->story.marks, g_strfreev);
      lab_step_clear_work (step);
      /* Without their seed, the teacher's trials are none that the class could look at together. */
      step->n_done = step->setup->has_seed ? step->n_done : 0;
      if (lab_step_is_mystery (step))
        {
          lab_step_view_clear (&step->view);
          step->n_done = MIN (step->n_done, LAB_MYSTERY_MOST_DRAWN);
          step->setup->kind->seal (step->setup, step->n_done);
        }
      /* The teacher's own throws would be pooled once for each pupil. */
      lab_setup_clear_results (step->setup);
    }
  return handout;
}

/* Clicking a bar changes a set-up's question, so only what decides its trials is in it. */
char *
lab_lesson_dup_plan (const LabLesson *lesson)
{
  GString *plan = g_string_new (NULL);

  g_string_printf (plan, "%s\f%s", lesson->title, lesson->instructions);
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const LabStep *step = lab_lesson_get_step (lesson, i);
      g_autofree char *trials = step->setup->kind->describe_trials (step->setup);

      g_string_append_printf (plan, "\f%s\f%s\f%s", step->setup->kind->id, trials, step->question);
    }
  return g_string_free (plan, FALSE);
}
