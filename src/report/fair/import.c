#include "report/fair/import.h"

#include <glib/gi18n.h>

#include "io/input.h"
#include "report/model/format.h"

char *
lab_import_name_column (const LabReadColumn *column)
{
  return column->name != NULL ? lab_format_quotable (column->name)
                              : g_strdup (lab_format_plain (column->number).text);
}

char *
lab_import_describe (const LabImport *import)
{
  guint64 n_rolls = lab_batch_count_rolls (import->batch);
  gulong n = lab_plural (n_rolls);
  LabFigure rolls = lab_format_count (n_rolls);
  LabFigure sides = lab_format_plain (import->batch->sides);
  g_autofree char *column = lab_import_name_column (&import->column);
  gboolean names_column = import->column.name != NULL || import->column.number > 1
                          || (import->column.number == 1 && import->columns->len > 1);
  GString *text = g_string_new (NULL);

  if (import->layout == LAB_LAYOUT_COUNTS && names_column)
    /* Translators: The number of rolls, the die's sides, and a column's header or number. */
    g_string_printf (text,
                     ngettext ("%s roll of a d%s, from the counts in the column %s.",
                               "%s rolls of a d%s, from the counts in the column %s.", n),
                     rolls.text, sides.text, column);
  else if (import->layout == LAB_LAYOUT_COUNTS)
    g_string_printf (text,
                     ngettext ("%s roll of a d%s, from a list of counts.",
                               "%s rolls of a d%s, from a list of counts.", n),
                     rolls.text, sides.text);
  else if (names_column)
    /* Translators: The number of rolls, the die's sides, and a column's header or number. */
    g_string_printf (text,
                     ngettext ("%s roll of a d%s, from the column %s.",
                               "%s rolls of a d%s, from the column %s.", n),
                     rolls.text, sides.text, column);
  else
    g_string_printf (text,
                     ngettext ("%s roll of a d%s, from a list of rolls.",
                               "%s rolls of a d%s, from a list of rolls.", n),
                     rolls.text, sides.text);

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
  if (import->read_zero_as_ten)
    g_string_append_printf (text, "\n%s", _ ("Each 0 was read as 10."));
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
explain_cause (const LabImport *import)
{
  g_autofree char *text = lab_format_quotable (import->text != NULL ? import->text : "");
  g_autofree char *columns = list_columns (import);
  LabFigure line = lab_format_plain (import->line);

  switch (import->fault)
    {
    case LAB_READ_BINARY:
      return g_strdup (_ ("This is a workbook or another file that is not plain text. Save it as "
                          "CSV, or copy its cells and paste them."));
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
get_advice (LabReadFault fault, gboolean names_options)
{
  switch (fault)
    {
    case LAB_READ_WHICH_COLUMN:
      return names_options ? _ ("Pick one with --column.") : _ ("Pick a column.");
    case LAB_READ_WHICH_LAYOUT:
      return names_options ? _ ("Pick one with --layout rolls or --layout counts.")
                           : _ ("Pick a layout.");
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

  return g_strjoin ("\n", cause, get_advice (import->fault, names_options), NULL);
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
