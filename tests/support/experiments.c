#include "support/experiments.h"

LabSetup *
make_setup (const char *keys)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = g_strconcat ("[e]\nobject=bag\n", keys, NULL);
  LabSetup *setup = lab_setup_new (&lab_experiment_setup_kind);

  g_assert_true (g_key_file_load_from_data (file, g_strdelimit (text, "|", '\n'), -1, 0, NULL));
  g_assert_null (lab_experiment_setup_kind.decode (setup, file, "e"));
  return setup;
}

LabExperiment *
make_experiment (const char *keys)
{
  g_autoptr (LabSetup) setup = make_setup (keys);

  return lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (setup), &(LabFlaw){ 0 });
}

Study
start_study (LabSetup *setup, guint64 n_trials)
{
  Study self = { { LAB_EXPERIMENT_SETUP (setup) } };
  g_autoptr (LabSource) source = NULL;
  LabFlaw flaw;

  self.experiment = lab_experiment_setup_build (self.study.setup, &flaw);
  g_assert_cmpint (flaw.code, ==, LAB_FLAW_NONE);
  self.study.question =
      lab_experiment_setup_dup_question (self.study.setup, self.experiment, &flaw);
  g_assert_cmpint (flaw.code, ==, LAB_FLAW_NONE);
  self.tree = lab_tree_new_to_draw (self.experiment);
  source = lab_experiment_source_new (self.experiment, TRUE, self.tree);
  self.study.run = lab_run_new (source, 1);
  lab_run_extend (self.study.run, n_trials, 1, NULL);
  self.study.theory = lab_theory_new (self.experiment, self.study.question, NULL);
  return self;
}

void
study_clear (Study *self)
{
  if (self->study.question != NULL)
    lab_question_free ((LabQuestion *) self->study.question);
  lab_theory_unref (self->study.theory);
  lab_run_unref (self->study.run);
  lab_tree_unref (self->tree);
  lab_experiment_unref (self->experiment);
  lab_setup_free ((LabSetup *) self->study.setup);
}
