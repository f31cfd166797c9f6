#include "report/diagrams/outline.h"

#include <string.h>

enum
{
  MOST_BRANCHES = 13,
  FIRST_LEAVES = 12,
  MOST_LEAVES = 64,
  MOST_CHANGES = 1000
};

/* What the user did to a node. */
typedef struct
{
  LabOutlineNode node;
  gboolean is_open;
  guint first_branch;
} Change;

#define NODE(array, i) (&g_array_index (array, LabOutlineNode, i))

gboolean
lab_outline_node_holds (const LabOutlineNode *node, const guint16 *steps, guint length)
{
  return !node->is_others && node->length <= length
         && memcmp (node->steps, steps, node->length * sizeof (guint16)) == 0;
}

static gboolean
holds (const LabOutlineNode *upper, const LabOutlineNode *lower)
{
  return lab_outline_node_holds (upper, lower->steps, lower->length - lower->is_others);
}

static Change *
find_change (const LabOutline *outline, const LabOutlineNode *node)
{
  for (guint i = 0; i < outline->changes->len; i++)
    {
      Change *change = &g_array_index (outline->changes, Change, i);

      if (change->node.length == node->length && holds (&change->node, node))
        return change;
    }
  return NULL;
}

static LabOutlineNode
make_child (const LabOutlineNode *parent, const LabBranch *branch)
{
  LabOutlineNode child = *parent;

  child.steps[child.length] = branch->step;
  child.weights[child.length] = branch->weight;
  child.totals[child.length++] = branch->total;
  child.is_end = branch->is_end;
  child.is_open = FALSE;
  return child;
}

static void
list_under (LabOutline *outline, const LabOutlineNode *parent)
{
  g_autoptr (GArray) branches =
      lab_tree_list_branches (outline->tree, parent->steps, parent->length);
  const Change *change = find_change (outline, parent);
  gboolean is_paged = branches->len > MOST_BRANCHES;
  guint first = is_paged && change != NULL ? change->first_branch % branches->len : 0;
  guint end = is_paged ? MIN (first + FIRST_LEAVES - 1, branches->len) : branches->len;
  LabBranch others = g_array_index (branches, LabBranch, 0);

  others.weight = others.total;
  for (guint i = first; i < end; i++)
    {
      LabOutlineNode child = make_child (parent, &g_array_index (branches, LabBranch, i));

      change = find_change (outline, &child);
      child.is_open = !child.is_end && child.length < outline->tree->depth
                      && (change != NULL ? change->is_open : child.length < outline->open_depth);
      others.weight -= child.weights[parent->length];
      g_array_append_val (outline->nodes, child);
      outline->n_leaves += !child.is_open;
      if (child.is_open)
        list_under (outline, &child);
    }
  if (is_paged)
    {
      LabOutlineNode child;

      others.step = end % branches->len;
      child = make_child (parent, &others);
      child.is_others = TRUE;
      g_array_append_val (outline->nodes, child);
      outline->n_leaves++;
    }
}

static void
list_nodes (LabOutline *outline)
{
  g_array_set_size (outline->nodes, 0);
  outline->n_leaves = 0;
  list_under (outline, &(LabOutlineNode){ 0 });
}

void
lab_outline_spread (LabOutline *outline, gboolean is_wide)
{
  g_array_set_size (outline->changes, 0);
  outline->is_wide = is_wide;
  outline->open_depth = 1;
  do
    {
      outline->open_depth++;
      list_nodes (outline);
    }
  while (outline->open_depth <= MIN (outline->tree->depth, is_wide ? LAB_TREE_MAX_DEPTH : 5)
         && outline->n_leaves <= (is_wide ? MOST_LEAVES : FIRST_LEAVES));
  outline->open_depth--;
  list_nodes (outline);
}

void
lab_outline_free (LabOutline *outline)
{
  g_array_unref (outline->changes);
  g_array_unref (outline->marks);
  g_array_unref (outline->nodes);
  lab_tree_unref (outline->tree);
  g_free (outline);
}

