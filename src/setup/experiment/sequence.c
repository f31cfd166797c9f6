/* From several objects, or a chain, to the bags of a LabSequence. */

#include "setup/experiment/bags-private.h"
#include "setup/experiment/parts-private.h"

/* Each bag has a weight for every kind. */
#define MOST_WEIGHTS 1000000

static gboolean
read_bags (LabExperiment *experiment, const LabExperimentSetup *setup, GHashTable *index,
           LabFlaw *flaw)
{
  LabSequence *sequence = experiment->sequence;

  for (guint stage = 0; stage < setup->n_stages; stage++)
    for (guint i = 0; i < setup->stages[stage].bags->len; i++)
      {
        LabBag *bag;

        sequence->bags = g_renew (LabBag, sequence->bags, sequence->n_bags + 1);
        bag = &sequence->bags[sequence->n_bags++];
        *bag = (LabBag){ 0 };
        flaw->key = stage == 0 ? "bag" : lab_experiment_setup_get_link_key (setup);
        if (!lab_bags_read (lab_stage_setup_get_bag (&setup->stages[stage], i)->contents,
                            &experiment->kinds, index, bag, flaw))
          return FALSE;
        if ((guint64) sequence->n_bags * experiment->kinds.length > MOST_WEIGHTS)
          return lab_flaw_set (flaw, LAB_FLAW_CHAIN_TOO_LARGE, "");
        if (stage > 0 && setup->link == LAB_LINK_PASSES && !bag->has_counts)
          return lab_flaw_set (flaw, LAB_FLAW_CANNOT_PASS, "");
      }
  return TRUE;
}

/* Makes all kinds its entries. */
static void
spread (LabBag *bag, guint n_kinds)
{
  guint64 *weights = g_new0 (guint64, n_kinds);

  for (guint entry = 0; entry < bag->length; entry++)
    weights[bag->kinds[entry]] = bag->weights[entry];
  g_free (bag->weights);
  bag->weights = weights;
  bag->kinds = g_renew (guint, bag->kinds, n_kinds);
  for (bag->length = 0; bag->length < n_kinds; bag->length++)
    bag->kinds[bag->length] = bag->length;
}

/* Puts into the stage's bag what a bag can give, and queues the kinds that are new there. */
static void
reach (LabBag *all, const LabBag *bag, guint *queue)
{
  for (guint kind = 0; kind < bag->length; kind++)
    if (bag->weights[kind] > 0 && all->weights[kind] == 0)
      {
        all->weights[kind] = 1;
        queue[all->n_present++] = kind;
        all->total++;
      }
}

/* A result needs a bag only if a draw can follow it. */
static gboolean
follow_chain (LabExperiment *experiment, const LabExperimentSetup *setup, guint ending,
              guint *queue, LabFlaw *flaw)
{
  LabSequence *sequence = experiment->sequence;
  LabBag *all = experiment->last->bags;
  guint64 most_draws = setup->rule == LAB_RULE_DRAWS ? setup->draws : G_MAXUINT64;
  guint next = 0;

  for (guint64 n_draws = 1; n_draws < most_draws && next < all->n_present; n_draws++)
    for (guint end = all->n_present; next < end; next++)
      {
        guint bag = sequence->bag_after[queue[next]];

        if (queue[next] == ending)
          continue;
        if (bag == 0)
          return lab_flaw_set (flaw, LAB_FLAW_THEN_MISSING, experiment->kinds.names[queue[next]]);
        reach (all, &sequence->bags[bag], queue);
      }
  return TRUE;
}

static gboolean
link_chain (LabExperiment *experiment, const LabExperimentSetup *setup, GHashTable *index,
            guint *queue, LabFlaw *flaw)
{
  LabSequence *sequence = experiment->sequence;
  gboolean ends_at_kind =
      setup->rule == LAB_RULE_GOT && setup->times == 1 && setup->awaited[0] != NULL;

  sequence->n_opening = sequence->common = 1;
  sequence->bag_after = g_new (guint, experiment->kinds.length);
  if (!lab_bags_find_picks (&setup->stages[1], &experiment->kinds, sequence->bag_after, flaw))
    return FALSE;
  for (guint kind = 0; kind < experiment->kinds.length; kind++)
    sequence->bag_after[kind] =
        sequence->bag_after[kind] != LAB_NO_KIND ? 1 + sequence->bag_after[kind] : 0;
  for (guint i = 0; i < sequence->n_bags; i++)
    if (!lab_bags_widen (&sequence->common, sequence->bags[i].total, LAB_BAGS_MAX_WEIGHT))
      return lab_flaw_set (flaw, LAB_FLAW_HEAVY_WEIGHTS, "");
  if (!follow_chain (experiment, setup,
                     ends_at_kind ? lab_bags_find (index, setup->awaited[0]) : LAB_NO_KIND, queue,
                     flaw))
    return FALSE;
  flaw->key = "keep-out";
  return !setup->keeps_out || lab_flaw_set (flaw, LAB_FLAW_CHAIN_KEEPS_OUT, "");
}

gboolean
lab_sequence_build (LabExperiment *experiment, const LabExperimentSetup *setup, GHashTable *index,
                    LabFlaw *flaw)
{
  LabStage *stage = lab_experiment_add_stage (experiment, FALSE);
  LabSequence *sequence = experiment->sequence = g_new0 (LabSequence, 1);
  g_autofree guint *queue = NULL;

  sequence->link = setup->link;
  if (!read_bags (experiment, setup, index, flaw))
    return FALSE;
  stage->n_bags = 1;
  stage->bags = g_new0 (LabBag, 1);
  spread (stage->bags, experiment->kinds.length);
  queue = g_new0 (guint, experiment->kinds.length);
  for (guint i = 0; i < sequence->n_bags; i++)
    {
      spread (&sequence->bags[i], experiment->kinds.length);
      if (i == 0 || setup->link != LAB_LINK_CHAIN)
        reach (stage->bags, &sequence->bags[i], queue);
    }
  if (setup->link == LAB_LINK_CHAIN)
    return link_chain (experiment, setup, index, queue, flaw);

  sequence->n_opening = setup->draws;
  flaw->key = "until";
  return setup->rule == LAB_RULE_DRAWS || lab_flaw_set (flaw, LAB_FLAW_OBJECTS_WITH_RULE, "");
}
