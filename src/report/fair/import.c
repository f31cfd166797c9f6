#include "report/fair/import.h"

#include <glib/gi18n.h>

#include "io/cells/splitter.h"
#include "io/input.h"
#include "report/fair/fair.h"
#include "report/model/format.h"

char *
lab_import_name_column (const LabReadColumn *column)
{
  return column->name != NULL ? lab_format_quotable (column->name)
                              : g_strdup (lab_format_plain (column->number).text);
}

static void
describe_dice (GString *text, const LabImport *import, guint64 n_rolls)
{
  gulong n = lab_plural (n_rolls);
  g_autofree char *column = lab_import_name_column (&import->column);
  gboolean names_column = import->column.name != NULL || import->column.number > 1
                          || (import->column.number == 1 && import->columns->len > 1);
  const char *format;

  if (import->layout == LAB_LAYOUT_COUNTS)
    /* Translators: The number of rolls, the die's sides, and a column's header or number. */
    format = names_column ? ngettext ("%s roll of a d%s, from the counts in the column %s.",
                                      "%s rolls of a d%s, from the counts in the column %s.", n)
                          : ngettext ("%s roll of a d%s, from a list of counts.",
                                      "%s rolls of a d%s, from a list of counts.", n);
  else
    /* Translators: The number of rolls, the die's sides, and a column's header or number. */
    format = names_column ? ngettext ("%s roll of a d%s, from the column %s.",
                                      "%s rolls of a d%s, from the column %s.", n)
                          : ngettext ("%s roll of a d%s, from a list of rolls.",
                                      "%s rolls of a d%s, from a list of rolls.", n);
  g_string_printf (text, format, lab_format_count (n_rolls).text,
                   lab_format_plain (lab_tally_get_sides (import->tally)).text, column);
}

static void
describe_results (GString *text, const LabImport *import, guint64 n_rolls)
{
  const LabModel *model = lab_tally_get_model (import->tally);
  g_autofree char *column = lab_import_name_column (&import->column);
  gulong n = lab_plural (n_rolls);

  g_string_printf (
      text,
      import->layout == LAB_LAYOUT_COUNTS
          ? ngettext ("%s result, from counts.", "%s results, from counts.", n)
      : import->column.name != NULL
          ? ngettext ("%s result, from the column %s.", "%s results, from the column %s.", n)
          : ngettext ("%s result, from a list.", "%s results, from a list.", n),
      lab_format_count (n_rolls).text, column);
  if (model->kind == LAB_MODEL_EQUAL)
    g_string_append_printf (
        text, "\n%s",
        _ ("With no model given, the outcomes that came are taken as equally likely."));
}

char *
lab_import_describe (const LabImport *import)
{
  guint64 n_rolls = lab_tally_test (import->tally, lab_tally_get_counts (import->tally)).rolls;
  guint n_groups = lab_tally_get_imports (import->tally)->len;
  LabFigure sides = lab_format_plain (lab_tally_get_sides (import->tally));
  GString *text = g_string_new (NULL);

  (lab_tally_get_model (import->tally) != NULL ? describe_results : describe_dice) (text, import,
                                                                                    n_rolls);
  if (n_groups > 1)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("They are in %s group.", "They are in %s groups.", n_groups),
                            lab_format_count (n_groups).text);
  if (import->has_gaps)
    g_string_append_printf (text, "\n%s", _ ("Cells with NA or a dash were left out as gaps."));
  if (import->has_runs)
    g_string_append_printf (text, "\n%s",
                            _ ("In a run such as HTTHH, each letter was read as one flip."));
  if (import->guessed_sides)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (
          text, _ ("The d%s is assumed: it is the smallest common die that has all these faces."),
          sides.text);
    }
  if (import->assumed_order)
    g_string_append_printf (text, "\n%s",
                            _ ("The counts were taken in order, starting with face 1."));
  if (import->left_out != NULL)
    {
      g_string_append_c (text, '\n');
      /* Translators: %s is a word from a file, such as Total. */
      g_string_append_printf (text, _ ("Totals and averages, such as the row “%s”, were left out."),
                              import->left_out);
    }
  if (import->starts_like_header)
    g_string_append_printf (text, "\n%s",
                            _ ("The first line counts up like a header, but was read as rolls."));
  if (import->read_zero_as_top)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Each 0 was read as %s."),
                            sides.text);
  if (import->read_blank_as_zero)
    g_string_append_printf (text, "\n%s", _ ("A face with no count was read as 0."));
  return g_string_free (text, FALSE);
}

