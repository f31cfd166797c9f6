#include "io/import/two-groups.h"
#include "support/support.h"

static LabTwoGroups
read_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return lab_two_groups_read (bytes);
}

static void
test_layouts (void)
{
  static const char *const texts[] = {
    "Sun\tShade\n6.5\t4\n7\t5\n8\t\n",
    "Sun,Shade\r\n6.5,4\r\n\r\n7,5\r\n8,\r\n",
    "\xEF\xBB\xBFOur beans\n\nSun;Shade\n6,5;4\n7;5\n8;\n",
    ",Sun,,Shade\n,6.5,,4\n,7,,5\n,8,,\n",
    "Place,Height\nSun,6.5\nShade,4\nsun,7\nSHADE,5\nSun,8\nSun,\n",
    "6,5;Sun\n7;Sun\n8;Sun\n4;Shade\n5;Shade\n",
  };
  static const double first[] = { 6.5, 7, 8 };
  static const double second[] = { 4, 5 };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_auto (LabTwoGroups) groups = read_text (texts[i]);

      g_test_message ("Text %zu", i);
      g_assert_cmpint (groups.fault, ==, LAB_GROUPS_OK);
      g_assert_cmpmem (groups.values[0]->data, groups.values[0]->len * sizeof (double), first,
                       sizeof first);
      g_assert_cmpmem (groups.values[1]->data, groups.values[1]->len * sizeof (double), second,
                       sizeof second);
      g_assert_cmpstrv (groups.names, ((const char *[]){ "Sun", "Shade", NULL }));
    }
}

static void
test_three_decimals (void)
{
  g_auto (LabTwoGroups) groups = read_text ("1.250\t-2.5\n3\t4\n");

  g_assert_cmpint (groups.fault, ==, LAB_GROUPS_OK);
  g_assert_cmpfloat (g_array_index (groups.values[0], double, 0), ==, 1.25);
  g_assert_cmpfloat (g_array_index (groups.values[1], double, 0), ==, -2.5);
  g_assert_null (groups.names[0]);
}

static void
test_faults (void)
{
  static const struct
  {
    const char *text;
    LabGroupsFault fault;
  } cases[] = {
    { "", LAB_GROUPS_NOT_TWO },
    { "1\n2\n3\n", LAB_GROUPS_NOT_TWO },
    { "1\t2\t3\n4\t5\t6\n", LAB_GROUPS_NOT_TWO },
    { "a\t1\nb\t2\nc\t3\n", LAB_GROUPS_NOT_TWO },
    { "a\t1\na\t2\n", LAB_GROUPS_NOT_TWO },
    { "1\t2\nill\t3\n4\t5\n", LAB_GROUPS_NOT_NUMBER },
    { "1.250\t2\n3\t4\n", LAB_GROUPS_AMBIGUOUS },
    { "1\t12\n1\t15\n2\t11\n2\t19\n", LAB_GROUPS_CODES },
    { "6\t4\n7\t5\n8\t5\n9\t7\n30\t21\n", LAB_GROUPS_SUMMARY },
    { "6\t4\n7\t5\n8\t5\n9\t7\n7.5\t5.25\n", LAB_GROUPS_SUMMARY },
    { "6\t4\n7\t5\n9\t7\n22\t16\n", LAB_GROUPS_SUMMARY },
    { "6\t4\n7\t5\n8\t7\n7\t5.33\n", LAB_GROUPS_SUMMARY },
    { "2023\t2024\n61\t70\n58\t66\n75\t59\n", LAB_GROUPS_HEADER },
    { "1\t2\n161\t170\n158\t166\n175\t159\n", LAB_GROUPS_HEADER },
    { "a\tb\n2023\t2024\n61\t70\n58\t66\n75\t59\n", LAB_GROUPS_OK },
    { "No.\tHeight\n1\t170\n2\t166\n3\t159\n4\t181\n", LAB_GROUPS_NUMBERED },
    { "Height\n6,5\n7,2\n8,9\n", LAB_GROUPS_COMMAS },
    { "6\t5\n7\t2\n8\t9\n", LAB_GROUPS_OK },
    { "Yes\tNo\n10\t5\n3\t12\n", LAB_GROUPS_COUNTS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (LabTwoGroups) groups = read_text (cases[i].text);

      g_test_message ("Case %zu", i);
      g_assert_cmpint (groups.fault, ==, cases[i].fault);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/two-groups/layouts", test_layouts);
  g_test_add_func ("/two-groups/three-decimals", test_three_decimals);
  g_test_add_func ("/two-groups/faults", test_faults);
  return g_test_run ();
}
