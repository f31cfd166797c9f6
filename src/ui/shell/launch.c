#include "ui/shell/launch.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "io/system/system.h"
#include "ui/kit/compat.h"
#include "ui/shell/application.h"

static int
fail (char **fault, const char *message)
{
  *fault = g_strdup (message);
  return EXIT_FAILURE;
}

int
lab_launch (char **arguments, const char *page, const char *lesson, char **fault)
{
  g_autoptr (LabApplication) application = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *language = NULL;

  /* An emulated GPU takes longer to start than the whole app, and draws more slowly. */
  if (lab_system_lacks_gpu ())
    lab_draw_without_gpu ();

  application = lab_application_new ();
  if (application == NULL)
    return fail (fault, _ ("The settings schema is missing. Install Chance Lab again."));
  language = g_settings_get_string (lab_application_get_settings (application), "language");
  lab_system_use_language (language, arguments);
  /* This makes gettext forget what it has looked up in the old language. */
  textdomain (GETTEXT_PACKAGE);
  gtk_disable_setlocale ();
  g_set_prgname (LAB_APP_ID);
  g_set_application_name (_ ("Chance Lab"));
  if (!gtk_init_check ())
    return fail (
        fault,
        _ ("There is no display to open the window on. See “chancelab --help” for the commands."));
  if (!g_application_register (G_APPLICATION (application), NULL, &error))
    return fail (fault, error->message);

  /* In a second launch, GLib passes the action on to the first. */
  if (page != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), "page",
                                    g_variant_new_string (page));
  if (lesson != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (lesson);

      g_application_open (G_APPLICATION (application), &file, 1, "");
    }
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