static char *
list_columns (const LabImport *import)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (import->columns->len, 12); i++)
    {
      g_autofree char *name =
          lab_import_name_column (&g_array_index (import->columns, LabReadColumn, i));

      lab_format_append_item (list, name);
    }
  if (import->columns->len > 12)
    lab_format_append_item (list, "…");
  return g_string_free (list, FALSE);
}

static char *
explain_text_fault (const LabImport *import)
{
  g_autoptr (GString) sheets = g_string_new (NULL);
  g_autofree char *limit = g_format_size (LAB_INPUT_MAX_SIZE);

  for (guint i = 0; i < MIN (import->sheets->len, 12); i++)
    {
      g_autofree char *name = lab_format_quotable (import->sheets->pdata[i]);

      lab_format_append_item (sheets, name);
    }
  switch (import->text_fault)
    {
    case LAB_TEXT_UNDECODED:
      return g_strdup (_ ("This is not text, or its encoding was not recognized."));
    case LAB_TEXT_NO_SUCH_ENCODING:
      return g_strdup (_ ("There is no such encoding."));
    case LAB_TEXT_DAMAGED_BOOK:
      return g_strdup (_ (
          "This workbook is damaged or locked. Save it again, or copy its cells and paste them."));
    case LAB_TEXT_LARGE_BOOK:
      return g_strdup_printf (
          _ ("This workbook is too large once it is unpacked. The limit is %s."), limit);
    case LAB_TEXT_NO_SUCH_SHEET:
      return g_strdup_printf (_ ("There is no such sheet. These have cells: %s."), sheets->str);
    case LAB_TEXT_WHICH_SHEET:
      return g_strdup_printf (_ ("Several sheets could hold the data: %s."), sheets->str);
    default:
      return g_strdup (_ ("This is an old workbook or another file that is not plain text. Save it "
                          "as CSV, xlsx or ods, or copy its cells and paste them."));
    }
}

static char *
explain_cause (const LabImport *import)
{
  g_autofree char *text = lab_format_quotable (import->text != NULL ? import->text : "");
  g_autofree char *columns = list_columns (import);
  LabFigure line = lab_format_plain (import->line);

  switch (import->fault)
    {
    case LAB_READ_NO_TEXT:
      return explain_text_fault (import);
    case LAB_READ_TOO_WIDE:
      return g_strdup_printf (
          _ ("Only the first %s columns can be chosen. Move the data to the left."),
          lab_format_count (LAB_SPLITTER_MOST_COLUMNS).text);
    case LAB_READ_BAD_WHERE:
      return g_strdup (_ ("No row has that value in that column. Give a column’s header, an equals "
                          "sign and the value."));
    case LAB_READ_TOTALS:
      return g_strdup_printf (_ ("These numbers look like totals of several dice, such as %s, and "
                                 "not like rolls of one."),
                              text);
    case LAB_READ_MISSING_FACE:
      return g_strdup_printf (_ ("The face %s never comes in all these rolls, so they may not be "
                                 "those of a common die."),
                              lab_format_plain (import->number).text);
    case LAB_READ_SEVERAL_DICE:
      return g_strdup (_ ("A column names several dice, and each needs a test of its own."));
    case LAB_READ_ONE_OUTCOME:
      return g_strdup (_ ("Too few different outcomes came to tell what else could have come."));
    case LAB_READ_NOT_AN_OUTCOME:
      return g_strdup_printf (_ ("“%s” on line %s is not an outcome of the model."), text,
                              line.text);
    case LAB_READ_RARE_NAME:
      return g_strdup_printf (
          _ ("“%s” on line %s is unlike the other results. It may be a slip, or a rare outcome."),
          text, line.text);
    case LAB_READ_TALLY_MARKS:
      return g_strdup_printf (
          _ ("“%s” on line %s could be tally marks. Write the counts as numbers."), text,
          line.text);
    case LAB_READ_NO_SUCH_COLUMN:
      return g_strdup_printf (_ ("There is no such column. These have numbers: %s."), columns);
    case LAB_READ_WHICH_COLUMN:
      return g_strdup_printf (_ ("Several columns could hold the data: %s."), columns);
    case LAB_READ_WHICH_LAYOUT:
      return g_strdup (_ ("These numbers could be single rolls, or the counts of each face."));
    case LAB_READ_ODD_FACES:
      return g_strdup_printf (
          ngettext ("The table lists %s face, which does not make a common die.",
                    "The table lists %s faces, which do not make a common die.", import->number),
          lab_format_count (import->number).text);
    case LAB_READ_NOT_A_FACE:
      if (import->number == 0)
        /* Translators: Here and below: a cell's text, and the number of its line in a file. */
        return g_strdup_printf (_ ("“%s” on line %s is not a face of a die."), text, line.text);
      return g_strdup_printf (_ ("“%s” on line %s is not a face of a d%s."), text, line.text,
                              lab_format_plain (import->number).text);
    case LAB_READ_NOT_A_COUNT:
      return g_strdup_printf (_ ("“%s” on line %s is not the count of a face."), text, line.text);
    case LAB_READ_NOT_COUNTS:
      return g_strdup_printf (_ ("“%s” on line %s does not head counts. The test needs the number "
                                 "of times that each face came up."),
                              text, line.text);
    case LAB_READ_NOT_ONE_DIE:
      return g_strdup_printf (_ ("“%s” on line %s is more than a roll of one die. The test needs "
                                 "the faces as they fell, with nothing added or dropped."),
                              text, line.text);
    case LAB_READ_FAR_FACE:
      return g_strdup_printf (
          _ ("“%s” on line %s is far from the other rolls, or from any common die."), text,
          line.text);
    case LAB_READ_REPEATED_FACE:
      return g_strdup_printf (_ ("The face “%s” on line %s is listed twice."), text, line.text);
    case LAB_READ_WRONG_TOTAL:
      return g_strdup_printf (
          _ ("“%s” on line %s has no face, and is not the total either: the counts add up to %s."),
          text, line.text, lab_format_count (import->number).text);
    case LAB_READ_AMBIGUOUS_COUNT:
      return g_strdup_printf (
          _ ("“%s” on line %s could be thousands or a decimal. Write the counts in digits alone."),
          text, line.text);
    default:
      return g_strdup (_ ("No rolls were found."));
    }
}

