#include "core/base/value.h"

guint64
lab_value_gcd (guint64 a, guint64 b)
{
  while (b != 0)
    {
      guint64 rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

LabValue
lab_value_fraction (gint64 number, gint64 divisor)
{
  gint64 common = (gint64) lab_value_gcd (divisor, ABS (number % divisor));

  return (LabValue){ number / common, divisor / common };
}

static int
compare_wholes (gint64 a, gint64 b)
{
  return (a > b) - (a < b);
}

/* Splits off the whole part, which leaves a fraction from 0 up to 1. */
static gint64
take_floor (LabValue *value)
{
  gint64 rest = value->number % value->divisor;
  gint64 whole = value->number / value->divisor - (rest < 0);

  value->number = rest < 0 ? rest + value->divisor : rest;
  return whole;
}

int
lab_value_compare (LabValue a, LabValue b)
{
  gint64 left;
  gint64 right;
  int order;

  if (a.divisor == b.divisor || !lab_value_is_number (a) || !lab_value_is_number (b))
    return a.number != b.number ? compare_wholes (a.number, b.number)
                                : compare_wholes (b.divisor, a.divisor);

  if (!__builtin_mul_overflow (a.number, b.divisor, &left)
      && !__builtin_mul_overflow (b.number, a.divisor, &right))
    return compare_wholes (left, right);

  /* By continued fractions. */
  order = compare_wholes (take_floor (&a), take_floor (&b));
  if (order != 0 || a.number == 0 || b.number == 0)
    return order != 0 ? order : compare_wholes (a.number, b.number);
  return lab_value_compare ((LabValue){ b.divisor, b.number }, (LabValue){ a.divisor, a.number });
}

LabRows
lab_values_find (const LabValue *values, gsize length, LabTail tail, LabValue value)
{
  gsize first = 0;
  gsize end = length;

  while (first < end)
    {
      gsize middle = (first + end) / 2;

      if (lab_value_compare (values[middle], value) < 0)
        first = middle + 1;
      else
        end = middle;
    }
  end += first < length && lab_value_equal (values[first], value);
  return (LabRows){ tail == LAB_TAIL_AT_MOST ? 0 : first,
                    tail == LAB_TAIL_AT_LEAST ? length : end };
}
