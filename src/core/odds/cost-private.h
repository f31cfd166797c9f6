#pragma once

/* Estimates the work of exact odds before it starts. The same expressions are admitted on every
 * computer. */

#include "core/exact/shape.h"
#include "core/notation/node.h"

typedef struct
{
  LabShape shape; /* Of the result */
  double time;    /* With that of the operands */
  double memory;  /* The most bytes in use at once */
} LabCost;

/* Rolled faces are given by their shape. */
LabCost lab_cost_of_die (const LabTerm *term, const LabShape *listed);
LabCost lab_cost_of_term (const LabTerm *term, const LabShape *listed);
LabCost lab_cost_of_rounded_term (const LabTerm *term, const LabShape *listed);

/* The bounds are those of the result. */
LabCost lab_cost_of_step (const LabOperator *op, LabCost left, LabCost right, LabBounds bounds);

/* Only for a plain tree. */
LabCost lab_cost_of_node (const LabNode *node);
