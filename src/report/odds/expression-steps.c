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

/* Neighbours of one weight are named together. */
static char *
list_faces (const LabFaceList *list)
{
  GString *text = g_string_new (NULL);
  LabFaces run = { 0, list->span.first - 1 };

  while (run.last < list->span.last)
    {
      g_autofree char *named = NULL;
      g_autofree char *copies = NULL;
      guint weight;

      run = (LabFaces){ run.last + 1, run.last + 1 };
      weight = lab_face_list_weigh (list, run);
      while (run.last < list->span.last
             && lab_face_list_weigh (list, (LabFaces){ run.last + 1, run.last + 1 }) == weight)
        run.last++;
      named = run.first == run.last
                  ? g_strdup (lab_format_integer (run.first).text)
                  : g_strdup_printf (C_ ("faces", "%s to %s"), lab_format_integer (run.first).text,
                                     lab_format_integer (run.last).text);
      /* Translators: One or more faces, such as "1 to 3", and how often each is on the die. */
      copies = g_strdup_printf (ngettext ("%s (%s time)", "%s (%s times)", weight), named,
                                lab_format_count (weight).text);
      if (weight > 0)
        lab_format_append_item (text, weight > 1 ? copies : named);
    }
  return g_string_free (text, FALSE);
}

static void
read_count (GString *steps, const LabTerm *term)
{
  LabFigure count = lab_format_integer (term->count);

  if (term->faces.below != NULL)
    {
      g_autofree char *faces = list_faces (&term->faces);

      /* Translators: How many dice, then a list of numbers. */
      add_step (steps,
                ngettext ("roll %s die with the faces [%s]", "roll %s dice with the faces [%s]",
                          term->count),
                count.text, faces);
      return;
    }
  if (term->faces.span.first < 0)
    {
      /* Translators: Fudge dice, named after a role-playing game, show -1, 0 or +1. */
      add_step (steps,
                ngettext ("roll %s Fudge die (−1, 0 or 1)", "roll %s Fudge dice (−1, 0 or 1)",
                          term->count),
                count.text);
      return;
    }

  switch (term->faces.span.last)
    {
    case 4:
      add_step (steps, ngettext ("roll %s four-sided die", "roll %s four-sided dice", term->count),
                count.text);
      break;
    case 6:
      add_step (steps, ngettext ("roll %s six-sided die", "roll %s six-sided dice", term->count),
                count.text);
      break;
    case 8:
      add_step (steps,
                ngettext ("roll %s eight-sided die", "roll %s eight-sided dice", term->count),
                count.text);
      break;
    case 10:
      add_step (steps, ngettext ("roll %s ten-sided die", "roll %s ten-sided dice", term->count),
                count.text);
      break;
    case 12:
      add_step (steps,
                ngettext ("roll %s twelve-sided die", "roll %s twelve-sided dice", term->count),
                count.text);
      break;
    case 20:
      add_step (steps,
                ngettext ("roll %s twenty-sided die", "roll %s twenty-sided dice", term->count),
                count.text);
      break;
    default:
      /* Translators: How many dice, then their highest face. */
      add_step (
          steps,
          ngettext ("roll %s die numbered 1 to %s", "roll %s dice numbered 1 to %s", term->count),
          count.text, lab_format_integer (term->faces.span.last).text);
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
read_reroll (GString *steps, const LabTerm *term)
{
  LabFaces faces = lab_faces_select (term->faces.span, term->reroll);
  g_autofree char *named = name_faces (faces);

  if (lab_faces_count (faces) == 0)
    add_step (steps, "%s", _ ("reroll nothing, since no face matches"));
  else if (term->rerolls_once)
    /* Translators: %s is one or more faces, such as "1 or 2". */
    add_step (steps, _ ("reroll once on %s"), named);
  else
    /* Translators: %s is one or more faces, such as "1 or 2". */
    add_step (steps, _ ("keep rerolling on %s"), named);
}

static void
read_explode (GString *steps, const LabTerm *term)
{
  g_autofree char *named = name_faces (lab_faces_select (term->faces.span, term->explode));
  LabFigure most = lab_format_integer (LAB_TERM_MAX_EXPLOSIONS);

  if (!lab_term_can_explode (term))
    add_step (steps, "%s", _ ("explode nothing, since no face matches"));
  else if (term->compounds)
    /* Translators: One or more faces, such as "9 or 10", and then the number 20. */
    add_step (steps, _ ("on %s roll again and add it to that die (at most %s times a die)"), named,
              most.text);
  else
    /* Translators: One or more faces, such as "9 or 10", and then the number 20. */
    add_step (steps, _ ("on %s roll an extra die (at most %s times a die)"), named, most.text);
}

static void
read_keep (GString *steps, const LabTerm *term)
{
  LabFigure count = lab_format_integer (term->keep_count);
  gulong n = lab_plural (term->keep_count);

  if (term->keep == LAB_KEEP_HIGHEST)
    /* Translators: %s is a number of dice. */
    add_step (steps, ngettext ("keep the highest %s", "keep the highest %s", n), count.text);
  else if (term->keep == LAB_KEEP_LOWEST)
    add_step (steps, ngettext ("keep the lowest %s", "keep the lowest %s", n), count.text);
  else if (term->keep == LAB_DROP_HIGHEST)
    add_step (steps, ngettext ("drop the highest %s", "drop the highest %s", n), count.text);
  else
    add_step (steps, ngettext ("drop the lowest %s", "drop the lowest %s", n), count.text);
}

static void
read_term (GString *steps, const LabTerm *term)
{
  static const char *const successes[] = {
    [LAB_COMPARE_LESS] = N_ ("count the dice below %s"),
    [LAB_COMPARE_EQUAL] = N_ ("count the dice that show %s"),
    [LAB_COMPARE_AT_MOST] = N_ ("count the dice that show %s or less"),
    [LAB_COMPARE_GREATER] = N_ ("count the dice above %s"),
    [LAB_COMPARE_AT_LEAST] = N_ ("count the dice that show %s or more"),
  };

  read_count (steps, term);
  if (term->reroll.compare != LAB_COMPARE_NEVER)
    read_reroll (steps, term);
  if (term->explode.compare != LAB_COMPARE_NEVER)
    read_explode (steps, term);
  if (term->keep != LAB_KEEP_ALL)
    read_keep (steps, term);
  if (term->success.compare != LAB_COMPARE_NEVER)
    add_step (steps, _ (successes[term->success.compare]),
              lab_format_integer (term->success.number).text);
}

static gboolean
is_constant (const LabNode *node)
{
  return node->kind == LAB_NODE_NUMBER
         || (node->kind == LAB_NODE_OPERATION && node->operator_id == LAB_OPERATOR_NEGATE
             && node->children[0]->kind == LAB_NODE_NUMBER);
}

static char *
read_operand (const LabNode *node)
{
  g_autoptr (GString) steps = g_string_new (NULL);

  if (is_constant (node))
    return g_strdup (lab_format_integer (node->bounds.min).text);
  read_node (steps, node);
  /* Translators: Brackets around steps whose result is used in another step. */
  return g_strdup_printf (C_ ("inner steps", "(%s)"), steps->str);
}

/* There is no default, so that the compiler asks for the words of a new operator. */
static const char *
word_operator (LabOperatorId id)
{
  switch (id)
    {
    case LAB_OPERATOR_NEGATE:
      return _ ("change the sign");
    case LAB_OPERATOR_ADD:
      /* Translators: In this and the following steps, %s is a number, or other steps in brackets.
       */
      return _ ("add %s");
    case LAB_OPERATOR_SUBTRACT:
      return _ ("subtract %s");
    case LAB_OPERATOR_MULTIPLY:
      return _ ("multiply by %s");
    case LAB_OPERATOR_DIVIDE:
      return _ ("divide by %s and round down");
    case LAB_OPERATOR_MAX:
      return _ ("take the higher of that and %s");
    case LAB_OPERATOR_MIN:
      return _ ("take the lower of that and %s");
    case LAB_OPERATOR_LESS:
      return _ ("score 1 if that is less than %s and 0 if not");
    case LAB_OPERATOR_EQUAL:
      return _ ("score 1 if that equals %s and 0 if not");
    case LAB_OPERATOR_AT_MOST:
      return _ ("score 1 if that is at most %s and 0 if not");
    case LAB_OPERATOR_GREATER:
      return _ ("score 1 if that is more than %s and 0 if not");
    case LAB_OPERATOR_AT_LEAST:
      return _ ("score 1 if that is at least %s and 0 if not");
    case LAB_N_OPERATORS:
      break;
    }
  g_return_val_if_reached ("");
}

static void
read_operation (GString *steps, const LabNode *node)
{
  read_node (steps, node->children[0]);
  for (guint step = 0; step < lab_node_count_steps (node); step++)
    {
      const LabNode *right = lab_node_get_operand (node, step);
      g_autofree char *operand = right != NULL ? read_operand (right) : NULL;

      add_step (steps, word_operator (node->operator_id), operand);
    }
}

static void
read_node (GString *steps, const LabNode *node)
{
  if (is_constant (node))
    add_step (steps, _ ("start with %s"), lab_format_integer (node->bounds.min).text);
  else if (node->kind == LAB_NODE_TERM)
    read_term (steps, &node->term);
  else
    read_operation (steps, node);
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
