#include "report/odds/rolls.h"

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/odds/notation.h"

#define MOST_DICE_IN_HISTORY 24

typedef struct
{
  LabExpression *expression;
  guint64 seed;
} Source;

const char *
lab_rolls_name_fate (LabFate fate)
{
  /* Translators: What became of one die. An exploded die brings an extra one; a success is a die
   * that reached a target. */
  if (fate & LAB_FATE_REROLLED)
    return C_ ("die", "rerolled");
  if (fate & LAB_FATE_DROPPED)
    return fate & LAB_FATE_EXPLODED ? C_ ("die", "exploded, dropped") : C_ ("die", "dropped");
  if (fate & LAB_FATE_SUCCESS)
    return fate & LAB_FATE_EXPLODED ? C_ ("die", "exploded, success") : C_ ("die", "success");
  return fate & LAB_FATE_EXPLODED ? C_ ("die", "exploded") : NULL;
}

static void
append_part (GString *text, const char *part)
{
  if (text->len > 0)
    /* Translators: Stands between lists that have commas of their own. */
    g_string_append (text, C_ ("group separator", "; "));
  g_string_append (text, part);
}

char *
lab_rolls_describe (const LabRoll *roll, guint most_dice)
{
  const LabRolledDie *dice = (const LabRolledDie *) roll->dice->data;
  guint n_shown = MIN (roll->dice->len, most_dice);
  guint64 n_more = roll->dice->len - n_shown + roll->n_unlisted;
  g_autoptr (GString) faces = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_shown; i++)
    {
      const char *fate = lab_rolls_name_fate (dice[i].fate);
      LabFigure face = lab_format_integer (dice[i].face);
      g_autofree char *marked =
          fate != NULL ? g_strdup_printf (C_ ("text and aside", "%s (%s)"), face.text, fate) : NULL;

      lab_format_append_item (faces, marked != NULL ? marked : face.text);
      if (i + 1 == n_shown || dice[i + 1].term != dice[i].term)
        {
          g_autofree char *term = lab_notation_dup_text (roll->expression, dice[i].term);
          g_autofree char *part =
              g_strdup_printf (C_ ("name and value", "%s: %s"), term, faces->str);

          append_part (text, part);
          g_string_truncate (faces, 0);
        }
    }
  if (n_more > 0)
    {
      g_autofree char *more =
          g_strdup_printf (ngettext ("%s more die", "%s more dice", lab_plural (n_more)),
                           lab_format_count (n_more).text);

      append_part (text, more);
    }
  return g_string_free (text, FALSE);
}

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
  return lab_cell_take_text (lab_rolls_describe (roll, G_MAXUINT));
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

  /* Translators: The number of rolls, a dice expression and the seed. */
  lab_report_say (report, "heading",
                  ngettext ("%s roll of %s, with the seed %s.", "%s rolls of %s, with the seed %s.",
                            lab_plural (n_rolls)),
                  lab_format_count (n_rolls).text, text, lab_format_plain (seed).text);
  lab_report_say (report, "reading", "%s", reading);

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
      return lab_cell_take_text (lab_rolls_describe (roll, MOST_DICE_IN_HISTORY));
    }
}

void
lab_rolls_add_history (LabReport *report, const GPtrArray *rolls)
{
  LabTable *table = start_table ("history", _ ("Your rolls"));
  GPtrArray *snapshot = g_ptr_array_new_full (rolls->len, (GDestroyNotify) lab_roll_unref);

  for (guint i = 0; i < rolls->len; i++)
    g_ptr_array_add (snapshot, lab_roll_ref (g_ptr_array_index (rolls, i)));
  lab_table_add_column (table, "expression", _ ("Expression"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "dice", C_ ("the faces that were rolled", "Dice"), LAB_COLUMN_WORDS);
  lab_table_set_source (table, rolls->len, dup_history_cell, snapshot,
                        (GDestroyNotify) g_ptr_array_unref);
  lab_report_add_table (report, table);
}
