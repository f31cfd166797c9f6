#include <glib/gi18n.h>

#include "report/activities/activities.h"
#include "report/experiment/presets.h"
#include "report/experiment/words.h"

const LabActivity *
lab_activity_find (const char *id)
{
  for (const LabActivity *activity = lab_activities; activity->id != NULL; activity++)
    if (g_str_equal (activity->id, id))
      return activity;
  return NULL;
}

static void
translate (char **field, const char *spec)
{
  if (spec == NULL)
    return;
  g_free (*field);
  *field = lab_presets_translate (spec);
}

LabSetup *
lab_activity_dup_setup (const LabActivity *activity)
{
  LabExperimentSetup *setup = lab_setup_new (&lab_experiment_setup_kind);

  setup->object = activity->object;
  g_free (setup->bag);
  setup->bag = lab_presets_dup_bag (activity->object);
  translate (&setup->bag, activity->bag);
  translate (&setup->until, activity->until);
  translate (&setup->record, activity->record);
  translate (&setup->target, activity->target);
  g_strfreev (setup->thens);
  setup->thens = g_new0 (char *, G_N_ELEMENTS (activity->thens) + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (activity->thens); i++)
    translate (&setup->thens[i], activity->thens[i]);

  setup->keeps_out = activity->keeps_out;
  setup->draws = MAX (activity->draws, 1);
  setup->tail = activity->tail;
  setup->mystery = activity->answer == NULL ? LAB_MYSTERY_HIDDEN : LAB_MYSTERY_OFF;
  lab_experiment_setup_set (&setup->activity, activity->id);
  return &setup->setup;
}

/* The class may have asked something else since, so this takes the activity's own question. */
static char *
dup_figure (const LabActivity *activity, const LabTheory *theory)
{
  g_autoptr (LabSetup) setup = lab_activity_dup_setup (activity);
  g_autoptr (LabQuestion) question = lab_experiment_setup_dup_question (
      (LabExperimentSetup *) setup, theory->experiment, &(LabFlaw){ 0 });
  char *figure = NULL;
  mpq_t chance;

  if (question == NULL)
    return theory->has_mean ? g_strdup (lab_words_format_figure (mpq_get_d (theory->mean)).text)
                            : NULL;
  mpq_init (chance);
  if (lab_theory_find_chance (theory, question, chance))
    figure = lab_words_dup_percent (chance);
  mpq_clear (chance);
  return figure;
}

char *
lab_activity_dup_answer (const LabActivity *activity, const LabStudy *study,
                         const LabCrossing *crossing)
{
  g_autofree char *figure = NULL;

  if (activity->answer == NULL || study->theory == NULL)
    return NULL;
  if (activity->marks.lines == 0)
    figure = dup_figure (activity, study->theory);
  else if (crossing != NULL)
    figure = lab_events_dup_chance (crossing, &activity->marks);
  return figure != NULL ? g_strdup_printf (_ (activity->answer), figure) : NULL;
}
