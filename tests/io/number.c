#include "io/number.h"

#include "io/entropy.h"
#include "support/support.h"

static void
assert_all (const char *texts, LabNumberFault fault)
{
  g_auto (GStrv) list = g_strsplit (texts, "|", -1);

  for (char **text = list; *text != NULL; text++)
    {
      LabNumber number = lab_number_read (*text, (LabRange){ 1, 1000000000000 });

      if (number.fault != fault || (fault == LAB_NUMBER_OK && number.value != 1000))
        g_error ("“%s” gave fault %d and %" G_GINT64_FORMAT, *text, number.fault, number.value);
    }
}

static void
test_english (void)
{
  if (!use_locale ("en_US"))
    return;
  assert_all ("1000|1,000|1 000|1_000|1e3|1E+3|0.1e4|  "
              "1000\t|+1000|١٠٠٠|１０００|१०००|1\u202f000|١٬٠٠٠|\u200f1000|10000e-1",
              LAB_NUMBER_OK);
  assert_all ("1.000|1.000.000", LAB_NUMBER_AMBIGUOUS);
  assert_all ("2.5|0.5|1/2|1e-1|1.2345e2|1.0", LAB_NUMBER_FRACTION);
  assert_all ("ten|1,00|1 0|1,000 000|0x10|1e|e3|--1|1000x|\xff|1,|,100|-|0,100",
              LAB_NUMBER_MALFORMED);
  assert_all ("0|-1|1e13|1000000000001|18446744073709551617|1e999999999999999999999|0e99999999999",
              LAB_NUMBER_OUT_OF_RANGE);
  assert_all (" |\t", LAB_NUMBER_EMPTY);
}

static void
test_german (void)
{
  if (!use_locale ("de_DE"))
    return;
  assert_all ("1.000|1 000|0,1e4", LAB_NUMBER_OK);
  assert_all ("1,000", LAB_NUMBER_AMBIGUOUS);
  assert_all ("1,5|1.5", LAB_NUMBER_FRACTION);
}

static void
test_limits (void)
{
  LabRange all = { G_MININT64, G_MAXINT64 };

  g_assert_cmpuint (lab_number_read ("18446744073709551615", LAB_RANGE_SEED).magnitude, ==,
                    G_MAXUINT64);
  g_assert_cmpint (lab_number_read ("0", LAB_RANGE_SEED).fault, ==, LAB_NUMBER_OK);
  g_assert_cmpint (lab_number_read ("-1", LAB_RANGE_SEED).fault, ==, LAB_NUMBER_OUT_OF_RANGE);
  g_assert_cmpint (lab_number_read ("−9223372036854775808", all).value, ==, G_MININT64);
  g_assert_cmpint (lab_number_read ("-9223372036854775809", all).fault, ==,
                   LAB_NUMBER_OUT_OF_RANGE);
  g_assert_cmpint (lab_number_read ("9223372036854775808", all).fault, ==, LAB_NUMBER_OUT_OF_RANGE);
}

static void
test_short_seed (void)
{
  for (int i = 0; i < 50; i++)
    g_assert_cmpuint (lab_entropy_short_seed (), <, 1000000000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number/english", test_english);
  g_test_add_func ("/number/german", test_german);
  g_test_add_func ("/number/limits", test_limits);
  g_test_add_func ("/number/short-seed", test_short_seed);
  return g_test_run ();
}
