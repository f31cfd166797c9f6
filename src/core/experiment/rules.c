#include "core/experiment/rules.h"

#include <math.h>

#include "core/experiment/length.h"
#include "core/experiment/trial.h"

static inline gboolean
step_draws (const LabExperiment *experiment, gint64 *memory, LabDraw draw)
{
  return draw.index + 1 == experiment->n_draws;
}

static double
estimate_draws (const LabExperiment *experiment, const LabBag *bag)
{
  return experiment->n_draws;
}

static inline gboolean
step_got (const LabExperiment *experiment, gint64 *hits, LabDraw draw)
{
  *hits += draw.kind == experiment->awaited[0];
  return *hits == experiment->times;
}

static double
estimate_got (const LabExperiment *experiment, const LabBag *bag)
{
  guint64 weight = lab_bag_weigh (bag, experiment->awaited[0]);

  return weight > 0 ? experiment->times * (double) bag->total / (double) weight : INFINITY;
}

static inline gboolean
step_pattern (const LabExperiment *experiment, gint64 *matched, LabDraw draw)
{
  *matched = lab_experiment_match (experiment, *matched, draw.kind);
  return *matched == experiment->n_awaited;
}

static inline gboolean
step_all (const LabExperiment *experiment, gint64 *n_kinds, LabDraw draw)
{
  *n_kinds += draw.n_before == 0;
  return *n_kinds == draw.bag->n_present;
}

static inline gboolean
step_repeat (const LabExperiment *experiment, gint64 *memory, LabDraw draw)
{
  return draw.n_before > 0;
}

static double
estimate_repeat (const LabExperiment *experiment, const LabBag *bag)
{
  return 1 + sqrt (G_PI_2 * bag->n_present);
}

static inline gboolean
step_total (const LabExperiment *experiment, gint64 *total, LabDraw draw)
{
  *total += draw.number;
  return (*total <= experiment->low) | (*total >= experiment->high);
}

static inline gboolean
step_kinds (const LabExperiment *experiment, gint64 *n_kinds, LabDraw draw)
{
  *n_kinds += draw.n_before == 0;
  return *n_kinds == experiment->times;
}

static gboolean
waits_for_one (const LabExperiment *experiment, const LabBag *bag)
{
  return experiment->times == 1;
}

static gboolean
always (const LabExperiment *experiment, const LabBag *bag)
{
  return TRUE;
}

static const LabRule rules[LAB_N_RULES] = {
  [LAB_RULE_DRAWS] = { "draws", LAB_TAKES_DRAWS, 0, step_draws, estimate_draws, always },
  [LAB_RULE_GOT] = { "got", LAB_TAKES_KIND, LAB_SEES_NAMED, step_got, estimate_got },
  [LAB_RULE_PATTERN] = { "pattern", LAB_TAKES_KINDS, LAB_SEES_NAMED, step_pattern,
                         lab_length_estimate_pattern },
  [LAB_RULE_ALL] = { "all", LAB_TAKES_NOTHING, LAB_SEES_REPEAT, step_all,
                     lab_length_estimate_collection },
  [LAB_RULE_REPEAT] = { "repeat", LAB_TAKES_NOTHING, LAB_SEES_REPEAT, step_repeat, estimate_repeat,
                        always },
  [LAB_RULE_TOTAL] = { "total", LAB_TAKES_LIMITS, LAB_SEES_NUMBER, step_total,
                       lab_length_estimate_walk, lab_length_is_walk_bounded },
  [LAB_RULE_KINDS] = { "kinds", LAB_TAKES_AMOUNT, LAB_SEES_REPEAT, step_kinds,
                       lab_length_estimate_collection, waits_for_one },
};

const LabRule *
lab_rule_get (LabRuleId id)
{
  g_return_val_if_fail (id < LAB_N_RULES, NULL);

  return &rules[id];
}

LabRuleId
lab_rule_get_id (const LabRule *rule)
{
  return rule - rules;
}

G_ALWAYS_INLINE static inline gboolean
watch_with (const LabRule *rule, const LabExperiment *experiment, const guint16 *draws,
            gsize length, LabWatch *watch)
{
  LabWatch now = *watch;
  gboolean has_tally = (rule->sees & LAB_SEES_TALLY) != 0;
  gboolean is_over = FALSE;

  for (; now.n_read < length && !is_over; now.n_read++)
    is_over = lab_experiment_step (
        experiment, rule, &now.memory,
        lab_draw_read (experiment, now.bag, draws, now.n_read, has_tally ? now.tally : NULL));
  for (gsize i = 0; has_tally && is_over && i < now.n_read; i++)
    now.tally[draws[i]] = 0;
  *watch = now;
  return is_over;
}

/* With its row as a constant, each rule gets a loop of its own that calls nothing. */
#define FOR_EACH_ROW(CASE)                                                                         \
  CASE (LAB_RULE_DRAWS)                                                                            \
  CASE (LAB_RULE_GOT)                                                                              \
  CASE (LAB_RULE_PATTERN)                                                                          \
  CASE (LAB_RULE_ALL)                                                                              \
  CASE (LAB_RULE_REPEAT)                                                                           \
  CASE (LAB_RULE_TOTAL)                                                                            \
  CASE (LAB_RULE_KINDS)

#define WATCH(id)                                                                                  \
  case id:                                                                                         \
    return watch_with (&rules[id], experiment, draws, length, watch);

gboolean
lab_rule_watch (const LabExperiment *experiment, const guint16 *draws, gsize length,
                LabWatch *watch)
{
  switch (lab_rule_get_id (experiment->rule))
    {
      FOR_EACH_ROW (WATCH)
    }
  g_assert_not_reached ();
}

#define STEP_LANES(id)                                                                             \
  case id:                                                                                         \
    for (gsize lane = 0; lane < draws.length; lane++)                                              \
      ends[lane] = rules[id].step (experiment, &memories[lane], lab_lane_draws_get (draws, lane)); \
    break;

LAB_ON_EACH_PATH (step_lanes,
                  (const LabExperiment *experiment, LabLaneDraws draws, gint64 *restrict memories,
                   gint32 *restrict ends),
                  (experiment, draws, memories, ends))
{
  switch (lab_rule_get_id (experiment->rule))
    {
      FOR_EACH_ROW (STEP_LANES)
    }
}

void
lab_rule_step_lanes (LabPath path, const LabExperiment *experiment, const LabLaneDraws *draws,
                     gint64 *memories, gint32 *ends)
{
  step_lanes (path, experiment, *draws, memories, ends);
}
