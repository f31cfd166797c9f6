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
#include "report/model/format.h"
#include "report/odds/notation.h"
#include "setup/models.h"
#include "setup/view.h"

static const char *const layouts[] = { [LAB_LAYOUT_ROLLS] = "rolls",
                                       [LAB_LAYOUT_COUNTS] = "counts",
                                       [LAB_LAYOUT_DOWN] = "down",
                                       [LAB_LAYOUT_ACROSS] = "across",
                                       NULL };

static void
append_option (GString *line, const char *name, const char *value)
{
  g_autofree char *quoted = g_regex_match_simple ("^[\\w=:.][\\w=:.-]*$", value, 0, 0)
                                ? g_strdup (value)
                                : g_shell_quote (value);

  g_string_append_printf (line, " %s %s", name, quoted);
}

/* The options that a choice adds to those that were given. */
static void
append_options (GString *line, const LabReadOptions *choice, const LabReadOptions *given)
{
  g_autofree char *cells = lab_cell_range_dup_text (choice->cells);

  if (g_strcmp0 (choice->sheet, given->sheet) != 0)
    append_option (line, "--sheet", choice->sheet);
  if (memcmp (&choice->cells, &given->cells, sizeof given->cells) != 0)
    append_option (line, "--cells", cells);
  if (g_strcmp0 (choice->column, given->column) != 0 || choice->takes_all != given->takes_all)
    append_option (line, "--column", choice->takes_all ? "all" : choice->column);
  for (guint i = given->where != NULL ? g_strv_length ((char **) given->where) : 0;
       choice->where != NULL && choice->where[i] != NULL; i++)
    append_option (line, "--where", choice->where[i]);
  if (choice->layout != given->layout)
    append_option (line, "--layout", layouts[choice->layout]);
  if (choice->sides != given->sides)
    append_option (line, "--sides", lab_format_plain (choice->sides).text);
  if (choice->model != given->model)
    append_option (line, "--against", choice->model->title);
  if (choice->uses_expected != given->uses_expected)
    g_string_append (line, " --expected");
}

static int
refuse (const LabImport *import, const char *name)
{
  g_autofree char *cause = lab_import_explain_fault (import, TRUE);
  g_autoptr (GString) text = g_string_new (cause);

  if (import->choices->len > 0)
    g_string_append_printf (text, "\n%s", _ ("To choose a reading, add its options:"));
  for (guint i = 0; i < import->choices->len; i++)
    {
      const LabImport *choice = import->choices->pdata[i];
      g_autofree char *summary = lab_import_summarize (choice);

      append_options (g_string_append (text, "\n "), &choice->options, &import->options);
      g_string_append_printf (text, "\n      %s", summary);
    }
  if (import->has_more_choices)
    g_string_append (text, "\n  …");
  return lab_cli_fail (LAB_EXIT_USAGE, C_ ("name and value", "%s: %s"), name, text->str);
}

static int
test_file (LabCall *call, LabReadOptions options, double level)
{
  gboolean is_piped = g_str_equal (call->argument, "-");
  g_autofree char *name =
      is_piped ? g_strdup (_ ("standard input")) : g_filename_display_name (call->argument);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      lab_input_read (is_piped ? NULL : call->argument, LAB_INPUT_MAX_SIZE, &error);
  g_autoptr (LabImport) import = NULL;
  g_autoptr (GArray) verdicts = NULL;
  g_autoptr (LabReport) report = NULL;
  g_autofree char *summary = NULL;
  g_autofree char *notes = NULL;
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
    return refuse (import, name);

  /* CSV has no room for what the reader assumed, and that must not go unsaid. */
  summary = lab_import_summarize (import);
  notes = lab_import_dup_notes (import);
  words = g_strjoin ("\n", summary, notes, NULL);
  if (call->wants_csv && notes != NULL)
    lab_cli_fail (LAB_EXIT_DONE, "%s", words);

  verdicts = lab_fair_judge (import->tally, NULL);
  report = lab_fair_report_new (import->tally,
                                (LabFairView){ verdicts, .reading = words, .level = level });
  return lab_call_print (call, report);
}

/* Prints a message before it returns NULL. */
static LabModel *
read_model (const char *against, const char *bag)
{
  g_autoptr (LabExpression) expression = NULL;
  g_autofree char *message = NULL;
  LabModel *model = NULL;
  LabSyntaxFault fault;
  LabFlaw flaw;

  if (against != NULL && (expression = lab_expression_parse (against, &fault)) == NULL)
    message = lab_notation_explain_fault (against, fault);
  else if (against != NULL)
    model = lab_models_of_expression (expression, NULL);
  else if ((model = lab_models_of_bag (bag, LAB_MODEL_BAG, bag, &flaw)) == NULL
           && flaw.code != LAB_FLAW_NONE)
    message = lab_words_explain_flaw (&flaw);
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
  LAYOUT,
  SHEET,
  ENCODING,
  SEPARATOR,
  LEVEL,
  N_OPTIONS
} Option;

