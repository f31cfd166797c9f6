/* A tree diagram. It grows in the direction of reading, and each leaf has a line of its own. */

#include <math.h>

#include "chart/canvas-private.h"
#include "report/model/diagrams.h"

#define MOST_LEVELS 16

typedef struct
{
  guint depth;
  guint flags;
  int parent; /* Or -1 */
  double y;
} Node;

typedef struct
{
  LabCanvas *canvas;
  Node *nodes;
  guint n_nodes;
  guint n_levels;
  double root_y;
  double pitch; /* The height of a leaf's line */
  double radius;
  double level_width;
  double name_widths[MOST_LEVELS]; /* Of each level's nodes */
  guint theory_column;             /* Or 0 */
  double theory_width;
  double count_width;
} Tree;

static gboolean
is_leaf (const Node *node)
{
  return !(node->flags & LAB_DIAGRAM_OPEN);
}

/* Everything is laid out from the start of a line, and mirrored here. */
static double
get_x (const Tree *tree, double offset)
{
  const LabBox *area = &tree->canvas->area;

  return tree->canvas->look->right_to_left ? area->x + area->width - offset : area->x + offset;
}

static LabBox
make_box (const Tree *tree, double from, double to, double y, double height)
{
  return (LabBox){ fmin (get_x (tree, from), get_x (tree, to)), y - height / 2, to - from, height };
}

static double
get_end (const Tree *tree, guint depth)
{
  double end = 0;

  for (guint level = 1; level <= depth; level++)
    end += tree->level_width + tree->name_widths[level];
  return end;
}

static double
measure_column (const Tree *tree, guint column, guint depth)
{
  double widest = 0;

  for (guint row = 0; row < tree->n_nodes; row++)
    if (depth == 0 ? is_leaf (&tree->nodes[row]) : tree->nodes[row].depth == depth)
      {
        g_autofree char *text = lab_chart_dup_text (tree->canvas->chart, row, column);

        widest = fmax (widest, lab_canvas_measure (tree->canvas, text));
      }
  return widest + 0.9 * tree->canvas->em;
}

/* Gives the middle between the first and the last child of a node, whose rows follow its own. */
static double
place_children (Tree *tree, int parent, guint *row, guint *n_leaves)
{
  guint depth = parent < 0 ? 1 : tree->nodes[parent].depth + 1;
  const Node *first = &tree->nodes[*row];
  Node *node;

  do
    {
      int index = (int) (*row)++;

      node = &tree->nodes[index];
      node->parent = parent;
      node->y = is_leaf (node) ? tree->canvas->area.y + ((*n_leaves)++ + 0.5) * tree->pitch
                               : place_children (tree, index, row, n_leaves);
    }
  while (*row < tree->n_nodes && tree->nodes[*row].depth == depth);
  return (first->y + node->y) / 2;
}

/* Gives up the working of the products first, and then the ends of long names. */
static void
share_width (Tree *tree, gboolean has_theory)
{
  LabCanvas *canvas = tree->canvas;
  double branch_width =
      fmax (2.5 * canvas->em, has_theory ? measure_column (tree, LAB_TREE_BRANCH, 0) : 0);
  double room;
  double names = 0;

  tree->count_width = fmax (measure_column (tree, LAB_DIAGRAM_COUNT, 0), 2.5 * canvas->em);
  room = canvas->area.width - tree->count_width - 1.6 * canvas->em;
  tree->theory_column = has_theory ? LAB_TREE_PRODUCT : 0;
  if (has_theory
      && room - measure_column (tree, LAB_TREE_PRODUCT, 0)
             < tree->n_levels * (branch_width + 2 * tree->radius))
    tree->theory_column = LAB_DIAGRAM_THEORY;
  tree->theory_width = has_theory ? measure_column (tree, tree->theory_column, 0) : 5 * canvas->em;
  room = (room - tree->theory_width) / tree->n_levels;

  for (guint level = 1; level <= tree->n_levels; level++)
    {
      double wanted = measure_column (tree, LAB_DIAGRAM_LABEL, level);
      double most = fmin (room - 1.3 * branch_width, 9 * canvas->em);

      tree->name_widths[level] =
          wanted <= most || most > 4.5 * canvas->em ? fmin (wanted, most) : 0;
      tree->name_widths[level] = fmax (tree->name_widths[level], fmin (2 * tree->radius, room / 2));
      names += tree->name_widths[level] / tree->n_levels;
    }
  tree->level_width = room - names;
}

