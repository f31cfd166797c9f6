/* Values are taken as G_OPTION_ARG_FILENAME, which passes any bytes on. The readers then say what
 * is wrong with them, which GLib's conversion would not. */

#include "cli/command-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "chart/image.h"
#include "io/output.h"
#include "report/captions.h"
#include "report/lessons/files.h"
#include "report/lessons/step.h"
#include "report/lessons/story.h"
#include "report/model/csv.h"
#include "report/model/format.h"
#include "report/model/language.h"
#include "report/model/text.h"

enum
{
  BAR_WIDTH = 40
};

static gboolean
draw_progress (double fraction, gpointer user_data)
{
  LabCall *call = user_data;
  gint64 now = g_get_monotonic_time ();
  g_autofree char *bar = NULL;

  if (now - call->started < G_TIME_SPAN_SECOND || now - call->drawn < G_TIME_SPAN_SECOND / 10
      || !isatty (STDERR_FILENO))
    return TRUE;

  bar = g_strnfill ((gsize) (fraction * BAR_WIDTH), '#');
  fprintf (stderr, "\r[%-*s] %3d%%", BAR_WIDTH, bar, (int) (100 * fraction));
  fflush (stderr);
  call->drawn = now;
  return TRUE;
}

void
lab_call_erase_progress (LabCall *call)
{
  if (call->drawn != 0)
    fprintf (stderr, "\r%*s\r", BAR_WIDTH + 7, "");
  fflush (stderr);
  call->drawn = 0;
}

int
lab_command_run (const LabCommand *command, char **words)
{
  LabCall call = { .command = command, .words = words, .started = g_get_monotonic_time () };
  int status;

  call.progress = (LabProgress){ draw_progress, &call };
  call.further = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  status = command->run (&call);
  g_ptr_array_unref (call.further);
  g_free (call.argument);
  g_free (call.format);
  g_free (call.table);
  g_free (call.chart);
  g_free (call.save);
  return status;
}

static gboolean
check_common_options (LabCall *call)
{
  static const char *const formats[] = { "text", "csv", NULL };

  if (!lab_cli_check_choice ("--format", call->format, formats)
      || (call->command->tables != NULL
          && !lab_cli_check_choice ("--table", call->table, call->command->tables)))
    return FALSE;

  call->wants_csv = g_strcmp0 (call->format, "csv") == 0;
  if (call->table != NULL && !call->wants_csv)
    {
      lab_cli_fail (LAB_EXIT_USAGE, "%s",
                    _ ("--table picks the table for --format csv. Add that option."));
      return FALSE;
    }
  if (call->chart != NULL && lab_image_format_for_name (call->chart) == LAB_IMAGE_UNKNOWN)
    {
      lab_cli_fail (LAB_EXIT_USAGE, "%s",
                    _ ("A chart’s file name must end in .png, .svg or .pdf."));
      return FALSE;
    }
  return TRUE;
}

/* Takes the arguments from what GLib left over. A negative number is left over too, so that it
 * gets the message about its range, and so is an expression that starts with a minus. */
static gboolean
take_argument (LabCall *call, char **rest)
{
  gboolean past_options = FALSE;

  for (; *rest != NULL; rest++)
    {
      const char *word = *rest;
      g_autofree char *typed = lab_format_quotable (word);

      if (!past_options && g_str_equal (word, "--"))
        past_options = TRUE;
      else if (!past_options && word[0] == '-' && word[1] != '\0' && !g_ascii_isdigit (word[1])
               && (word[1] == '-' || !call->command->takes_expression))
        {
          lab_cli_fail (LAB_EXIT_USAGE, _ ("There is no option “%s”. See “chancelab %s --help”."),
                        typed, call->command->name);
          return FALSE;
        }
      else if (call->argument != NULL && call->further->len < call->command->n_further)
        g_ptr_array_add (call->further, g_strdup (word));
      else if (call->argument != NULL)
        {
          lab_cli_fail (
              LAB_EXIT_USAGE,
              _ ("“%s” is one argument too many. Put quotes around anything with spaces in it."),
              typed);
          return FALSE;
        }
      else
        call->argument = g_strdup (word);
    }

  if (call->argument == NULL)
    /* Translators: The name of an argument, such as FILE, and then of a command. */
    lab_cli_fail (LAB_EXIT_USAGE, _ ("%s is missing. See “chancelab %s --help”."),
                  _ (call->command->argument), call->command->name);
  return call->argument != NULL;
}

