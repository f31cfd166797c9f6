#include "report/odds/notation.h"

#include "report/odds/examples.h"
#include "report/odds/working.h"
#include "support/support.h"

static void
assert_fault (const char *text, guint start, const char *words)
{
  LabSyntaxFault fault;
  g_autofree char *message = NULL;

  g_test_message ("%.40s", text[0] == 'd' && text[1] == '\xff' ? "" : text);
  g_assert_null (lab_expression_parse (text, &fault));
  message = lab_notation_explain_fault (text, fault);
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
    { "2к6 z", 4, "A sign" },
    { "1d20 attack", 5, "Leave a label out" },
    { "4d6 drop lowest", 4, "write a rule in signs" },
    { "roll 2d6", 0, "Words are not read" },
    { "d20 + 5 to hit", 8, "Words are not read" },
    { "two dice", 0, "Try 2d6." },
    { "Roll FIVE dice", 0, "Try 5d6." },
    { "12 dice", 4, "Try 12d6." },
    { "ceil(d6)", 0, "Only one quotient" },
    { "1+ceil(1+d6/2)", 2, "Only one quotient" },
    { "round(d6/2/2)", 0, "Only one quotient" },
    { "floor(6/(d2-1))", 9, "can be 0" },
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
    { "max(1<2<3)", 7, "of its own" },
    { "a+1", 0, "no name" },
    { "a:=d6 a", 6, "semicolon" },
    { "x:=d6;1", 0, "part of the notation" },
    { "dF:=1;1", 0, "part of the notation" },
    { "a1:=1;1", 0, "only letters" },
    { "a:=1;A:=2;a", 5, "already in use" },
    { "(a:=1;a)+a", 9, "no name" },
    { "(d6-2)d6", 1, "can be negative" },
    { "a:=d6;6/(a-3)", 9, "can be 0" },
    { "a:=d6;b:=6/(a-3);a", 12, "can be 0" },
    { "n:=0..2;6/n", 10, "can be 0" },
    { "a:=1;n:=1..2;n", 8, "first name" },
    { "n:=1..101;n", 3, "at most 100" },
    { "{3..1}", 1, "must rise" },
    { "{1:0}", 0, "from 1 to" },
    { "draw(4,{1..3})", 5, "More items" },
    { "matches(d6+d8)", 8, "not a pool" },
    { "kinds(3d6!)", 6, "!!" },
    { "p:=3d6!;p kh1", 8, "!!" },
    { "d{d6}r1", 0, "only once" },
    { "if(1,2)", 6, "comma" },
    { "999d{999d{999d6cs>6}cs>0}", 0, "could take more" },
    { "(((d100)d100)d100)d6", 1, "At most" },
    { "(2d6+2d8)k2", 9, "{d6,d6,d8,d8}kh2" },
    { "5d10cs>=8f1", 9, "p cs=1" },
    { "4d6min3", 3, "4d{max(d6,3)}" },
    { "3d6!6", 4, "3d6!>=6" },
    { "3d20dl1dh1", 7, "p dh1" },
    { "/r 1d20+5", 0, "chat" },
    { "1d20+5 [fire]", 7, "label" },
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
    { "p:=(d2)d3; if(p cs>1, matches(p), p kh1)",
      "Roll as many dice with the faces [1 to 3] as (roll 1 die numbered 1 to 2) gives, call that "
      "“p”, take “p”, count the dice above 1, go on with (take “p”, count the largest set of equal "
      "values) unless that is 0, and with (take “p”, keep the highest 1) if it is." },
    { "n:=1..3; draw(n,{0:2,d4})", "Let “n” run from 1 to 3, draw “n” of [0 (2 times), (roll 1 "
                                   "four-sided die)] without putting any back." },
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

static void
test_notes (void)
{
  static const char *const cases[][2] = {
    { "max(3d6)", "3d6kh1" },
    { "min(2d20)", "2d20kl1" },
    { "1d4d6", " (d4)d6" },
    { "5d10>=8", "5d10cs>=8" },
    { "6x4d6kh3", "6d{4d6kh3}" },
    { "2*((d20>=11)*d8)", "2d{(d20>=11)*d8}" },
    { "8k3", "8d10kh3" },
    { "d66", "d6*10+d6" },
    { "3d6!>=15", "3d6! >=15" },
    { "3d6!>=5", NULL },
    { "(2d6>=7)*(2d6<=9)", "a:=2d6; (a>=7)*(a<=9)" },
    { "1d6kh2", "1d6kh2 every die is kept." },
    { "2*d6", NULL },
    { "3k6", NULL },
    { "3d6>=12", NULL },
    { "4d6d1", NULL },
    { "d20>d20", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabExpression) expression =
          lab_expression_parse (cases[i][0], &(LabSyntaxFault){ 0 });
      g_autofree char *note = lab_notation_dup_note (expression);

      if (cases[i][1] != NULL ? note == NULL || !g_str_has_suffix (note, cases[i][1])
                              : note != NULL)
        g_test_fail_printf ("%s got the note %s", cases[i][0], note);
    }
  for (const LabExample *example = lab_examples; example->name != NULL; example++)
    {
      g_autoptr (LabExpression) expression =
          lab_expression_parse (example->expression, &(LabSyntaxFault){ 0 });
      g_autofree char *note = lab_notation_dup_note (expression);

      g_assert_cmpstr (note, ==, NULL);
    }
}

static void
test_workings (void)
{
  static const char *const cases[][2] = {
    { "3d1+2", "3d1: 1, 1, 1 → 3; 3 + 2 = 5" },
    { "d{10}+5>=15", "d{10}: 10; 10 + 5 ≥ 15 → yes" },
    { "a:=d{7}; b:=a/2; if(a>9, d6, 2*(b-5))",
      "a := d{7}: 7; b := ⌊7 / 2⌋ = 3; if(7 > 9, …, 2 × (3 − 5)) = -4" },
    { "p:={1,4,4}; matches(p)-p cs=1",
      "p := {1,4,4}: 1, 4, 4 → 9; matches(p) → 2; p cs=1 → 1; 2 − 1 = 1" },
    { "2d{d1+1}", "d1: 1; 1 + 1 = 2; d1: 1; 1 + 1 = 2; 2d{d1+1}: 2, 2 → 4" },
    { "3*d{-2}", "d{-2}: -2; 3 × (-2) = -6" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabExpression) expression =
          lab_expression_parse (cases[i][0], &(LabSyntaxFault){ 0 });
      g_autoptr (LabRoll) roll = lab_roll_new (expression, 1, 0);
      g_autofree char *working = lab_working_describe (roll, 100);

      g_assert_cmpstr (working, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/faults", test_faults);
  g_test_add_func ("/notation/readings", test_readings);
  g_test_add_func ("/notation/notes", test_notes);
  g_test_add_func ("/notation/workings", test_workings);
  return g_test_run ();
}
