#include "report/odds/working.h"

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/odds/notation.h"

typedef struct
{
  const LabRoll *roll;
  GHashTable *steps; /* The latest of each node */
  GArray *lines;
} Writer;

const char *
lab_working_name_fate (LabFate fate)
{
  /* Translators: What became of one die. An exploded die brings an extra one; a success is a die
   * that reached a target. */
  if (fate & LAB_FATE_REROLLED)
    return C_ ("die", "rerolled");
  if (fate & LAB_FATE_DROPPED)
    return fate & LAB_FATE_EXPLODED ? C_ ("die", "exploded, dropped") : C_ ("die", "dropped");
  if (fate & LAB_FATE_SUCCESS)
    return fate & LAB_FATE_EXPLODED ? C_ ("die", "exploded, success") : C_ ("die", "success");
  return fate & LAB_FATE_EXPLODED ? C_ ("die", "exploded") : NULL;
}

static const char *
answer (gint64 value)
{
  return value != 0 ? _ ("yes") : _ ("no");
}

static void write_node (Writer *writer, GString *text, const LabNode *node, LabRank least);

static void
write_call (Writer *writer, GString *text, const char *name, const LabNode *node)
{
  g_string_append_printf (text, "%s(", name);
  for (guint i = 0; i < node->n_children; i++)
    write_node (writer, g_string_append (text, i > 0 ? ", " : ""), node->children[i],
                LAB_RANK_COMPARISON);
  g_string_append_c (text, ')');
}

/* Without its brackets, 7 / 2 = 3 would be false. */
static void
write_quotient (Writer *writer, GString *text, const LabNode *node)
{
  gboolean is_up = node->operator_id == LAB_OPERATOR_CEIL;
  gboolean is_nearest = node->operator_id == LAB_OPERATOR_ROUND;

  g_string_append (text, is_nearest ? "round(" : is_up ? "⌈" : "⌊");
  write_node (writer, text, node->children[0], LAB_RANK_PRODUCT);
  write_node (writer, g_string_append (text, " / "), node->children[1], LAB_RANK_PREFIX);
  g_string_append (text, is_nearest ? ")" : is_up ? "⌉" : "⌋");
}

static void
write_operation (Writer *writer, GString *text, const LabNode *node, LabRank least)
{
  static const char *const signs[LAB_N_OPERATORS] = { [LAB_OPERATOR_NEGATE] = "−",
                                                      [LAB_OPERATOR_SUBTRACT] = "−",
                                                      [LAB_OPERATOR_MULTIPLY] = "×",
                                                      [LAB_OPERATOR_AT_MOST] = "≤",
                                                      [LAB_OPERATOR_AT_LEAST] = "≥" };
  const LabOperator *op = lab_operator_get (node->operator_id);
  const char *sign = signs[node->operator_id] != NULL ? signs[node->operator_id] : op->tokens[0];

  if (op->rank == LAB_RANK_FUNCTION)
    {
      write_call (writer, text, sign, node);
      return;
    }
  if (op->divides)
    {
      write_quotient (writer, text, node);
      return;
    }
  g_string_append (text, op->rank < least ? "(" : "");
  if (op->arity > 1)
    write_node (writer, text, node->children[0], MAX (op->rank, LAB_RANK_SUM));
  g_string_append_printf (text, op->arity > 1 ? " %s " : "%s", sign);
  write_node (writer, text, node->children[node->n_children - 1], op->rank + 1);
  g_string_append (text, op->rank < least ? ")" : "");
}

/* Writes a node with the values of its dice and names filled in. It gets brackets if it binds more
 * loosely than the rank. */
static void
write_node (Writer *writer, GString *text, const LabNode *node, LabRank least)
{
  const LabRollStep *step = g_hash_table_lookup (writer->steps, node);
  gint64 value = step != NULL ? step->value : node->number;

  g_hash_table_remove (writer->steps, node);
  if (step == NULL && node->kind != LAB_NODE_NUMBER)
    g_string_append (text, "…");
  else if (node->kind == LAB_NODE_OPERATION)
    write_operation (writer, text, node, least);
  else if (node->kind == LAB_NODE_CHOICE)
    write_call (writer, text, "if", node);
  else if (node->kind == LAB_NODE_BLOCK)
    write_node (writer, text, node->children[1], least);
  else
    g_string_append_printf (text, value < 0 && least > LAB_RANK_SUM ? "(%s)" : "%s",
                            lab_format_integer (value).text);
}

static GArray *
collect_dice (const LabRoll *roll, const LabRollStep *step)
{
  GArray *dice = g_array_new (FALSE, FALSE, sizeof (LabRolledDie));

  for (guint i = step->first_die; i < step->end_die; i++)
    if (g_array_index (roll->working.dice, LabRolledDie, i).term == step->node)
      g_array_append_val (dice, g_array_index (roll->working.dice, LabRolledDie, i));
  return dice;
}

static gboolean
has_own_line (const LabNode *node)
{
  return node->kind == LAB_NODE_TERM || node->kind == LAB_NODE_LIST || node->kind == LAB_NODE_SET
         || (node->kind == LAB_NODE_NAME && node->end > node->mark);
}

static const LabNode *
skip_names (const LabNode *node)
{
  while (node->kind == LAB_NODE_BLOCK)
    node = node->children[1];
  return node;
}

