/* Each outcome's share with its margin. That needs no model, and tests nothing. */

#include <glib/gi18n.h>

#include "core/base/stats.h"
#include "report/experiment/words.h"
#include "report/fair/fair.h"
#include "report/model/format.h"

#define MOST_DRAWN 100

/* The textbook's rule of thumb: the outcome and the others must each have come so often. */
#define FEWEST_FOR_A_MARGIN 10

enum
{
  FACE,
  COUNT,
  SHARE,
  MARGIN,
  LOW,
  HIGH,
  INK
};

/* At a very high level, the margin can still reach past 0 or 1. */
static gboolean
has_margin (guint64 count, guint64 total, double z)
{
  double rarer = (double) MIN (count, total - count);

  return rarer >= FEWEST_FOR_A_MARGIN
         && lab_stats_margin (rarer / (double) total, (double) total, z) <= rarer / (double) total;
}

static LabInterval
find_interval (guint64 count, guint64 total, double z)
{
  double share = (double) count / (double) total;
  double margin = lab_stats_margin (share, (double) total, z);

  return has_margin (count, total, z) ? (LabInterval){ share - margin, share + margin }
                                      : lab_stats_wilson (count, total, z);
}

static void
say_margin (LabReport *report, const LabTable *table, guint row, gboolean is_textbook, double level)
{
  g_auto (GStrv) texts = g_new0 (char *, HIGH + 2);
  g_autofree char *percent = lab_words_dup_level (level);

  for (guint column = FACE; column <= HIGH; column++)
    texts[column] = lab_table_dup_text (table, row, column);
  if (is_textbook)
    /* Translators: As in: "yes" has the share 62.0% ± 9.5%. Its 95% interval is from 52.5%
     * to 71.5%. */
    lab_report_say (report, "margin",
                    _ ("“%s” has the share %s ± %s. Its %s interval is from %s to %s."),
                    texts[FACE], texts[SHARE], texts[MARGIN], percent, texts[LOW], texts[HIGH]);
  else
    lab_report_say (report, "margin",
                    _ ("“%s” has the share %s. The counts are too small for the textbook’s margin, "
                       "but Wilson’s %s interval is from %s to %s."),
                    texts[FACE], texts[SHARE], percent, texts[LOW], texts[HIGH]);
}

void
lab_fair_add_margins (LabReport *report, const LabTally *tally, guint face, double level)
{
  const guint64 *counts = lab_tally_get_counts (tally);
  guint64 total = lab_tally_count_rolls (tally);
  int decimals = MAX (1, lab_format_decimals_for (1.0 / lab_tally_get_sides (tally), total));
  double z = lab_stats_find_z (level);
  /* Translators: Margins of error, as a poll has them. */
  LabTable *table = lab_table_new ("margins", _ ("Margins"));
  LabChart *chart;

  lab_table_add_column (table, "face", _ ("Outcome"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "margin_percent", _ ("Margin"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "low_percent", _ ("Low"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "high_percent", _ ("High"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  for (guint i = 0; i < lab_tally_get_sides (tally) && total > 0; i++)
    {
      LabInterval interval = find_interval (counts[i], total, z);

      lab_table_add_row (table, lab_cell_take_text (lab_fair_dup_face (tally, i + 1)),
                         lab_cell_count (counts[i]), lab_cell_share_of (counts[i], total, decimals),
                         has_margin (counts[i], total, z)
                             ? lab_cell_share ((interval.high - interval.low) / 2, decimals)
                             : lab_cell_empty (),
                         lab_cell_share (interval.low, decimals),
                         lab_cell_share (interval.high, decimals),
                         lab_cell_integer (LAB_INK_OBSERVED));
    }
  lab_report_add_table (report, table);
  chart = lab_report_add_chart (report,
                                lab_chart_new ("margins", LAB_CHART_SPANS, _ ("Margins"), table))
              ->chart;
  chart->tab = total > 0 ? _ ("Margins") : NULL;
  chart->x_title = _ ("Relative frequency");
  chart->ink_column = INK;
  if (chart->end_row > MOST_DRAWN)
    chart->note = g_strdup (_ ("Only the first outcomes are drawn. The table has all."));
  chart->end_row = MIN (chart->end_row, MOST_DRAWN);
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_WHISKERS, LAB_INK_OBSERVED, SHARE, LOW, HIGH,
                                            .name = "", .has_markers = TRUE });
  if (total == 0)
    chart->empty_text = _ ("There is nothing to list yet.");
  else
    say_margin (report, table, face - 1, has_margin (counts[face - 1], total, z), level);
}
