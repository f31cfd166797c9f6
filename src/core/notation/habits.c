#include "core/notation/habits.h"

#include <string.h>

static char *
cut (const char *text, guint start, guint end)
{
  return g_strstrip (g_utf8_substring (text, start, end));
}

static gboolean
is_bare_term (const LabNode *node)
{
  const LabTerm *term = &node->term;

  return node->kind == LAB_NODE_TERM && node->is_plain && term->faces.below == NULL
         && term->faces.span.first == 1 && term->keep == LAB_KEEP_ALL
         && term->success.compare == LAB_COMPARE_NEVER;
}

static gboolean
has_rule (const LabNode *node)
{
  gboolean found = node->term.keep != LAB_KEEP_ALL || lab_node_is_comparison (node);

  for (guint i = 0; i < node->n_children; i++)
    found |= has_rule (node->children[i]);
  return found;
}

static LabNote
look_at_keep (const LabNode *node, const char *text)
{
  g_autofree char *dice = cut (text, node->start, node->mark);
  g_autofree char *keep = cut (text, node->mark, node->end);
  gint64 size = node->kind == LAB_NODE_NAME   ? node->block->children[0]->size.max
                : node->amount != NULL        ? node->amount->bounds.max
                : node->kind == LAB_NODE_LIST ? lab_node_count_items (node)
                                              : node->term.count;

  if (node->term.keep_count < size)
    return (LabNote){ LAB_HABIT_NONE };
  if (node->term.keep == LAB_KEEP_HIGHEST || node->term.keep == LAB_KEEP_LOWEST)
    return (LabNote){ LAB_HABIT_ALL_KEPT, node };
  if (node->kind != LAB_NODE_TERM || *keep == '\0' || !g_ascii_isdigit (*g_utf8_next_char (keep)))
    return (LabNote){ LAB_HABIT_NONE };
  return (LabNote){ LAB_HABIT_ROLLED_AMOUNT, node,
                    g_strdup_printf ("(%s)%s", dice + (*dice == '1' && size == 1), keep) };
}

static LabNote
look_at_dice (const LabNode *node, const char *text)
{
  g_autofree char *dice = cut (text, node->start, node->end);
  guint sides = node->term.faces.span.last;

  if (node->stood_alone && node->size.max > 1)
    return (LabNote){ LAB_HABIT_LONE_EXTREME, node,
                      g_strconcat (dice, node->kind == LAB_NODE_NAME ? " " : "",
                                   node->operator_id == LAB_OPERATOR_MAX ? "kh1" : "kl1", NULL) };
  if (node->kind == LAB_NODE_TERM && node->term.explode.compare != LAB_COMPARE_NEVER
      && !lab_term_can_explode (&node->term) && node->term.explode.number > sides
      && strchr (dice, '!') != NULL)
    return (LabNote){ LAB_HABIT_EXPLODING_TOTAL, node,
                      g_strdup_printf ("%.*s %s", (int) (strrchr (dice, '!') + 1 - dice), dice,
                                       strrchr (dice, '!') + 1) };
  if (is_bare_term (node) && sides == 66 && node->term.count == 1)
    return (LabNote){ LAB_HABIT_DIGITS, node, g_strdup ("d6*10+d6") };
  if (is_bare_term (node) && strpbrk (dice, "kK") != NULL && node->term.count > sides
      && node->term.count <= 10)
    return (LabNote){ LAB_HABIT_ROLL_AND_KEEP, node,
                      g_strdup_printf ("%ud10kh%u", node->term.count, sides) };
  return (LabNote){ LAB_HABIT_NONE };
}

static LabNote
look_at_operation (const LabNode *node, const char *text)
{
  const LabNode *left = node->children[0];
  const LabNode *right = node->children[node->n_children - 1];
  g_autofree char *first = cut (text, left->start, left->end);
  g_autofree char *second = cut (text, right->start, right->end);
  g_autofree char *sign = cut (text, MIN (left->end, right->start), right->start);

  if (lab_node_is_comparison (node) && is_bare_term (left) && left->term.count > 1
      && right->kind == LAB_NODE_NUMBER && right->number <= left->term.faces.span.last
      && strpbrk (sign, "()") == NULL)
    return (LabNote){ LAB_HABIT_COUNT, node, g_strconcat (first, "cs", sign, second, NULL) };
  if (node->operator_id == LAB_OPERATOR_MULTIPLY && left->kind == LAB_NODE_NUMBER
      && left->number > 1 && left->number <= 100 && right->is_plain && right->is_random
      && (has_rule (right) || strpbrk (sign, "xX") != NULL))
    return (LabNote){ LAB_HABIT_REPEAT, node,
                      g_strdup_printf ("%dd{%s}", (int) left->number, second) };
  return (LabNote){ LAB_HABIT_NONE };
}

static LabNote
look_at (const LabNode *node, const char *text)
{
  LabNote note = { LAB_HABIT_NONE };
  const LabNode *part;

  if (node->kind == LAB_NODE_OPERATION)
    note = look_at_operation (node, text);
  else if (node->term.keep != LAB_KEEP_ALL)
    note = look_at_keep (node, text);
  else if (node->kind == LAB_NODE_TERM || node->kind == LAB_NODE_NAME
           || node->kind == LAB_NODE_LIST)
    note = look_at_dice (node, text);
  for (guint i = 0; note.habit == LAB_HABIT_NONE && (part = lab_node_get_part (node, i)) != NULL;
       i++)
    note = look_at (part, text);
  return note;
}

/* Lists the terms that stand in a comparison, each followed by that comparison. */
static void
list_compared (const LabNode *node, const LabNode *comparison, GPtrArray *list)
{
  if (node->kind == LAB_NODE_TERM && comparison != NULL)
    {
      g_ptr_array_add (list, (gpointer) node);
      g_ptr_array_add (list, (gpointer) comparison);
    }
  for (guint i = 0; i < node->n_children; i++)
    list_compared (node->children[i], lab_node_is_comparison (node) ? node : comparison, list);
}

static gboolean
is_spelled (const LabNode *node, const char *text, const char *dice)
{
  g_autofree char *own = cut (text, node->start, node->end);

  return g_ascii_strcasecmp (own, dice) == 0;
}

static LabNote
look_for_same_roll (const LabNode *root, const char *text)
{
  g_autoptr (GPtrArray) list = g_ptr_array_new ();
  LabNode **found;

  list_compared (root, NULL, list);
  found = (LabNode **) list->pdata;
  for (guint i = 0; i < list->len; i += 2)
    {
      g_autofree char *dice = cut (text, found[i]->start, found[i]->end);
      g_autoptr (GString) form = g_string_new (NULL);
      gboolean is_in_two = FALSE;
      guint at = 0;

      g_string_printf (form, "a:=%s; ", dice);
      for (guint j = i; j < list->len; j += 2)
        if (is_spelled (found[j], text, dice))
          {
            g_autofree char *before = g_utf8_substring (text, at, found[j]->start);

            g_string_append_printf (form, "%sa", before);
            at = found[j]->end;
            is_in_two |= found[j + 1] != found[i + 1];
          }
      if (is_in_two)
        return (LabNote){ LAB_HABIT_SAME_ROLL, found[i],
                          g_strconcat (form->str, g_utf8_offset_to_pointer (text, at), NULL) };
    }
  return (LabNote){ LAB_HABIT_NONE };
}

LabNote
lab_habits_find (const LabNode *root, const char *text)
{
  LabNote note = root->is_plain ? look_for_same_roll (root, text) : (LabNote){ LAB_HABIT_NONE };

  return note.habit != LAB_HABIT_NONE ? note : look_at (root, text);
}
