/* A file's numbers follow its author's conventions and not this computer's, so unlike typed ones
 * they are read without the locale. Counts and faces are whole, so three digits after a mark are a
 * group. */

#include <math.h>
#include <string.h>

#include "io/cells/splitter.h"

#define MOST_DIGITS 18

guint
lab_splitter_measure_blank (const char *text, const char *end)
{
  gunichar c;

  if (text >= end)
    return 0;
  if ((guchar) *text < 0x80)
    return *text == ' ' || *text == '\t' || *text == '[' || *text == ']' || *text == '\x1a';
  c = g_utf8_get_char_validated (text, end - text);
  return g_unichar_validate (c) && (g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT)
             ? g_utf8_skip[(guchar) *text]
             : 0;
}

/* Appends the digits to the value, and returns how many there were. */
static guint
read_digits (const char **at, const char *end, guint64 *value)
{
  guint n_digits = 0;

  for (; *at < end; *at = g_utf8_next_char (*at), n_digits++)
    {
      int digit = (guchar) * *at < 0x80 ? g_ascii_digit_value (**at)
                                        : g_unichar_digit_value (g_utf8_get_char (*at));

      if (digit < 0)
        break;
      *value = *value * 10 + digit;
    }
  return n_digits;
}

static gunichar
read_mark (const char **at, const char *end)
{
  gunichar mark = g_utf8_get_char (*at);

  if (lab_splitter_measure_blank (*at, end) > 0 || mark == '\'' || mark == 0x2019 || mark == 0x066C
      || mark == '_')
    mark = ' ';
  *at = g_utf8_next_char (*at);
  return mark == 0x066B ? '.' : mark;
}

static LabTextKind
read_number (const char *at, const char *end, LabTextCell *cell)
{
  guint n_digits = read_digits (&at, end, &cell->value);
  gboolean may_group = n_digits <= 3 && cell->value > 0;
  gunichar group_mark = 0;

  while (at < end && n_digits > 0)
    {
      gunichar mark = read_mark (&at, end);
      guint64 part = 0;
      guint length = read_digits (&at, end, &part);

      if (length == 3 && may_group && (group_mark == 0 || mark == group_mark)
          && (mark == ' ' || mark == '.' || mark == ','))
        {
          cell->is_round = group_mark == 0 && mark != ' ' && part == 0;
          cell->value = cell->value * 1000 + part;
          group_mark = mark;
          n_digits += 3;
        }
      else if ((mark == '.' || mark == ',') && mark != group_mark && at == end && length > 0)
        {
          cell->is_round = FALSE;
          return part == 0 && n_digits <= MOST_DIGITS && length <= MOST_DIGITS
                     ? LAB_TEXT_WHOLE
                     : LAB_TEXT_OTHER_NUMBER;
        }
      else
        return end[-1] == '%' ? LAB_TEXT_OTHER_NUMBER : LAB_TEXT_WORDS;
    }
  return n_digits == 0             ? LAB_TEXT_WORDS
         : n_digits <= MOST_DIGITS ? LAB_TEXT_WHOLE
                                   : LAB_TEXT_OTHER_NUMBER;
}

/* A spreadsheet's scientific format: 1.204E+03. */
static void
read_scientific (LabTextCell *cell)
{
  char text[32];
  char *rest;
  double value;

  if (cell->length >= sizeof text || !g_ascii_isdigit (cell->text[0]))
    return;
  memcpy (text, cell->text, cell->length);
  text[cell->length] = '\0';
  if (strpbrk (text, "eE") == NULL || strpbrk (text, "xX") != NULL)
    return;

  value = g_ascii_strtod (g_strdelimit (text, ",", '.'), &rest);
  if (*rest == '\0')
    {
      cell->kind = value < 1e15 && value == floor (value) ? LAB_TEXT_WHOLE : LAB_TEXT_OTHER_NUMBER;
      cell->value = cell->kind == LAB_TEXT_WHOLE ? (guint64) value : 0;
      cell->is_round = FALSE;
    }
}

/* One of the characters ⚀ to ⚅. */
static void
read_picture (LabTextCell *cell)
{
  gunichar c = g_utf8_get_char (cell->text);

  if (cell->length == 3 && c >= 0x2680 && c <= 0x2685)
    {
      cell->kind = LAB_TEXT_WHOLE;
      cell->value = c - 0x2680 + 1;
    }
}

static gboolean
is_gap (const LabTextCell *cell)
{
  static const char *const gaps[] = { "NA", "N/A", "#N/A", "null", "-", "--", "–", "—" };

  for (gsize i = 0; i < G_N_ELEMENTS (gaps) && cell->length <= 4; i++)
    if (cell->length == strlen (gaps[i])
        && g_ascii_strncasecmp (cell->text, gaps[i], cell->length) == 0)
      return TRUE;
  return FALSE;
}

void
lab_splitter_classify (LabTextCell *cell)
{
  const char *at = cell->text;
  const char *end = at + cell->length;
  gboolean is_negative = *at == '-';

  cell->value = 0;
  cell->is_round = FALSE;
  cell->is_summary = FALSE;
  /* Neither a spreadsheet's apostrophe nor a row number's full stop is part of the number. */
  at += is_negative || *at == '+' || *at == '\'';
  cell->is_label = end[-1] == ':' || end[-1] == ')';
  end -= end > at && (end[-1] == '.' || cell->is_label);
  cell->kind = read_number (at, end, cell);
  if (cell->kind == LAB_TEXT_WORDS)
    {
      read_scientific (cell);
      read_picture (cell);
    }
  cell->is_gap = cell->kind == LAB_TEXT_WORDS && is_gap (cell);
  if (is_negative && cell->kind == LAB_TEXT_WHOLE)
    cell->kind = LAB_TEXT_OTHER_NUMBER;
}
