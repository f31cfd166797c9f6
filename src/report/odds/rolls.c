#include "report/odds/rolls.h"

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/odds/notation.h"
#include "report/odds/working.h"

#define MOST_DICE_IN_HISTORY 24

typedef struct
{
  LabExpression *expression;
  guint64 seed;
} Source;

static LabTable *
start_table (const char *id, const char *title)
{
  LabTable *table = lab_table_new (id, title);

  /* Translators: A noun: the first, second or third roll. */
  lab_table_add_column (table, "roll", C_ ("noun", "Roll"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "total", _ ("Total"), LAB_COLUMN_NUMBERS);
  return table;
}

static LabCell
dup_roll_cell (gconstpointer data, guint64 row, guint column)
{
  const Source *source = data;
  g_autoptr (LabRoll) roll = NULL;

  if (column == 0)
    return lab_cell_count (row + 1);
  if (column == 1)
    return lab_cell_integer (lab_roll_total (source->expression, source->seed, row));

  roll = lab_roll_new (source->expression, source->seed, row);
  return lab_cell_take_text (lab_working_describe (roll, G_MAXUINT));
}

static void
free_source (gpointer data)
{
  lab_expression_unref (((Source *) data)->expression);
  g_free (data);
}

LabReport *
lab_rolls_report_new (LabExpression *expression, guint64 seed, guint64 n_rolls)
{
  LabReport *report = lab_report_new ();
  LabTable *table = start_table ("rolls", _ ("Rolls"));
  Source source = { lab_expression_ref (expression), seed };
  g_autofree char *text = lab_notation_dup_text (expression, NULL);
  g_autofree char *reading = lab_notation_dup_reading (expression);
  g_autofree char *note = lab_notation_dup_note (expression);

  /* Translators: The number of rolls, a dice expression and the seed. */
  lab_report_say (report, "heading",
                  ngettext ("%s roll of %s, with the seed %s.", "%s rolls of %s, with the seed %s.",
                            lab_plural (n_rolls)),
                  lab_format_count (n_rolls).text, text, lab_format_plain (seed).text);
  lab_report_say (report, "reading", "%s", reading);
  if (note != NULL)
    lab_report_say (report, "note", "%s", note);

  lab_table_add_column (table, NULL, C_ ("the faces that were rolled", "Dice"), LAB_COLUMN_WORDS);
  lab_table_set_source (table, n_rolls, dup_roll_cell, g_memdup2 (&source, sizeof source),
                        free_source);
  lab_report_add_table (report, table);
  return report;
}

static LabCell
dup_history_cell (gconstpointer data, guint64 row, guint column)
{
  const LabRoll *roll = g_ptr_array_index ((const GPtrArray *) data, row);

  switch (column)
    {
    case 0:
      return lab_cell_count (row + 1);
    case 1:
      return lab_cell_integer (roll->total);
    case 2:
      return lab_cell_take_text (lab_notation_dup_text (roll->expression, NULL));
    default:
      return lab_cell_take_text (lab_working_describe (roll, MOST_DICE_IN_HISTORY));
    }
}

void
lab_rolls_add_history (LabReport *report, const GPtrArray *rolls)
{
  LabTable *table = start_table ("history", _ ("Your rolls"));
  GPtrArray *snapshot = g_ptr_array_new_full (rolls->len, (GDestroyNotify) lab_roll_unref);

  for (guint i = 0; i < rolls->len; i++)
    g_ptr_array_add (snapshot, lab_roll_ref (g_ptr_array_index (rolls, i)));
  lab_table_make_log (table);
  lab_table_add_column (table, "expression", _ ("Expression"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "dice", C_ ("the faces that were rolled", "Dice"), LAB_COLUMN_WORDS);
  lab_table_set_source (table, rolls->len, dup_history_cell, snapshot,
                        (GDestroyNotify) g_ptr_array_unref);
  lab_report_add_table (report, table);
}
