/* Recursive descent, with the operators of each rank from their table. */

#include <string.h>

#include "core/notation/bounds-private.h"
#include "core/notation/parser-private.h"

static LabNode *parse_rank (LabParser *parser, LabRank rank);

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
  if (*longest == '\0'
      || (rank >= LAB_RANK_FUNCTION && strlen (longest) != lab_scanner_measure_word (scanner))
      || !lab_scanner_take (scanner, longest))
    return NULL;
  node = lab_node_new (LAB_NODE_OPERATION, start);
  node->operator_id = found;
  return node;
}

static void
expect (LabScanner *scanner, const char *token, LabSyntaxCode code)
{
  if (!lab_scanner_take (scanner, token))
    lab_scanner_fail_next (scanner, code);
}

/* Text that is left over may be another tool's notation. */
static void
fail_at_rest (LabScanner *scanner, LabSyntaxCode code)
{
  guint start = lab_scanner_find_next (scanner);
  const char *rest = scanner->text + start;

  if (lab_scanner_take_compare (scanner) != LAB_COMPARE_NEVER)
    lab_scanner_fail (scanner, LAB_SYNTAX_SECOND_COMPARISON, start);
  else if (*rest == 'f'
           && (g_ascii_isdigit (rest[1]) || (rest[1] != '\0' && strchr ("<=>", rest[1]) != NULL)))
    code = LAB_SYNTAX_FAILURES;
  else if ((g_str_has_prefix (rest, "min") || g_str_has_prefix (rest, "max"))
           && g_ascii_isdigit (rest[3]))
    code = LAB_SYNTAX_CLAMPED_DICE;
  else if (g_ascii_isdigit (*rest) && start > 0 && rest[-1] == '!')
    code = LAB_SYNTAX_BARE_EXPLOSION;
  else if (*rest == '[' || *rest == '#'
           || (start > 0 && rest[-1] == ' ' && lab_scanner_measure_word (scanner) > 1))
    code = LAB_SYNTAX_LABEL;
  lab_scanner_fail_next (scanner, code);
}

void
lab_parser_close (LabParser *parser, const char *bracket)
{
  if (!lab_scanner_take (&parser->scanner, bracket))
    fail_at_rest (&parser->scanner, LAB_SYNTAX_EXPECTED_CLOSING);
}

LabNode *
lab_parser_parse_inner (LabParser *parser)
{
  LabNode *node;

  if (++parser->depth > LAB_EXPRESSION_MAX_DEPTH)
    lab_scanner_fail (&parser->scanner, LAB_SYNTAX_TOO_DEEP, parser->scanner.at - 1);
  node = lab_parser_parse_block (parser);
  parser->depth--;
  return node;
}

static LabNode *
parse_arguments (LabParser *parser, LabNode *function, guint least, guint most)
{
  LabScanner *scanner = &parser->scanner;

  expect (scanner, "(", LAB_SYNTAX_EXPECTED_OPENING);
  do
    lab_node_add_child (function, lab_parser_parse_inner (parser));
  while (function->n_children < most && lab_scanner_take (scanner, ","));
  if (function->n_children < least)
    lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_COMMA);
  lab_parser_close (parser, ")");
  function->end = scanner->at;
  return function;
}

static LabNode *
parse_function (LabParser *parser, LabNode *function)
{
  guint arity = lab_operator_get (function->operator_id)->arity;
  LabNode *alone;

  parse_arguments (parser, function, 1, arity > 1 ? G_MAXUINT : 1);
  if (function->n_children >= arity)
    return function;
  /* The highest of one value is that value. */
  alone = function->children[0];
  function->n_children = 0;
  if (alone->kind != LAB_NODE_OPERATION)
    {
      alone->stood_alone = TRUE;
      alone->operator_id = function->operator_id;
    }
  lab_node_free (function);
  return alone;
}

static gboolean
has_plain_division (const LabNode *node)
{
  if (node->kind == LAB_NODE_OPERATION && node->operator_id == LAB_OPERATOR_DIVIDE)
    return TRUE;
  for (guint i = 0; i < node->n_children; i++)
    if (has_plain_division (node->children[i]))
      return TRUE;
  return FALSE;
}

