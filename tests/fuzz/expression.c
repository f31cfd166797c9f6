/* A libFuzzer target: any text is refused at a place inside it, or has a reading, a roll within its
 * bounds with its working, and, if it is small, a distribution that holds that roll. */

#include "core/odds/roll.h"
#include "report/odds/notation.h"
#include "report/odds/odds.h"
#include "report/odds/working.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static gboolean
goes_on (double fraction, gpointer deadline)
{
  return g_get_monotonic_time () < *(gint64 *) deadline;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  LabSyntaxFault fault;
  g_auto (LabOddsItem) item = { lab_expression_parse (text, &fault) };
  g_autoptr (LabRoll) roll = NULL;
  const LabNode *root;

  g_free (item.expression != NULL ? lab_notation_dup_reading (item.expression)
                                  : lab_notation_explain_fault (text, fault));
  g_assert (fault.start <= fault.end && fault.end <= size);
  if (item.expression == NULL)
    return 0;
  g_free (lab_notation_dup_note (item.expression));
  root = lab_expression_get_checked (item.expression);
  if (root->work > 3000)
    return 0;
  if (lab_expression_get_range (item.expression) == NULL)
    {
      roll = lab_roll_new (item.expression, size, 0);
      g_assert (roll->total >= root->bounds.min && roll->total <= root->bounds.max);
      g_free (lab_working_describe (roll, 50));
    }

  if (!lab_odds_item_count (
          &item, &(LabProgress){ goes_on, &(gint64){ g_get_monotonic_time () + 10000 } }))
    return 0;
  if (roll != NULL)
    {
      LabRows rows = lab_distribution_find (item.distribution, LAB_TAIL_EXACTLY,
                                            lab_value_whole (roll->total));
      LabSummary summary = lab_distribution_get_summary (item.distribution);

      g_assert (rows.end == rows.first + 1 && summary.min.number >= root->bounds.min
                && summary.max.number <= root->bounds.max);
    }
  lab_report_unref (lab_odds_report_new (
      &(LabOdds){ 1, { item }, NULL, { LAB_TAIL_EXACTLY, size % 2 == 1, 3 } }));
  return 0;
}
