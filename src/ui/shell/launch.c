#include "ui/shell/launch.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <unistd.h>

#include "io/paths.h"
#include "ui/shell/application.h"
#include "ui/kit/compat.h"

/* Virtual machines and the servers of thin clients often have none. This goes by Linux's device
 * files: those of its own drivers, of NVIDIA's, and of the Windows subsystem. */
static gboolean
lacks_gpu (void)
{
  g_autoptr (GDir) devices = g_dir_open ("/dev/dri", 0, NULL);

  for (const char *name; devices != NULL && (name = g_dir_read_name (devices)) != NULL;)
    if (g_str_has_prefix (name, "render"))
      return FALSE;
  return !g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS)
         && !g_file_test ("/dev/dxg", G_FILE_TEST_EXISTS);
}

/* gettext reads the language from the environment, and that cannot be changed safely once
 * GSettings has started its thread. So the program starts again. */
static void
restart_in_chosen_language (GSettings *settings, char **arguments)
{
  g_autofree char *language = g_settings_get_string (settings, "language");
  g_autofree char *program = lab_paths_dup_program ();
  g_auto (GStrv) environment = NULL;

  if (*language == '\0' || program == NULL || g_strcmp0 (g_getenv ("LANGUAGE"), language) == 0)
    return;

  environment = g_environ_setenv (g_get_environ (), "LANGUAGE", language, TRUE);
  execve (program, arguments, environment);
}

static int
fail (const char *message)
{
  g_printerr ("chancelab: %s\n", message);
  return EXIT_FAILURE;
}

int
lab_launch (char **arguments, const char *page)
{
  g_autoptr (LabApplication) application = NULL;
  g_autoptr (GError) error = NULL;

  /* An emulated GPU takes longer to start than the whole app, and draws more slowly. */
  if (lacks_gpu ())
    lab_draw_without_gpu ();

  application = lab_application_new ();
  if (application == NULL)
    return fail (_ ("The settings schema is missing. Install Chance Lab again."));
  restart_in_chosen_language (lab_application_get_settings (application), arguments);

  g_set_prgname (LAB_APP_ID);
  g_set_application_name (_ ("Chance Lab"));
  if (!gtk_init_check ())
    return fail (
        _ ("There is no display to open the window on. See “chancelab --help” for the commands."));
  if (!g_application_register (G_APPLICATION (application), NULL, &error))
    return fail (error->message);

  /* In a second launch, GLib passes the action on to the first. */
  if (page != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), "page",
                                    g_variant_new_string (page));
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