/* Any other division has rounded down already, so ceil(d6/2/2) would not mean what it says. */
static LabNode *
parse_rounding (LabParser *parser, LabNode *rounding)
{
  g_autoptr (LabNode) call = parse_arguments (parser, rounding, 1, 1);
  LabNode *quotient = call->children[0];

  if (quotient->kind != LAB_NODE_OPERATION || quotient->operator_id != LAB_OPERATOR_DIVIDE
      || has_plain_division (quotient->children[0]) || has_plain_division (quotient->children[1]))
    lab_scanner_fail_at (&parser->scanner,
                         (LabSyntaxFault){ LAB_SYNTAX_NO_QUOTIENT, call->start, call->end });
  else
    {
      quotient->operator_id = call->operator_id;
      quotient->start = call->start;
      quotient->end = call->end;
    }
  call->n_children = 0;
  return quotient;
}

static gboolean
take_word (LabScanner *scanner, const char *word)
{
  return lab_scanner_measure_word (scanner) == strlen (word) && lab_scanner_take (scanner, word);
}

/* NULL if none of them comes next. */
static LabNode *
take_set_or_choice (LabParser *parser, guint start)
{
  static const char *const sets[] = {
    [LAB_ASK_MATCHES] = "matches", [LAB_ASK_STRAIGHT] = "straight", [LAB_ASK_KINDS] = "kinds"
  };

  for (LabAskKind ask = LAB_ASK_MATCHES; ask <= LAB_ASK_KINDS; ask++)
    if (take_word (&parser->scanner, sets[ask]))
      {
        LabNode *set = lab_node_new (LAB_NODE_SET, start);

        set->ask = ask;
        return parse_arguments (parser, set, 1, 1);
      }
  return take_word (&parser->scanner, "if")
             ? parse_arguments (parser, lab_node_new (LAB_NODE_CHOICE, start), 3, 3)
             : NULL;
}

/* A name, a list or a draw. NULL if none comes next. */
static LabNode *
take_pool (LabParser *parser, guint start)
{
  LabScanner *scanner = &parser->scanner;
  LabNode *node = lab_parser_take_name (parser);

  if (node == NULL && take_word (scanner, "draw"))
    {
      node = lab_node_new (LAB_NODE_LIST, start);
      expect (scanner, "(", LAB_SYNTAX_EXPECTED_OPENING);
      node->amount = lab_parser_parse_inner (parser);
      expect (scanner, ",", LAB_SYNTAX_EXPECTED_COMMA);
      expect (scanner, "{", LAB_SYNTAX_EXPECTED_LIST);
      lab_parser_parse_items (parser, node);
      lab_parser_close (parser, ")");
    }
  else if (node == NULL && lab_scanner_take (scanner, "{"))
    lab_parser_parse_items (parser, node = lab_node_new (LAB_NODE_LIST, start));
  if (node != NULL && node->kind != LAB_NODE_NUMBER)
    lab_parser_parse_keep_and_count (parser, node);
  return node;
}

static gboolean
take_die_letter (LabScanner *scanner)
{
  return lab_scanner_take (scanner, "d") || lab_scanner_take (scanner, "w")
         || lab_scanner_take (scanner, "k");
}

/* Takes the amount, which is a constant or was in brackets. */
static LabNode *
parse_term (LabParser *parser, LabNode *amount, guint start)
{
  LabNode *node = lab_node_new (LAB_NODE_TERM, start);

  if (amount->kind != LAB_NODE_NUMBER)
    node->amount = amount;
  else
    {
      if (amount->number < 0 || amount->number > LAB_TERM_MAX_COUNT)
        lab_scanner_fail_at (&parser->scanner,
                             (LabSyntaxFault){ amount->number < 0 ? LAB_SYNTAX_NEGATIVE_AMOUNT
                                                                  : LAB_SYNTAX_TOO_MANY_DICE,
                                               amount->start, amount->end });
      node->term.count = amount->number;
      lab_node_free (amount);
    }
  lab_parser_parse_dice (parser, node);
  return node;
}