static void
add_line (Writer *writer, const LabRollStep *step, const LabNode *block)
{
  const LabNode *node = skip_names (step->node);
  g_autofree char *source = lab_notation_dup_text (writer->roll->expression, node);
  g_autofree char *name =
      block != NULL ? lab_notation_dup_name (writer->roll->expression, block) : NULL;
  GString *text = g_string_new (name);
  LabWorkingLine line = { NULL };

  g_string_append (text, name != NULL ? " := " : "");
  if (has_own_line (node) || node->kind == LAB_NODE_NAME)
    g_string_append (text, source);
  else
    write_node (writer, text, node, LAB_RANK_COMPARISON);
  if (node == step->node && (node->kind == LAB_NODE_TERM || node->kind == LAB_NODE_LIST))
    line.dice = collect_dice (writer->roll, step);
  line.text = g_string_free (text, FALSE);
  line.result = lab_node_is_comparison (node)
                    ? g_strconcat ("→ ", answer (step->value), NULL)
                    : g_strconcat (has_own_line (node) ? "→ " : "= ",
                                   lab_format_integer (step->value).text, NULL);
  g_array_append_val (writer->lines, line);
  g_hash_table_insert (writer->steps, (gpointer) step->node, (gpointer) step);
}

static void
clear_line (gpointer data)
{
  LabWorkingLine *line = data;

  g_free (line->text);
  g_free (line->result);
  g_clear_pointer (&line->dice, g_array_unref);
}

GArray *
lab_working_dup_lines (const LabRoll *roll)
{
  const LabNode *root = lab_expression_get_root (roll->expression);
  const GArray *steps = roll->working.steps;
  g_autoptr (GHashTable) latest = g_hash_table_new (NULL, NULL);
  Writer writer = { roll, latest, g_array_new (FALSE, FALSE, sizeof (LabWorkingLine)) };

  g_array_set_clear_func (writer.lines, clear_line);
  for (guint i = 0; i < steps->len; i++)
    {
      const LabRollStep *step = &g_array_index (steps, LabRollStep, i);
      const LabNode *node = step->node;
      const LabNode *block = node->consumer != NULL && node->consumer->kind == LAB_NODE_BLOCK
                                     && node->consumer->children[0] == node
                                 ? node->consumer
                                 : NULL;

      g_hash_table_insert (latest, (gpointer) node, (gpointer) step);
      if (has_own_line (node) || block != NULL
          || ((node == root || node->copies > 0) && !has_own_line (skip_names (node))))
        add_line (&writer, step, block);
    }

  /* A constant has no steps, and those of a huge roll are not all listed. */
  if (steps->len == 0 || g_array_index (steps, LabRollStep, steps->len - 1).node != root)
    g_array_append_vals (
        writer.lines,
        &(LabWorkingLine){ g_strdup (steps->len > 0 ? "…" : ""), NULL,
                           g_strconcat ("→ ", lab_format_integer (roll->total).text, NULL) },
        1);
  return writer.lines;
}

char *
lab_working_dup_outcome (const LabRoll *roll)
{
  return g_strdup (lab_node_is_comparison (lab_expression_get_root (roll->expression))
                       ? answer (roll->total)
                       : lab_format_integer (roll->total).text);
}

static char *
describe_dice (const LabWorkingLine *line, guint *n_left)
{
  g_autoptr (GString) faces = g_string_new (NULL);

  for (guint i = 0; i < line->dice->len; i++, --*n_left)
    {
      const LabRolledDie *die = &g_array_index (line->dice, LabRolledDie, i);
      const char *fate = lab_working_name_fate (die->fate);
      LabFigure face = lab_format_integer (die->face);
      g_autofree char *marked =
          fate != NULL ? g_strdup_printf (C_ ("text and aside", "%s (%s)"), face.text, fate) : NULL;

      lab_format_append_item (faces, *n_left == 0 ? "…" : marked != NULL ? marked : face.text);
      if (*n_left == 0)
        break;
    }
  return g_strdup_printf (C_ ("name and value", "%s: %s"), line->text, faces->str);
}

static void
append_part (GString *text, const char *part)
{
  if (text->len > 0)
    /* Translators: Stands between lists that have commas of their own. */
    g_string_append (text, C_ ("group separator", "; "));
  g_string_append (text, part);
}

char *
lab_working_describe (const LabRoll *roll, guint most_dice)
{
  g_autoptr (GArray) lines = lab_working_dup_lines (roll);
  GString *text = g_string_new (NULL);
  guint n_left = most_dice;
  guint64 n_more;

  for (guint i = 0; i < lines->len; i++)
    {
      const LabWorkingLine *line = &g_array_index (lines, LabWorkingLine, i);
      g_autofree char *left = NULL;

      if (n_left == 0 && i + 1 < lines->len)
        continue;
      left = line->dice != NULL ? describe_dice (line, &n_left) : g_strdup (line->text);
      append_part (text, left);
      if (line->dice == NULL || line->dice->len != 1
          || g_array_index (line->dice, LabRolledDie, 0).term->term.success.compare
                 != LAB_COMPARE_NEVER)
        g_string_append_printf (text, " %s", line->result);
    }
  n_more =
      roll->working.dice->len - MIN (roll->working.dice->len, most_dice) + roll->working.n_unlisted;
  if (n_more > 0)
    {
      g_autofree char *more =
          g_strdup_printf (ngettext ("%s more die", "%s more dice", lab_plural (n_more)),
                           lab_format_count (n_more).text);

      append_part (text, more);
    }
  return g_string_free (text, FALSE);
}
