#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/odds/notation.h"

static char *
explain_code (LabSyntaxCode code)
{
  static const char *const messages[] = {
    [LAB_SYNTAX_EMPTY] = N_ ("Type a dice expression, such as 2d6+3."),
    [LAB_SYNTAX_BAD_ENCODING] = N_ ("The text is not valid UTF-8."),
    [LAB_SYNTAX_EXPECTED_OPERAND] =
        N_ ("A number, dice such as 2d6, or an opening bracket was expected."),
    [LAB_SYNTAX_EXPECTED_OPERATOR] =
        N_ ("A sign such as + or *, or the end of the expression, was expected."),
    /* xgettext:no-c-format */
    [LAB_SYNTAX_EXPECTED_SIDES] = N_ ("The die’s sides were expected, as in d6, d% or dF."),
    [LAB_SYNTAX_EXPECTED_NUMBER] = N_ ("A number was expected."),
    [LAB_SYNTAX_EXPECTED_COMPARISON] = N_ ("A comparison was expected, as in cs>=6."),
    [LAB_SYNTAX_EXPECTED_OPENING] = N_ ("An opening bracket was expected."),
    [LAB_SYNTAX_EXPECTED_CLOSING] = N_ ("A closing bracket was expected."),
    [LAB_SYNTAX_SECOND_COMPARISON] = N_ ("This comparison needs brackets of its own."),
    [LAB_SYNTAX_REPEATED_MODIFIER] = N_ ("These dice already have a rule of this kind."),
    [LAB_SYNTAX_AMBIGUOUS_BANG] = N_ ("!= is ambiguous. Write !>= to explode on some faces, or put "
                                      "a space after ! to test the total."),
    [LAB_SYNTAX_EXPLODE_WITH_KEEP] =
        N_ ("To keep or drop exploding dice, write !! instead of !, as in 4d6!!kh3."),
    [LAB_SYNTAX_ENDLESS_REROLL] = N_ ("Every face would be rerolled, so this would never end."),
    [LAB_SYNTAX_ENDLESS_EXPLOSION] = N_ ("Every face would explode, so this would never end."),
    [LAB_SYNTAX_ZERO_DIVISOR] = N_ ("This divisor can be 0."),
    [LAB_SYNTAX_UNCHECKED_DIVISOR] = N_ (
        "This divisor might be 0, and is too large to check. Use max(1, …) to keep it above 0."),
    [LAB_SYNTAX_OVERFLOW] = N_ ("This value could be too large for a signed 64-bit number."),
  };

  switch (code)
    {
    case LAB_SYNTAX_TOO_LONG:
      return g_strdup_printf (_ ("An expression can have at most %s characters."),
                              lab_format_integer (LAB_EXPRESSION_MAX_LENGTH).text);
    case LAB_SYNTAX_TOO_DEEP:
      return g_strdup_printf (_ ("Brackets can be at most %s levels deep."),
                              lab_format_integer (LAB_EXPRESSION_MAX_DEPTH).text);
    case LAB_SYNTAX_TOO_MANY_DICE:
      return g_strdup_printf (_ ("At most %s dice can be rolled in one term."),
                              lab_format_integer (LAB_TERM_MAX_COUNT).text);
    case LAB_SYNTAX_BAD_SIDES:
      return g_strdup_printf (_ ("A die must have from 1 to %s sides."),
                              lab_format_integer (LAB_TERM_MAX_SIDES).text);
    case LAB_SYNTAX_BAD_FACE:
      return g_strdup_printf (_ ("A face must be from %s to %s, and a range of faces must rise."),
                              lab_format_integer (-LAB_TERM_MAX_SIDES).text,
                              lab_format_integer (LAB_TERM_MAX_SIDES).text);
    default:
      return g_strdup (_ (messages[code]));
    }
}

char *
lab_notation_explain_fault (LabSyntaxFault fault)
{
  g_autofree char *message = explain_code (fault.code);

  if (fault.code == LAB_SYNTAX_EMPTY)
    return g_steal_pointer (&message);
  /* Translators: A place in a dice expression, then a sentence on what is wrong there. */
  return g_strdup_printf (_ ("At character %s: %s"), lab_format_integer (fault.start + 1).text,
                          message);
}
