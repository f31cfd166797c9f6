#include "report/model/report.h"

#include <glib/gi18n.h>

struct LabReport
{
  GPtrArray *parts;
};

static void
free_part (gpointer data)
{
  LabPart *part = data;

  g_free (part->sentence);
  g_clear_pointer (&part->chart, lab_chart_free);
  g_clear_pointer (&part->table, lab_table_free);
  g_free (part);
}

LabReport *
lab_report_new (void)
{
  LabReport *report = g_atomic_rc_box_new0 (LabReport);

  report->parts = g_ptr_array_new_with_free_func (free_part);
  return report;
}

LabReport *
lab_report_ref (LabReport *report)
{
  return g_atomic_rc_box_acquire (report);
}

static void
clear_report (gpointer data)
{
  g_ptr_array_unref (((LabReport *) data)->parts);
}

void
lab_report_unref (LabReport *report)
{
  g_atomic_rc_box_release_full (report, clear_report);
}

static LabPart *
add_part (LabReport *report, LabPart part)
{
  LabPart *added = g_memdup2 (&part, sizeof part);

  g_ptr_array_add (report->parts, added);
  return added;
}

LabPart *
lab_report_say (LabReport *report, const char *id, const char *format, ...)
{
  LabPart part = { .id = id };
  va_list arguments;

  va_start (arguments, format);
  part.sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return add_part (report, part);
}

LabPart *
lab_report_add_table (LabReport *report, LabTable *table)
{
  return add_part (report, (LabPart){ .id = lab_table_get_id (table), .table = table });
}

LabPart *
lab_report_add_chart (LabReport *report, LabChart *chart)
{
  return add_part (report, (LabPart){ .id = chart->id, .chart = chart, .is_extra = TRUE });
}

void
lab_report_offer_chart (LabReport *report, const char *id, const char *tab)
{
  LabChart *chart =
      lab_chart_new (id, LAB_CHART_TREND, tab, lab_report_find_chart (report, NULL)->table);

  chart->tab = tab;
  chart->empty_text = "";
  lab_report_add_chart (report, chart);
}

void
lab_report_remove_part (LabReport *report, guint index)
{
  g_ptr_array_remove_index (report->parts, index);
}

void
lab_report_remove (LabReport *report, const char *id)
{
  for (guint i = report->parts->len; i-- > 0;)
    if (g_str_equal (lab_report_get_part (report, i)->id, id))
      g_ptr_array_remove_index (report->parts, i);
}

void
lab_report_hide_theory (LabReport *report)
{
  for (guint i = report->parts->len; i-- > 0;)
    {
      LabPart *part = g_ptr_array_index (report->parts, i);

      if (part->is_theory)
        g_ptr_array_remove_index (report->parts, i);
      else if (part->table != NULL)
        lab_table_hide_theory (part->table);
    }

  for (guint i = 0; i < report->parts->len; i++)
    {
      LabChart *chart = lab_report_get_part (report, i)->chart;

      if (chart == NULL)
        continue;
      lab_chart_drop_hidden (chart);
      /* A diagram keeps its lines to write on. */
      if (chart->n_series == 0 && chart->kind < LAB_CHART_TREE && chart->empty_text == NULL)
        chart->empty_text = _ ("The theory is hidden. What do you predict?");
    }
}

gboolean
lab_report_has_theory (const LabReport *report)
{
  for (guint i = 0; i < report->parts->len; i++)
    {
      const LabTable *table = lab_report_get_part (report, i)->table;

      for (guint column = 0; table != NULL && column < lab_table_get_n_columns (table); column++)
        if (lab_table_get_column (table, column)->flags & LAB_COLUMN_THEORY
            && lab_table_get_column (table, column)->title != NULL)
          return TRUE;
    }
  return FALSE;
}

guint
lab_report_get_n_parts (const LabReport *report)
{
  return report->parts->len;
}

const LabPart *
lab_report_get_part (const LabReport *report, guint index)
{
  return g_ptr_array_index (report->parts, index);
}

static const LabPart *
find_part (const LabReport *report, const char *id, gboolean is_table, gboolean is_chart)
{
  for (guint i = 0; i < report->parts->len; i++)
    {
      const LabPart *part = lab_report_get_part (report, i);

      if ((part->table != NULL) == is_table && (part->chart != NULL) == is_chart
          && (id == NULL || g_str_equal (part->id, id)))
        return part;
    }
  return NULL;
}

const LabPart *
lab_report_find_sentence (const LabReport *report, const char *id)
{
  return find_part (report, id, FALSE, FALSE);
}

const LabTable *
lab_report_find_table (const LabReport *report, const char *id)
{
  const LabPart *part = find_part (report, id, TRUE, FALSE);

  return part != NULL ? part->table : NULL;
}

const LabChart *
lab_report_find_chart (const LabReport *report, const char *id)
{
  const LabPart *part = find_part (report, id, FALSE, TRUE);

  return part != NULL ? part->chart : NULL;
}
