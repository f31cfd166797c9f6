#include "report/class/pool.h"

#include "report/run-fault.h"

/* Someone who hands in again has not thrown again. */
static gboolean
has_thrown_before (const LabPool *pool, guint pupil)
{
  const char *name = lab_class_get_hand_in (pool->class, pupil)->pupil;

  for (guint other = pupil;
       other-- > 0 && g_str_equal (lab_class_get_hand_in (pool->class, other)->pupil, name);)
    if (lab_setup_has_same_choices (lab_pool_get_step (pool, other)->setup,
                                    lab_pool_get_step (pool, pupil)->setup))
      return TRUE;
  return FALSE;
}

/* A step whose results are real throws holds them itself. */
static void
pour_setups (LabPool *pool)
{
  const LabSetupKind *kind = pool->step->setup->kind;

  lab_setup_clear_results (pool->step->setup);
  for (guint pupil = 0; pupil < pool->class->hand_ins->len; pupil++)
    {
      const LabStep *step = lab_pool_get_step (pool, pupil);

      pool->results[pupil] =
          (LabPupilResult){ lab_evidence_find_gist (&(LabEvidence){ step, NULL, pool->solution }),
                            has_thrown_before (pool, pupil) };
      if (kind->pour != NULL && !pool->results[pupil].is_repeat)
        kind->pour (pool->step->setup, step->setup);
    }
}

/* Pupils can mark events of their own, and the class is about the one that most have marked. */
static const LabStep *
find_usual_step (const LabPool *pool)
{
  const LabStep *usual = NULL;
  guint most = 0;

  for (guint pupil = 0;
       pupil < pool->class->hand_ins->len && 2 * most <= pool->class->hand_ins->len; pupil++)
    {
      guint count = 0;

      for (guint other = pupil; other < pool->class->hand_ins->len; other++)
        count += lab_step_view_has_same_events (&lab_pool_get_step (pool, pupil)->view,
                                                &lab_pool_get_step (pool, other)->view);
      usual = count > most ? lab_pool_get_step (pool, pupil) : usual;
      most = MAX (most, count);
    }
  return usual;
}

static guint64
count_trials (const LabStep *step)
{
  return step->setup->has_seed ? step->n_done : 0;
}

/* Of the runs with one seed, the longest holds all the others. */
static void
find_repeats (LabPool *pool)
{
  g_autoptr (GHashTable) longest = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint pupil = 0; pupil < pool->class->hand_ins->len; pupil++)
    {
      const LabStep *step = lab_pool_get_step (pool, pupil);
      LabPupilResult *other = g_hash_table_lookup (longest, &step->setup->seed);
      gboolean is_longest =
          other == NULL || step->n_done > lab_pool_get_step (pool, other - pool->results)->n_done;

      pool->n_unseeded += count_trials (step) < step->n_done;
      if (count_trials (step) == 0)
        continue;
      if (is_longest)
        g_hash_table_insert (longest, &step->setup->seed, &pool->results[pupil]);
      if (other != NULL)
        (is_longest ? other : &pool->results[pupil])->is_repeat = pool->has_overlap = TRUE;
    }
}

static gboolean
add_run (LabPool *pool, const LabRun *run, LabRequest *request)
{
  if (lab_run_pool (pool->run, run))
    return TRUE;
  request->complaint = lab_run_explain_full ();
  return FALSE;
}

/* Results that were drawn beforehand count once, however many pupils came to them. */
static gboolean
add_drawn (LabPool *pool, LabSource *source, LabRequest *request)
{
  g_autofree guint8 *is_seen = g_new0 (guint8, source->n_drawn + 1);

  for (guint pupil = 0; pupil < pool->class->hand_ins->len; pupil++)
    for (guint64 trial = 0; trial < count_trials (lab_pool_get_step (pool, pupil)); trial++)
      {
        guint8 *seen = &is_seen[lab_source_find_drawn (
            source, lab_pool_get_step (pool, pupil)->setup->seed, trial)];

        pool->has_overlap |= *seen;
        *seen = TRUE;
      }
  for (guint64 first = 0, end = 0; first < source->n_drawn; first = ++end)
    {
      g_autoptr (LabRun) run = NULL;

      while (is_seen[end])
        end++;
      if (end > first
          && ((run = lab_request_run (request, source, first, end - first)) == NULL
              || !add_run (pool, run, request)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
make_runs (LabPool *pool, LabSource *source, LabRequest *request)
{
  pool->run = lab_run_new (source, 0);
  find_repeats (pool);
  for (guint pupil = 0; pupil < pool->class->hand_ins->len; pupil++)
    {
      const LabStep *step = lab_pool_get_step (pool, pupil);
      g_autoptr (LabRun) run =
          lab_request_run (request, source, step->setup->seed, count_trials (step));

      if (run == NULL
          || (source->n_drawn == 0 && !pool->results[pupil].is_repeat
              && !add_run (pool, run, request)))
        return FALSE;
      pool->results[pupil].gist =
          lab_evidence_find_gist (&(LabEvidence){ pool->step, run, pool->solution });
    }
  return source->n_drawn == 0 || add_drawn (pool, source, request);
}

LabPool *
lab_pool_new (LabClass *class, guint index, LabRequest *request)
{
  g_autoptr (LabPool) pool = g_new0 (LabPool, 1);
  g_autoptr (LabSource) source = NULL;

  pool->class = lab_class_ref (class);
  pool->index = index;
  pool->results = g_new0 (LabPupilResult, class->hand_ins->len);
  pool->step = lab_step_copy (find_usual_step (pool));
  lab_step_clear_work (pool->step);
  lab_step_reveal (pool->step);
  source = lab_step_dup_source (pool->step);
  pool->solution = lab_step_solve (pool->step, source, request->progress);
  if (source == NULL)
    pour_setups (pool);
  return source == NULL || make_runs (pool, source, request) ? g_steal_pointer (&pool) : NULL;
}

void
lab_pool_free (LabPool *pool)
{
  lab_step_free_solution (pool->step, pool->solution);
  g_clear_pointer (&pool->run, lab_run_unref);
  lab_step_unref (pool->step);
  lab_class_unref (pool->class);
  g_free (pool->results);
  g_free (pool);
}
