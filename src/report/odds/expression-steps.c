/* A reading is a list of steps, as in a recipe. Each step is a whole clause for the translator. */

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/odds/notation.h"

typedef struct
{
  const LabExpression *expression;
  GString *text;
} Steps;

static void read_node (Steps *steps, const LabNode *node);
static char *read_operand (const Steps *steps, const LabNode *node);

static void add_step (Steps *steps, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_step (Steps *steps, const char *format, ...)
{
  va_list arguments;

  if (steps->text->len > 0)
    /* Translators: Stands between steps, as in "Roll 2 dice, add 3". Each step is a command in
     * lower case; the first letter of the first is made a capital. */
    g_string_append (steps->text, C_ ("step separator", ", "));
  va_start (arguments, format);
  g_string_append_vprintf (steps->text, format, arguments);
  va_end (arguments);
}

/* Neighbours of one weight are named together. */
static void
append_item (GString *list, const char *named, guint copies)
{
  /* Translators: One or more faces, such as "1 to 3", and how often each is on the die. */
  g_autofree char *repeated = g_strdup_printf (ngettext ("%s (%s time)", "%s (%s times)", copies),
                                               named, lab_format_count (copies).text);

  if (copies > 0)
    lab_format_append_item (list, copies > 1 ? repeated : named);
}

static char *
name_range (gint64 first, gint64 last)
{
  return first == last ? g_strdup (lab_format_integer (first).text)
                       : g_strdup_printf (C_ ("faces", "%s to %s"), lab_format_integer (first).text,
                                          lab_format_integer (last).text);
}

/* The faces of a term, or the items of a list. Neighbours of one weight are named together. */
static char *
list_items (const Steps *steps, const LabNode *node)
{
  const LabFaceList *list = &node->term.faces;
  GString *text = g_string_new (NULL);
  LabFaces run = { 0, list->span.first - 1 };

  for (guint i = 0; i < node->n_children; i++)
    {
      const LabNode *item = node->children[i];
      g_autofree char *named = item->kind == LAB_NODE_RANGE ? name_range (item->number, item->last)
                                                            : read_operand (steps, item);

      append_item (text, named, item->copies);
    }
  while (node->n_children == 0 && run.last < list->span.last)
    {
      g_autofree char *named = NULL;
      guint weight;

      run = (LabFaces){ run.last + 1, run.last + 1 };
      weight = lab_face_list_weigh (list, run);
      while (run.last < list->span.last
             && lab_face_list_weigh (list, (LabFaces){ run.last + 1, run.last + 1 }) == weight)
        run.last++;
      named = name_range (run.first, run.last);
      append_item (text, named, weight);
    }
  return g_string_free (text, FALSE);
}

/* Returns FALSE for a number of plain dice. */
static gboolean
read_listed (Steps *steps, const LabNode *node)
{
  g_autofree char *amount = node->amount != NULL ? read_operand (steps, node->amount) : NULL;
  g_autofree char *items = NULL;

  if (amount == NULL && node->n_children == 0 && node->term.faces.below == NULL)
    return FALSE;
  items = list_items (steps, node);
  if (node->kind == LAB_NODE_LIST && amount != NULL)
    /* Translators: A number or other steps in brackets, and then a list. */
    add_step (steps, _ ("draw %s of [%s] without putting any back"), amount, items);
  else if (node->kind == LAB_NODE_LIST)
    add_step (steps, _ ("make a pool of [%s]"), items);
  else if (amount != NULL)
    /* Translators: A list of numbers, and then other steps in brackets. */
    add_step (steps, _ ("roll as many dice with the faces [%s] as %s gives"), items, amount);
  else
    /* Translators: How many dice, then a list of numbers. */
    add_step (steps,
              ngettext ("roll %s die with the faces [%s]", "roll %s dice with the faces [%s]",
                        node->term.count),
              lab_format_integer (node->term.count).text, items);
  return TRUE;
}

static void
read_count (Steps *steps, const LabTerm *term)
{
  LabFigure count = lab_format_integer (term->count);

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
read_reroll (Steps *steps, const LabTerm *term)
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
read_explode (Steps *steps, const LabTerm *term)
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
read_keep (Steps *steps, const LabTerm *term)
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
read_pool (Steps *steps, const LabNode *node)
{
  static const char *const successes[] = {
    [LAB_COMPARE_LESS] = N_ ("count the dice below %s"),
    [LAB_COMPARE_EQUAL] = N_ ("count the dice that show %s"),
    [LAB_COMPARE_AT_MOST] = N_ ("count the dice that show %s or less"),
    [LAB_COMPARE_GREATER] = N_ ("count the dice above %s"),
    [LAB_COMPARE_AT_LEAST] = N_ ("count the dice that show %s or more"),
  };

  const LabTerm *term = &node->term;
  g_autofree char *name =
      node->kind == LAB_NODE_NAME ? lab_notation_dup_name (steps->expression, node) : NULL;
  g_autofree char *target = node->target != NULL
                                ? read_operand (steps, node->target)
                                : g_strdup (lab_format_integer (term->success.number).text);

  if (name != NULL)
    /* Translators: %s is a name that the user gave to a roll. */
    add_step (steps, _ ("take “%s”"), name);
  else if (!read_listed (steps, node))
    read_count (steps, term);
  /* Beside a range, rolled faces are not known. */
  if (node->n_children > 0 && lab_expression_get_range (steps->expression) != NULL
      && (term->reroll.compare != LAB_COMPARE_NEVER || term->explode.compare != LAB_COMPARE_NEVER))
    add_step (steps, "%s", _ ("reroll or explode as written"));
  else
    {
      if (term->reroll.compare != LAB_COMPARE_NEVER)
        read_reroll (steps, term);
      if (term->explode.compare != LAB_COMPARE_NEVER)
        read_explode (steps, term);
    }
  if (term->keep != LAB_KEEP_ALL)
    read_keep (steps, term);
  if (term->success.compare != LAB_COMPARE_NEVER)
    add_step (steps, _ (successes[term->success.compare]), target);
}

static gboolean
is_constant (const LabNode *node)
{
  return node->kind == LAB_NODE_NUMBER
         || (node->kind == LAB_NODE_OPERATION && node->operator_id == LAB_OPERATOR_NEGATE
             && node->children[0]->kind == LAB_NODE_NUMBER);
}

static LabFigure
name_constant (const LabNode *node)
{
  return lab_format_integer (node->kind == LAB_NODE_NUMBER ? node->number
                                                           : -node->children[0]->number);
}

static char *
read_operand (const Steps *steps, const LabNode *node)
{
  g_autoptr (GString) inner = g_string_new (NULL);
  g_autofree char *name = node->kind == LAB_NODE_NAME && node->end == node->mark
                              ? lab_notation_dup_name (steps->expression, node)
                              : NULL;

  if (is_constant (node))
    return g_strdup (name_constant (node).text);
  if (name != NULL)
    return g_strdup_printf (C_ ("a name in quotes", "“%s”"), name);
  read_node (&(Steps){ steps->expression, inner }, node);
  /* Translators: Brackets around steps whose result is used in another step. */
  return g_strdup_printf (C_ ("inner steps", "(%s)"), inner->str);
}

/* There is no default, so that the compiler asks for the words of a new operator. */
static const char *
word_operator (LabOperatorId id)
{
  switch (id)
    {
    case LAB_OPERATOR_NEGATE:
      return _ ("change the sign");
    case LAB_OPERATOR_ABS:
      return _ ("drop the sign");
    case LAB_OPERATOR_ADD:
      /* Translators: In this and the following steps, %s is a number, or other steps in brackets.
       */
      return _ ("add %s");
    case LAB_OPERATOR_SUBTRACT:
      return _ ("subtract %s");
    case LAB_OPERATOR_MULTIPLY:
      return _ ("multiply by %s");
    case LAB_OPERATOR_DIVIDE:
    case LAB_OPERATOR_FLOOR:
      return _ ("divide by %s and round down");
    case LAB_OPERATOR_CEIL:
      return _ ("divide by %s and round up");
    case LAB_OPERATOR_ROUND:
      return _ ("divide by %s and round to the nearest whole number");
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
read_operation (Steps *steps, const LabNode *node)
{
  read_node (steps, node->children[0]);
  for (guint step = 0; step < lab_node_count_steps (node); step++)
    {
      const LabNode *right = lab_node_get_operand (node, step);
      g_autofree char *operand = right != NULL ? read_operand (steps, right) : NULL;

      add_step (steps, word_operator (node->operator_id), operand);
    }
}

static void
read_block (Steps *steps, const LabNode *node)
{
  const LabNode *named = node->children[0];
  g_autofree char *name = lab_notation_dup_name (steps->expression, node);

  if (named->kind == LAB_NODE_RANGE)
    add_step (steps, _ ("let “%s” run from %s to %s"), name,
              lab_format_integer (named->number).text, lab_format_integer (named->last).text);
  else
    {
      read_node (steps, named);
      add_step (steps, _ ("call that “%s”"), name);
    }
  read_node (steps, node->children[1]);
}

static void
read_choice (Steps *steps, const LabNode *node)
{
  g_autofree char *first = read_operand (steps, node->children[1]);
  g_autofree char *second = read_operand (steps, node->children[2]);

  read_node (steps, node->children[0]);
  add_step (steps, _ ("go on with %s unless that is 0, and with %s if it is"), first, second);
}

static void
read_node (Steps *steps, const LabNode *node)
{
  static const char *const sets[] = { [LAB_ASK_MATCHES] =
                                          N_ ("count the largest set of equal values"),
                                      [LAB_ASK_STRAIGHT] =
                                          N_ ("count the longest run of neighboring values"),
                                      [LAB_ASK_KINDS] = N_ ("count the different values") };

  if (is_constant (node))
    add_step (steps, _ ("start with %s"), name_constant (node).text);
  else if (node->kind == LAB_NODE_OPERATION)
    read_operation (steps, node);
  else if (node->kind == LAB_NODE_BLOCK)
    read_block (steps, node);
  else if (node->kind == LAB_NODE_CHOICE)
    read_choice (steps, node);
  else if (node->kind != LAB_NODE_SET)
    read_pool (steps, node);
  else
    {
      read_node (steps, node->children[0]);
      add_step (steps, "%s", _ (sets[node->ask]));
    }
}

char *
lab_notation_dup_reading (const LabExpression *expression)
{
  g_autoptr (GString) steps = g_string_new (NULL);
  gunichar first;

  read_node (&(Steps){ expression, steps }, lab_expression_get_root (expression));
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

char *
lab_notation_dup_name (const LabExpression *expression, const LabNode *node)
{
  return g_utf8_substring (lab_expression_get_text (expression), node->start, node->mark);
}
