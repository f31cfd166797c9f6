#include "cli/cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command-private.h"
#include "report/model/format.h"
#include "setup/lesson-text.h"

#define ROW(id) &lab_##id##_command,

static const LabCommand *const commands[] = { LAB_STEP_PAGES (ROW) & lab_roll_command,
                                              &lab_fair_command, &lab_run_command,
                                              &lab_handout_command, &lab_collect_command };

static char *
list_commands (void)
{
  GString *list = g_string_new (_ ("Without a command, Chance Lab opens its window, with a lesson "
                                   "file if one is given. The commands are:"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (list, "\n  %-12s%s", commands[i]->name, _ (commands[i]->summary));
  g_string_append_printf (list, "\n\n%s", _ ("Each command has a --help of its own."));
  return g_string_free (list, FALSE);
}

static int
parse_window_options (char **arguments, const char *const *page_ids, LabWindowRequest *request)
{
  g_autofree char *page_text = NULL;
  gboolean wants_version = FALSE;
  g_autofree char *pages = g_strjoinv ("|", (char **) page_ids);
  const GOptionEntry options[] = {
    { "page", 0, 0, G_OPTION_ARG_FILENAME, &page_text, N_ ("The page to show"), pages },
    { "version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_ ("Print the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("[COMMAND | LESSON]"));
  g_autofree char *summary = list_commands ();
  g_auto (GStrv) words = g_strdupv (arguments);
  g_autoptr (GError) error = NULL;
  char **rest;

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  g_set_prgname ("chancelab");
  lab_cli_offer_help (context, words);
  if (!g_option_context_parse_strv (context, &words, &error))
    return lab_cli_fail (LAB_EXIT_USAGE, "%s", error->message);

  rest = words + 1 + (g_strcmp0 (words[1], "--") == 0);
  if (*rest != NULL
      && (g_str_has_suffix (*rest, LAB_LESSON_ENDING)
          || g_file_test (*rest, G_FILE_TEST_IS_REGULAR)))
    request->lesson = g_intern_string (*rest++);
  if (*rest != NULL)
    {
      g_autofree char *typed = lab_format_quotable (*rest);

      return lab_cli_fail (LAB_EXIT_USAGE, _ ("“%s” is no command here. See “chancelab --help”."),
                           typed);
    }
  if (wants_version)
    {
      fputs ("chancelab " LAB_VERSION "\n", stdout);
      return lab_cli_finish ();
    }
  if (!lab_cli_check_choice ("--page", page_text, page_ids))
    return LAB_EXIT_USAGE;

  request->page = g_intern_string (page_text);
  return -1;
}

int
lab_cli_main (char **arguments, const char *const *page_ids, LabWindowRequest *request)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (arguments[1], commands[i]->name) == 0)
      return lab_command_run (commands[i], arguments + 1);

  return parse_window_options (arguments, page_ids, request);
}
