#include "core/warmups/division.h"

#define MOST_SINGLE_STEPS 20

/* Unsigned, because the lowest 64-bit number has no positive twin. */
static guint64
without_sign (gint64 value)
{
  return value < 0 ? -(guint64) value : (guint64) value;
}

static gint64
with_sign (guint64 magnitude, gboolean is_negative)
{
  return (gint64) (is_negative ? -magnitude : magnitude);
}

static gboolean
takes_too_long (guint64 left, guint64 divisor)
{
  for (int i = 0; i < MOST_SINGLE_STEPS && left >= divisor; i++)
    left -= divisor;
  return left >= divisor;
}

LabDivision
lab_division_work_out (gint64 dividend, gint64 divisor)
{
  LabDivision division = { .dividend = dividend, .divisor = divisor };
  guint64 left = without_sign (dividend);
  guint64 unit = without_sign (divisor);
  guint64 quotient = 0;

  if (divisor == 0 || (dividend == G_MININT64 && divisor == -1))
    {
      division.fault = divisor == 0 ? LAB_DIVISION_BY_ZERO : LAB_DIVISION_OVERFLOW;
      return division;
    }

  division.uses_doubling = takes_too_long (left, unit);
  while (left >= unit)
    {
      LabDivisionStep step = { .before = left, .times = 1, .taken = unit };

      while (division.uses_doubling && step.taken <= left - step.taken)
        {
          step.taken += step.taken;
          step.times += step.times;
        }
      left -= step.taken;
      quotient += step.times;
      step.after = left;
      division.steps[division.n_steps++] = step;
    }

  division.quotient = with_sign (quotient, (dividend < 0) != (divisor < 0));
  division.remainder = with_sign (left, dividend < 0);
  return division;
}
