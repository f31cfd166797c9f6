#pragma once

/* Walks a tree exactly: every possible value, with a whole weight in proportion to its chance.
 * Whatever others depend on, such as a name or a rolled amount, is gone through case by case. */

#include "core/notation/node.h"
#include "core/odds/deal-private.h"

/* Returns NULL if the budget ran out or the work was stopped. With a place for a fault, it also
 * stops at a divisor that is 0 and at an amount that is negative; without, there must be none. */
LabWeights *lab_ways_count (const LabNode *root, LabBudget *budget, LabSyntaxFault *fault);
/* The same with weights that are rounded at each step, and so stay short. They are only added and
 * multiplied, so each is off by far less than 10^-45 of their sum. */
LabWeights *lab_ways_count_roughly (const LabNode *root, LabBudget *budget);

/* What follows is shared by ways.c and ways-pools.c. */

typedef struct
{
  LabBudget *budget;
  LabSyntaxFault *fault;
  gboolean rounds;
  LabHand *held;            /* By slot */
  GHashTable *known_values; /* Of closed nodes inside a loop, by node */
  GHashTable *known_cases;
  guint n_loops;
  gboolean is_paid;
} LabWalk;

/* Where outcomes are gathered: as values, or else as LabCases. */
typedef struct
{
  LabBlend *blend;
  GArray *cases;
} LabSink;

/* Goes through cases. `way` is the present one, with its chance times that of the outer case. */
typedef struct
{
  LabWalk *walk;
  GArray *cases;
  const LabCase *outer;
  LabCase way;
  gint64 value;
  guint n_done;
  double left_before;
  double cheapest;
} LabLoop;

/* It takes the cases. The outer case may be NULL. */
LabLoop lab_loop_start (LabWalk *walk, GArray *cases, const LabCase *outer);
gboolean lab_loop_next (LabLoop *loop);
void lab_loop_clear (LabLoop *loop);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabLoop, lab_loop_clear)

/* NULL if the budget ran out. */
LabWeights *lab_walk_count (LabWalk *walk, const LabNode *node);
/* The cases of a node's values. If it is NULL, there is one with this value. */
GArray *lab_walk_list_values (LabWalk *walk, const LabNode *node, gint64 otherwise);
gboolean lab_walk_pay (LabWalk *walk, double time, double memory);
void lab_walk_fail (LabWalk *walk, LabSyntaxCode code, const LabNode *node);

/* These add with the chance of a case. The first takes the weights, which may be NULL. */
void lab_sink_add_weights (LabWalk *walk, LabSink sink, LabWeights *weights, const LabCase *chance);
void lab_sink_add_value (LabWalk *walk, LabSink sink, gint64 value, const LabCase *chance);

/* In ways-pools.c: a term, a list or a name. */
void lab_walk_pour_pool (LabWalk *walk, const LabNode *node, const LabCase *chance, LabSink sink);
/* A term with its amount and its target filled in. Rolled faces are given as a list. */
LabWeights *lab_walk_count_term (LabWalk *walk, const LabTerm *term, const LabWeights *listed);