static void
trace_branch (const Tree *tree, const Node *node)
{
  double start = get_end (tree, node->depth - 1);

  cairo_move_to (tree->canvas->cr, get_x (tree, start),
                 node->parent < 0 ? tree->root_y : tree->nodes[node->parent].y);
  cairo_line_to (tree->canvas->cr, get_x (tree, start + 0.4 * tree->level_width), node->y);
  cairo_line_to (tree->canvas->cr, get_x (tree, start + tree->level_width + tree->radius), node->y);
}

static void
draw_cell (const Tree *tree, guint row, guint column, LabBox box, LabColor color)
{
  g_autofree char *text = lab_chart_dup_text (tree->canvas->chart, row, column);

  lab_canvas_fit_text (tree->canvas, text, box, color);
}

static void
draw_node (const Tree *tree, guint row)
{
  LabCanvas *canvas = tree->canvas;
  const Node *node = &tree->nodes[row];
  double end = get_end (tree, node->depth);
  double start = end - tree->name_widths[node->depth];
  LabBox box = make_box (tree, start, end, node->y, 2 * tree->radius);
  LabColor color = (LabColor) lab_chart_get_value (canvas->chart, row, LAB_TREE_COLOR);
  g_autofree char *name = lab_chart_dup_text (canvas->chart, row, LAB_DIAGRAM_LABEL);
  gboolean is_latest = (node->flags & LAB_DIAGRAM_LATEST) != 0;

  lab_canvas_rounded_box (canvas, box, tree->radius);
  lab_color_set_source (canvas->cr, color);
  cairo_fill_preserve (canvas->cr);
  lab_canvas_stroke (
      canvas, is_latest ? canvas->palette->inks[LAB_INK_OBSERVED] : canvas->palette->faint_text,
      is_latest ? 3 : 0.7, FALSE);
  lab_canvas_set_bold (canvas, TRUE);
  draw_cell (tree, row,
             box.width > 4.4 * canvas->em || lab_canvas_measure (canvas, name) < box.width - 2
                 ? LAB_DIAGRAM_LABEL
                 : LAB_TREE_INITIAL,
             (LabBox){ box.x + 2, box.y, box.width - 4, box.height },
             lab_color_for_text_on (color));
  lab_canvas_set_bold (canvas, FALSE);

  box = make_box (
      tree, start - fmin (tree->level_width, fmax (0.55 * tree->level_width, 2.6 * canvas->em)),
      start, node->y - 0.52 * canvas->line, 0.9 * canvas->line);
  if (tree->theory_column != 0)
    draw_cell (tree, row, LAB_TREE_BRANCH, box, canvas->palette->inks[LAB_INK_EXPECTED]);
  else if (canvas->look->is_blank)
    lab_canvas_blank (canvas, (LabBox){ box.x, box.y - 2, box.width, box.height });
}

/* The button that opens or folds a node stands at its end. */
static void
draw_fold (const Tree *tree, guint row)
{
  LabCanvas *canvas = tree->canvas;
  const Node *node = &tree->nodes[row];
  double size = canvas->em;
  double start = get_end (tree, node->depth) + (is_leaf (node) ? 0.3 : -0.1) * size;
  LabBox box = make_box (tree, start, start + size, node->y, size);

  if (node->flags & LAB_DIAGRAM_GOES_ON)
    lab_canvas_fit_text (canvas, "…", box, canvas->palette->faint_text);
  /* A picture on its own has nothing to click. */
  if (!(node->flags
        & (LAB_DIAGRAM_FOLDED | (canvas->look->caption == NULL ? LAB_DIAGRAM_OPEN : 0))))
    return;
  lab_canvas_add_part (canvas, (LabBox){ box.x - 2, box.y - 2, size + 4, size + 4 }, row, 1);
  if (!is_leaf (node))
    box = (LabBox){ box.x + 0.15 * size, box.y + 0.15 * size, 0.7 * size, 0.7 * size };

  lab_canvas_rounded_box (canvas, box, 3);
  lab_color_set_source (canvas->cr, canvas->palette->paper);
  cairo_fill_preserve (canvas->cr);
  cairo_move_to (canvas->cr, box.x + 0.22 * box.width, node->y);
  cairo_rel_line_to (canvas->cr, 0.56 * box.width, 0);
  if (is_leaf (node))
    {
      cairo_move_to (canvas->cr, box.x + size / 2, box.y + 0.22 * size);
      cairo_rel_line_to (canvas->cr, 0, 0.56 * size);
    }
  lab_canvas_stroke (canvas, canvas->palette->faint_text, is_leaf (node) ? 1.3 : 0.8, FALSE);
}

