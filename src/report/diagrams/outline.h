/* Which nodes of a tree are in view, and which paths are marked. */
#pragma once

#include "core/experiment/tree.h"
#include "setup/view.h"

typedef struct
{
  guint length;
  guint16 steps[LAB_TREE_MAX_DEPTH];
  guint64 weights[LAB_TREE_MAX_DEPTH];
  guint64 totals[LAB_TREE_MAX_DEPTH];
  gboolean is_end;
  gboolean is_open;   /* Its children follow it */
  gboolean is_others; /* It stands for all branches of its parent that are out of view */
} LabOutlineNode;

typedef struct
{
  LabTree *tree;
  GArray *nodes; /* Those in view but the root, each before its children */
  guint n_leaves;
  GArray *marks;    /* Nodes, of which none lies under another */
  guint open_depth; /* Nodes above it are open, unless they were folded */
  gboolean is_wide;
  GArray *changes;
} LabOutline;

/* As a view has it, which may hold any texts: a path that the tree does not have is passed over.
 * Without them, it has as many levels open as keep it small. */
LabOutline *lab_outline_new (LabTree *tree, const LabStepView *view);
void lab_outline_free (LabOutline *outline);

/* Opens as many levels as can still be read, or goes back to the start. */
void lab_outline_spread (LabOutline *outline, gboolean is_wide);
/* Opens or folds the node of a row. For the others, it brings the next of them into view. */
void lab_outline_fold (LabOutline *outline, guint64 row);
/* Marks all paths through the node of a row, or takes their mark away. */
void lab_outline_mark (LabOutline *outline, guint64 row);
gboolean lab_outline_is_marked (const LabOutline *outline, const LabOutlineNode *node);

/* Writes the marks and the open nodes, as the texts of docs/lessons.md. */
void lab_outline_store (const LabOutline *outline, LabStepView *view);

/* Whether a path goes through the node. */
gboolean lab_outline_node_holds (const LabOutlineNode *node, const guint16 *steps, guint length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabOutline, lab_outline_free)
