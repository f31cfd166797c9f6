#include "report/number-fault.h"

#include <glib/gi18n.h>

#include "report/model/format.h"

char *
lab_number_fault_explain (LabNumberFault fault, const char *text, LabRange range)
{
  g_autofree char *typed = g_strstrip (lab_format_quotable (text));
  LabFigure min = lab_format_integer (range.min);
  LabFigure max = lab_format_count (range.max);

  switch (fault)
    {
    case LAB_NUMBER_EMPTY:
      return g_strdup_printf (_ ("Enter a whole number from %s to %s."), min.text, max.text);
    case LAB_NUMBER_FRACTION:
      /* Translators: What was typed, then the lowest and the highest number allowed. */
      return g_strdup_printf (
          _ ("“%s” is written as a fraction. Enter a whole number from %s to %s."), typed, min.text,
          max.text);
    case LAB_NUMBER_AMBIGUOUS:
      /* Translators: What was typed, such as 1.000, then the lowest and the highest number allowed.
       */
      return g_strdup_printf (_ ("“%s” is ambiguous: it could be a decimal. Enter a whole number "
                                 "from %s to %s, in digits alone."),
                              typed, min.text, max.text);
    case LAB_NUMBER_OUT_OF_RANGE:
      /* Translators: What was typed, then the lowest and the highest number allowed. */
      return g_strdup_printf (_ ("“%s” is out of range. Enter a whole number from %s to %s."),
                              typed, min.text, max.text);
    case LAB_NUMBER_OK:
    case LAB_NUMBER_MALFORMED:
      /* Translators: What was typed, then the lowest and the highest number allowed. */
      return g_strdup_printf (
          _ ("“%s” cannot be read as a number. Enter a whole number from %s to %s."), typed,
          min.text, max.text);
    }
  g_assert_not_reached ();
}
