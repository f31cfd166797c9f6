/** @file
 * Estimates the work of exact odds before it starts. Times are in nanoseconds on a 2 GHz processor;
 * they are constants, so the same expressions are admitted on every computer.
 */
#pragma once

#include "core/notation/node.h"

/** The size of a distribution. These are doubles because they can be absurdly large. */
typedef struct
{
  double length; /**< From its lowest value to its highest. */
  double count;  /**< How many values are possible. */
  double steps;  /**< How often the weight changes from one value to the next. */
  double bits;   /**< The size of a weight. */
} LabShape;

/** What a node takes. */
typedef struct
{
  LabShape shape; /**< Its result. */
  double time;    /**< For it and its operands. */
  double memory;  /**< The most bytes in use at once. */
} LabCost;

/** Estimates a tree.
 * @param node a tree whose bounds were checked
 * @return what lab_weights_of_node() takes for it
 */
LabCost lab_cost_of_node (const LabNode *node);

/** Applies the limit on work.
 * @param node a tree whose bounds were checked
 * @return whether its odds can be counted and printed in a few seconds and well under 1 GB
 */
gboolean lab_cost_is_admitted (const LabNode *node);

/** Estimates a product of polynomials by a sliding window.
 * @param a the first factor
 * @param b the factor whose steps are used
 * @return the time
 */
double lab_cost_by_steps (LabShape a, LabShape b);

/** Estimates a product of polynomials by one multiplication of integers.
 * @param a the first factor
 * @param b the second
 * @return the time
 */
double lab_cost_packed (LabShape a, LabShape b);

/** Chooses how to add two distributions.
 * @param a the first
 * @param b the second
 * @return TRUE for polynomials, FALSE for going through all pairs of values
 */
gboolean lab_cost_prefers_convolution (LabShape a, LabShape b);
