#include <glib/gi18n.h>

#include "core/notation/habits.h"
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
    [LAB_SYNTAX_EXPECTED_COMMA] = N_ ("A comma and another value were expected."),
    [LAB_SYNTAX_EXPECTED_SEMICOLON] =
        N_ ("A semicolon was expected, and then an expression that uses the name."),
    [LAB_SYNTAX_EXPECTED_LIST] = N_ ("A list was expected, as in draw(5, {1..13:4})."),
    [LAB_SYNTAX_BAD_NAME] = N_ ("A name can have only letters."),
    [LAB_SYNTAX_RESERVED_NAME] = N_ ("This word is part of the notation. Choose another name."),
    [LAB_SYNTAX_REPEATED_NAME] = N_ ("This name is already in use."),
    [LAB_SYNTAX_UNKNOWN_NAME] = N_ ("This is no name that was defined before, as in a:=d20; a+5. "
                                    "For a named number of dice, write (n)d6."),
    [LAB_SYNTAX_FALLING_RANGE] = N_ ("A range must rise."),
    [LAB_SYNTAX_MISPLACED_RANGE] = N_ ("Only the first name can have a range."),
    [LAB_SYNTAX_LONG_DRAW] = N_ ("More items could be drawn than the list has."),
    [LAB_SYNTAX_NEGATIVE_AMOUNT] =
        N_ ("This number of dice can be negative. Use max(0, …) to prevent that."),
    [LAB_SYNTAX_UNCHECKED_AMOUNT] = N_ ("This number of dice might be negative, and is too large "
                                        "to check. Use max(0, …) to prevent that."),
    [LAB_SYNTAX_NOT_A_POOL] =
        N_ ("This is one number, and not a pool of dice. For mixed dice, write {d6,d6,d8}."),
    [LAB_SYNTAX_EXPLODE_WITH_SET] =
        N_ ("To look for sets among exploding dice, write !! instead of !."),
    [LAB_SYNTAX_REROLL_OF_ROLLED] =
        N_ ("Dice whose faces are expressions can be rerolled only once. Write ro."),
    [LAB_SYNTAX_KEEP_OF_SUM] =
        N_ ("Brackets give one number. To keep or count mixed dice, write {d6,d6,d8,d8}kh2."),
    [LAB_SYNTAX_SECOND_KEEP] = N_ ("These dice already have a rule of this kind. For a second one, "
                                   "name them: p:=3d20dl1; p dh1"),
    [LAB_SYNTAX_FAILURES] = N_ ("To take failures away, name the dice: p:=5d10; p cs>=8 - p cs=1"),
    [LAB_SYNTAX_CLAMPED_DICE] =
        N_ ("To give each die a least or a highest value, write 4d{max(d6,3)} or 4d{min(d6,3)}."),
    [LAB_SYNTAX_BARE_EXPLOSION] = N_ ("To name the faces that explode, add a comparison: 3d6!>=6"),
    [LAB_SYNTAX_CHAT_COMMAND] =
        N_ ("Leave the chat command out, and type only the dice, as in 1d20+5."),
    [LAB_SYNTAX_NO_QUOTIENT] = N_ ("Only one quotient can be rounded, as in ceil(d6/2)."),
    [LAB_SYNTAX_LABEL] = N_ ("Words are not read. Leave a label out, as in 1d20+5, and write a "
                             "rule in signs, as in 4d6kh3."),
  };
  static const struct
  {
    LabSyntaxCode code;
    const char *message;
    gint64 limits[2];
  } with_limits[] = {
    { LAB_SYNTAX_TOO_LONG,
      N_ ("An expression can have at most %s characters."),
      { LAB_EXPRESSION_MAX_LENGTH } },
    { LAB_SYNTAX_TOO_DEEP,
      N_ ("Brackets can be at most %s levels deep."),
      { LAB_EXPRESSION_MAX_DEPTH } },
    { LAB_SYNTAX_TOO_MANY_DICE,
      N_ ("At most %s dice can be rolled in one term."),
      { LAB_TERM_MAX_COUNT } },
    { LAB_SYNTAX_BAD_SIDES, N_ ("A die must have from 1 to %s sides."), { LAB_TERM_MAX_SIDES } },
    { LAB_SYNTAX_BAD_FACE,
      N_ ("A face must be from %s to %s."),
      { -LAB_TERM_MAX_FACE, LAB_TERM_MAX_FACE } },
    { LAB_SYNTAX_BAD_LIST, N_ ("A list must have from 1 to %s items."), { LAB_TERM_MAX_SIDES } },
    { LAB_SYNTAX_LONG_RANGE,
      N_ ("A range can have at most %s values."),
      { LAB_EXPRESSION_MAX_ROWS } },
    { LAB_SYNTAX_TOO_MUCH_ROLLING,
      N_ ("One roll of this could take more than %s dice."),
      { LAB_EXPRESSION_MAX_WORK } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (with_limits); i++)
    if (with_limits[i].code == code)
      return g_strdup_printf (_ (with_limits[i].message),
                              lab_format_integer (with_limits[i].limits[0]).text,
                              lab_format_integer (with_limits[i].limits[1]).text);
  return g_strdup (_ (messages[code]));
}

