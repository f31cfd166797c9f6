#include "report/class/dots-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/model/format.h"

#define MOST_PILES 24
#define MOST_NAMED 8

enum
{
  NAME,
  COUNT,
  PUPILS,
  TICK
};

typedef struct
{
  double width;
  double first; /* How many widths from 0 the first pile starts */
  guint length;
  gboolean is_whole; /* A pile is one whole number */
} Scale;

static double
round_up (double least)
{
  double power = pow (10, floor (log10 (least)));

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

/* A value that lies on an edge but for rounding belongs to the pile that starts there. */
static double
count_widths (double value, double width)
{
  return floor (value / width + 1e-9);
}

static Scale
make_scale (const LabDots *dots)
{
  double low = INFINITY;
  double high = -INFINITY;
  gboolean are_whole = TRUE;
  Scale scale;

  for (guint i = 0; i < dots->dots->len + dots->n_lines; i++)
    {
      double value = i < dots->n_lines
                         ? dots->lines[i].place
                         : g_array_index (dots->dots, LabDot, i - dots->n_lines).value;

      are_whole &= i < dots->n_lines || value == floor (value);
      low = fmin (low, value);
      high = fmax (high, value);
    }
  scale.width =
      round_up (fmax (fmax ((high - low) / MOST_PILES, 1e-6 * fmax (fabs (low), fabs (high))),
                      are_whole    ? 1
                      : high > low ? 1e-6
                                   : 0.01));
  scale.is_whole = are_whole && scale.width == 1;
  /* An empty pile at each end, where there could be one, keeps the others off the edges. */
  scale.first = count_widths (low, scale.width) - (low < 0 || low >= scale.width);
  scale.length = (guint) (count_widths (high, scale.width) - scale.first) + 2;
  return scale;
}

static LabFigure
format_edge (const LabDots *dots, const Scale *scale, guint pile)
{
  double value = (scale->first + pile) * scale->width;
  int decimals = MAX (0, (int) ceil (-log10 (scale->width) - 1e-9));

  return dots->is_percent && value >= 0 && value <= 100 ? lab_format_share (value / 100, decimals)
                                                        : lab_format_real (value, decimals);
}

static void
add_pile (LabTable *table, const LabDots *dots, const Scale *scale, guint pile)
{
  LabFigure from = format_edge (dots, scale, pile);
  GString *pupils = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < dots->dots->len; i++)
    {
      const LabDot *dot = &g_array_index (dots->dots, LabDot, i);
      g_autofree char *name = NULL;

      if (count_widths (dot->value, scale->width) != scale->first + pile || count++ > MOST_NAMED)
        continue;
      name = lab_format_quotable (count > MOST_NAMED ? "…" : dot->pupil);
      lab_format_append_item (pupils, name);
    }
  lab_table_add_row (
      table,
      lab_cell_take_text (scale->is_whole
                              ? g_strdup (from.text)
                              : g_strdup_printf (_ ("%s to under %s"), from.text,
                                                 format_edge (dots, scale, pile + 1).text)),
      lab_cell_count (count), lab_cell_take_text (g_string_free (pupils, FALSE)),
      lab_cell_take_text (g_strdup (from.text)));
}

LabChart *
lab_dots_add (LabReport *report, const LabDots *dots)
{
  Scale scale = make_scale (dots);
  LabTable *table = lab_table_new (dots->id, dots->title);
  LabChart *chart;

  lab_table_add_column (table, "value", dots->axis, LAB_COLUMN_WORDS);
  lab_table_add_column (table, "count", _ ("Pupils"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "pupils", _ ("Names"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_WORDS);
  for (guint pile = 0; pile < scale.length; pile++)
    add_pile (table, dots, &scale, pile);
  lab_report_add_table (report, table)->is_extra = TRUE;

  chart = lab_chart_new (dots->id, LAB_CHART_BARS, dots->title, table);
  chart->tab = dots->title;
  chart->y_title = _ ("Pupils");
  chart->plots_counts = TRUE;
  chart->least_top = 5;
  chart->tick_column = TICK;
  chart->has_edge_ticks = !scale.is_whole;
  chart->first_step = (gint64) scale.first;
  lab_chart_add_series (
      chart, (LabSeries){ LAB_STYLE_DOTS, LAB_INK_OBSERVED, COUNT, .name = _ ("One pupil") });
  for (; chart->n_means < dots->n_lines; chart->n_means++)
    {
      LabMean *line = &chart->means[chart->n_means];

      *line = dots->lines[chart->n_means];
      line->place = line->place / scale.width - scale.first + (scale.is_whole ? 0.5 : 0);
    }
  return lab_report_add_chart (report, chart)->chart;
}