/* Takes a mark as it is, or its name. */
static gboolean
read_separator (const char *text, gunichar *separator)
{
  static const char *const names[] = { "comma", "semicolon", "tab", "bar", "space", "none", NULL };
  static const gunichar marks[] = { ',', ';', '\t', '|', LAB_SEPARATOR_BLANKS, LAB_SEPARATOR_NONE };

  if (text != NULL && g_utf8_validate (text, -1, NULL) && g_utf8_strlen (text, -1) == 1
      && !g_unichar_isalnum (g_utf8_get_char (text)) && *text != '"')
    *separator = g_utf8_get_char (text);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    *separator = g_strcmp0 (text, names[i]) == 0 ? marks[i] : *separator;
  return *separator != LAB_SEPARATOR_FOUND || lab_cli_check_choice ("--separator", text, names);
}

static int
read_options (LabCall *call, char **texts, LabReadOptions options)
{
  g_autoptr (LabModel) model = NULL;
  guint64 sides = 0;
  LabValue level = { g_strcmp0 (call->table, "margins") == 0 ? LAB_USUAL_LEVEL : 0, 100 };
  LabFlaw flaw;

  if (!lab_cli_read_number ("--sides", texts[SIDES],
                            (LabRange){ LAB_DIE_MIN_SIDES, LAB_DIE_MAX_SIDES }, &sides)
      || !lab_cli_check_choice ("--layout", texts[LAYOUT], layouts + LAB_LAYOUT_ROLLS)
      || !read_separator (texts[SEPARATOR], &options.separator))
    return LAB_EXIT_USAGE;
  if ((texts[SIDES] != NULL) + (texts[AGAINST] != NULL) + (texts[BAG] != NULL)
          + options.uses_expected
      > 1)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s",
                         _ ("Give only one of --sides, --against, --bag and --expected."));
  if (texts[LEVEL] != NULL && !lab_level_read (texts[LEVEL], &level, &flaw))
    {
      g_autofree char *message = lab_words_explain_flaw (&flaw);

      return lab_cli_fail (LAB_EXIT_USAGE, "--level: %s", message);
    }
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
  options.sheet = texts[SHEET];
  options.encoding = texts[ENCODING];
  for (LabLayout layout = LAB_LAYOUT_ROLLS; layouts[layout] != NULL; layout++)
    options.layout = g_strcmp0 (texts[LAYOUT], layouts[layout]) == 0 ? layout : options.layout;
  return test_file (call, options, lab_value_to_double (level));
}

static int
run_fair (LabCall *call)
{
  char *texts[N_OPTIONS] = { NULL };
  g_auto (GStrv) where = NULL;
  gboolean uses_expected = FALSE;
  const GOptionEntry options[] = {
    { "sides", 0, 0, G_OPTION_ARG_FILENAME, &texts[SIDES],
      N_ ("The die’s sides (default: the smallest common die that fits)"), "S" },
    { "against", 0, 0, G_OPTION_ARG_FILENAME, &texts[AGAINST],
      N_ ("Test against a dice expression, such as 2d6"), N_ ("EXPRESSION") },
    { "bag", 0, 0, G_OPTION_ARG_FILENAME, &texts[BAG],
      N_ ("Test against a bag, such as red:3,blue:2"), N_ ("BAG") },
    { "expected", 0, 0, G_OPTION_ARG_NONE, &uses_expected,
      N_ ("Test against the expected counts or probabilities in the table"), NULL },
    { "level", 0, 0, G_OPTION_ARG_FILENAME, &texts[LEVEL],
      N_ ("Also give each share with its margin at this level"), "95%" },
    { "column", 0, 0, G_OPTION_ARG_FILENAME, &texts[COLUMN],
      N_ ("The column that holds the data, or “all”"), N_ ("NAME|NUMBER") },
    { "cells", 0, 0, G_OPTION_ARG_FILENAME, &texts[CELLS], N_ ("The cells that hold the data"),
      "B2:G9" },
    { "where", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &where,
      N_ ("Keep only the rows with this value in that column"), N_ ("COLUMN=VALUE") },
    { "layout", 0, 0, G_OPTION_ARG_FILENAME, &texts[LAYOUT],
      N_ ("Single rolls or counts, and whether the outcomes run down or across"),
      "rolls|counts|down|across" },
    { "separator", 0, 0, G_OPTION_ARG_FILENAME, &texts[SEPARATOR],
      N_ ("What stands between the cells of a text (default: detected)"),
      "comma|semicolon|tab|bar|space|none" },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &texts[SHEET], N_ ("The sheet of a workbook"),
      N_ ("NAME|NUMBER") },
    { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &texts[ENCODING],
      N_ ("The text’s encoding, such as windows-1251 (default: detected)"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  int status = lab_call_parse (call, options)
                   ? read_options (call, texts,
                                   (LabReadOptions){ .where = (const char *const *) where,
                                                     .uses_expected = uses_expected })
                   : LAB_EXIT_USAGE;

  for (Option option = 0; option < N_OPTIONS; option++)
    g_free (texts[option]);
  return status;
}

const LabCommand lab_fair_command = {
  .name = "fair",
  .argument = N_ ("FILE"),
  .summary = N_ ("Test real results from a file against a fair die or any model"),
  .tables = (const char *const[]){ "faces", "summary", "groups", "trend", "margins", NULL },
  .has_chart = TRUE,
  .run = run_fair,
};
