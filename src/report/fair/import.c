#include "report/fair/import.h"

#include <glib/gi18n.h>

#include "report/fair/fair.h"
#include "report/model/format.h"

#define MOST_NAMED 6

char *
lab_import_name_column (const LabReadColumn *column)
{
  return column->name != NULL ? lab_format_quotable (column->name)
                              : g_strdup (lab_format_plain (column->number).text);
}

static gboolean
names_column (const LabImport *import)
{
  return import->column.name != NULL
         || (import->column.number > 0
             && import->columns->len > (import->layout == LAB_LAYOUT_ROLLS ? 1 : 2));
}

static void
describe_dice (GString *text, const LabImport *import, guint64 n_rolls)
{
  gulong n = lab_plural (n_rolls);
  g_autofree char *column = lab_import_name_column (&import->column);
  const char *format;

  if (import->layout != LAB_LAYOUT_ROLLS)
    /* Translators: The number of rolls, the die's sides, and a column's header or number. */
    format = names_column (import)
                 ? ngettext ("%s roll of a d%s, from the counts in the column %s.",
                             "%s rolls of a d%s, from the counts in the column %s.", n)
                 : ngettext ("%s roll of a d%s, from a list of counts.",
                             "%s rolls of a d%s, from a list of counts.", n);
  else
    /* Translators: The number of rolls, the die's sides, and a column's header or number. */
    format = names_column (import) ? ngettext ("%s roll of a d%s, from the column %s.",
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
  g_autofree char *title = lab_fair_dup_model_name (model);
  g_autoptr (GString) names = g_string_new (NULL);
  gulong n = lab_plural (n_rolls);

  g_string_printf (
      text,
      import->layout != LAB_LAYOUT_ROLLS
          ? ngettext ("%s result, from counts.", "%s results, from counts.", n)
      : names_column (import)
          ? ngettext ("%s result, from the column %s.", "%s results, from the column %s.", n)
          : ngettext ("%s result, from a list.", "%s results, from a list.", n),
      lab_format_count (n_rolls).text, column);

  for (guint i = 0; i < MIN (model->length, MOST_NAMED + 1); i++)
    {
      g_autofree char *name = lab_format_quotable (i < MOST_NAMED ? model->names[i] : "…");

      lab_format_append_item (names, name);
    }
  g_string_append_c (text, ' ');
  if (model->kind == LAB_MODEL_EQUAL)
    /* Translators: %s is a list of names. */
    g_string_append_printf (text, _ ("Equally likely outcomes: %s."), names->str);
  else
    /* Translators: %s is what results are tested against, such as 2d6. */
    g_string_append_printf (text, _ ("The model is “%s”."), title);
}

static void
describe_choice (GString *text, const LabImport *import)
{
  const LabReadOptions *options = &import->options;

  if (import->sheets->len > 1)
    {
      g_autofree char *name = lab_format_quotable (import->grid->name);

      /* Translators: %s is the name of a sheet of a workbook. */
      g_string_append_printf (g_string_append_c (text, ' '), _ ("The sheet is “%s”."), name);
    }
  if (options->cells.end_row != 0)
    {
      g_autofree char *range = lab_cell_range_dup_text (options->cells);
      g_autofree char *isolated = lab_format_isolate (range);

      /* Translators: %s is a range such as B2:G9. */
      g_string_append_printf (g_string_append_c (text, ' '), _ ("The cells are %s."), isolated);
    }
  for (guint i = 0; options->where != NULL && options->where[i] != NULL; i++)
    {
      g_autofree char *condition = lab_format_quotable (options->where[i]);

      /* Translators: %s is a column and its value, such as Die=red. */
      g_string_append_printf (g_string_append_c (text, ' '), _ ("Only rows with “%s” count."),
                              condition);
    }
}

char *
lab_import_summarize (const LabImport *import)
{
  guint64 n_rolls = lab_tally_count_rolls (import->tally);
  guint n_groups = lab_tally_get_imports (import->tally)->len;
  GString *text = g_string_new (NULL);

  if (lab_tally_get_model (import->tally) != NULL)
    describe_results (text, import, n_rolls);
  else
    describe_dice (text, import, n_rolls);
  if (n_groups > 1)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("They are in %s group.", "They are in %s groups.", n_groups),
                            lab_format_count (n_groups).text);
  describe_choice (text, import);
  return g_string_free (text, FALSE);
}

char *
lab_import_dup_notes (const LabImport *import)
{
  /* A placeholder is the die's sides. */
  static const struct
  {
    LabReadNotes note;
    const char *text;
  } notes[] = {
    { LAB_NOTE_HIDDEN_SHEETS, N_ ("Hidden sheets were left out.") },
    { LAB_NOTE_HIDDEN_ROWS, N_ ("Rows that are hidden or filtered away were left out.") },
    { LAB_NOTE_GAPS, N_ ("Cells with NA or a dash were left out as gaps.") },
    { LAB_NOTE_ONCE_A_TRIAL,
      N_ ("A result that stands in several rows of one trial was counted once.") },
    { LAB_NOTE_FLIPS, N_ ("In a run such as HTTHH, each letter was read as one flip.") },
    { LAB_NOTE_GUESSED_SIDES,
      N_ ("The d%s is assumed: it is the smallest common die that has all these faces.") },
    { LAB_NOTE_ASSUMED_ORDER, N_ ("The counts were taken in order, starting with face 1.") },
    { LAB_NOTE_ZERO_IS_TOP, N_ ("Each 0 was read as %s.") },
    { LAB_NOTE_BLANK_IS_ZERO, N_ ("A face with no count was read as 0.") },
  };
  const LabModel *model = lab_tally_get_model (import->tally);
  g_autoptr (GString) text = g_string_new (NULL);

  if (model != NULL && model->kind == LAB_MODEL_EQUAL)
    g_string_append_printf (
        text, "\n%s",
        _ ("With no model given, the outcomes that came are taken as equally likely."));
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    if ((import->notes & notes[i].note) != 0)
      g_string_append_printf (g_string_append_c (text, '\n'), _ (notes[i].text),
                              lab_format_plain (lab_tally_get_sides (import->tally)).text);
  if (import->left_out != NULL)
    {
      g_autofree char *label = lab_format_quotable (import->left_out);

      g_string_append_c (text, '\n');
      /* Translators: %s is a word from a file, such as Total. */
      g_string_append_printf (text, _ ("Totals and averages, such as the row “%s”, were left out."),
                              label);
    }
  return text->len > 0 ? g_strdup (text->str + 1) : NULL;
}
