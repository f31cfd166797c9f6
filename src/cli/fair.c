/* The command `fair`. */

#include "report/fair/fair.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "cli/command-private.h"
#include "core/base/die.h"
#include "io/input.h"
#include "report/experiment/words.h"
#include "report/fair/import.h"
#include "report/odds/notation.h"
#include "setup/models.h"

static int
test_file (LabCall *call, LabReadOptions options)
{
  gboolean is_piped = g_str_equal (call->argument, "-");
  g_autofree char *name =
      is_piped ? g_strdup (_ ("standard input")) : g_filename_display_name (call->argument);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      lab_input_read (is_piped ? NULL : call->argument, LAB_INPUT_MAX_SIZE, &error);
  g_autoptr (LabImport) import = NULL;
  g_autoptr (LabReport) report = NULL;
  g_autofree char *words = NULL;

  if (bytes == NULL)
    {
      words = lab_import_explain_error (name, error);
      return lab_cli_fail (error->code == G_IO_ERROR_MESSAGE_TOO_LARGE ? LAB_EXIT_USAGE
                                                                       : LAB_EXIT_FILE,
                           "%s", words);
    }

  import = lab_import_read (bytes, name, options, NULL);
  if (import->fault != LAB_READ_OK)
    {
      words = lab_import_explain_fault (import, TRUE);
      return lab_cli_fail (LAB_EXIT_USAGE, C_ ("name and value", "%s: %s"), name, words);
    }

  /* CSV has no room for what the reader assumed, and that must not go unsaid. */
  words = lab_import_describe (import);
  if (call->wants_csv && strchr (words, '\n') != NULL)
    lab_cli_fail (LAB_EXIT_DONE, "%s", words);

  report = lab_fair_report_new (import->tally, (LabFairView){ TRUE, .reading = words });
  return lab_call_print (call, report);
}

/* Prints a message before it returns NULL. */
static LabModel *
read_model (const char *against, const char *bag)
{
  g_autoptr (LabSetup) setup = lab_setup_new (&lab_experiment_setup_kind);
  g_autoptr (LabExpression) expression = NULL;
  g_autoptr (LabExperiment) experiment = NULL;
  g_autofree char *message = NULL;
  LabModel *model = NULL;
  LabSyntaxFault fault;
  LabFlaw flaw;

  if (against != NULL && (expression = lab_expression_parse (against, &fault)) == NULL)
    message = lab_notation_explain_fault (fault);
  else if (against != NULL)
    model = lab_models_of_expression (expression, NULL);
  else
    {
      lab_setup_set_text (&((LabExperimentSetup *) setup)->bag, bag);
      experiment = lab_experiment_setup_build ((LabExperimentSetup *) setup, &flaw);
      if (experiment == NULL)
        message = lab_words_explain_flaw (&flaw);
      else
        model = lab_models_of_bag (experiment, LAB_MODEL_BAG, bag);
    }
  if (model == NULL && message == NULL)
    message = lab_fair_explain_no_model ();
  if (model == NULL)
    lab_cli_fail (LAB_EXIT_USAGE, "%s: %s", against != NULL ? "--against" : "--bag", message);
  return model;
}

typedef enum
{
  SIDES,
  AGAINST,
  BAG,
  COLUMN,
  CELLS,
  WHERE,
  LAYOUT,
  SHEET,
  ENCODING,
  N_OPTIONS
} Option;

static int
read_options (LabCall *call, char **texts)
{
  static const char *const layouts[] = { "rolls", "counts", NULL };
  LabReadOptions options = { .where = texts[WHERE],
                             .sheet = texts[SHEET],
                             .encoding = texts[ENCODING] };
  g_autoptr (LabModel) model = NULL;
  guint64 sides = 0;

  if (!lab_cli_read_number ("--sides", texts[SIDES],
                            (LabRange){ LAB_DIE_MIN_SIDES, LAB_DIE_MAX_SIDES }, &sides)
      || !lab_cli_check_choice ("--layout", texts[LAYOUT], layouts))
    return LAB_EXIT_USAGE;
  if ((texts[SIDES] != NULL) + (texts[AGAINST] != NULL) + (texts[BAG] != NULL) > 1)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s",
                         _ ("Give only one of --sides, --against and --bag."));
  if (texts[CELLS] != NULL && !lab_cell_range_read (texts[CELLS], &options.cells))
    return lab_cli_fail (LAB_EXIT_USAGE, "--cells: %s",
                         _ ("Name cells as a spreadsheet does, such as B2:G9 or B:B."));
  if ((texts[AGAINST] != NULL || texts[BAG] != NULL)
      && (model = read_model (texts[AGAINST], texts[BAG])) == NULL)
    return LAB_EXIT_USAGE;

  options.model = model;
  options.sides = sides;
  options.takes_all = g_strcmp0 (texts[COLUMN], "all") == 0;
  options.column = options.takes_all ? NULL : texts[COLUMN];
  options.layout = texts[LAYOUT] == NULL                  ? LAB_LAYOUT_UNKNOWN
                   : g_str_equal (texts[LAYOUT], "rolls") ? LAB_LAYOUT_ROLLS
                                                          : LAB_LAYOUT_COUNTS;
  return test_file (call, options);
}

static int
run_fair (LabCall *call)
{
  char *texts[N_OPTIONS] = { NULL };
  const GOptionEntry options[] = {
    { "sides", 0, 0, G_OPTION_ARG_FILENAME, &texts[SIDES],
      N_ ("The die’s sides (default: the smallest common die that fits)"), "S" },
    { "against", 0, 0, G_OPTION_ARG_FILENAME, &texts[AGAINST],
      N_ ("Test against a dice expression, such as 2d6"), N_ ("EXPRESSION") },
    { "bag", 0, 0, G_OPTION_ARG_FILENAME, &texts[BAG],
      N_ ("Test against a bag, such as red:3,blue:2"), N_ ("BAG") },
    { "column", 0, 0, G_OPTION_ARG_FILENAME, &texts[COLUMN],
      N_ ("The column that holds the data, or “all”"), N_ ("NAME|NUMBER") },
    { "cells", 0, 0, G_OPTION_ARG_FILENAME, &texts[CELLS], N_ ("The cells that hold the data"),
      "B2:G9" },
    { "where", 0, 0, G_OPTION_ARG_FILENAME, &texts[WHERE],
      N_ ("Keep only the rows with this value in that column"), N_ ("COLUMN=VALUE") },
    { "layout", 0, 0, G_OPTION_ARG_FILENAME, &texts[LAYOUT],
      N_ ("Whether the numbers are single rolls or counts"), "rolls|counts" },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &texts[SHEET], N_ ("The sheet of a workbook"),
      N_ ("NAME|NUMBER") },
    { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &texts[ENCODING],
      N_ ("The text’s encoding, such as windows-1251 (default: detected)"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  int status = lab_call_parse (call, options) ? read_options (call, texts) : LAB_EXIT_USAGE;

  for (Option option = 0; option < N_OPTIONS; option++)
    g_free (texts[option]);
  return status;
}

const LabCommand lab_fair_command = {
  .name = "fair",
  .argument = N_ ("FILE"),
  .summary = N_ ("Test real results from a file against a fair die or any model"),
  .tables = (const char *const[]){ "faces", "summary", "groups", "trend", NULL },
  .has_chart = TRUE,
  .run = run_fair,
};
