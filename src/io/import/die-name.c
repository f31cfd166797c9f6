#include "io/import/die-name-private.h"

#include <string.h>

#include "core/base/die.h"
#include "core/notation/expression.h"

LabDieName
lab_die_name_read (const char *text, gsize length)
{
  char word[32];
  char *start;
  char *rest;
  guint64 n_dice;
  guint64 sides;
  gboolean is_range;

  if (length >= sizeof word)
    return (LabDieName){ 0 };
  memcpy (word, text, length);
  word[length] = '\0';
  is_range = g_str_has_prefix (word, "(1-");
  start = g_strstrip (g_strdelimit (word, "():`", ' '));

  n_dice = g_ascii_strtoull (start, &rest, 10);
  if (*rest == '\0' || strchr (is_range ? "-" : "dDwW", *rest) == NULL
      || !g_ascii_isdigit (rest[1]))
    return (LabDieName){ 0 };

  *rest = 'd';
  sides = g_ascii_strtoull (rest + 1, &rest, 10);
  if (sides == 0 || sides > LAB_DIE_MAX_SIDES)
    return (LabDieName){ 0 };
  if (*rest != '\0')
    {
      LabSyntaxFault fault;
      g_autoptr (LabExpression) expression = lab_expression_parse (start, &fault);

      return (LabDieName){ expression != NULL ? sides : 0, FALSE };
    }
  return (LabDieName){ sides, n_dice <= 1 };
}
