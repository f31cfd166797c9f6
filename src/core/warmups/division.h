/** @file
 * The warm-up that divides by subtracting.
 */
#pragma once

#include <glib.h>

/** Why there is no answer. */
typedef enum
{
  LAB_DIVISION_OK,       /**< There is one. */
  LAB_DIVISION_BY_ZERO,  /**< The divisor is 0. */
  LAB_DIVISION_OVERFLOW, /**< The lowest 64-bit number was divided by −1. */
} LabDivisionFault;

/** One subtraction, of numbers without their signs. */
typedef struct
{
  guint64 before; /**< What there was. */
  guint64 times;  /**< How many divisors were taken at once. */
  guint64 taken;  /**< That many divisors. */
  guint64 after;  /**< What is left. */
} LabDivisionStep;

/** A division, worked out. */
typedef struct
{
  LabDivisionFault fault;    /**< Unless it is LAB_DIVISION_OK, there are no steps and no result. */
  gint64 dividend;           /**< As given. */
  gint64 divisor;            /**< As given. */
  gint64 quotient;           /**< Rounded towards 0, as in C. */
  gint64 remainder;          /**< With the dividend's sign, as in C. */
  gboolean uses_doubling;    /**< Whether taking one divisor at a time had too many steps. */
  guint n_steps;             /**< How many subtractions there are. */
  LabDivisionStep steps[64]; /**< In order. */
} LabDivision;

/** Divides without the operators for division and remainder.
 * @return the working and the result
 */
LabDivision lab_division_work_out (gint64 dividend, gint64 divisor);
