#include "io/locale.h"

#include <locale.h>
#include <string.h>

/* gettext ignores LANGUAGE while messages are in the C locale, and in newer versions in C.UTF-8. */
static void
admit_language (const char *language)
{
  g_autofree char *code = g_strndup (language, strcspn (language, ":."));
  g_autofree char *country = g_ascii_strup (code, -1);
  g_autofree char *own = strchr (code, '_') != NULL
                             ? g_strconcat (code, ".UTF-8", NULL)
                             : g_strconcat (code, "_", country, ".UTF-8", NULL);

  if (setlocale (LC_MESSAGES, own) == NULL && setlocale (LC_MESSAGES, "en_US.UTF-8") == NULL)
    setlocale (LC_MESSAGES, "C.UTF-8");
}

void
lab_locale_set_up (void)
{
  static const int categories[] = { LC_CTYPE, LC_COLLATE, LC_MESSAGES, LC_NUMERIC, LC_TIME };

  if (setlocale (LC_ALL, "") == NULL)
    for (gsize i = 0; i < G_N_ELEMENTS (categories); i++)
      setlocale (categories[i], "");
}

void
lab_locale_admit_language (void)
{
  const char *language = g_getenv ("LANGUAGE");
  const char *messages = setlocale (LC_MESSAGES, NULL);

  if (language != NULL && *language != '\0'
      && (g_str_equal (messages, "C") || g_str_has_prefix (messages, "C.")))
    admit_language (language);
}
