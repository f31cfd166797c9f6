/* Words why a file of results was not read, and what to do about it. */

#include <glib/gi18n.h>

#include "io/input.h"
#include "report/fair/import.h"
#include "report/model/format.h"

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
list_sheets (const LabImport *import)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (import->sheets->len, 12); i++)
    {
      g_autofree char *name = lab_format_quotable (import->sheets->pdata[i]);

      lab_format_append_item (list, name);
    }
  return g_string_free (list, FALSE);
}

static char *
explain_book_fault (LabBookFault fault)
{
  g_autofree char *limit = g_format_size (LAB_INPUT_MAX_SIZE);

  switch (fault)
    {
    case LAB_BOOK_UNDECODED:
      return g_strdup (_ ("This is not text, or its encoding was not recognized."));
    case LAB_BOOK_NO_SUCH_ENCODING:
      return g_strdup (_ ("There is no such encoding."));
    case LAB_BOOK_DAMAGED:
      return g_strdup (
          _ ("This workbook is damaged. Save it again, or copy its cells and paste them."));
    case LAB_BOOK_LOCKED:
      return g_strdup (_ ("This workbook has a password. Save a copy without one, or copy its "
                          "cells and paste them."));
    case LAB_BOOK_LARGE:
      return g_strdup_printf (
          _ ("This workbook is too large once it is unpacked. The limit is %s."), limit);
    case LAB_BOOK_OK:
    case LAB_BOOK_STOPPED:
    case LAB_BOOK_BINARY:
      break;
    }
  return g_strdup (_ ("This is an old workbook or another file that is not plain text. Save it "
                      "as CSV, xlsx or ods, or copy its cells and paste them."));
}

/* Names what sets the choices apart, where that is one thing. */
static char *
explain_choices (const LabImport *import)
{
  g_autoptr (GString) columns = g_string_new (NULL);
  guint n_columns = 0;
  guint n_tables = 0;

  for (guint i = 0; i < import->choices->len; i++)
    {
      const LabImport *choice = import->choices->pdata[i];
      const LabImport *before = i > 0 ? import->choices->pdata[i - 1] : import;
      g_autofree char *name = lab_import_name_column (&choice->column);

      n_tables += choice->layout != LAB_LAYOUT_ROLLS;
      if (choice->column.number != 0 && choice->column.number != before->column.number)
        {
          lab_format_append_item (columns, name);
          n_columns++;
        }
    }
  if (n_tables > 0 && n_tables < import->choices->len)
    return g_strdup (_ ("These numbers could be single rolls, or the counts of each face."));
  if (n_columns > 1)
    return g_strdup_printf (_ ("Several columns could hold the data: %s."), columns->str);
  return g_strdup (_ ("It is not certain which cells hold the results."));
}

static char *
explain_cause (const LabImport *import)
{
  g_autofree char *text = lab_format_quotable (import->text != NULL ? import->text : "");
  g_autofree char *columns = list_columns (import);
  g_autofree char *sheets = list_sheets (import);
  LabFigure line = lab_format_plain (import->line);

  switch (import->fault)
    {
    case LAB_READ_NO_BOOK:
      return explain_book_fault (import->book_fault);
    case LAB_READ_NO_SUCH_SHEET:
      return g_strdup_printf (_ ("There is no such sheet. These have cells: %s."), sheets);
    case LAB_READ_WHICH_SHEET:
      return g_strdup_printf (_ ("Several sheets could hold the data: %s."), sheets);
    case LAB_READ_WHICH_CELLS:
      return explain_choices (import);
    case LAB_READ_WHICH_MODEL:
      /* Translators: %s is a header in a file, such as Expected. */
      return g_strdup_printf (_ ("By “%s” in this table, the outcomes are not equally likely."),
                              text);
    case LAB_READ_NO_EXPECTED:
      return g_strdup (_ ("The table has no expected count or probability for each outcome."));
    case LAB_READ_NO_VALUE:
      /* Translators: %s is the name of a cell, such as B2. */
      return g_strdup_printf (_ ("The formula in %s has no stored value. Open the workbook in a "
                                 "spreadsheet program, and save it again."),
                              text);
    case LAB_READ_NOT_A_TABLE:
      return g_strdup_printf (
          _ ("“%s” on line %s starts a program’s data, not a table. Save the results as CSV."),
          text, line.text);
    case LAB_READ_NO_LABEL:
      return g_strdup_printf (_ ("The cell under “%s” on line %s is empty. Fill in every row of "
                                 "that column, or choose the cells to count."),
                              text, line.text);
    case LAB_READ_TOO_WIDE:
      return g_strdup_printf (
          _ ("Only the first %s columns can be chosen. Move the data to the left."),
          lab_format_count (LAB_IMPORT_MOST_COLUMNS).text);
    case LAB_READ_BAD_WHERE:
      return g_strdup_printf (
          _ ("No row has “%s”. Give a column’s header, an equals sign and the value."), text);
    case LAB_READ_TOTALS:
      return g_strdup_printf (_ ("These numbers look like totals of several dice, such as %s, and "
                                 "not like rolls of one."),
                              text);
    case LAB_READ_MISSING_FACE:
      return g_strdup_printf (_ ("The face %s never comes in all these rolls, so they may not be "
                                 "those of a common die."),
                              lab_format_plain (import->number).text);
    case LAB_READ_SEVERAL_DICE:
      return g_strdup_printf (
          _ ("The column %s names several dice, and each needs a test of its own."), text);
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
      return g_strdup_printf (_ ("“%s” does not name one column. These have cells: %s."), text,
                              columns);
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
      return g_strdup_printf (_ ("“%s” on line %s is not the total: the counts add up to %s."),
                              text, line.text, lab_format_count (import->number).text);
    case LAB_READ_AMBIGUOUS_COUNT:
      return g_strdup_printf (
          _ ("“%s” on line %s could be thousands or a decimal. Write the counts in digits alone."),
          text, line.text);
    case LAB_READ_OK:
    case LAB_READ_STOPPED:
    case LAB_READ_NO_ROLLS:
      break;
    }
  return g_strdup (_ ("No rolls were found."));
}

