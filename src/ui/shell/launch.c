#include "ui/shell/launch.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/locale.h"
#include "io/paths.h"
#include "ui/kit/compat.h"
#include "ui/shell/application.h"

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

/* The one that the program was started with. GTK takes the launcher's start-up token out of the
 * live one before main() begins. */
static GStrv
dup_first_environment (void)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *block = NULL;
  gsize size;

  if (!g_file_get_contents ("/proc/self/environ", &block, &size, NULL))
    return g_get_environ ();
  for (gsize at = 0; at < size; at += strlen (block + at) + 1)
    g_strv_builder_add (builder, block + at);
  return g_strv_builder_end (builder);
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

  environment = g_environ_setenv (dup_first_environment (), "LANGUAGE", language, TRUE);
  execve (program, arguments, environment);
}

static int
fail (const char *message)
{
  g_printerr ("chancelab: %s\n", message);
  return EXIT_FAILURE;
}

int
lab_launch (char **arguments, const char *page, const char *lesson)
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

  lab_locale_admit_language ();
  gtk_disable_setlocale ();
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
  if (lesson != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (lesson);

      g_application_open (G_APPLICATION (application), &file, 1, "");
    }
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