static const char *
get_advice (const LabImport *import, gboolean names_options)
{
  switch (import->fault)
    {
    case LAB_READ_NO_TEXT:
      if (import->text_fault == LAB_TEXT_WHICH_SHEET)
        return names_options ? _ ("Pick one with --sheet.") : _ ("Pick a sheet.");
      if (import->text_fault != LAB_TEXT_UNDECODED
          && import->text_fault != LAB_TEXT_NO_SUCH_ENCODING)
        return NULL;
      return names_options ? _ ("Name its encoding with --encoding, such as windows-1251 or GBK.")
                           : _ ("Pick an encoding.");
    case LAB_READ_TOTALS:
      return names_options
                 ? _ ("For totals, give --against %s. For one die, give its sides with --sides.")
                 : _ ("For totals, choose what to test against. For one die, enter its sides.");
    case LAB_READ_NOT_ONE_DIE:
      return names_options ? _ ("To test totals, name their dice with --against.")
                           : _ ("To test totals, choose what to test against.");
    case LAB_READ_SEVERAL_DICE:
      return names_options ? _ ("Pick one with --where, as in --where \"%s\".")
                           : _ ("Keep only the rows of one, as in “%s”.");
    case LAB_READ_ONE_OUTCOME:
    case LAB_READ_RARE_NAME:
      return names_options ? _ ("If that is right, name all outcomes with --bag.")
                           : _ ("If that is right, choose what to test against.");
    case LAB_READ_NOT_A_FACE:
    case LAB_READ_NOT_A_COUNT:
      return names_options ? _ ("Correct it, or choose the cells to count with --cells.")
                           : _ ("Correct it, or select the cells to count.");
    case LAB_READ_WHICH_COLUMN:
      return names_options ? _ ("Pick one with --column. To count them all, give --column all.")
                           : _ ("Pick a column.");
    case LAB_READ_WHICH_LAYOUT:
      return names_options ? _ ("Pick one with --layout rolls or --layout counts.")
                           : _ ("Pick a layout.");
    case LAB_READ_MISSING_FACE:
    case LAB_READ_ODD_FACES:
    case LAB_READ_FAR_FACE:
      return names_options ? _ ("If that is right, give the number of sides with --sides.")
                           : _ ("If that is right, enter the number of sides.");
    default:
      return NULL;
    }
}

char *
lab_import_explain_fault (const LabImport *import, gboolean names_options)
{
  g_autofree char *cause = explain_cause (import);
  g_autofree char *text = lab_format_quotable (import->text != NULL ? import->text : "");
  g_autofree char *advice = get_advice (import, names_options) != NULL
                                ? g_strdup_printf (get_advice (import, names_options), text)
                                : NULL;

  return g_strjoin ("\n", cause, advice, NULL);
}

char *
lab_import_explain_error (const char *name, const GError *error)
{
  g_autofree char *limit = g_format_size (LAB_INPUT_MAX_SIZE);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    /* Translators: A file's name, and a size such as 100 MB. */
    return g_strdup_printf (_ ("“%s” is too large. The limit is %s."), name, limit);
  /* Translators: A file's name, and the system's reason. */
  return g_strdup_printf (_ ("“%s” could not be read: %s"), name, error->message);
}
