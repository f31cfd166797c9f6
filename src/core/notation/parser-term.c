#include <string.h>

#include "core/notation/parser.h"

static gboolean
parse_sides (LabScanner *scanner, LabDice *dice)
{
  guint start = lab_scanner_find_next (scanner);
  gint64 sides = 100;

  if (lab_scanner_take (scanner, "f"))
    {
      dice->faces = (LabFaces){ -1, 1 };
      return TRUE;
    }
  if (!lab_scanner_take (scanner, "%") && !lab_scanner_take_number (scanner, &sides))
    return lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_SIDES);
  if (sides < 1 || sides > LAB_DICE_MAX_SIDES)
    return lab_scanner_fail (scanner, LAB_SYNTAX_BAD_SIDES, start);

  dice->faces = (LabFaces){ 1, (int) sides };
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
parse_reroll (LabScanner *scanner, LabDice *dice)
{
  LabCompare compare;

  dice->rerolls_once = lab_scanner_take (scanner, "ro");
  if (!dice->rerolls_once && !lab_scanner_take (scanner, "rr"))
    lab_scanner_take (scanner, "r");
  compare = lab_scanner_take_compare (scanner);
  return parse_condition (scanner, compare != LAB_COMPARE_NEVER ? compare : LAB_COMPARE_EQUAL,
                          &dice->reroll);
}

static gboolean
parse_explode (LabScanner *scanner, LabDice *dice)
{
  guint start = lab_scanner_find_next (scanner);
  LabCompare compare = LAB_COMPARE_NEVER;

  dice->compounds = lab_scanner_take (scanner, "!!");
  if (!dice->compounds)
    lab_scanner_take (scanner, "!");

  /* After a space, a comparison tests the total. */
  if (lab_scanner_find_next (scanner) == scanner->at)
    compare = lab_scanner_take_compare (scanner);
  if (compare == LAB_COMPARE_EQUAL)
    return lab_scanner_fail (scanner, LAB_SYNTAX_AMBIGUOUS_BANG, start);
  if (compare != LAB_COMPARE_NEVER)
    return parse_condition (scanner, compare, &dice->explode);

  dice->explode = (LabCondition){ LAB_COMPARE_EQUAL, dice->faces.last };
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
parse_success (LabScanner *scanner, LabDice *dice)
{
  LabCompare compare = lab_scanner_take_compare (scanner);

  if (compare == LAB_COMPARE_NEVER)
    return lab_scanner_fail_next (scanner, LAB_SYNTAX_EXPECTED_COMPARISON);
  return parse_condition (scanner, compare, &dice->success);
}

/* Returns FALSE when there are no more, or on a fault. */
static gboolean
parse_modifier (LabScanner *scanner, LabDice *dice)
{
  guint start = lab_scanner_find_next (scanner);
  LabKeep keep = take_keep (scanner);
  gboolean is_repeated;

  if (keep != LAB_KEEP_ALL)
    {
      is_repeated = dice->keep != LAB_KEEP_ALL;
      dice->keep = keep;
      dice->keep_count = 1;
      lab_scanner_take_number (scanner, &dice->keep_count);
    }
  else if (lab_scanner_peek (scanner) == 'r')
    {
      is_repeated = dice->reroll.compare != LAB_COMPARE_NEVER;
      parse_reroll (scanner, dice);
    }
  else if (lab_scanner_peek (scanner) == '!')
    {
      is_repeated = dice->explode.compare != LAB_COMPARE_NEVER;
      parse_explode (scanner, dice);
    }
  else if (lab_scanner_take (scanner, "cs"))
    {
      is_repeated = dice->success.compare != LAB_COMPARE_NEVER;
      parse_success (scanner, dice);
    }
  else
    return FALSE;

  if (is_repeated)
    lab_scanner_fail (scanner, LAB_SYNTAX_REPEATED_MODIFIER, start);
  return scanner->fault.code == LAB_SYNTAX_OK;
}

gboolean
lab_parser_parse_dice (LabScanner *scanner, LabDice *dice, guint start)
{
  guint weight;

  if (!parse_sides (scanner, dice))
    return FALSE;
  while (parse_modifier (scanner, dice))
    continue;

  weight = lab_dice_weigh_faces (dice, dice->faces);
  if (weight == 0)
    lab_scanner_fail (scanner, LAB_SYNTAX_ENDLESS_REROLL, start);
  if (weight == lab_dice_weigh_faces (dice, lab_faces_select (dice->faces, dice->explode)))
    lab_scanner_fail (scanner, LAB_SYNTAX_ENDLESS_EXPLOSION, start);
  if (dice->explode.compare != LAB_COMPARE_NEVER && !dice->compounds && dice->keep != LAB_KEEP_ALL)
    lab_scanner_fail (scanner, LAB_SYNTAX_EXPLODE_WITH_KEEP, start);
  return scanner->fault.code == LAB_SYNTAX_OK;
}
