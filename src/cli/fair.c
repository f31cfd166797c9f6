/* The command `fair`. */

#include "report/fair/fair.h"

#include <glib/gi18n.h>

#include "cli/command-private.h"
#include "core/base/die.h"
#include "io/input.h"
#include "report/fair/import.h"

static int
test_file (LabCall *call, LabReadOptions options)
{
  gboolean is_piped = g_str_equal (call->argument, "-");
  g_autofree char *name =
      is_piped ? g_strdup (_ ("standard input")) : g_filename_display_name (call->argument);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = lab_input_read (is_piped ? NULL : call->argument, &error);
  g_autoptr (LabImport) import = NULL;
  g_autoptr (LabTally) tally = NULL;
  g_autoptr (LabReport) report = NULL;
  g_autofree char *words = NULL;

  if (bytes == NULL)
    {
      words = lab_import_explain_error (name, error);
      return lab_cli_fail (error->code == G_IO_ERROR_MESSAGE_TOO_LARGE ? LAB_EXIT_USAGE
                                                                       : LAB_EXIT_FILE,
                           "%s", words);
    }

  import = lab_roll_file_read (bytes, name, options, NULL);
  if (import->fault != LAB_READ_OK)
    {
      words = lab_import_explain_fault (import, TRUE);
      return lab_cli_fail (LAB_EXIT_USAGE, C_ ("name and value", "%s: %s"), name, words);
    }

  /* CSV has no room for what the reader assumed, and that must not go unsaid. */
  words = lab_import_describe (import);
  if (call->wants_csv && strchr (words, '\n') != NULL)
    lab_cli_fail (LAB_EXIT_DONE, "%s", words);

  tally = lab_tally_new (name, import->batch->sides);
  lab_tally_add_import (tally, import->batch);
  report = lab_fair_report_new (tally, TRUE, words);
  return lab_call_print (call, report);
}

static int
run_fair (LabCall *call)
{
  static const char *const layouts[] = { "rolls", "counts", NULL };
  g_autofree char *sides_text = NULL;
  g_autofree char *column = NULL;
  g_autofree char *layout = NULL;
  const GOptionEntry options[] = {
    { "sides", 0, 0, G_OPTION_ARG_FILENAME, &sides_text,
      N_ ("The die’s sides (default: the smallest common die that fits)"), "S" },
    { "column", 0, 0, G_OPTION_ARG_FILENAME, &column, N_ ("The column that holds the data"),
      N_ ("NAME|NUMBER") },
    { "layout", 0, 0, G_OPTION_ARG_FILENAME, &layout,
      N_ ("Whether the numbers are single rolls or counts"), "rolls|counts" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 sides = 0;

  if (!lab_call_parse (call, options)
      || !lab_cli_read_number ("--sides", sides_text,
                               (LabRange){ LAB_DIE_MIN_SIDES, LAB_DIE_MAX_SIDES }, &sides)
      || !lab_cli_check_choice ("--layout", layout, layouts))
    return LAB_EXIT_USAGE;

  return test_file (call, (LabReadOptions){ sides, column,
                                            layout == NULL                  ? LAB_LAYOUT_UNKNOWN
                                            : g_str_equal (layout, "rolls") ? LAB_LAYOUT_ROLLS
                                                                            : LAB_LAYOUT_COUNTS });
}

const LabCommand lab_fair_command = {
  .name = "fair",
  .argument = N_ ("FILE"),
  .summary = N_ ("Test a real die from a file of its rolls"),
  .tables = (const char *const[]){ "faces", "summary", NULL },
  .has_chart = TRUE,
  .run = run_fair,
};
