/* Recursive descent, with the operators of each rank from their table. After a fault the functions
 * go on returning nodes, but take nothing more, so no caller needs a path for failure. */

#include "core/notation/parser-private.h"

#include <string.h>

static LabNode *parse_rank (LabScanner *scanner, LabRank rank, guint depth);

static gboolean
take (LabScanner *scanner, const char *token)
{
  return scanner->fault.code == LAB_SYNTAX_OK && lab_scanner_take (scanner, token);
}

/* Takes the longest token of the rank that comes next, and starts its node. NULL if there is none.
 */
static LabNode *
take_operator (LabScanner *scanner, LabRank rank, guint start)
{
  const char *rest = scanner->text + lab_scanner_find_next (scanner);
  const char *longest = "";
  LabOperatorId found = 0;
  LabNode *node;

  for (LabOperatorId id = 0; id < LAB_N_OPERATORS; id++)
    for (guint i = 0; i < 2; i++)
      {
        const char *token = lab_operator_get (id)->tokens[i];

        if (lab_operator_get (id)->rank == rank && token != NULL && g_str_has_prefix (rest, token)
            && strlen (token) > strlen (longest))
          {
            longest = token;
            found = id;
          }
      }
  if (*longest == '\0' || !take (scanner, longest))
    return NULL;

  node = lab_node_new (LAB_NODE_OPERATION, start);
  node->operator_id = found;
  return node;
}

static void
close_bracket (LabScanner *scanner)
{
  LabScanner ahead = *scanner;

  if (!take (scanner, ")"))
    lab_scanner_fail_next (scanner, lab_scanner_take_compare (&ahead) != LAB_COMPARE_NEVER
                                        ? LAB_SYNTAX_SECOND_COMPARISON
                                        : LAB_SYNTAX_EXPECTED_CLOSING);
}

static LabNode *
parse_arguments (LabScanner *scanner, LabNode *function, guint depth)
{
  if (!take (scanner, "("))
    lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_OPENING);
  do
    lab_node_add_child (function, parse_rank (scanner, LAB_RANK_SUM, depth + 1));
  while (lab_operator_get (function->operator_id)->arity > 1 && take (scanner, ","));
  close_bracket (scanner);
  function->end = scanner->at;

  /* The highest of one value is that value. */
  if (function->n_children < lab_operator_get (function->operator_id)->arity)
    {
      g_autoptr (LabNode) emptied = function;

      emptied->n_children = 0;
      return emptied->children[0];
    }
  return function;
}

static LabNode *
parse_number_or_term (LabScanner *scanner, guint start)
{
  LabNode *node = lab_node_new (LAB_NODE_NUMBER, start);
  gboolean has_number;

  node->number = 1;
  has_number = lab_scanner_take_number (scanner, &node->number);
  node->end = scanner->at;
  if (take (scanner, "d") || take (scanner, "w") || take (scanner, "k"))
    {
      if (node->number > LAB_TERM_MAX_COUNT)
        scanner->fault = (LabSyntaxFault){ LAB_SYNTAX_TOO_MANY_DICE, start, node->end };
      node->kind = LAB_NODE_TERM;
      node->term.count = node->number;
      lab_parser_parse_term (scanner, &node->term, start);
      node->end = scanner->at;
    }
  else if (!has_number)
    lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_OPERAND);
  return node;
}

static LabNode *
parse_operand (LabScanner *scanner, guint depth)
{
  guint start = lab_scanner_find_next (scanner);
  LabNode *node;

  if (depth > LAB_EXPRESSION_MAX_DEPTH)
    lab_scanner_fail (scanner, LAB_SYNTAX_TOO_DEEP, scanner->at - 1);

  node = take_operator (scanner, LAB_RANK_FUNCTION, start);
  if (node != NULL)
    return parse_arguments (scanner, node, depth);
  if (!take (scanner, "("))
    return parse_number_or_term (scanner, start);

  node = parse_rank (scanner, LAB_RANK_COMPARISON, depth + 1);
  close_bracket (scanner);
  return node;
}

static LabNode *
parse_prefixed (LabScanner *scanner, guint depth)
{
  LabNode *prefix = take_operator (scanner, LAB_RANK_PREFIX, lab_scanner_find_next (scanner));
  LabNode *operand = parse_operand (scanner, depth);

  if (prefix == NULL)
    return operand;
  lab_node_add_child (prefix, operand);
  prefix->end = scanner->at;
  return prefix;
}

static LabNode *
parse_rank (LabScanner *scanner, LabRank rank, guint depth)
{
  guint start = lab_scanner_find_next (scanner);
  LabNode *operation;
  LabNode *node;

  if (rank == LAB_RANK_PREFIX)
    return parse_prefixed (scanner, depth);

  node = parse_rank (scanner, rank + 1, depth);
  while ((operation = take_operator (scanner, rank, start)) != NULL)
    {
      lab_node_add_child (operation, node);
      lab_node_add_child (operation, parse_rank (scanner, rank + 1, depth));
      operation->end = scanner->at;
      node = operation;
      if (rank == LAB_RANK_COMPARISON)
        break;
    }
  return node;
}

LabNode *
lab_parser_parse (const char *text, LabSyntaxFault *fault)
{
  g_autoptr (LabNode) root = NULL;
  LabScanner scanner;

  if (lab_scanner_init (&scanner, text))
    {
      guint rest;

      root = parse_rank (&scanner, LAB_RANK_COMPARISON, 0);
      rest = lab_scanner_find_next (&scanner);
      if (lab_scanner_take_compare (&scanner) != LAB_COMPARE_NEVER)
        lab_scanner_fail (&scanner, LAB_SYNTAX_SECOND_COMPARISON, rest);
      if (lab_scanner_peek (&scanner) != '\0')
        lab_scanner_fail_next (&scanner, LAB_SYNTAX_EXPECTED_OPERATOR);
    }
  *fault = scanner.fault;
  return fault->code == LAB_SYNTAX_OK ? g_steal_pointer (&root) : NULL;
}
