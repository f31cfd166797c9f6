/* A libFuzzer target: any text is refused at a place inside it, or has a reading, a roll within its
 * bounds, and, if it is small, a distribution that holds that roll. */

#include "core/notation/cost.h"
#include "core/notation/roll.h"
#include "report/odds/notation.h"
#include "report/odds/odds.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  LabSyntaxFault fault;
  g_autoptr (LabExpression) expression = lab_expression_parse (text, &fault);
  g_autoptr (LabDistribution) distribution = NULL;
  g_autoptr (LabRoll) roll = NULL;
  const LabNode *root;
  LabRows rows;

  g_free (expression != NULL ? lab_notation_dup_reading (expression)
                             : lab_notation_explain_fault (fault));
  g_assert (fault.start <= fault.end && fault.end <= size);
  if (expression == NULL || lab_roll_count_most_dice (expression) > 30000)
    return 0;

  root = lab_expression_get_root (expression);
  roll = lab_roll_new (expression, size, 0);
  g_assert (roll->total >= root->bounds.min && roll->total <= root->bounds.max);
  if (lab_cost_of_node (root).time > 3e6)
    return 0;

  distribution = lab_expression_count_odds (expression, NULL);
  rows = lab_distribution_find (distribution, LAB_TAIL_EXACTLY, lab_value_whole (roll->total));
  g_assert (rows.end == rows.first + 1);
  g_assert (lab_distribution_get_summary (distribution).min.number >= root->bounds.min
            && lab_distribution_get_summary (distribution).max.number <= root->bounds.max);
  lab_report_unref (lab_odds_report_new (&(LabOdds){
      1, { { expression, distribution } }, NULL, { LAB_TAIL_EXACTLY, TRUE, roll->total } }));
  return 0;
}
