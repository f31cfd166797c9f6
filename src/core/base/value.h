/** @file
 * The outcome of a trial, and questions about a rising list of outcomes.
 */
#pragma once

#include <glib.h>

/** A whole number, a fraction or a name. Equal outcomes have equal fields. */
typedef struct
{
  gint64 number;  /**< The numerator, or a code that whoever made the name can word. */
  gint64 divisor; /**< Above 0 and in lowest terms for a number. For a name, more of its code. */
} LabValue;

/** Stands for all outcomes past those that a distribution lists, where they never end. It is above
 * every other. */
#define LAB_VALUE_REST ((LabValue){ G_MAXINT64, 1 })

/** Which values a question is about. */
typedef enum
{
  LAB_TAIL_EXACTLY,  /**< The one value. */
  LAB_TAIL_AT_LEAST, /**< It and all above. */
  LAB_TAIL_AT_MOST,  /**< It and all below. */
  LAB_N_TAILS        /**< How many there are. */
} LabTail;

/** Neighbours in a list. */
typedef struct
{
  gsize first; /**< The index of the first. */
  gsize end;   /**< The index after the last. */
} LabRows;

/** Makes a whole number. */
static inline LabValue
lab_value_whole (gint64 number)
{
  return (LabValue){ number, 1 };
}

/** Makes a name. Names rise with their codes. */
static inline LabValue
lab_value_named (gint64 code)
{
  return (LabValue){ code, 0 };
}

/** Tells a number from a name. */
static inline gboolean
lab_value_is_number (LabValue value)
{
  return value.divisor > 0;
}

/** Tells whether two outcomes are the same. */
static inline gboolean
lab_value_equal (LabValue a, LabValue b)
{
  return a.number == b.number && a.divisor == b.divisor;
}

/** Gives a number's nearest double. */
static inline double
lab_value_to_double (LabValue value)
{
  return (double) value.number / (double) value.divisor;
}

/** Finds the greatest common divisor. */
guint64 lab_value_gcd (guint64 a, guint64 b);

/** Gives a number with more digits than a double has. */
static inline long double
lab_value_to_long_double (LabValue value)
{
  return (long double) value.number / (long double) value.divisor;
}

/** Reduces a fraction whose divisor is above 0. */
LabValue lab_value_fraction (gint64 number, gint64 divisor);

/** Orders two numbers or two names exactly, as strcmp() does. */
int lab_value_compare (LabValue a, LabValue b);

/** Finds the rows of a rising list that answer a question. The value need not be among them. */
LabRows lab_values_find (const LabValue *values, gsize length, LabTail tail, LabValue value);