static LabNode *
parse_number_or_term (LabParser *parser, guint start)
{
  LabScanner *scanner = &parser->scanner;
  LabNode *node = lab_node_new (LAB_NODE_NUMBER, start);
  guint length = lab_scanner_measure_word (scanner);
  gboolean has_number;

  node->number = 1;
  has_number = lab_scanner_take_number (scanner, &node->number);
  node->end = scanner->at;
  if ((length <= 1 || scanner->text[start + 1] == 'f') && take_die_letter (scanner))
    return parse_term (parser, node, start);
  if (length > 0)
    lab_scanner_fail_at (scanner,
                         (LabSyntaxFault){ LAB_SYNTAX_UNKNOWN_NAME, start, start + length });
  else if (!has_number)
    lab_scanner_fail_next (scanner, scanner->at == 0 && strchr ("/!", scanner->text[start]) != NULL
                                        ? LAB_SYNTAX_CHAT_COMMAND
                                        : LAB_SYNTAX_EXPECTED_OPERAND);
  return node;
}

static LabNode *
parse_operand (LabParser *parser)
{
  LabScanner *scanner = &parser->scanner;
  guint start = lab_scanner_find_next (scanner);
  LabNode *node = take_operator (scanner, LAB_RANK_FUNCTION, start);

  if (node != NULL)
    return parse_function (parser, node);
  if ((node = take_set_or_choice (parser, start)) != NULL
      || (node = take_pool (parser, start)) != NULL)
    return node;
  /* These come after the names, since one may be called "round". */
  if ((node = take_operator (scanner, LAB_RANK_ROUNDING, start)) != NULL)
    return parse_rounding (parser, node);
  if (!lab_scanner_take (scanner, "("))
    return parse_number_or_term (parser, start);

  node = lab_parser_parse_inner (parser);
  lab_parser_close (parser, ")");
  if (lab_parser_sees_modifier (parser))
    lab_scanner_fail_next (scanner, LAB_SYNTAX_KEEP_OF_SUM);
  return take_die_letter (scanner) ? parse_term (parser, node, start) : node;
}

static LabNode *
parse_prefixed (LabParser *parser)
{
  LabNode *prefix =
      take_operator (&parser->scanner, LAB_RANK_PREFIX, lab_scanner_find_next (&parser->scanner));
  LabNode *operand = parse_operand (parser);

  if (prefix == NULL)
    return operand;
  lab_node_add_child (prefix, operand);
  prefix->end = parser->scanner.at;
  return prefix;
}

static LabNode *
parse_rank (LabParser *parser, LabRank rank)
{
  guint start = lab_scanner_find_next (&parser->scanner);
  LabNode *operation;
  LabNode *node;

  if (rank == LAB_RANK_PREFIX)
    return parse_prefixed (parser);
  node = parse_rank (parser, rank + 1);
  while ((operation = take_operator (&parser->scanner, rank, start)) != NULL)
    {
      lab_node_add_child (operation, node);
      lab_node_add_child (operation, parse_rank (parser, rank + 1));
      operation->end = parser->scanner.at;
      node = operation;
      if (rank == LAB_RANK_COMPARISON)
        break;
    }
  return node;
}

LabNode *
lab_parser_parse_query (LabParser *parser)
{
  return parse_rank (parser, LAB_RANK_COMPARISON);
}

LabNode *
lab_parser_parse (const char *text, const gint64 *value, LabSyntaxFault *fault)
{
  LabParser parser = { .range_value = value };
  g_autoptr (LabNode) root = NULL;

  if (lab_scanner_init (&parser.scanner, text))
    {
      root = lab_parser_parse_block (&parser);
      if (lab_scanner_peek (&parser.scanner) != '\0')
        fail_at_rest (&parser.scanner, LAB_SYNTAX_EXPECTED_OPERATOR);
    }
  *fault = parser.scanner.fault;
  if (root != NULL && fault->code == LAB_SYNTAX_OK && lab_parser_get_range (root) == NULL)
    {
      lab_links_make (root);
      *fault = lab_bounds_check (root);
    }
  return fault->code == LAB_SYNTAX_OK ? g_steal_pointer (&root) : NULL;
}
