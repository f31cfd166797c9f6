#include "report/odds/notation.h"

#include "support/support.h"

static void
assert_fault (const char *text, guint start, const char *words)
{
  LabSyntaxFault fault;
  g_autofree char *message = NULL;

  g_test_message ("%.40s", text[0] == 'd' && text[1] == '\xff' ? "" : text);
  g_assert_null (lab_expression_parse (text, &fault));
  message = lab_notation_explain_fault (fault);
  assert_contains (message, words);
  g_assert_cmpuint (fault.start, ==, start);
}

static void
test_faults (void)
{
  static const struct
  {
    const char *text;
    guint start;
    const char *words;
  } cases[] = {
    { " ", 0, "Type a" },
    { "d1!", 0, "explode" },
    { "d6r<6!", 0, "explode" },
    { "2+d6r<7", 2, "rerolled" },
    { "1d0", 2, "from 1 to" },
    { "1 2d6", 2, "A sign" },
    { "3d6+", 4, "character 5: A number, dice" },
    { "2к6 fire", 4, "A sign" },
    { "d20 d4", 4, "A sign" },
    { "4d6 k3", 4, "A sign" },
    { "d6!=6", 2, "ambiguous" },
    { "d6/0", 3, "can be 0" },
    { "d6/(d2-1)", 4, "can be 0" },
    { "1/(9999d9999-20000)", 3, "too large to check" },
    { "4294967297d6", 0, "At most" },
    { "15123d123123", 0, "At most" },
    { "d123123", 1, "sides" },
    { "4d6!kh3", 0, "!!" },
    { "4294967296*d6*4294967296", 0, "64-bit" },
    { "9223372036854775808", 0, "64-bit" },
    { "-(0-9223372036854775807-1)", 0, "64-bit" },
    { "(0-9223372036854775807-1)/-1", 0, "64-bit" },
    { "d\xff", 1, "UTF-8" },
    { "d", 1, "sides" },
    { "d6r", 3, "A number" },
    { "d6cs5", 4, "comparison" },
    { "max 1", 4, "opening" },
    { "(d6", 3, "closing" },
    { "1<2<3", 3, "of its own" },
    { "max(1<2)", 5, "of its own" },
    { "4d6kh3dl1", 6, "already" },
    { "--1", 1, "A number, dice" },
    { "1.5", 1, "A sign" },
  };
  g_autofree char *brackets = g_strnfill (10000, '(');

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_fault (cases[i].text, cases[i].start, cases[i].words);
  assert_fault (brackets, 1000, "1000 characters");
  assert_fault (brackets + 9900, 32, "32 levels");
}

static void
test_readings (void)
{
  static const char *const cases[][2] = {
    { "4d6kh3+2", "Roll 4 six-sided dice, keep the highest 3, add 2." },
    { "４Ｋ６ｋ３ ＋ ２", "Roll 4 six-sided dice, keep the highest 3, add 2." },
    { "2 Д 8 × -3", "Roll 2 eight-sided dice, multiply by -3." },
    { "2d6 d", NULL },
    { "d7kl ro≤2", "Roll 1 die numbered 1 to 7, reroll once on 1 or 2, keep the lowest 1." },
    { "d10!>7", "Roll 1 ten-sided die, on 8 to 10 roll an extra die (at most 20 times a die)." },
    { "d6! >= 4", "Roll 1 six-sided die, on 6 roll an extra die (at most 20 times a die), score 1 "
                  "if that is at least 4 and 0 if not." },
    { "d4r9", "Roll 1 four-sided die, reroll nothing, since no face matches." },
    { "10÷d4", "Start with 10, divide by (roll 1 four-sided die) and round down." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      LabSyntaxFault fault;
      g_autoptr (LabExpression) expression = lab_expression_parse (cases[i][0], &fault);
      g_autofree char *reading = expression != NULL ? lab_notation_dup_reading (expression) : NULL;

      g_assert_cmpstr (reading, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/faults", test_faults);
  g_test_add_func ("/notation/readings", test_readings);
  return g_test_run ();
}
