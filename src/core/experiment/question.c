#include "core/experiment/question.h"

LabQuestion *
lab_question_new (const LabExperiment *experiment, LabAsk ask, GArray *outcomes)
{
  LabQuestion question = { ask, outcomes, LAB_VALUE_REST, LAB_VALUE_REST,
                           experiment->measurement != NULL };

  lab_outcomes_sort (outcomes);
  if (outcomes->len > 0)
    {
      question.low = g_array_index (outcomes, LabNamedValue, 0).value;
      question.value = g_array_index (outcomes, LabNamedValue, outcomes->len - 1).value;
    }
  return g_memdup2 (&question, sizeof question);
}

LabQuestion *
lab_question_new_of_numbers (const LabExperiment *experiment, LabAsk ask, LabValue low,
                             LabValue high)
{
  return lab_question_new (
      experiment, ask,
      g_array_append_vals (lab_outcomes_new (), (LabNamedValue[]){ { low }, { high } }, 2));
}

void
lab_question_free (LabQuestion *question)
{
  g_array_unref (question->outcomes);
  g_free (question);
}

gboolean
lab_question_has_orders (const LabQuestion *question)
{
  return question->outcomes->len > 0
         && g_array_index (question->outcomes, LabNamedValue, 0).order != NULL;
}

static gboolean
is_up_to (const LabQuestion *question, LabValue value, LabValue end)
{
  return lab_value_compare (value, end) < !question->is_continuous;
}

gboolean
lab_question_holds (const LabQuestion *question, LabValue value)
{
  switch (question->ask)
    {
    case LAB_ASK_EXACTLY:
    case LAB_ASK_ONE_OF:
      return lab_outcomes_find (question->outcomes, value) != NULL;
    case LAB_ASK_AT_LEAST:
      return lab_value_compare (value, question->value) >= 0;
    case LAB_ASK_AT_MOST:
      return is_up_to (question, value, question->value);
    case LAB_ASK_BETWEEN:
      return lab_value_compare (value, question->low) >= 0
             && is_up_to (question, value, question->value);
    case LAB_ASK_OUTSIDE:
      return is_up_to (question, value, question->low)
             || lab_value_compare (value, question->value) >= 0;
    case LAB_ASK_EVEN:
    case LAB_ASK_ODD:
      return value.divisor == 1 && (value.number % 2 != 0) == (question->ask == LAB_ASK_ODD);
    }
  g_assert_not_reached ();
}

guint64
lab_question_count (const LabQuestion *question, const LabHistogram *histogram)
{
  guint64 count = 0;

  if (lab_ask_is_tail (question->ask) && !question->is_continuous)
    return lab_histogram_count (histogram, (LabTail) question->ask, question->value);
  for (gsize row = 0; row < histogram->length; row++)
    if (lab_question_holds (question, histogram->values[row]))
      count += histogram->below[row + 1] - histogram->below[row];
  return count;
}

void
lab_question_add_up (const LabQuestion *question, const LabDistribution *distribution,
                     mpq_ptr chance)
{
  mpq_set_ui (chance, 0, 1);
  for (gsize row = 0; row < lab_distribution_get_length (distribution); row++)
    if (lab_question_holds (question, lab_distribution_get_value (distribution, row)))
      mpz_add (mpq_numref (chance), mpq_numref (chance),
               lab_distribution_get_weight (distribution, row));
  mpq_set_den (chance, lab_distribution_get_total (distribution));
  mpq_canonicalize (chance);
}
