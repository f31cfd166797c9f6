/* A file's numbers follow its author's conventions and not this computer's, so unlike typed ones
 * they are read without the locale. Counts and faces are whole, so three digits after a mark are a
 * group. */

#include "io/cells/cell.h"

#include <math.h>
#include <string.h>

/* A double holds every whole number below this. */
#define WHOLE_LIMIT 1e15

gboolean
lab_grid_is_blank (gunichar c)
{
  return c <= ' ' || g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT;
}

/* Appends the digits to the number, and returns how many there were. */
static guint
read_digits (const char **at, const char *end, double *number)
{
  guint n_digits = 0;

  for (; *at < end; *at = g_utf8_next_char (*at), n_digits++)
    {
      int digit = g_ascii_isdigit (**at)  ? **at - '0'
                  : (guchar) * *at < 0x80 ? -1
                                          : g_unichar_digit_value (g_utf8_get_char (*at));

      if (digit < 0)
        break;
      *number = *number * 10 + digit;
    }
  return n_digits;
}

/* A mark that can only group digits comes back as a space. */
static gunichar
read_mark (const char **at)
{
  gunichar mark = g_utf8_get_char (*at);

  *at = g_utf8_next_char (*at);
  if (mark == '-' || mark == '/' || mark == ':')
    return mark;
  if (lab_grid_is_blank (mark) || g_utf8_strchr ("'’_٬،，", -1, mark) != NULL)
    return ' ';
  return mark == 0x066B ? '.' : mark; /* The Arabic decimal mark */
}

static gboolean
read_decimal (const char *at, const char *end, LabGridCell *cell)
{
  guint n_digits = read_digits (&at, end, &cell->number);
  gboolean may_group = n_digits <= 3 && cell->number > 0;
  gunichar group_mark = 0;

  while (at < end && n_digits > 0)
    {
      gunichar mark = read_mark (&at);
      gboolean is_point = mark == '.' || mark == ',';
      double part = 0;
      guint length = read_digits (&at, end, &part);

      cell->has_one_group = FALSE;
      if (length == 3 && may_group
          && (group_mark == 0 ? is_point || mark == ' ' : mark == group_mark))
        {
          cell->has_one_group = group_mark == 0 && is_point;
          cell->number = cell->number * 1000 + part;
          group_mark = mark;
        }
      else if (is_point && mark != group_mark && at == end && length > 0)
        cell->number += part / pow (10, length);
      else
        return FALSE;
    }
  return n_digits > 0 && isfinite (cell->number);
}

/* A spreadsheet's 1.204E+03. */
static gboolean
read_scientific (const char *at, const char *end, LabGridCell *cell)
{
  g_autofree char *text = NULL;
  char *rest;

  if (!g_ascii_isdigit (*at) || at + strspn (at, "0123456789.,+-eE") < end
      || strpbrk (at, "eE") == NULL)
    return FALSE;
  text = g_strdelimit (g_strndup (at, end - at), ",", '.');
  cell->number = g_ascii_strtod (text, &rest);
  return *rest == '\0' && isfinite (cell->number);
}

static gboolean
cut_suffix (const char *text, const char **end, const char *suffix)
{
  gsize length = strlen (suffix);
  gboolean has_it = *end > text + length && memcmp (*end - length, suffix, length) == 0;

  *end -= has_it ? length : 0;
  return has_it;
}

static LabGridKind
read_words (const char *text)
{
  static const char *const dashes[] = { "-", "--", "–", "—", NULL };
  static const char *const missing[] = { "NA", "N/A", "#N/A", "n.a.", "null" };

  if (g_ascii_isdigit (*text))
    return LAB_GRID_WORDS;
  for (gsize i = 0; i < G_N_ELEMENTS (missing); i++)
    if (g_ascii_strcasecmp (text, missing[i]) == 0)
      return LAB_GRID_MISSING;
  return g_strv_contains (dashes, text) ? LAB_GRID_DASH : LAB_GRID_WORDS;
}

LabGridCell
lab_grid_cell_read (const char *text)
{
  LabGridCell cell = { text };
  gunichar first = g_utf8_get_char (text);
  gboolean is_negative = first == '-' || first == 0x2212;
  const char *at = is_negative || first == '+' ? g_utf8_next_char (text) : text;
  const char *end = text + strlen (text);
  gboolean is_percentage = cut_suffix (at, &end, "%") || cut_suffix (at, &end, "٪");

  if (first >= 0x2680 && first <= 0x2685 && text[3] == '\0') /* ⚀ to ⚅ */
    return (LabGridCell){ text, first - 0x2680 + 1, .kind = LAB_GRID_WHOLE };

  while (is_percentage && end > at && lab_grid_is_blank (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  /* A full stop ends a row number, or a list. */
  if (!cut_suffix (at, &end, "."))
    cut_suffix (at, &end, "。");
  if (!read_decimal (at, end, &cell) && !read_scientific (at, end, &cell))
    return (LabGridCell){ text, .kind = read_words (text) };

  if (is_percentage && cell.has_one_group)
    cell.number /= 1000;
  cell.number *= is_negative ? -1 : 1;
  cell.kind = is_negative || is_percentage || cell.number >= WHOLE_LIMIT
                      || cell.number != floor (cell.number)
                  ? LAB_GRID_NUMBER
                  : LAB_GRID_WHOLE;
  cell.has_one_group &= cell.kind == LAB_GRID_WHOLE;
  return cell;
}

char *
lab_grid_cell_dup_text (LabGridCell cell)
{
  return cell.text != NULL || cell.kind == LAB_GRID_EMPTY
             ? g_strdup (cell.text != NULL ? cell.text : "")
             : g_strdup_printf ("%u", (guint) cell.number);
}