static void
draw_line (const Tree *tree, guint row)
{
  LabCanvas *canvas = tree->canvas;
  const Node *node = &tree->nodes[row];
  double width = canvas->area.width;
  double height = fmin (tree->pitch - 2, 2.6 * canvas->em);
  double end = get_end (tree, node->depth);
  double start = end - tree->name_widths[node->depth];
  LabBox theory = make_box (tree, width - tree->count_width - tree->theory_width,
                            width - tree->count_width, node->y, height);

  lab_canvas_add_region (canvas,
                         make_box (tree, start - 0.6 * tree->level_width,
                                   is_leaf (node) ? width : end, node->y,
                                   is_leaf (node) ? tree->pitch : height),
                         row);
  if (!is_leaf (node))
    return;
  if (node->flags & LAB_DIAGRAM_MARKED)
    {
      lab_canvas_rounded_box (canvas, make_box (tree, start - 3, width, node->y, height), 6);
      lab_color_set_source (canvas->cr, lab_canvas_tint (canvas, LAB_INK_EXPECTED, 0.1));
      cairo_fill (canvas->cr);
    }
  lab_canvas_set_bold (canvas, (node->flags & LAB_DIAGRAM_MARKED) != 0);
  if (!canvas->look->is_blank && canvas->chart->latest > 0)
    draw_cell (tree, row, LAB_DIAGRAM_COUNT,
               make_box (tree, width - tree->count_width, width, node->y, height),
               canvas->palette->inks[LAB_INK_OBSERVED]);
  if (tree->theory_column != 0)
    draw_cell (tree, row, tree->theory_column, theory, canvas->palette->inks[LAB_INK_EXPECTED]);
  else
    lab_canvas_blank (canvas, theory);
  lab_canvas_set_bold (canvas, FALSE);
}

/* Plain branches first, then those to a mark, then the latest trial's. */
static void
draw_branches (const Tree *tree)
{
  LabCanvas *canvas = tree->canvas;

  for (guint row = 0; row < tree->n_nodes; row++)
    trace_branch (tree, &tree->nodes[row]);
  lab_canvas_stroke (
      canvas, lab_color_mix (canvas->palette->paper, canvas->palette->faint_text, 0.6), 1.2, FALSE);
  for (guint row = 0; row < tree->n_nodes; row++)
    if (tree->nodes[row].flags & LAB_DIAGRAM_LATEST)
      trace_branch (tree, &tree->nodes[row]);
  lab_canvas_stroke (canvas, lab_canvas_tint (canvas, LAB_INK_OBSERVED, 0.6), 6, FALSE);
  for (guint row = 0; row < tree->n_nodes; row++)
    for (int up = (int) row; up >= 0 && (tree->nodes[row].flags & LAB_DIAGRAM_MARKED);
         up = tree->nodes[up].parent)
      trace_branch (tree, &tree->nodes[up]);
  lab_canvas_stroke (canvas, canvas->palette->text, 2.4, FALSE);
}

void
lab_paint_tree (LabCanvas *canvas)
{
  const LabChart *chart = canvas->chart;
  g_autofree Node *nodes = g_new0 (Node, chart->end_row);
  Tree tree = { canvas, nodes, chart->end_row };
  guint n_leaves = 0;

  for (guint row = 0; row < tree.n_nodes; row++)
    {
      nodes[row].depth = (guint) lab_chart_get_value (chart, row, LAB_TREE_DEPTH);
      nodes[row].flags = (guint) lab_chart_get_value (chart, row, LAB_DIAGRAM_FLAGS);
      if (canvas->look->is_blank)
        nodes[row].flags &= ~LAB_DIAGRAM_LATEST;
      tree.n_levels = MAX (tree.n_levels, nodes[row].depth);
      n_leaves += is_leaf (&nodes[row]);
    }
  g_return_if_fail (n_leaves > 0 && tree.n_levels < MOST_LEVELS);
  canvas->area.y += 0.3 * canvas->line;
  canvas->area.height -= 0.3 * canvas->line;
  tree.pitch = canvas->area.height / n_leaves;
  tree.radius = fmin (0.44 * tree.pitch, 1.05 * canvas->em);
  share_width (&tree, !lab_table_is_hidden (chart->table, LAB_DIAGRAM_THEORY));
  if (tree.pitch < 3 || tree.level_width < 1)
    return;

  tree.root_y = place_children (&tree, -1, &(guint){ 0 }, &(guint){ 0 });
  for (guint row = 0; row < tree.n_nodes; row++)
    draw_line (&tree, row);
  draw_branches (&tree);
  for (guint row = 0; row < tree.n_nodes; row++)
    {
      draw_node (&tree, row);
      draw_fold (&tree, row);
    }
}
