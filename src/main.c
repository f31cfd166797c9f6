#include <glib/gi18n.h>

#include "cli/cli.h"
#include "cli/messages.h"
#include "io/paths.h"
#include "io/system/system.h"
#include "ui/shell/launch.h"
#include "ui/shell/pages.h"

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = lab_system_start (argv);
  g_autofree char *locale_dir = lab_paths_dup_locale_dir ();
  g_auto (GStrv) page_ids = lab_pages_dup_ids ();
  LabWindowRequest request = { NULL };
  g_autofree char *fault = NULL;
  int status;

  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  status = lab_cli_main (arguments, (const char *const *) page_ids, &request);
  if (status < 0)
    status = lab_launch (arguments, request.page, request.lesson, &fault);
  return fault != NULL ? lab_cli_fail (status, "%s", fault) : status;
}
