#include <glib/gi18n.h>

#include "io/paths.h"
#include "report/model/format.h"
#include "support/support.h"

/* Counts with the same letter share a form, by the Unicode CLDR's rules, and others differ. Arabic
 * is left out where two of its forms are spelled alike. */
static void
test_forms (void)
{
  static const guint64 counts[] = { 0, 1, 2, 5, 11, 22, 5000000001 };
  static const char *const cases[][2] = { { "de_DE", "abaaaaa" }, { "es_ES", "abaaaaa" },
                                          { "fr_FR", "bbaaaaa" }, { "ru_RU", "abcaacb" },
                                          { "ar_EG", "--abcc-" }, { "zh_CN", "aaaaaaa" } };
  g_autofree char *folder = lab_paths_dup_locale_dir ();

  bindtextdomain (GETTEXT_PACKAGE, folder);
  for (gsize c = 0; c < G_N_ELEMENTS (cases) && use_locale (cases[c][0]); c++)
    {
      const char *letters = cases[c][1];
      const char *forms[G_N_ELEMENTS (counts)];

      /* On Windows, gettext goes by this alone. Naming the domain empties its cache. */
      g_setenv ("LC_ALL", cases[c][0], TRUE);
      textdomain (GETTEXT_PACKAGE);
      for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
        {
          forms[i] = dngettext (GETTEXT_PACKAGE, "%s roll", "%s rolls", lab_plural (counts[i]));
          g_assert_null (strstr (forms[i], "roll"));
          for (gsize j = 0; j < i; j++)
            if (letters[i] != '-' && letters[j] != '-'
                && g_str_equal (forms[i], forms[j]) != (letters[i] == letters[j]))
              g_error ("%s: “%s” and “%s”", cases[c][0], forms[j], forms[i]);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plurals/forms", test_forms);
  return g_test_run ();
}