gboolean
lab_call_parse (LabCall *call, const GOptionEntry *own_options)
{
  const LabCommand *command = call->command;
  g_autofree char *tables =
      command->tables != NULL ? g_strjoinv ("|", (char **) command->tables) : g_strdup (_ ("NAME"));
  const GOptionEntry common[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &call->format,
      N_ ("Print the whole report, or one table"), "text|csv" },
    { "table", 0, 0, G_OPTION_ARG_FILENAME, &call->table, N_ ("The table to print as CSV"),
      tables },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry chart[] = {
    { "chart", 0, 0, G_OPTION_ARG_FILENAME, &call->chart,
      N_ ("Also save the main chart as .png, .svg or .pdf"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry save[] = {
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &call->save,
      N_ ("Also save this as a lesson of one step"), N_ ("FILE") },
    { "force", 0, 0, G_OPTION_ARG_NONE, &call->replaces_any, N_ ("Let --save replace any file"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *program = g_strconcat ("chancelab ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->argument));
  g_auto (GStrv) words = g_strdupv (call->words);
  g_autoptr (GError) error = NULL;

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_ignore_unknown_options (context, TRUE);
  g_option_context_add_main_entries (context, own_options, GETTEXT_PACKAGE);
  if (!command->prints_nothing)
    g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (command->has_chart)
    g_option_context_add_main_entries (context, chart, GETTEXT_PACKAGE);

  if (command->print_step != NULL)
    g_option_context_add_main_entries (context, save, GETTEXT_PACKAGE);
  lab_cli_offer_help (context, words);
  if (!g_option_context_parse_strv (context, &words, &error))
    {
      lab_cli_fail (LAB_EXIT_USAGE, "%s", error->message);
      return FALSE;
    }
  return take_argument (call, words + 1) && check_common_options (call);
}

/* Takes the error. */
static int
fail_to_save (const char *path, GError *error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) taken = error;

  /* Translators: A file's name, and the system's reason. */
  return lab_cli_fail (LAB_EXIT_FILE, _ ("“%s” could not be saved: %s"), name, taken->message);
}

static void
hide_theory (const LabCall *call, LabReport *report)
{
  if (call->step != NULL && call->step->hides_expected)
    lab_report_hide_theory (report);
}

/* Unless it is saved already. */
static int
save_chart (LabCall *call, LabReport *report)
{
  g_autofree char *path = g_steal_pointer (&call->chart);
  g_autofree char *caption = lab_captions_dup_origin (report);
  const LabChart *chart = call->step != NULL ? lab_step_find_chart (call->step, report)
                                             : lab_report_find_chart (report, NULL);
  g_autoptr (GBytes) image = NULL;
  GError *error = NULL;

  if (path == NULL)
    return LAB_EXIT_DONE;
  if (chart == NULL)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s", _ ("This step has no chart."));
  image = lab_image_render (chart, caption, lab_image_format_for_name (path),
                            lab_language_is_right_to_left ());
  return lab_output_write_bytes (path, image, &error) ? LAB_EXIT_DONE : fail_to_save (path, error);
}

/* Whether the file holds more than another --save could write again. */
static gboolean
holds_work (const char *path)
{
  g_autoptr (LabLesson) lesson = NULL;
  g_autofree char *message = NULL;
  const LabStep *step;
  GStatBuf info;

  if (g_stat (path, &info) != 0 || !S_ISREG (info.st_mode) || info.st_size == 0)
    return FALSE;
  lesson = lab_lesson_open (path, NULL, &message, NULL);
  if (lesson == NULL || lesson->steps->len > 1)
    return TRUE;
  step = lab_lesson_get_step (lesson, 0);
  return *lesson->title != '\0' || *lesson->instructions != '\0' || *step->question != '\0'
         || *step->answer != '\0' || lesson->is_handout;
}

int
lab_call_run_step (LabCall *call, const LabStep *step)
{
  g_autoptr (LabLesson) lesson = lab_lesson_new (lab_step_copy (step));
  g_autofree char *message = NULL;
  GError *error = NULL;

  /* The trials can take hours. */
  if (call->chart != NULL && !lab_output_check (call->chart, &error))
    return fail_to_save (call->chart, error);
  if (call->save != NULL && !call->replaces_any && holds_work (call->save))
    {
      g_autofree char *name = g_filename_display_name (call->save);

      return lab_cli_fail (LAB_EXIT_USAGE,
                           _ ("“%s” exists, and holds more than --save writes. Choose another "
                              "name, or add --force to replace it."),
                           name);
    }
  if (call->save != NULL && !lab_lesson_save (lesson, call->save, &message))
    return lab_cli_fail (LAB_EXIT_FILE, "%s", message);
  call->step = step;
  return call->command->print_step (call);
}

int
lab_call_print_table (LabCall *call, const LabTable *table)
{
  int status;

  lab_csv_write (table, LAB_CSV_SCRIPT, stdout, isatty (STDOUT_FILENO) ? NULL : &call->progress);
  status = lab_cli_finish ();
  lab_call_erase_progress (call);
  return status;
}

int
lab_call_print (LabCall *call, LabReport *report)
{
  const char *table = call->table != NULL ? call->table : call->command->tables[0];
  int chart_status;
  int status;

  lab_call_erase_progress (call);
  hide_theory (call, report);
  chart_status = save_chart (call, report);
  if (call->wants_csv && lab_report_find_table (report, table) == NULL)
    status =
        lab_cli_fail (LAB_EXIT_USAGE, _ ("This step hides the table “%s”, or has none."), table);
  else if (call->wants_csv)
    status = lab_call_print_table (call, lab_report_find_table (report, table));
  else
    {
      if (call->preface != NULL)
        puts (call->preface);
      lab_text_write_report (report, stdout);
      status = lab_cli_finish ();
    }
  return status != LAB_EXIT_DONE ? status : chart_status;
}

static LabReport *
make_report (LabCall *call, const char *table)
{
  g_auto (LabRequest) request = { call->n_threads, &call->progress, table };
  LabReport *report = lab_step_report_new (call->step, &request);

  lab_call_erase_progress (call);
  if (report == NULL)
    lab_cli_fail (LAB_EXIT_USAGE, "%s", request.complaint);
  return report;
}

int
lab_call_tell_limit (LabCall *call, const LabReport *report)
{
  const LabPart *limit = lab_report_find_sentence (report, "limit");

  if (limit != NULL && call->wants_csv && g_strcmp0 (call->table, "paths") != 0)
    lab_cli_fail (LAB_EXIT_DONE, "%s", limit->sentence);
  return LAB_EXIT_DONE;
}

int
lab_call_print_step (LabCall *call, int (*check) (LabCall *call, const LabReport *report))
{
  const char *table = call->table != NULL ? call->table : call->command->tables[0];
  /* A log needs no statistics, so it starts at once, however long the run is. */
  g_autoptr (LabTable) log =
      g_str_equal (table, "log") && call->chart == NULL ? lab_step_log_new (call->step) : NULL;
  g_autoptr (LabReport) report =
      log == NULL ? make_report (call, call->wants_csv ? table : "") : NULL;
  int status = LAB_EXIT_DONE;

  if (report == NULL)
    return log != NULL ? lab_call_print_table (call, log) : LAB_EXIT_USAGE;
  if (check != NULL && (status = check (call, report)) != LAB_EXIT_DONE)
    return status;

  /* A lesson's step can have a diagram or a story, which only the report without a table has. */
  if (call->chart != NULL && call->is_of_lesson)
    {
      g_autoptr (LabReport) of_page = make_report (call, NULL);

      if (of_page == NULL)
        return LAB_EXIT_USAGE;
      hide_theory (call, of_page);
      status = save_chart (call, of_page);
    }
  return status != LAB_EXIT_DONE ? status : lab_call_print (call, report);
}
