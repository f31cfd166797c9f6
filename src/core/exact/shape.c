#include "core/exact/shape.h"

#include <math.h>

static double
count_limbs (double bits)
{
  return bits / 64 + 1;
}

double
lab_shape_time_to_add (double bits)
{
  return 45 + 2 * count_limbs (bits);
}

double
lab_shape_time_to_multiply (double a_bits, double b_bits)
{
  double a = count_limbs (a_bits);
  double b = count_limbs (b_bits);

  return 20
         + fmin (1.6 * a * b,
                 fmin (14 * (a + b) * sqrt (fmin (a, b)), 26 * (a + b) * log2 (a + b)));
}

double
lab_shape_count_bytes (double n_values, double bits)
{
  return n_values * (bits / 8 + 80);
}

double
lab_shape_time_by_steps (LabShape a, LabShape b)
{
  return b.steps * a.length * lab_shape_time_to_multiply (a.bits, b.bits)
         + (a.length + b.length) * lab_shape_time_to_add (a.bits + b.bits);
}

double
lab_shape_time_packed (LabShape a, LabShape b)
{
  double width = a.bits + b.bits + 64;

  return lab_shape_time_to_multiply (a.length * width, b.length * width)
         + 2 * (a.length + b.length) * lab_shape_time_to_add (width);
}

double
lab_shape_time_to_convolve (LabShape a, LabShape b)
{
  return fmin (lab_shape_time_packed (a, b),
               fmin (lab_shape_time_by_steps (a, b), lab_shape_time_by_steps (b, a)));
}

double
lab_shape_time_for_pairs (LabShape a, LabShape b)
{
  return a.count * b.count * (90 + lab_shape_time_to_multiply (a.bits, b.bits));
}

gboolean
lab_shape_prefers_convolution (LabShape a, LabShape b)
{
  return lab_shape_time_to_convolve (a, b) < lab_shape_time_for_pairs (a, b)
         && LAB_SHAPE_WORKING_COPIES * lab_shape_count_bytes (a.length + b.length, a.bits + b.bits)
                < LAB_SHAPE_MOST_MEMORY;
}

double
lab_shape_time_to_print (double bits)
{
  double limbs = count_limbs (bits);

  return 8000 + 700 * limbs + 5 * limbs * limbs;
}
