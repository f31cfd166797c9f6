/* Holds every row of the table to brute force: whatever methods a row names, its odds and bounds
 * must be those of applying it to each pair of faces. */

#include <math.h>

#include "core/odds/roll.h"

static const struct
{
  const char *text;
  int faces[7];
  guint n_faces;
} dice[] = {
  { "d6", { 1, 2, 3, 4, 5, 6 }, 6 },
  { "d{-7,-2:3,1,3,9}", { -7, -2, -2, -2, 1, 3, 9 }, 7 },
  { "d{-3..-1}", { -3, -2, -1 }, 3 },
  { "3", { 3 }, 1 },
};

static char *
write_out (const LabOperator *op, const char *left, const char *right)
{
  if (op->arity == 1)
    return g_strdup_printf ("%s(%s)", op->tokens[0], left);
  if (op->rank == LAB_RANK_FUNCTION)
    return g_strdup_printf ("%s(%s,%s)", op->tokens[0], left, right);
  if (op->rank == LAB_RANK_ROUNDING)
    return g_strdup_printf ("%s((%s)/(%s))", op->tokens[0], left, right);
  return g_strdup_printf ("(%s)%s(%s)", left, op->tokens[0], right);
}

static void
check_pair (const LabOperator *op, guint a, guint b)
{
  g_autofree char *text = write_out (op, dice[a].text, dice[b].text);
  LabSyntaxFault fault;
  g_autoptr (LabExpression) expression = lab_expression_parse (text, &fault);
  g_autoptr (LabDistribution) odds = lab_expression_count_odds (expression, NULL);
  LabBounds bounds = lab_expression_get_root (expression)->bounds;
  guint n_pairs = dice[a].n_faces * dice[b].n_faces;
  guint room[201] = { 0 };
  guint *ways = room + 100;

  g_test_message ("%s", text);
  for (guint pair = 0; pair < n_pairs; pair++)
    {
      gint64 value;

      op->apply (dice[a].faces[pair % dice[a].n_faces],
                 op->arity == 1 ? 0 : dice[b].faces[pair / dice[a].n_faces], &value);
      g_assert_true (value >= bounds.min && value <= bounds.max);
      ways[value]++;
    }
  for (int value = -100; value <= 100; value++)
    g_assert_cmpfloat_with_epsilon (
        lab_distribution_get_chance_of (
            odds, lab_distribution_find (odds, LAB_TAIL_EXACTLY, lab_value_whole (value)))
            .value,
        (double) ways[value] / n_pairs, 1e-12);
  for (guint roll = 0; roll < 50; roll++)
    g_assert_cmpuint (ways[lab_roll_total (expression, 1, roll)], >, 0);
}

static void
test_rows (void)
{
  for (LabOperatorId id = 0; id < LAB_N_OPERATORS; id++)
    for (guint a = 0; a < G_N_ELEMENTS (dice); a++)
      for (guint b = 0; b < G_N_ELEMENTS (dice); b++)
        check_pair (lab_operator_get (id), a, b);
}

static gboolean
remainder_of (gint64 left, gint64 right, gint64 *result)
{
  *result = left % right;
  return TRUE;
}

/* The ends of the operands would give 1 to 1. */
static void
test_defaults_are_safe (void)
{
  const LabOperator op = { { "%" }, LAB_RANK_PRODUCT, 2, remainder_of, .divides = TRUE };
  LabBounds bounds;

  g_assert_cmpint (op.counting, ==, LAB_COUNT_BY_PAIRS);
  g_assert_true (lab_operator_bound (&op, (LabBounds){ 1, 7 }, (LabBounds){ 3, 3 }, &bounds));
  g_assert_cmpint (bounds.min, ==, 0);
  g_assert_cmpint (bounds.max, ==, 2);
  g_assert_false (lab_operator_bound (&op, (LabBounds){ G_MININT64, G_MAXINT64 },
                                      (LabBounds){ 3, 3 }, &bounds));
}

static gint64
work_out (const char *text)
{
  g_autoptr (LabExpression) expression = lab_expression_parse (text, &(LabSyntaxFault){ 0 });

  return lab_roll_total (expression, 1, 0);
}

static void
test_rounding (void)
{
  static const char *const names[] = { "floor", "ceil", "round" };
  double (*const functions[]) (double) = { floor, ceil, round };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    for (int left = -9; left <= 9; left++)
      for (int right = -4; right <= 4; right += right == -1 ? 2 : 1)
        {
          g_autofree char *text = g_strdup_printf ("%s((%d)/(%d))", names[i], left, right);

          g_assert_cmpint (work_out (text), ==, (gint64) functions[i]((double) left / right));
        }
  g_assert_cmpint (work_out ("round(9223372036854775807/2)"), ==, G_GINT64_CONSTANT (1) << 62);
  g_assert_cmpint (work_out ("ceil(floor(9/2)/3)"), ==, 2);
  g_assert_cmpint (work_out ("round:=7; round+1"), ==, 8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/operators/rows", test_rows);
  g_test_add_func ("/operators/defaults-are-safe", test_defaults_are_safe);
  g_test_add_func ("/operators/rounding", test_rounding);
  return g_test_run ();
}
