/* People get a row for each trial, and scripts a line for each draw. */

#include <glib/gi18n.h>

#include "report/experiment/study.h"
#include "report/experiment/words.h"

enum
{
  TRIAL,
  DRAW,
  RESULT,
  SCRIPT_VALUE,
  VALUE,
  DRAWS
};

static LabTable *
make_table (const LabExperiment *experiment)
{
  LabTable *table = lab_table_new ("log", _ ("Every trial"));
  gboolean repeats_draws = experiment->measure == LAB_MEASURE_ORDER
                           || (experiment->rule == LAB_RULE_DRAWS && experiment->times == 1
                               && experiment->measure == LAB_MEASURE_LAST);

  lab_table_add_column (table, "trial", "", LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "draw", NULL, LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "result", NULL, LAB_COLUMN_WORDS);
  lab_table_add_column (table, "value", NULL, LAB_COLUMN_WORDS);
  lab_table_add_column (table, NULL, repeats_draws ? NULL : "", LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, NULL, "", LAB_COLUMN_WORDS);
  return table;
}

typedef struct
{
  const LabExperiment *experiment;
  guint64 number;
  LabTrial *trial;
  LabCell value;
} Lines;

static void
free_lines (gpointer data)
{
  Lines *lines = data;

  lab_trial_free (lines->trial);
  lab_cell_clear (&lines->value);
  g_free (lines);
}

static LabCell
dup_line_cell (gconstpointer data, guint64 row, guint column)
{
  const Lines *lines = data;
  guint64 draw = row + !lab_experiment_has_two_stages (lines->experiment);
  LabCell value = lines->value;

  if (column <= DRAW)
    return lab_cell_count (column == TRIAL ? lines->number : draw);
  if (column == RESULT)
    return draw == 0
               ? lab_words_make_kind (&lines->experiment->first_kinds, lines->trial->opening)
               : lab_words_make_kind (&lines->experiment->kinds, lines->trial->draws[draw - 1]);
  value.text = g_strdup (value.text);
  return value;
}

static LabTable *
dup_lines (gconstpointer run, guint64 row)
{
  Lines lines = { lab_experiment_run_get_experiment (run), row + 1,
                  lab_experiment_run_dup_trial (run, row) };
  LabTable *table = make_table (lines.experiment);

  lines.value = lab_words_make_value (run, lines.trial->value, NULL, row, TRUE);
  lab_table_set_source (table,
                        lines.trial->length + lab_experiment_has_two_stages (lines.experiment),
                        dup_line_cell, g_memdup2 (&lines, sizeof lines), free_lines);
  return table;
}

static LabCell
dup_cell (gconstpointer run, guint64 row, guint column)
{
  g_autoptr (LabTrial) trial = NULL;

  if (column < VALUE)
    return column == TRIAL ? lab_cell_count (row + 1) : lab_cell_empty ();
  trial = lab_experiment_run_dup_trial (run, row);
  return column == VALUE ? lab_words_make_value (run, trial->value, NULL, row, FALSE)
                         : lab_cell_take_text (
                             lab_words_dup_trial (lab_experiment_run_get_experiment (run), trial));
}

LabTable *
lab_study_log_new (LabRun *run, guint64 length)
{
  LabTable *table = make_table (lab_experiment_run_get_experiment (run));

  lab_table_set_source (table, length, dup_cell, lab_run_ref (run), (GDestroyNotify) lab_run_unref);
  lab_table_set_lines (table, dup_lines);
  return table;
}
