#include <string.h>

#include "core/notation/parser-private.h"

/* Small constant faces become a table, which rolls and odds are quicker with. */
static void
make_face_list (LabNode *node)
{
  LabFaces span = { G_MAXINT, G_MININT };
  g_autofree guint *weights = NULL;

  for (guint i = 0; i < node->n_children; i++)
    {
      const LabNode *item = node->children[i];

      if (item->kind != LAB_NODE_RANGE || item->number < -LAB_TERM_MAX_SIDES
          || item->last > LAB_TERM_MAX_SIDES)
        return;
      span = (LabFaces){ MIN (span.first, (int) item->number), MAX (span.last, (int) item->last) };
    }
  weights = g_new0 (guint, lab_faces_count (span) + 1);
  while (node->n_children > 0)
    {
      g_autoptr (LabNode) item = node->children[--node->n_children];

      for (gint64 face = item->number; face <= item->last; face++)
        weights[face - span.first] += item->copies;
    }
  node->term.faces = lab_face_list_make (span, weights);
}

static void
parse_sides (LabParser *parser, LabNode *node)
{
  LabScanner *scanner = &parser->scanner;
  guint start = lab_scanner_find_next (scanner);
  gint64 sides = 100;

  if (lab_scanner_take (scanner, "{"))
    {
      lab_parser_parse_items (parser, node);
      if (scanner->fault.code == LAB_SYNTAX_OK)
        make_face_list (node);
    }
  else if (lab_scanner_take (scanner, "f"))
    node->term.faces.span = (LabFaces){ -1, 1 };
  else if (!lab_scanner_take (scanner, "%") && !lab_scanner_take_number (scanner, &sides))
    lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_SIDES);
  else if (sides < 1 || sides > LAB_TERM_MAX_SIDES)
    lab_scanner_fail (scanner, LAB_SYNTAX_BAD_SIDES, start);
  else
    node->term.faces.span = (LabFaces){ 1, (int) sides };
}

static gboolean
parse_condition (LabScanner *scanner, LabCompare compare, LabCondition *condition)
{
  condition->compare = compare;
  return lab_scanner_take_number (scanner, &condition->number)
         || lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_NUMBER);
}

static gboolean
parse_reroll (LabScanner *scanner, LabTerm *term)
{
  LabCompare compare;

  term->rerolls_once = lab_scanner_take (scanner, "ro");
  if (!term->rerolls_once && !lab_scanner_take (scanner, "rr"))
    lab_scanner_take (scanner, "r");
  compare = lab_scanner_take_compare (scanner);
  return parse_condition (scanner, compare != LAB_COMPARE_NEVER ? compare : LAB_COMPARE_EQUAL,
                          &term->reroll);
}

static gboolean
parse_explode (LabScanner *scanner, LabTerm *term)
{
  guint start = lab_scanner_find_next (scanner);
  LabCompare compare = LAB_COMPARE_NEVER;

  term->compounds = lab_scanner_take (scanner, "!!");
  if (!term->compounds)
    lab_scanner_take (scanner, "!");

  /* After a space, a comparison tests the total. */
  if (lab_scanner_find_next (scanner) == scanner->at)
    compare = lab_scanner_take_compare (scanner);
  if (compare == LAB_COMPARE_EQUAL)
    return lab_scanner_fail (scanner, LAB_SYNTAX_AMBIGUOUS_BANG, start);
  if (compare != LAB_COMPARE_NEVER)
    return parse_condition (scanner, compare, &term->explode);

  term->explodes_on_top = TRUE;
  term->explode = (LabCondition){ LAB_COMPARE_EQUAL, term->faces.span.last };
  return TRUE;
}

static LabKeep
take_keep (LabScanner *scanner)
{
  static const char *const tokens[] = { [LAB_KEEP_HIGHEST] = "kh",
                                        [LAB_KEEP_LOWEST] = "kl",
                                        [LAB_DROP_HIGHEST] = "dh",
                                        [LAB_DROP_LOWEST] = "dl" };

  for (LabKeep keep = LAB_KEEP_HIGHEST; keep <= LAB_DROP_LOWEST; keep++)
    if (lab_scanner_take (scanner, tokens[keep]))
      return keep;

  /* After a space, a bare letter is more likely a second die that lacks its sign. */
  if (lab_scanner_find_next (scanner) != scanner->at)
    return LAB_KEEP_ALL;
  if (lab_scanner_take (scanner, "k"))
    return LAB_KEEP_HIGHEST;
  return lab_scanner_take (scanner, "d") ? LAB_DROP_LOWEST : LAB_KEEP_ALL;
}

