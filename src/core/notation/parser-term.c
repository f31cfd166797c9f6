#include <string.h>

#include "core/notation/parser-private.h"

static gboolean
parse_face (LabScanner *scanner, int *face)
{
  guint start = lab_scanner_find_next (scanner);
  int sign = lab_scanner_take (scanner, "-") ? -1 : 1;
  gint64 size;

  if (!lab_scanner_take_number (scanner, &size))
    return lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_NUMBER);
  *face = sign * (int) MIN (size, LAB_TERM_MAX_SIDES);
  return size <= LAB_TERM_MAX_SIDES || lab_scanner_fail (scanner, LAB_SYNTAX_BAD_FACE, start);
}

/* One item of a list: a face or a range, and how many copies. */
static gboolean
parse_faces (LabScanner *scanner, LabFaces *faces, gint64 *copies)
{
  guint start = lab_scanner_find_next (scanner);

  *copies = 1;
  if (!parse_face (scanner, &faces->first))
    return FALSE;
  faces->last = faces->first;
  if (lab_scanner_take (scanner, "..") && !parse_face (scanner, &faces->last))
    return FALSE;
  if (faces->last < faces->first)
    return lab_scanner_fail (scanner, LAB_SYNTAX_BAD_FACE, start);
  return !lab_scanner_take (scanner, ":") || lab_scanner_take_number (scanner, copies)
         || lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_NUMBER);
}

static gboolean
parse_list (LabScanner *scanner, LabFaceList *list, guint start)
{
  g_autofree guint *room = g_new0 (guint, 2 * LAB_TERM_MAX_SIDES + 1);
  guint *weights = room + LAB_TERM_MAX_SIDES;
  LabFaces span = { G_MAXINT, G_MININT };
  gint64 sides = 0;

  do
    {
      LabFaces faces = { 0 };
      gint64 copies;

      if (!parse_faces (scanner, &faces, &copies))
        return FALSE;
      sides += MIN (copies, LAB_TERM_MAX_SIDES + 1) * lab_faces_count (faces);
      if (sides > LAB_TERM_MAX_SIDES)
        return lab_scanner_fail (scanner, LAB_SYNTAX_BAD_SIDES, start);
      for (int face = faces.first; face <= faces.last && copies > 0; face++)
        {
          weights[face] += copies;
          span = (LabFaces){ MIN (span.first, face), MAX (span.last, face) };
        }
    }
  while (lab_scanner_take (scanner, ","));

  if (!lab_scanner_take (scanner, "}"))
    return lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_CLOSING);
  if (sides == 0)
    return lab_scanner_fail (scanner, LAB_SYNTAX_BAD_SIDES, start);
  *list = lab_face_list_make (span, weights + span.first);
  return TRUE;
}

static gboolean
parse_sides (LabScanner *scanner, LabTerm *term)
{
  guint start = lab_scanner_find_next (scanner);
  gint64 sides = 100;

  if (lab_scanner_take (scanner, "{"))
    return parse_list (scanner, &term->faces, start);
  if (lab_scanner_take (scanner, "f"))
    {
      term->faces.span = (LabFaces){ -1, 1 };
      return TRUE;
    }
  if (!lab_scanner_take (scanner, "%") && !lab_scanner_take_number (scanner, &sides))
    return lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_SIDES);
  if (sides < 1 || sides > LAB_TERM_MAX_SIDES)
    return lab_scanner_fail (scanner, LAB_SYNTAX_BAD_SIDES, start);

  term->faces.span = (LabFaces){ 1, (int) sides };
  return TRUE;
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

static gboolean
parse_success (LabScanner *scanner, LabTerm *term)
{
  LabCompare compare = lab_scanner_take_compare (scanner);

  if (compare == LAB_COMPARE_NEVER)
    return lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_COMPARISON);
  return parse_condition (scanner, compare, &term->success);
}

/* Returns FALSE when there are no more, or on a fault. */
static gboolean
parse_modifier (LabScanner *scanner, LabTerm *term)
{
  guint start = lab_scanner_find_next (scanner);
  LabKeep keep = take_keep (scanner);
  gboolean is_repeated;

  if (keep != LAB_KEEP_ALL)
    {
      is_repeated = term->keep != LAB_KEEP_ALL;
      term->keep = keep;
      term->keep_count = 1;
      lab_scanner_take_number (scanner, &term->keep_count);
    }
  else if (lab_scanner_peek (scanner) == 'r')
    {
      is_repeated = term->reroll.compare != LAB_COMPARE_NEVER;
      parse_reroll (scanner, term);
    }
  else if (lab_scanner_peek (scanner) == '!')
    {
      is_repeated = term->explode.compare != LAB_COMPARE_NEVER;
      parse_explode (scanner, term);
    }
  else if (lab_scanner_take (scanner, "cs"))
    {
      is_repeated = term->success.compare != LAB_COMPARE_NEVER;
      parse_success (scanner, term);
    }
  else
    return FALSE;

  if (is_repeated)
    lab_scanner_fail (scanner, LAB_SYNTAX_REPEATED_MODIFIER, start);
  return scanner->fault.code == LAB_SYNTAX_OK;
}

gboolean
lab_parser_parse_term (LabScanner *scanner, LabTerm *term, guint start)
{
  guint weight;

  if (!parse_sides (scanner, term))
    return FALSE;
  while (parse_modifier (scanner, term))
    continue;

  weight = lab_term_weigh_faces (term, term->faces.span);
  if (weight == 0)
    lab_scanner_fail (scanner, LAB_SYNTAX_ENDLESS_REROLL, start);
  if (weight == lab_term_weigh_faces (term, lab_faces_select (term->faces.span, term->explode)))
    lab_scanner_fail (scanner, LAB_SYNTAX_ENDLESS_EXPLOSION, start);
  if (term->explode.compare != LAB_COMPARE_NEVER && !term->compounds && term->keep != LAB_KEEP_ALL)
    lab_scanner_fail (scanner, LAB_SYNTAX_EXPLODE_WITH_KEEP, start);
  return scanner->fault.code == LAB_SYNTAX_OK;
}
