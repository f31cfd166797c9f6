#include "parts.h"

#include "setup/dice.h"

static char text[4096];

static const LabTable *
need_table (const LabReport *report, const char *id)
{
  const LabTable *table = lab_report_find_table (report, id);

  if (table == NULL)
    g_error ("There is no table “%s”", id);
  return table;
}

static guint
need_column (const LabTable *table, const char *name)
{
  for (guint i = 0; i < lab_table_get_n_columns (table); i++)
    if (g_strcmp0 (lab_table_get_column (table, i)->id, name) == 0
        || g_strcmp0 (lab_table_get_column (table, i)->title, name) == 0)
      return i;
  g_error ("There is no column “%s”", name);
}

double
figure_at (const LabReport *report, const char *id, guint64 row, const char *column)
{
  const LabTable *table = need_table (report, id);
  g_auto (LabCell) cell = lab_table_dup_cell (table, row, need_column (table, column));

  return cell.kind == LAB_CELL_P_VALUE ? cell.real : lab_cell_to_double (&cell);
}

double
summary_figure (const LabReport *report, const char *name)
{
  const LabTable *table = need_table (report, "summary");

  for (guint64 row = 0; row < lab_table_get_n_rows (table); row++)
    {
      g_auto (LabCell) cell = lab_table_dup_cell (table, row, 0);

      if (g_str_equal (cell.id, name))
        return figure_at (report, "summary", row, "value");
    }
  g_error ("The summary has no “%s”", name);
}

static void
append_cell (const LabTable *table, guint64 row, guint column)
{
  g_autofree char *cell = lab_table_dup_text (table, row, column);

  g_strlcat (text, "|", sizeof text);
  g_strlcat (text, cell, sizeof text);
}

const char *
row_text (const LabReport *report, const char *id, guint64 row)
{
  const LabTable *table = need_table (report, id);

  memset (text, 0, 2);
  for (guint column = 0; column < lab_table_get_n_columns (table); column++)
    if (lab_table_is_shown (table, column))
      append_cell (table, row, column);
  return text + 1;
}

const char *
column_text (const LabReport *report, const char *id, const char *column)
{
  const LabTable *table = need_table (report, id);

  memset (text, 0, 2);
  for (guint64 row = 0; row < lab_table_get_n_rows (table); row++)
    append_cell (table, row, need_column (table, column));
  return text + 1;
}

const char *
sentence (const LabReport *report, const char *id)
{
  const LabPart *part = lab_report_find_sentence (report, id);

  return part != NULL ? part->sentence : NULL;
}

const LabSeries *
find_series (const LabChart *chart, LabStyle style, guint index)
{
  for (guint i = 0; i < chart->n_series; i++)
    if (chart->series[i].style == style && index-- == 0)
      return &chart->series[i];
  g_error ("The chart “%s” has no such series", chart->id);
}

double
plotted (const LabReport *report, const char *id, LabStyle style, guint index, guint64 row)
{
  const LabChart *chart = lab_report_find_chart (report, id);

  return lab_chart_get_value (chart, row, find_series (chart, style, index)->column);
}

LabReport *
report_on_dice (LabRun *run, guint face, gboolean shows_shares)
{
  gboolean is_pair = lab_dice_get_n_dice (run) == 2;
  g_autoptr (LabStep) step =
      lab_step_new (lab_setup_new (is_pair ? &lab_pair_setup_kind : &lab_dice_setup_kind));
  LabFairness verdict;

  LAB_DICE_SETUP (step->setup)->face = face;
  step->view.shows_shares = shows_shares;
  if (is_pair)
    return lab_pair_report_new (step, run);
  verdict = lab_dice_judge (run, NULL);
  return lab_dice_report_new (step, run, &verdict);
}
