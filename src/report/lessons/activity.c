#include "report/lessons/activity.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "report/experiment/presets.h"
#include "report/experiment/words.h"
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
  if (**text != '\0')
    lab_setup_set_text (text, _ (*text));
}

static void
translate_names (char **spec)
{
  g_autofree char *old = *spec;

  *spec = lab_presets_translate (old);
}

static void
translate_setup (LabStep *step)
{
  g_autoptr (LabSetup) copy = lab_setup_copy (step->setup);
  LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (copy);

  translate_names (&setup->bag);
  translate_names (&setup->until);
  translate_names (&setup->record);
  translate_names (&setup->target);
  for (char **then = setup->thens; *then != NULL; then++)
    translate_names (then);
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
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      LabStep *step = lab_lesson_get_step (lesson, i);

      translate_text (&step->question);
      translate_text (&step->answer);
      if (step->setup->kind == &lab_experiment_setup_kind)
        translate_setup (step);
    }
}

/* NULL if the theory does not give it. */
static char *
dup_figure (const LabStep *step, const LabProgress *progress)
{
  const LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (step->setup);
  g_autoptr (LabExperiment) experiment = lab_experiment_setup_build (setup, &(LabFlaw){ 0 });
  g_autoptr (LabQuestion) question =
      lab_experiment_setup_dup_question (setup, experiment, &(LabFlaw){ 0 });
  g_autoptr (LabTheory) theory = lab_theory_new (experiment, question, progress);
  char *figure = NULL;
  mpq_t chance;

  if (step->outlook.marks_a != 0)
    {
      g_autoptr (LabSource) source = lab_experiment_source_new (experiment, TRUE, NULL);
      g_autoptr (LabRun) run = lab_run_new (source, 0);
      g_autoptr (LabCrossing) crossing = lab_crossing_of_theory (run, theory, progress);
      LabCrossMarks marks = lab_step_get_marks (step);

      return crossing != NULL ? lab_events_dup_chance (crossing, &marks) : NULL;
    }
  if (question == NULL)
    return theory->has_mean ? g_strdup (lab_words_format_figure (mpq_get_d (theory->mean)).text)
                            : NULL;
  mpq_init (chance);
  if (lab_theory_find_chance (theory, question, chance))
    figure = lab_words_dup_percent (chance);
  mpq_clear (chance);
  return figure;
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
          step->setup->kind == &lab_experiment_setup_kind && strstr (step->answer, "%s") != NULL
              ? dup_figure (step, progress)
              : NULL;

      g_string_replace (answer, "%s", figure != NULL ? figure : "?", 1);
      lab_setup_set_text (&step->answer, answer->str);
    }
}
