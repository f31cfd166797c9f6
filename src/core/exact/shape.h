/** @file
 * What arithmetic on lists of big weights costs. Times are in nanoseconds on a 2 GHz processor;
 * they are constants, so every computer makes the same choices.
 */
#pragma once

#include <glib.h>

#define LAB_SHAPE_MOST_MEMORY 7e8  /**< The bytes that exact work may take. */
#define LAB_SHAPE_ROUNDED_BITS 192 /**< What rounding leaves of the largest weight. */
#define LAB_SHAPE_WORKING_COPIES 7 /**< GMP multiplies in several times its result's size. */

/** The size of a distribution. These are doubles because they can be absurdly large. */
typedef struct
{
  double length; /**< From its lowest value to its highest. */
  double count;  /**< How many values are possible. */
  double steps;  /**< How often the weight changes from one value to the next. */
  double bits;   /**< The size of a weight. */
} LabShape;

/** Estimates the sum of two weights of this size. */
double lab_shape_time_to_add (double bits);

/** Estimates the product of two weights. */
double lab_shape_time_to_multiply (double a_bits, double b_bits);

/** Estimates reducing a fraction of this size and writing it out in decimal. */
double lab_shape_time_to_print (double bits);

/** Estimates the memory of a list. */
double lab_shape_count_bytes (double n_values, double bits);

/** Estimates a product of polynomials by a sliding window over the steps of b. */
double lab_shape_time_by_steps (LabShape a, LabShape b);

/** Estimates a product of polynomials by one multiplication of integers. */
double lab_shape_time_packed (LabShape a, LabShape b);

/** Estimates a product of polynomials in the quickest of those ways. */
double lab_shape_time_to_convolve (LabShape a, LabShape b);

/** Estimates going through all pairs of values. */
double lab_shape_time_for_pairs (LabShape a, LabShape b);

/** Tells whether polynomials add two distributions better than all pairs do. */
gboolean lab_shape_prefers_convolution (LabShape a, LabShape b);
