/* The columns of the tables that trees, two-way tables and Venn diagrams are drawn from. Their
 * series name the figures that are written: a tree has up to two, and the others one. */
#pragma once

/* Every diagram starts with these. */
enum
{
  LAB_DIAGRAM_NAME, /* All that a screen reader needs to place the row */
  LAB_DIAGRAM_THEORY,
  LAB_DIAGRAM_COUNT,
  LAB_DIAGRAM_STATE, /* In words */
  LAB_DIAGRAM_LABEL, /* What is written on it */
  LAB_DIAGRAM_FLAGS,
  LAB_DIAGRAM_N_COLUMNS
};

/* A tree has a row for each node but the root, and a node's row comes before its children's. */
enum
{
  LAB_TREE_DEPTH = LAB_DIAGRAM_N_COLUMNS, /* From 1 */
  LAB_TREE_BRANCH,                        /* The theory on the branch that leads to it */
  LAB_TREE_PRODUCT,                       /* The theory with its working */
  LAB_TREE_INITIAL,                       /* The label, where there is little room */
  LAB_TREE_COLOR,
};

/* A two-way table has a row for each cell, header and total, line by line. The corner has none. */
enum
{
  LAB_TWO_WAY_LINE = LAB_DIAGRAM_N_COLUMNS, /* 0 for the headers */
  LAB_TWO_WAY_PLACE,
};

/* A Venn diagram has a row for each region, whose number has a bit for each set that it is in. Its
 * label lists its members, or is empty. */
typedef enum
{
  LAB_DIAGRAM_IN_A = 1 << 0,
  LAB_DIAGRAM_IN_B = 1 << 1,
  LAB_DIAGRAM_MARKED = 1 << 2,
  LAB_DIAGRAM_GIVEN = 1 << 3, /* It is part of the condition */
  LAB_DIAGRAM_LATEST = 1 << 4,
  LAB_DIAGRAM_FOLDED = 1 << 5,
  LAB_DIAGRAM_OPEN = 1 << 6,
  LAB_DIAGRAM_GOES_ON = 1 << 7, /* The trial does, but the tree is drawn no deeper */
} LabDiagramFlags;
