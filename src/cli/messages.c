#include "cli/messages-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "io/entropy.h"
#include "io/system/system.h"
#include "report/model/format.h"
#include "report/number-fault.h"

int
lab_cli_fail (int status, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!lab_system_alert (message))
    fprintf (stderr, "chancelab: %s\n", message);
  fflush (stderr);
  return status;
}

int
lab_cli_finish (void)
{
  struct stat info;
  int code;

  if (!ferror (stdout) && fflush (stdout) == 0)
    return LAB_EXIT_DONE;
  code = errno;
  /* The reader has left, as `head` does, and no signal came. Windows has no code for that. */
  if (code == EPIPE || (fstat (fileno (stdout), &info) == 0 && S_ISFIFO (info.st_mode)))
    return LAB_EXIT_FILE;
  return lab_cli_fail (LAB_EXIT_FILE, _ ("The results could not be written: %s"),
                       g_strerror (code));
}

gboolean
lab_cli_check_choice (const char *name, const char *text, const char *const *choices)
{
  g_autofree char *typed = NULL;
  g_autofree char *list = NULL;

  if (text == NULL || g_strv_contains (choices, text))
    return TRUE;

  typed = lab_format_quotable (text);
  list = g_strjoinv (", ", (char **) choices);
  /* Translators: An option such as --table, what was typed for it, and a list of words. */
  lab_cli_fail (LAB_EXIT_USAGE, _ ("%s cannot be “%s”. The choices are: %s."), name, typed, list);
  return FALSE;
}

gboolean
lab_cli_read_number (const char *name, const char *text, LabRange range, guint64 *value)
{
  g_autofree char *message = NULL;
  LabNumber number;

  if (text == NULL)
    return TRUE;

  number = lab_number_read (text, range);
  if (number.fault == LAB_NUMBER_OK)
    {
      *value = number.magnitude;
      return TRUE;
    }
  message = lab_number_fault_explain (number.fault, text, range);
  lab_cli_fail (LAB_EXIT_USAGE, C_ ("name and value", "%s: %s"), name, message);
  return FALSE;
}

gboolean
lab_cli_read_seed (const char *text, guint64 *seed)
{
  *seed = lab_entropy_short_seed ();
  return lab_cli_read_number ("--seed", text, LAB_RANGE_SEED, seed);
}

void
lab_cli_offer_help (GOptionContext *context, char **words)
{
  static const char *const spellings[] = { "-h", "-?", "--help", "--help-all", NULL };

  for (; *words != NULL && !g_str_equal (*words, "--"); words++)
    if (g_strv_contains (spellings, *words))
      {
        char *help = g_option_context_get_help (context, TRUE, NULL);

        fputs (help, stdout);
        g_free (help);
        exit (lab_cli_finish ());
      }
  g_option_context_set_help_enabled (context, FALSE);
}
