#include "report/lessons/activity.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "report/lessons/step.h"
#include "setup/lesson-text.h"

LabLesson *
lab_activity_load (const char *id)
{
  g_autofree char *path =
      g_strconcat ("/org/chancelab/ChanceLab/activities/", id, LAB_LESSON_ENDING, NULL);
  g_autoptr (GBytes) text = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return text != NULL ? lab_lesson_from_text (text, &(LabLessonFault){ 0 }) : NULL;
}

static void
translate_text (char **text)
{
  if (*text != NULL && **text != '\0')
    lab_setup_set_text (text, _ (*text));
}

static void
translate_story (LabStory *story)
{
  translate_text (&story->axis);
  translate_text (&story->counted);
  translate_text (&story->sentence);
  for (GStrv text = story->choices; text != NULL && *text != NULL; text++)
    translate_text (text);
  for (GStrv text = story->bars; text != NULL && *text != NULL; text++)
    translate_text (text);
}

static void
translate_setup (LabStep *step)
{
  g_autoptr (LabSetup) copy = lab_setup_copy (step->setup);

  lab_step_get_reporter (step)->translate (copy);
  if (lab_setup_check (copy) == NULL)
    lab_setup_assign (step->setup, copy);
}

void
lab_activity_translate (LabLesson *lesson)
{
  if (!lesson->is_activity)
    return;
  lesson->is_activity = FALSE;
  translate_text (&lesson->title);
  translate_text (&lesson->instructions);
  translate_text (&lesson->summary);
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      LabStep *step = lab_lesson_get_step (lesson, i);

      translate_text (&step->question);
      translate_text (&step->answer);
      translate_story (&step->story);
      if (lab_step_get_reporter (step)->translate != NULL)
        translate_setup (step);
    }
}

void
lab_activity_prepare (LabLesson *lesson, const LabProgress *progress)
{
  guint n_steps = lesson->is_activity ? lesson->steps->len : 0;

  lab_activity_translate (lesson);
  for (guint i = 0; i < n_steps && lab_progress_report (progress, (double) i / n_steps); i++)
    {
      LabStep *step = lab_lesson_get_step (lesson, i);
      g_autoptr (GString) answer = g_string_new (step->answer);
      g_autofree char *figure =
          lab_step_get_reporter (step)->dup_figure != NULL && strstr (step->answer, "%s") != NULL
              ? lab_step_get_reporter (step)->dup_figure (step, progress)
              : NULL;

      g_string_replace (answer, "%s", figure != NULL ? figure : "?", 1);
      lab_setup_set_text (&step->answer, answer->str);
    }
}
