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

const char *
setup_key (const LabSetup *setup, const char *key)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;

  lab_setup_encode (setup, file, "e");
  text = g_key_file_get_string (file, "e", key, NULL);
  return g_intern_string (text != NULL ? text : "");
}

Solved
solve_setup (LabSetup *setup, guint64 n_trials)
{
  Solved self = { .step = lab_step_new (setup) };
  g_autoptr (LabSource) source = NULL;
  LabFlaw flaw;

  self.experiment = lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (self.step->setup), &flaw);
  g_assert_cmpint (flaw.code, ==, LAB_FLAW_NONE);
  self.findings.question = lab_experiment_setup_dup_question (
      LAB_EXPERIMENT_SETUP (self.step->setup), self.experiment, &flaw);
  g_assert_cmpint (flaw.code, ==, LAB_FLAW_NONE);
  self.findings.step = self.step;
  self.tree = self.experiment->measurement == NULL ? lab_tree_new_to_draw (self.experiment) : NULL;
  source = lab_experiment_source_new (
      self.experiment,
      (LabNeeds){ self.experiment->measurement == NULL, self.tree, { self.findings.question } });
  self.findings.run = lab_run_new (source, 1);
  lab_run_extend (self.findings.run, n_trials, 1, NULL);
  self.findings.theory = lab_theory_new (self.experiment, self.findings.question, NULL);
  return self;
}

void
solved_clear (Solved *self)
{
  if (self->findings.question != NULL)
    lab_question_free ((LabQuestion *) self->findings.question);
  lab_theory_unref (self->findings.theory);
  lab_run_unref (self->findings.run);
  g_clear_pointer (&self->tree, lab_tree_unref);
  lab_experiment_unref (self->experiment);
  lab_step_unref (self->step);
}