static Change *
open_node (LabOutline *outline, LabOutlineNode node, guint length)
{
  node.length = length;
  node.is_others = FALSE;
  if (find_change (outline, &node) == NULL)
    g_array_append_vals (outline->changes, &(Change){ node }, 1);
  find_change (outline, &node)->is_open = TRUE;
  return find_change (outline, &node);
}

void
lab_outline_fold (LabOutline *outline, guint64 row)
{
  LabOutlineNode node;

  if (row >= outline->nodes->len)
    return;
  node = *NODE (outline->nodes, row);
  /* The others have, in place of a step, the index of the branch that comes into view next. */
  if (node.is_others)
    open_node (outline, node, node.length - 1)->first_branch = node.steps[node.length - 1];
  else
    open_node (outline, node, node.length)->is_open = !node.is_open;
  list_nodes (outline);
  if (outline->n_leaves <= MOST_LEAVES || node.is_open)
    return;

  /* Everything off the way to the node folds, to make room. */
  for (guint i = outline->changes->len; i-- > 0;)
    if (!holds (&g_array_index (outline->changes, Change, i).node, &node))
      g_array_remove_index_fast (outline->changes, i);
  for (guint length = 1; length < node.length; length++)
    open_node (outline, node, length);
  outline->open_depth = 1;
  list_nodes (outline);
}

gboolean
lab_outline_is_marked (const LabOutline *outline, const LabOutlineNode *node)
{
  for (guint i = 0; i < outline->marks->len; i++)
    if (holds (NODE (outline->marks, i), node))
      return TRUE;
  return FALSE;
}

/* Marks all that is under one node but not under the other. */
static void
mark_around (LabOutline *outline, LabOutlineNode upper, const LabOutlineNode *lower)
{
  while (upper.length < lower->length)
    {
      g_autoptr (GArray) branches =
          lab_tree_list_branches (outline->tree, upper.steps, upper.length);
      LabOutlineNode parent = upper;

      for (guint i = 0; i < branches->len; i++)
        {
          LabOutlineNode child = make_child (&parent, &g_array_index (branches, LabBranch, i));

          if (holds (&child, lower))
            upper = child;
          else
            g_array_append_val (outline->marks, child);
        }
    }
}

static int
compare_nodes (gconstpointer a, gconstpointer b)
{
  const LabOutlineNode *one = a;
  const LabOutlineNode *other = b;

  for (guint i = 0; i < MIN (one->length, other->length); i++)
    if (one->steps[i] != other->steps[i])
      return one->steps[i] - other->steps[i];
  return (int) one->length - (int) other->length;
}

void
lab_outline_mark (LabOutline *outline, guint64 row)
{
  const LabOutlineNode *node;
  gboolean was_marked;

  if (row >= outline->nodes->len)
    return;
  node = NODE (outline->nodes, row);
  if (node->is_others)
    {
      lab_outline_fold (outline, row);
      return;
    }
  was_marked = lab_outline_is_marked (outline, node);
  for (guint i = outline->marks->len; i-- > 0;)
    {
      LabOutlineNode mark = *NODE (outline->marks, i);

      if (holds (&mark, node) || holds (node, &mark))
        g_array_remove_index_fast (outline->marks, i);
      if (holds (&mark, node))
        mark_around (outline, mark, node);
    }
  if (!was_marked)
    g_array_append_vals (outline->marks, node, 1);
  g_array_sort (outline->marks, compare_nodes);
}

static void
append_path (GString *text, const LabOutlineNode *node)
{
  if (text->len > 0)
    g_string_append_c (text, ' ');
  for (guint i = 0; i < node->length; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? "." : "", node->steps[i] + 1);
}

static char *
dup_marks (const LabOutline *outline)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < outline->marks->len; i++)
    append_path (text, NODE (outline->marks, i));
  return g_string_free (text, text->len == 0);
}

