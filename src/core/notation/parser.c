/* Recursive descent, one function for each rule. After a fault the functions go on returning
 * nodes, but take nothing more, so no caller needs a path for failure. */

#include "core/notation/parser.h"

static LabNode *parse_sum (LabScanner *scanner, guint depth);
static LabNode *parse_query (LabScanner *scanner, guint depth);

static gboolean
take (LabScanner *scanner, const char *token)
{
  return scanner->fault.code == LAB_SYNTAX_OK && lab_scanner_take (scanner, token);
}

static LabNode *
make_node (LabScanner *scanner, LabNodeKind kind, guint start, LabNode *left, LabNode *right)
{
  LabNode node = { kind, start, scanner->at, left, right };

  return g_memdup2 (&node, sizeof node);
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
parse_extreme (LabScanner *scanner, LabNodeKind kind, guint start, guint depth)
{
  LabNode *node;

  if (!take (scanner, "("))
    lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_OPENING);
  node = parse_sum (scanner, depth + 1);
  while (take (scanner, ","))
    {
      LabNode *right = parse_sum (scanner, depth + 1);

      node = make_node (scanner, kind, start, node, right);
    }
  close_bracket (scanner);
  return node;
}

static LabNode *
parse_number_or_dice (LabScanner *scanner, guint start)
{
  gint64 number = 1;
  gboolean has_number = lab_scanner_take_number (scanner, &number);
  LabNode *node = make_node (scanner, LAB_NODE_NUMBER, start, NULL, NULL);

  node->number = number;
  if (take (scanner, "d") || take (scanner, "w") || take (scanner, "k"))
    {
      if (number > LAB_DICE_MAX_COUNT)
        scanner->fault = (LabSyntaxFault){ LAB_SYNTAX_TOO_MANY_DICE, start, node->end };
      node->kind = LAB_NODE_DICE;
      node->dice.count = number;
      lab_parser_parse_dice (scanner, &node->dice, start);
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

  if (take (scanner, "max"))
    return parse_extreme (scanner, LAB_NODE_MAX, start, depth);
  if (take (scanner, "min"))
    return parse_extreme (scanner, LAB_NODE_MIN, start, depth);
  if (!take (scanner, "("))
    return parse_number_or_dice (scanner, start);

  node = parse_query (scanner, depth + 1);
  close_bracket (scanner);
  return node;
}

static LabNode *
parse_unary (LabScanner *scanner, guint depth)
{
  guint start = lab_scanner_find_next (scanner);
  gboolean is_negated = take (scanner, "-");
  LabNode *node = parse_operand (scanner, depth);

  return is_negated ? make_node (scanner, LAB_NODE_NEGATE, start, node, NULL) : node;
}

static LabNode *
parse_product (LabScanner *scanner, guint depth)
{
  guint start = lab_scanner_find_next (scanner);
  LabNode *node = parse_unary (scanner, depth);
  gboolean divides;

  while ((divides = take (scanner, "/")) || take (scanner, "*") || take (scanner, "x"))
    {
      LabNode *right = parse_unary (scanner, depth);

      node = make_node (scanner, divides ? LAB_NODE_DIVIDE : LAB_NODE_MULTIPLY, start, node, right);
    }
  return node;
}

static LabNode *
parse_sum (LabScanner *scanner, guint depth)
{
  guint start = lab_scanner_find_next (scanner);
  LabNode *node = parse_product (scanner, depth);
  gboolean adds;

  while ((adds = take (scanner, "+")) || take (scanner, "-"))
    {
      LabNode *right = parse_product (scanner, depth);

      node = make_node (scanner, adds ? LAB_NODE_ADD : LAB_NODE_SUBTRACT, start, node, right);
    }
  return node;
}

static LabNode *
parse_query (LabScanner *scanner, guint depth)
{
  guint start = lab_scanner_find_next (scanner);
  LabNode *node = parse_sum (scanner, depth);
  LabCompare compare = lab_scanner_take_compare (scanner);

  if (compare != LAB_COMPARE_NEVER)
    {
      LabNode *right = parse_sum (scanner, depth);

      node = make_node (scanner, LAB_NODE_COMPARE, start, node, right);
      node->compare = compare;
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

      root = parse_query (&scanner, 0);
      rest = lab_scanner_find_next (&scanner);
      if (lab_scanner_take_compare (&scanner) != LAB_COMPARE_NEVER)
        lab_scanner_fail (&scanner, LAB_SYNTAX_SECOND_COMPARISON, rest);
      if (lab_scanner_peek (&scanner) != '\0')
        lab_scanner_fail_next (&scanner, LAB_SYNTAX_EXPECTED_OPERATOR);
    }
  *fault = scanner.fault;
  return fault->code == LAB_SYNTAX_OK ? g_steal_pointer (&root) : NULL;
}
