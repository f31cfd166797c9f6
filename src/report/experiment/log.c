/* People get a row for each trial, and scripts a line for each draw. */

#include <glib/gi18n.h>

#include "report/experiment/findings.h"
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
  gboolean repeats_draws =
      experiment->measure->gives == LAB_GIVES_ORDER
      || (experiment->n_draws == 1 && experiment->measure->gives == LAB_GIVES_KIND);

  lab_table_make_log (table);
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
  LabCell value = lines->value;

  if (column <= DRAW)
    return lab_cell_count (column == TRIAL ? lines->number : row + 1 - lines->experiment->n_picks);
  if (column == RESULT && lines->trial->readings != NULL)
    return lab_words_make_reading (lines->experiment, lines->trial->readings[row]);
  if (column == RESULT)
    return lab_words_make_kind (lab_experiment_get_kinds (lines->experiment, row),
                                lines->trial->draws[row]);
  value.text = g_strdup (value.text);
  return value;
}

/* A trial can have a million draws, and a view asks for each row's several times. An export reads
 * the same table from its own thread. */
typedef struct
{
  LabRun *run;
  GMutex mutex;
  guint64 row;
  LabTrial *trial; /* That row's, or NULL */
} Log;

static void
free_log (gpointer data)
{
  Log *log = data;

  g_clear_pointer (&log->trial, lab_trial_free);
  g_mutex_clear (&log->mutex);
  lab_run_unref (log->run);
  g_free (log);
}

static LabTable *
dup_lines (gconstpointer log, guint64 row)
{
  const LabRun *run = ((const Log *) log)->run;
  Lines lines = { lab_experiment_run_get_experiment (run), row + 1,
                  lab_experiment_run_dup_trial (run, row) };
  LabTable *table = make_table (lines.experiment);

  lines.value = lab_words_make_value (run, lines.trial->value, row, TRUE);
  lab_table_set_source (table, lines.trial->length, dup_line_cell, g_memdup2 (&lines, sizeof lines),
                        free_lines);
  return table;
}

static LabCell
dup_cell (gconstpointer data, guint64 row, guint column)
{
  Log *log = (Log *) data;
  g_autoptr (GMutexLocker) locker = NULL;

  if (column < VALUE)
    return column == TRIAL ? lab_cell_count (row + 1) : lab_cell_empty ();
  locker = g_mutex_locker_new (&log->mutex);
  if (log->trial == NULL || log->row != row)
    {
      g_clear_pointer (&log->trial, lab_trial_free);
      log->trial = lab_experiment_run_dup_trial (log->run, row);
      log->row = row;
    }
  return column == VALUE ? lab_words_make_value (log->run, log->trial->value, row, FALSE)
                         : lab_cell_take_text (lab_words_dup_trial (
                             lab_experiment_run_get_experiment (log->run), log->trial));
}

LabTable *
lab_experiment_log_new (LabRun *run, guint64 length)
{
  LabTable *table = make_table (lab_experiment_run_get_experiment (run));
  Log *log = g_new0 (Log, 1);

  log->run = lab_run_ref (run);
  g_mutex_init (&log->mutex);
  lab_table_set_source (table, length, dup_cell, log, free_log);
  lab_table_set_lines (table, dup_lines);
  return table;
}