/* What can be done besides picking a choice. */
static const char *
get_advice (const LabImport *import, gboolean names_options)
{
  LabReadFault fault = import->fault;
  gboolean has_choices = import->choices->len > 0;

  if (import->book_fault == LAB_BOOK_UNDECODED || import->book_fault == LAB_BOOK_NO_SUCH_ENCODING)
    return names_options ? _ ("Name its encoding with --encoding, such as windows-1251 or GBK.")
                         : _ ("Pick an encoding.");
  if (fault == LAB_READ_NOT_ONE_DIE || (fault == LAB_READ_ODD_FACES && !has_choices))
    return names_options ? _ ("To test totals, name their dice with --against.")
                         : _ ("To test totals, choose what to test against.");
  if (fault == LAB_READ_ONE_OUTCOME || fault == LAB_READ_RARE_NAME)
    return names_options ? _ ("If that is right, name all outcomes with --bag.")
                         : _ ("If that is right, choose what to test against.");
  if (fault == LAB_READ_NOT_A_FACE || fault == LAB_READ_NOT_A_COUNT
      || fault == LAB_READ_WRONG_TOTAL)
    return names_options ? _ ("Correct it, or choose the cells to count with --cells.")
                         : _ ("Correct it, or select the cells to count.");
  if (fault == LAB_READ_FAR_FACE && has_choices)
    return names_options ? _ ("If that is right, give the number of sides with --sides.")
                         : _ ("If that is right, enter the number of sides.");
  return NULL;
}

char *
lab_import_explain_fault (const LabImport *import, gboolean names_options)
{
  g_autofree char *cause = explain_cause (import);
  g_autofree char *obstacle = import->obstacle != NULL ? explain_cause (import->obstacle) : NULL;
  const char *advice = get_advice (import, names_options);
  GString *text = g_string_new (cause);

  if (advice != NULL)
    g_string_append_printf (text, "\n%s", advice);
  if (obstacle != NULL)
    /* Translators: %s is a whole sentence, such as "“x” on line 4 is not a face of a die." */
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("One way to read it fails: %s"),
                            obstacle);
  return g_string_free (text, FALSE);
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

char *
lab_import_explain_groups (const LabTwoGroups *groups)
{
  g_autofree char *culprit = lab_format_quotable (groups->culprit != NULL ? groups->culprit : "");

  switch (groups->fault)
    {
    case LAB_GROUPS_UNREADABLE:
      return g_strdup (_ ("That is neither a text nor a workbook that can be read."));
    case LAB_GROUPS_SHEETS:
      return g_strdup (_ ("That workbook has several sheets, or hidden rows. Copy the two columns "
                          "and paste them here."));
    case LAB_GROUPS_NOT_TWO:
      return g_strdup (_ ("That is not two groups. Give each a column, or put all values in one "
                          "column and their group’s name beside each."));
    case LAB_GROUPS_NOT_NUMBER:
      return g_strdup_printf (_ ("“%s” stands among the values, and is no number."), culprit);
    case LAB_GROUPS_AMBIGUOUS:
      return g_strdup_printf (_ ("“%s” could be a decimal or a number in the thousands. Write it "
                                 "with more or fewer decimals, or without the mark."),
                              culprit);
    case LAB_GROUPS_CODES:
      return g_strdup (_ ("One column has just two different numbers. If they stand for the "
                          "groups, write names in their place. If they are values, type them in."));
    case LAB_GROUPS_SUMMARY:
      return g_strdup (_ ("The last row looks like the totals or the means of the columns. Leave "
                          "it out, or move it up if it holds values."));
    case LAB_GROUPS_HEADER:
      return g_strdup (_ ("The first row lies far from the others. If it names the groups, write "
                          "words in its place. If it holds values, put names above it."));
    case LAB_GROUPS_NUMBERED:
      return g_strdup (_ ("The first column seems to number the rows. Give two columns of values, "
                          "or type them in."));
    case LAB_GROUPS_COMMAS:
      return g_strdup (_ ("That could be one column of decimals. If it is two groups, put their "
                          "names above the columns."));
    case LAB_GROUPS_COUNTS:
      return g_strdup (_ ("That looks like a table of counts. Choose “Numbers of successes”, or "
                          "type the values in."));
    case LAB_GROUPS_OK:
      break;
    }
  g_return_val_if_reached (NULL);
}
