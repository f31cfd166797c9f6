#include "io/import/typed-rolls.h"

static void
test_separators_and_zero (void)
{
  g_autoptr (LabTally) tally = lab_tally_new ("", 10);
  const guint16 *order;
  guint n_rolls;

  g_assert_cmpint (lab_typed_rolls_read ("3, 0;10，7 ٠،٢", tally, NULL), ==, LAB_NUMBER_OK);
  g_assert_cmpint (lab_typed_rolls_read (" , ", tally, NULL), ==, LAB_NUMBER_EMPTY);
  order = lab_tally_get_order (tally, &n_rolls);
  g_assert_cmpmem (order, n_rolls * sizeof *order, ((guint16[]){ 3, 10, 10, 7, 10, 2 }), 12);
}

static void
test_fault (void)
{
  g_autoptr (LabTally) tally = lab_tally_new ("", 12);
  g_autofree char *word = NULL;

  g_assert_cmpint (lab_typed_rolls_read ("12 0 x", tally, &word), ==, LAB_NUMBER_OUT_OF_RANGE);
  g_assert_cmpstr (word, ==, "0");
}

static gboolean
is_complete (const char *text, guint sides)
{
  g_autoptr (LabTally) tally = lab_tally_new ("", sides);

  return lab_typed_rolls_are_complete (text, tally);
}

static gboolean
is_complete_among (const char *text, const char *const *names)
{
  g_autoptr (LabModel) model = lab_model_new (LAB_MODEL_EQUAL, "", names, NULL);
  g_autoptr (LabTally) tally = lab_tally_new_against ("", model, 0);

  return lab_typed_rolls_are_complete (text, tally);
}

static void
test_complete (void)
{
  g_assert_false (is_complete ("", 6));
  g_assert_true (is_complete ("1", 9));
  g_assert_false (is_complete ("1", 10));
  g_assert_true (is_complete ("1 ", 10));
  g_assert_true (is_complete ("17，", 20));
  g_assert_true (is_complete_among ("1", (const char *[]){ "0", "1", "5", NULL }));
  g_assert_false (is_complete_among ("1", (const char *[]){ "1", "5", "10", NULL }));
  g_assert_false (is_complete_among ("-", (const char *[]){ "-1", "0", "1", NULL }));
  g_assert_true (is_complete_among ("H", (const char *[]){ "H", "T", NULL }));
  g_assert_false (is_complete_among ("B", (const char *[]){ "Blue", "Black", NULL }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typed-rolls/separators-and-zero", test_separators_and_zero);
  g_test_add_func ("/typed-rolls/fault", test_fault);
  g_test_add_func ("/typed-rolls/complete", test_complete);
  return g_test_run ();
}
