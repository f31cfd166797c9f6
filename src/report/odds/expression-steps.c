/* A reading is a list of steps, as in a recipe. Each step is a whole clause for the translator. */

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/odds/notation.h"

static void read_node (GString *steps, const LabNode *node);

static void add_step (GString *steps, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_step (GString *steps, const char *format, ...)
{
  va_list arguments;

  if (steps->len > 0)
    /* Translators: Stands between steps, as in "Roll 2 dice, add 3". Each step is a command in
     * lower case; the first letter of the first is made a capital. */
    g_string_append (steps, C_ ("step separator", ", "));
  va_start (arguments, format);
  g_string_append_vprintf (steps, format, arguments);
  va_end (arguments);
}

static void
read_count (GString *steps, const LabDice *dice)
{
  LabFigure count = lab_format_integer (dice->count);

  if (dice->faces.first < 0)
    {
      /* Translators: Fudge dice, named after a role-playing game, show -1, 0 or +1. */
      add_step (steps,
                ngettext ("roll %s Fudge die (−1, 0 or 1)", "roll %s Fudge dice (−1, 0 or 1)",
                          dice->count),
                count.text);
      return;
    }

  switch (dice->faces.last)
    {
    case 4:
      add_step (steps, ngettext ("roll %s four-sided die", "roll %s four-sided dice", dice->count),
                count.text);
      break;
    case 6:
      add_step (steps, ngettext ("roll %s six-sided die", "roll %s six-sided dice", dice->count),
                count.text);
      break;
    case 8:
      add_step (steps,
                ngettext ("roll %s eight-sided die", "roll %s eight-sided dice", dice->count),
                count.text);
      break;
    case 10:
      add_step (steps, ngettext ("roll %s ten-sided die", "roll %s ten-sided dice", dice->count),
                count.text);
      break;
    case 12:
      add_step (steps,
                ngettext ("roll %s twelve-sided die", "roll %s twelve-sided dice", dice->count),
                count.text);
      break;
    case 20:
      add_step (steps,
                ngettext ("roll %s twenty-sided die", "roll %s twenty-sided dice", dice->count),
                count.text);
      break;
    default:
      /* Translators: How many dice, then their highest face. */
      add_step (
          steps,
          ngettext ("roll %s die numbered 1 to %s", "roll %s dice numbered 1 to %s", dice->count),
          count.text, lab_format_integer (dice->faces.last).text);
    }
}

static char *
name_faces (LabFaces faces)
{
  LabFigure first = lab_format_integer (faces.first);
  LabFigure last = lab_format_integer (faces.last);

  if (faces.first == faces.last)
    return g_strdup (first.text);
  /* Translators: Faces of a die, as in "reroll on 1 or 2" and "reroll on 1 to 3". */
  return g_strdup_printf (lab_faces_count (faces) == 2 ? C_ ("faces", "%s or %s")
                                                       : C_ ("faces", "%s to %s"),
                          first.text, last.text);
}

static void
read_reroll (GString *steps, const LabDice *dice)
{
  LabFaces faces = lab_faces_select (dice->faces, dice->reroll);
  g_autofree char *named = name_faces (faces);

  if (lab_faces_count (faces) == 0)
    add_step (steps, "%s", _ ("reroll nothing, since no face matches"));
  else if (dice->rerolls_once)
    /* Translators: %s is one or more faces, such as "1 or 2". */
    add_step (steps, _ ("reroll once on %s"), named);
  else
    /* Translators: %s is one or more faces, such as "1 or 2". */
    add_step (steps, _ ("keep rerolling on %s"), named);
}

static void
read_explode (GString *steps, const LabDice *dice)
{
  g_autofree char *named = name_faces (lab_faces_select (dice->faces, dice->explode));
  LabFigure most = lab_format_integer (LAB_DICE_MAX_EXPLOSIONS);

  if (!lab_dice_can_explode (dice))
    add_step (steps, "%s", _ ("explode nothing, since no face matches"));
  else if (dice->compounds)
    /* Translators: One or more faces, such as "9 or 10", and then the number 20. */
    add_step (steps, _ ("on %s roll again and add it to that die (at most %s times a die)"), named,
              most.text);
  else
    /* Translators: One or more faces, such as "9 or 10", and then the number 20. */
    add_step (steps, _ ("on %s roll an extra die (at most %s times a die)"), named, most.text);
}

static void
read_keep (GString *steps, const LabDice *dice)
{
  LabFigure count = lab_format_integer (dice->keep_count);
  gulong n = lab_plural (dice->keep_count);

  if (dice->keep == LAB_KEEP_HIGHEST)
    /* Translators: %s is a number of dice. */
    add_step (steps, ngettext ("keep the highest %s", "keep the highest %s", n), count.text);
  else if (dice->keep == LAB_KEEP_LOWEST)
    add_step (steps, ngettext ("keep the lowest %s", "keep the lowest %s", n), count.text);
  else if (dice->keep == LAB_DROP_HIGHEST)
    add_step (steps, ngettext ("drop the highest %s", "drop the highest %s", n), count.text);
  else
    add_step (steps, ngettext ("drop the lowest %s", "drop the lowest %s", n), count.text);
}

static void
read_dice (GString *steps, const LabDice *dice)
{
  static const char *const successes[] = {
    [LAB_COMPARE_LESS] = N_ ("count the dice below %s"),
    [LAB_COMPARE_EQUAL] = N_ ("count the dice that show %s"),
    [LAB_COMPARE_AT_MOST] = N_ ("count the dice that show %s or less"),
    [LAB_COMPARE_GREATER] = N_ ("count the dice above %s"),
    [LAB_COMPARE_AT_LEAST] = N_ ("count the dice that show %s or more"),
  };

  read_count (steps, dice);
  if (dice->reroll.compare != LAB_COMPARE_NEVER)
    read_reroll (steps, dice);
  if (dice->explode.compare != LAB_COMPARE_NEVER)
    read_explode (steps, dice);
  if (dice->keep != LAB_KEEP_ALL)
    read_keep (steps, dice);
  if (dice->success.compare != LAB_COMPARE_NEVER)
    add_step (steps, _ (successes[dice->success.compare]),
              lab_format_integer (dice->success.number).text);
}

static gboolean
is_constant (const LabNode *node)
{
  return node->kind == LAB_NODE_NUMBER
         || (node->kind == LAB_NODE_NEGATE && node->left->kind == LAB_NODE_NUMBER);
}

static char *
read_operand (const LabNode *node)
{
  g_autoptr (GString) steps = g_string_new (NULL);

  if (is_constant (node))
    return g_strdup (lab_format_integer (node->min).text);
  read_node (steps, node);
  /* Translators: Brackets around steps whose result is used in another step. */
  return g_strdup_printf (C_ ("inner steps", "(%s)"), steps->str);
}

static void
read_operation (GString *steps, const LabNode *node)
{
  static const char *const operations[] = {
    /* Translators: In this and the following steps, %s is a number, or other steps in brackets. */
    [LAB_NODE_ADD] = N_ ("add %s"),
    [LAB_NODE_SUBTRACT] = N_ ("subtract %s"),
    [LAB_NODE_MULTIPLY] = N_ ("multiply by %s"),
    [LAB_NODE_DIVIDE] = N_ ("divide by %s and round down"),
    [LAB_NODE_MAX] = N_ ("take the higher of that and %s"),
    [LAB_NODE_MIN] = N_ ("take the lower of that and %s"),
  };
  static const char *const comparisons[] = {
    [LAB_COMPARE_LESS] = N_ ("score 1 if that is less than %s and 0 if not"),
    [LAB_COMPARE_EQUAL] = N_ ("score 1 if that equals %s and 0 if not"),
    [LAB_COMPARE_AT_MOST] = N_ ("score 1 if that is at most %s and 0 if not"),
    [LAB_COMPARE_GREATER] = N_ ("score 1 if that is more than %s and 0 if not"),
    [LAB_COMPARE_AT_LEAST] = N_ ("score 1 if that is at least %s and 0 if not"),
  };
  g_autofree char *operand = read_operand (node->right);

  add_step (
      steps,
      _ (node->kind == LAB_NODE_COMPARE ? comparisons[node->compare] : operations[node->kind]),
      operand);
}

static void
read_node (GString *steps, const LabNode *node)
{
  if (is_constant (node))
    add_step (steps, _ ("start with %s"), lab_format_integer (node->min).text);
  else if (node->kind == LAB_NODE_DICE)
    read_dice (steps, &node->dice);
  else
    {
      read_node (steps, node->left);
      if (node->kind == LAB_NODE_NEGATE)
        add_step (steps, "%s", _ ("change the sign"));
      else
        read_operation (steps, node);
    }
}

char *
lab_notation_dup_reading (const LabExpression *expression)
{
  g_autoptr (GString) steps = g_string_new (NULL);
  gunichar first;

  read_node (steps, lab_expression_get_root (expression));
  first = g_utf8_get_char (steps->str);
  g_string_erase (steps, 0, g_utf8_next_char (steps->str) - steps->str);
  g_string_prepend_unichar (steps, g_unichar_totitle (first));
  /* Translators: Ends a list of steps with a full stop. */
  return g_strdup_printf (C_ ("all steps", "%s."), steps->str);
}

char *
lab_notation_dup_text (const LabExpression *expression, const LabNode *node)
{
  const char *text = lab_expression_get_text (expression);

  return g_strstrip (g_strdelimit (node != NULL ? g_utf8_substring (text, node->start, node->end)
                                                : g_strdup (text),
                                   "\t\n\r\f", ' '));
}
