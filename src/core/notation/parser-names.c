/* Names, and lists in braces. */

#include <string.h>

#include "core/notation/parser-private.h"

static gboolean
is_reserved (const LabScanner *scanner, guint length)
{
  static const char *const words[] = { "d",    "w",       "k",        "*",     "x",   "df",
                                       "wf",   "kf",      "max",      "min",   "abs", "if",
                                       "draw", "matches", "straight", "kinds", NULL };
  g_autofree char *word = g_strndup (scanner->text + lab_scanner_find_next (scanner), length);

  return g_strv_contains (words, word);
}

static const LabScope *
find_name (const LabParser *parser, guint length)
{
  const gunichar *letters = parser->scanner.letters;

  for (const LabScope *scope = parser->scope; scope != NULL; scope = scope->outer)
    if (scope->block->mark - scope->block->start == length
        && memcmp (letters + scope->block->start,
                   letters + lab_scanner_find_next (&parser->scanner), length * sizeof *letters)
               == 0)
      return scope;
  return NULL;
}

LabNode *
lab_parser_take_name (LabParser *parser)
{
  static const char *const modifiers[] = { "kh", "kl", "dh", "dl", "cs", NULL };
  LabScanner *scanner = &parser->scanner;
  guint start = lab_scanner_find_next (scanner);
  guint length = lab_scanner_measure_word (scanner);
  g_autofree char *ending = g_strndup (scanner->text + start + MAX (length, 2) - 2, 2);
  const LabScope *scope = find_name (parser, length);
  LabNode *node;

  /* The space before a keep or a count may be left out. */
  if (scope == NULL && length > 2 && g_strv_contains (modifiers, ending))
    scope = find_name (parser, length -= 2);
  if (scope == NULL || scanner->fault.code != LAB_SYNTAX_OK)
    return NULL;
  node = lab_node_new (scope->value != NULL ? LAB_NODE_NUMBER : LAB_NODE_NAME, start);
  node->number = scope->value != NULL ? *scope->value : 0;
  node->block = scope->value != NULL ? NULL : scope->block;
  node->mark = node->end = scanner->at = start + length;
  return node;
}

static gboolean
take_integer (LabScanner *scanner, gint64 *number)
{
  gboolean is_negative = lab_scanner_take (scanner, "-");

  if (!lab_scanner_take_number (scanner, number))
    return FALSE;
  *number = is_negative ? -*number : *number;
  return TRUE;
}

/* NULL if no range comes next. */
static LabNode *
take_range (LabScanner *scanner)
{
  guint before = scanner->at;
  g_autoptr (LabNode) range = lab_node_new (LAB_NODE_RANGE, lab_scanner_find_next (scanner));

  if (!take_integer (scanner, &range->number) || !lab_scanner_take (scanner, ".."))
    {
      scanner->at = before;
      return NULL;
    }
  range->last = range->number;
  if (!take_integer (scanner, &range->last))
    lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_NUMBER);
  if (range->last < range->number)
    lab_scanner_fail (scanner, LAB_SYNTAX_FALLING_RANGE, range->start);
  range->end = scanner->at;
  return g_steal_pointer (&range);
}

/* Starts the block of a name that is being defined. NULL if there is none. */
static LabNode *
take_definition (LabParser *parser)
{
  LabScanner *scanner = &parser->scanner;
  guint start = lab_scanner_find_next (scanner);
  guint length = lab_scanner_measure_word (scanner);
  guint end = start;
  LabSyntaxCode code;
  LabNode *block;

  while (scanner->letters[end] != 0 || g_ascii_isdigit (scanner->text[end])
         || scanner->text[end] == '_')
    end++;
  if (end == start || scanner->fault.code != LAB_SYNTAX_OK
      || !g_str_has_prefix (scanner->text + end + strspn (scanner->text + end, " "), ":="))
    return NULL;
  code = end != start + length                ? LAB_SYNTAX_BAD_NAME
         : is_reserved (scanner, length)      ? LAB_SYNTAX_RESERVED_NAME
         : find_name (parser, length) != NULL ? LAB_SYNTAX_REPEATED_NAME
                                              : LAB_SYNTAX_OK;
  block = lab_node_new (LAB_NODE_BLOCK, start);
  block->slot = parser->n_blocks++;
  block->mark = scanner->at = end;
  if (code != LAB_SYNTAX_OK)
    lab_scanner_fail (scanner, code, start);
  lab_scanner_take (scanner, ":=");
  return block;
}

LabNode *
lab_parser_parse_block (LabParser *parser)
{
  LabScanner *scanner = &parser->scanner;
  LabNode *block = take_definition (parser);
  LabScope scope = { block, NULL, parser->scope };
  LabNode *range;
  LabNode *body;

  if (block == NULL)
    return lab_parser_parse_query (parser);
  range = take_range (scanner);
  if (range != NULL && (parser->depth > 0 || parser->scope != NULL))
    lab_scanner_fail (scanner, LAB_SYNTAX_MISPLACED_RANGE, range->start);
  if (range != NULL && (guint64) range->last - (guint64) range->number >= LAB_EXPRESSION_MAX_ROWS)
    lab_scanner_fail (scanner, LAB_SYNTAX_LONG_RANGE, range->start);
  lab_node_add_child (block, range != NULL ? range : lab_parser_parse_query (parser));
  if (!lab_scanner_take (scanner, ";"))
    lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_SEMICOLON);

  scope.value = range != NULL ? parser->range_value : NULL;
  parser->scope = &scope;
  body = lab_parser_parse_block (parser);
  parser->scope = scope.outer;
  if (scope.value != NULL)
    {
      lab_node_free (block);
      return body;
    }
  lab_node_add_child (block, body);
  block->end = scanner->at;
  return block;
}

/* A constant is a range of one. */
static LabNode *
parse_item (LabParser *parser)
{
  LabNode *item = take_range (&parser->scanner);
  const LabNode *size;

  if (item != NULL)
    return item;
  item = lab_parser_parse_inner (parser);
  size = item->kind == LAB_NODE_OPERATION && item->operator_id == LAB_OPERATOR_NEGATE
             ? item->children[0]
             : item;
  if (size->kind == LAB_NODE_NUMBER)
    {
      g_autoptr (LabNode) constant = item;

      item = lab_node_new (LAB_NODE_RANGE, constant->start);
      item->end = constant->end;
      item->number = item->last = size == constant ? size->number : -size->number;
    }
  return item;
}

void
lab_parser_parse_items (LabParser *parser, LabNode *list)
{
  LabScanner *scanner = &parser->scanner;
  guint start = scanner->at - 1;
  double total = 0;

  do
    {
      g_autoptr (LabNode) item = parse_item (parser);
      gint64 copies = 1;

      if (lab_scanner_take (scanner, ":") && !lab_scanner_take_number (scanner, &copies))
        lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_NUMBER);
      total += (double) copies
               * (item->kind == LAB_NODE_RANGE
                      ? (double) ((guint64) item->last - (guint64) item->number) + 1
                      : 1);
      item->copies = MIN (copies, LAB_TERM_MAX_SIDES);
      if (copies > 0)
        lab_node_add_child (list, g_steal_pointer (&item));
    }
  while (lab_scanner_take (scanner, ","));
  lab_parser_close (parser, "}");
  if (total < 1 || total > LAB_TERM_MAX_SIDES)
    lab_scanner_fail (
        scanner, list->kind == LAB_NODE_TERM ? LAB_SYNTAX_BAD_SIDES : LAB_SYNTAX_BAD_LIST, start);
}