static void
parse_success (LabParser *parser, LabNode *node)
{
  LabScanner *scanner = &parser->scanner;
  g_autoptr (LabNode) target = NULL;

  node->term.success.compare = lab_scanner_take_compare (scanner);
  if (node->term.success.compare == LAB_COMPARE_NEVER)
    lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_COMPARISON);
  else if (lab_scanner_take (scanner, "("))
    {
      target = lab_parser_parse_inner (parser);
      lab_parser_close (parser, ")");
    }
  else if ((target = lab_parser_take_name (parser)) == NULL
           && !lab_scanner_take_number (scanner, &node->term.success.number))
    lab_scanner_fail_next (scanner, lab_scanner_measure_word (scanner) > 1
                                        ? LAB_SYNTAX_UNKNOWN_NAME
                                        : LAB_SYNTAX_EXPECTED_NUMBER);

  if (target != NULL && target->kind == LAB_NODE_NUMBER)
    node->term.success.number = target->number;
  else if (node->target == NULL)
    node->target = g_steal_pointer (&target);
}

/* Returns FALSE when there are no more, or on a fault. */
static gboolean
parse_modifier (LabParser *parser, LabNode *node)
{
  LabScanner *scanner = &parser->scanner;
  LabTerm *term = &node->term;
  guint start = lab_scanner_find_next (scanner);
  LabKeep keep = take_keep (scanner);
  gboolean is_repeated;

  if (keep != LAB_KEEP_ALL)
    {
      is_repeated = term->keep != LAB_KEEP_ALL;
      node->mark = node->kind == LAB_NODE_NAME ? node->mark : start;
      term->keep = keep;
      term->keep_count = 1;
      lab_scanner_take_number (scanner, &term->keep_count);
    }
  else if (node->kind == LAB_NODE_TERM && lab_scanner_peek (scanner) == 'r')
    {
      is_repeated = term->reroll.compare != LAB_COMPARE_NEVER;
      parse_reroll (scanner, term);
    }
  else if (node->kind == LAB_NODE_TERM && lab_scanner_peek (scanner) == '!')
    {
      is_repeated = term->explode.compare != LAB_COMPARE_NEVER;
      parse_explode (scanner, term);
    }
  else if (lab_scanner_take (scanner, "cs"))
    {
      is_repeated = term->success.compare != LAB_COMPARE_NEVER;
      parse_success (parser, node);
    }
  else
    return FALSE;
  if (is_repeated)
    lab_scanner_fail (scanner,
                      keep != LAB_KEEP_ALL ? LAB_SYNTAX_SECOND_KEEP : LAB_SYNTAX_REPEATED_MODIFIER,
                      start);
  return scanner->fault.code == LAB_SYNTAX_OK;
}

gboolean
lab_parser_sees_modifier (LabParser *parser)
{
  guint next = lab_scanner_find_next (&parser->scanner);
  const char *rest = parser->scanner.text + next;

  return parser->scanner.letters[next] == 'k' || g_str_has_prefix (rest, "dh")
         || g_str_has_prefix (rest, "dl") || g_str_has_prefix (rest, "cs");
}

void
lab_parser_parse_keep_and_count (LabParser *parser, LabNode *node)
{
  while (parse_modifier (parser, node))
    continue;
  node->end = parser->scanner.at;
}

void
lab_parser_parse_dice (LabParser *parser, LabNode *node)
{
  LabScanner *scanner = &parser->scanner;
  const LabTerm *term = &node->term;

  parse_sides (parser, node);
  lab_parser_parse_keep_and_count (parser, node);
  if (scanner->fault.code != LAB_SYNTAX_OK)
    return;
  if (node->n_children > 0)
    { /* Which of them can come is not known yet, and so neither is whether this would end. */
      if (term->reroll.compare != LAB_COMPARE_NEVER && !term->rerolls_once)
        lab_scanner_fail (scanner, LAB_SYNTAX_REROLL_OF_ROLLED, node->start);
    }
  else if (lab_term_weigh_faces (term, term->faces.span) == 0)
    lab_scanner_fail (scanner, LAB_SYNTAX_ENDLESS_REROLL, node->start);
  else if (lab_term_weigh_faces (term, term->faces.span)
           == lab_term_weigh_faces (term, lab_faces_select (term->faces.span, term->explode)))
    lab_scanner_fail (scanner, LAB_SYNTAX_ENDLESS_EXPLOSION, node->start);
  if (term->explode.compare != LAB_COMPARE_NEVER && !term->compounds && term->keep != LAB_KEEP_ALL)
    lab_scanner_fail (scanner, LAB_SYNTAX_EXPLODE_WITH_KEEP, node->start);
}
