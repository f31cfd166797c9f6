#include "report/model/language.h"

#include <glib/gi18n.h>

gboolean
lab_language_is_right_to_left (void)
{
  /* Translators: Write rtl if your language runs from right to left, and ltr if not. */
  return g_str_equal (C_ ("text direction", "ltr"), "rtl");
}
