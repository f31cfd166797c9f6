#include "report/run-fault.h"

#include <glib/gi18n.h>

#include "core/trials/run.h"
#include "report/model/format.h"

char *
lab_run_explain_full (void)
{
  /* Translators: %s is one million, in digits. */
  return g_strdup_printf (_ ("A run can count at most %s different outcomes, and this one would "
                             "have more."),
                          lab_format_integer (LAB_RUN_MAX_OUTCOMES).text);
}
