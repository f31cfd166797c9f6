/* One step of a class's hand-ins: each pupil's trials made again, and all of them as one run. */
#pragma once

#include "report/class/class.h"
#include "report/lessons/step.h"

typedef struct
{
  LabGist gist;
  gboolean is_repeat; /* Another hand-in has the same trials, and counts for it */
} LabPupilResult;

typedef struct
{
  LabClass *class;
  guint index;
  LabStep *step; /* Without any pupil's work, and with its theory on */
  LabRun *run;   /* NULL for a step that makes no trials */
  gpointer solution;
  LabPupilResult *results; /* By pupil */
  gboolean has_overlap;    /* Some trials were in the runs of several pupils */
  guint n_unseeded;        /* Pupils whose trials have no seed, and so cannot be made again */
} LabPool;

/* The class must have a hand-in. It blocks, and gives NULL where lab_request_run() does. */
LabPool *lab_pool_new (LabClass *class, guint index, LabRequest *request);
void lab_pool_free (LabPool *pool);

/* As a pupil handed it in. */
static inline const LabStep *
lab_pool_get_step (const LabPool *pool, guint pupil)
{
  return lab_lesson_get_step (lab_class_get_hand_in (pool->class, pupil), pool->index);
}

/* The step's own report on the pool, with the tables "responses" and "pupils", the sentences
 * "scatter" and "repeats", and the charts "scatter" and "predictions". */
LabReport *lab_pool_report_new (const LabPool *pool, gboolean hides_theory);

/* The step's main table in that report, or NULL. */
const LabTable *lab_pool_find_results (const LabPool *pool, const LabReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabPool, lab_pool_free)
