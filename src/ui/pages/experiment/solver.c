#include "ui/pages/experiment/solver-private.h"

#include "report/experiment/findings.h"
#include "ui/kit/job.h"

struct _LabSolver
{
  GObject parent_instance;
  LabRun *run;
  LabTheory *theory;
  LabCrossing *crossing;
  LabQuestion *waiting; /* Asked while the theory was being worked out */
  LabJob *theory_job;
  LabJob *crossing_job;
};

G_DEFINE_FINAL_TYPE (LabSolver, lab_solver, G_TYPE_OBJECT)

typedef struct
{
  LabRun *run;
  LabQuestion *question;
  LabTheory *theory;
  LabCrossing *crossing;
} Work;

static void
free_work (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->question, lab_question_free);
  g_clear_pointer (&work->theory, lab_theory_unref);
  g_clear_pointer (&work->crossing, lab_crossing_free);
  lab_run_unref (work->run);
  g_free (work);
}

static void
cross (LabJob *job, gpointer data)
{
  Work *work = data;

  work->crossing = lab_crossing_of_theory (work->run, work->theory, lab_job_get_progress (job));
}

static void
on_crossed (gpointer owner, gpointer data)
{
  LAB_SOLVER (owner)->crossing = g_steal_pointer (&((Work *) data)->crossing);
  g_signal_emit_by_name (owner, "changed");
}

static void
solve (LabJob *job, gpointer data)
{
  Work *work = data;

  work->theory = lab_theory_new (lab_experiment_run_get_experiment (work->run), work->question,
                                 lab_job_get_progress (job));
}

static void answer_waiting (LabSolver *self);

static void
on_solved (gpointer owner, gpointer data)
{
  static const LabJobKind kind = { cross, NULL, on_crossed, .free_data = free_work };
  LabSolver *self = owner;
  g_autoptr (LabTheory) old = self->theory;

  self->theory = g_steal_pointer (&((Work *) data)->theory);
  if (old == NULL && lab_experiment_has_paths (self->theory->experiment))
    {
      Work work = { lab_run_ref (self->run), .theory = lab_theory_ref (self->theory) };

      lab_job_start (&self->crossing_job, &kind, self, g_memdup2 (&work, sizeof work));
    }
  answer_waiting (self);
  g_signal_emit_by_name (self, "changed");
}

static void
start_job (LabSolver *self)
{
  static const LabJobKind kind = { solve, NULL, on_solved, .free_data = free_work };
  Work work = { lab_run_ref (self->run), g_steal_pointer (&self->waiting) };

  lab_job_start (&self->theory_job, &kind, self, g_memdup2 (&work, sizeof work));
}

static void
answer_waiting (LabSolver *self)
{
  if (self->waiting != NULL && self->theory != NULL
      && lab_theory_can_go_deeper (self->theory, self->waiting))
    start_job (self);
}

static void
read_question (LabSolver *self, const LabExperimentSetup *setup)
{
  g_clear_pointer (&self->waiting, lab_question_free);
  self->waiting = lab_experiment_setup_dup_question (
      setup, lab_experiment_run_get_experiment (self->run), &(LabFlaw){ 0 });
}

static void
forget (LabSolver *self)
{
  lab_job_abandon (&self->theory_job);
  lab_job_abandon (&self->crossing_job);
  g_clear_pointer (&self->waiting, lab_question_free);
  g_clear_pointer (&self->crossing, lab_crossing_free);
  g_clear_pointer (&self->theory, lab_theory_unref);
  g_clear_pointer (&self->run, lab_run_unref);
}

void
lab_solver_start (LabSolver *self, LabRun *run, const LabExperimentSetup *setup)
{
  forget (self);
  if (run == NULL)
    return;
  self->run = lab_run_ref (run);
  read_question (self, setup);
  start_job (self);
}

void
lab_solver_ask (LabSolver *self, const LabExperimentSetup *setup)
{
  read_question (self, setup);
  answer_waiting (self);
}

gboolean
lab_solver_is_working (LabSolver *self)
{
  return self->theory_job != NULL || self->crossing_job != NULL;
}

LabTheory *
lab_solver_get_theory (LabSolver *self)
{
  return self->theory;
}

const LabCrossing *
lab_solver_get_crossing (LabSolver *self)
{
  return self->crossing;
}

static void
lab_solver_dispose (GObject *object)
{
  forget (LAB_SOLVER (object));
  G_OBJECT_CLASS (lab_solver_parent_class)->dispose (object);
}

static void
lab_solver_class_init (LabSolverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lab_solver_dispose;
  g_signal_new ("changed", LAB_TYPE_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
lab_solver_init (LabSolver *self)
{
}