static char *
dup_nodes (const LabOutline *outline)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u:%d", outline->open_depth, outline->is_wide != FALSE);
  for (guint i = 0; i < outline->changes->len; i++)
    {
      const Change *change = &g_array_index (outline->changes, Change, i);

      append_path (text, &change->node);
      g_string_append_printf (text, ":%u", change->is_open ? change->first_branch + 1 : 0);
    }
  return g_string_free (text, !outline->is_wide && outline->changes->len == 0);
}

void
lab_outline_store (const LabOutline *outline, LabStepView *view)
{
  g_free (view->tree_marks);
  g_free (view->tree_nodes);
  view->tree_marks = dup_marks (outline);
  view->tree_nodes = dup_nodes (outline);
}

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  return (int) ((const LabBranch *) a)->step - (int) ((const LabBranch *) b)->step;
}

/* Follows the path that the text starts with. Returns FALSE if the tree does not have it. Thousands
 * of marks can share a parent, so each node's branches are kept, under the text of its path. */
static gboolean
find_node (const LabOutline *outline, GHashTable *kept, const char *text, LabOutlineNode *node)
{
  *node = (LabOutlineNode){ 0 };
  for (const char *rest = text; g_ascii_isdigit (*rest);)
    {
      char *end;
      guint64 step = g_ascii_strtoull (rest, &end, 10) - 1;
      g_autofree char *parent = g_strndup (text, rest - text);
      GArray *branches = g_hash_table_lookup (kept, parent);
      guint index;

      if (node->is_end || node->length >= outline->tree->depth || step > G_MAXUINT16)
        return FALSE;
      if (branches == NULL)
        {
          branches = lab_tree_list_branches (outline->tree, node->steps, node->length);
          g_hash_table_insert (kept, g_steal_pointer (&parent), branches);
        }
      if (!g_array_binary_search (branches, &(LabBranch){ step }, compare_steps, &index))
        return FALSE;
      *node = make_child (node, &g_array_index (branches, LabBranch, index));
      rest = end + (*end == '.');
    }
  return TRUE;
}

static guint
read_after_colon (const char *word)
{
  return strchr (word, ':') != NULL
             ? MIN (g_ascii_strtoull (strchr (word, ':') + 1, NULL, 10), G_MAXUINT16)
             : 0;
}

static void
restore_nodes (LabOutline *outline, GHashTable *kept, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", MOST_CHANGES);

  lab_outline_spread (outline, words[0] != NULL && read_after_colon (words[0]) != 0);
  if (words[0] == NULL)
    return;
  outline->open_depth = CLAMP (g_ascii_strtoull (words[0], NULL, 10), 1, outline->open_depth);
  for (char **word = words + 1; *word != NULL; word++)
    {
      guint first = read_after_colon (*word);
      Change change = { .is_open = first > 0, .first_branch = MAX (first, 1) - 1 };

      if (find_node (outline, kept, *word, &change.node))
        g_array_append_val (outline->changes, change);
    }
  list_nodes (outline);
}

static void
restore_marks (LabOutline *outline, GHashTable *kept, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (LabOutlineNode));
  LabOutlineNode node;

  for (char **word = words; *word != NULL; word++)
    if (find_node (outline, kept, *word, &node) && node.length > 0)
      g_array_append_val (found, node);
  g_array_sort (found, compare_nodes);
  for (guint i = 0; i < found->len; i++)
    if (i == 0 || !holds (NODE (outline->marks, outline->marks->len - 1), NODE (found, i)))
      g_array_append_vals (outline->marks, NODE (found, i), 1);
}

LabOutline *
lab_outline_new (LabTree *tree, const LabStepView *view)
{
  g_autoptr (GHashTable) kept =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  LabOutline *outline = g_new0 (LabOutline, 1);

  outline->tree = lab_tree_ref (tree);
  outline->nodes = g_array_new (FALSE, FALSE, sizeof (LabOutlineNode));
  outline->marks = g_array_new (FALSE, FALSE, sizeof (LabOutlineNode));
  outline->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  restore_nodes (outline, kept, view->tree_nodes != NULL ? view->tree_nodes : "");
  restore_marks (outline, kept, view->tree_marks != NULL ? view->tree_marks : "");
  return outline;
}