/* From 1, or 0 if it is none. */
static guint64
read_amount (const char *word)
{
  /* Translators: The words for 1 to 10 as they stand before "dice", in small letters. Keep the
   * commas. Several forms of one number go between its commas, with spaces. */
  g_auto (GStrv) numbers =
      g_strsplit (_ ("a one,two,three,four,five,six,seven,eight,nine,ten"), ",", -1);
  guint64 amount = 0;

  for (guint i = 0; numbers[i] != NULL; i++)
    {
      g_auto (GStrv) forms = g_strsplit (numbers[i], " ", -1);

      if (g_strv_contains ((const char *const *) forms, word))
        return i + 1;
    }
  g_ascii_string_to_unsigned (word, 10, 1, LAB_TERM_MAX_COUNT, &amount, NULL);
  return amount;
}

/* For words with no notation in them, such as "two dice" or "roll 3 dice". Else NULL. */
static char *
suggest_dice (const char *text)
{
  g_autofree char *folded = g_strstrip (g_utf8_strdown (text, -1));
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  /* Translators: The words for a die and for dice, in small letters, with spaces between. */
  g_auto (GStrv) nouns = g_strsplit (_ ("die dice"), " ", -1);
  guint n_words = g_strv_length (words);
  guint64 amount = 0;

  if (!g_regex_match_simple ("^(?=.*[\\pL\\pM]{3})((\\d+|[\\pL\\pM]+)(\\s+|$))+$", folded, 0, 0))
    return NULL;
  /* Any other number may be that of the sides, or of something else. */
  if (n_words == 1 || g_strv_contains ((const char *const *) nouns, words[n_words - 1]))
    amount = read_amount (words[MAX (n_words, 2) - 2]);
  /* Translators: %s is a number of dice. Keep "d6" right after it. */
  return g_strdup_printf (_ ("Write how many dice, a d, and their sides. Try %sd6."),
                          lab_format_plain (amount > 0 ? amount : 2).text);
}

char *
lab_notation_explain_fault (const char *text, LabSyntaxFault fault)
{
  /* Who defines no name has written a word, as in "roll 2d6". */
  gboolean is_word = fault.code == LAB_SYNTAX_UNKNOWN_NAME
                     && g_regex_match_simple ("^\\s*\\pL{2,} +\\w[^:]*$", text, 0, 0);
  g_autofree char *message = explain_code (is_word ? LAB_SYNTAX_LABEL : fault.code);
  char *suggestion = fault.code != LAB_SYNTAX_BAD_ENCODING && fault.code != LAB_SYNTAX_TOO_LONG
                             && fault.code != LAB_SYNTAX_EXPECTED_OPENING
                         ? suggest_dice (text)
                         : NULL;

  if (suggestion != NULL)
    return suggestion;
  if (fault.code == LAB_SYNTAX_EMPTY)
    return g_steal_pointer (&message);
  /* Translators: A place in a dice expression, then a sentence on what is wrong there. */
  return g_strdup_printf (_ ("At character %s: %s"), lab_format_integer (fault.start + 1).text,
                          message);
}

char *
lab_notation_dup_note (const LabExpression *expression)
{
  /* Translators: In these notes, %s is a dice expression. */
  static const char *const notes[] = {
    [LAB_HABIT_LONE_EXTREME] =
        N_ ("This takes the sum of the dice. For the highest or the lowest die, write %s"),
    [LAB_HABIT_ROLLED_AMOUNT] = N_ ("This drops every die. For a rolled number of dice, write %s"),
    [LAB_HABIT_COUNT] = N_ ("This tests the sum. To count the dice that pass, write %s"),
    [LAB_HABIT_REPEAT] = N_ ("This multiplies one roll. To add separate rolls, write %s"),
    [LAB_HABIT_ROLL_AND_KEEP] =
        N_ ("Here k stands for a die. To roll ten-sided dice and keep the best, write %s"),
    [LAB_HABIT_DIGITS] =
        N_ ("This is one die with 66 sides. For two dice read as digits, write %s"),
    [LAB_HABIT_SAME_ROLL] = N_ ("These are separate rolls. To ask twice about one roll, write %s"),
    [LAB_HABIT_EXPLODING_TOTAL] = N_ ("No face explodes here. To test the total, write %s"),
    [LAB_HABIT_ALL_KEPT] = N_ ("In %s every die is kept."),
  };
  LabNote note = lab_habits_find (lab_expression_get_checked (expression),
                                  lab_expression_get_text (expression));
  g_autofree char *form =
      note.form != NULL ? note.form : lab_notation_dup_text (expression, note.node);
  g_autofree char *isolated = lab_format_isolate (form);

  return note.habit != LAB_HABIT_NONE ? g_strdup_printf (_ (notes[note.habit]), isolated) : NULL;
}
