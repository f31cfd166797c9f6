#include "report/fair/fair.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/stats.h"
#include "report/faces.h"
#include "report/model/format.h"

enum
{
  MOST_LATEST = 12,
  MOST_NAMED_FACES = 8
};

const char *
lab_fair_name_published (LabPublished experiment)
{
  static const char *const names[LAB_N_PUBLISHED] = { N_ ("Rudolf Wolf’s white die"),
                                                      N_ ("Rudolf Wolf’s red die"),
                                                      N_ ("Zacariah Labby’s dice, 2009") };

  return _ (names[experiment]);
}

static char *
count_rolls (guint64 n_rolls)
{
  return g_strdup_printf (ngettext ("%s roll", "%s rolls", lab_plural (n_rolls)),
                          lab_format_count (n_rolls).text);
}

char *
lab_fair_describe_import (const LabBatch *batch)
{
  g_autofree char *rolls = count_rolls (lab_batch_count_rolls (batch));
  g_autofree char *source = lab_format_quotable (batch->source);

  return g_strdup_printf (C_ ("text and aside", "%s (%s)"), source, rolls);
}

static void
add_faces (LabReport *report, const LabTally *tally, const LabFairness *test)
{
  LabTable *table = lab_faces_table_new (LAB_COLUMN_EDITABLE);
  guint low = lab_table_add_column (table, "low_percent", _ ("Low"), LAB_COLUMN_NUMBERS);
  guint high = lab_table_add_column (table, "high_percent", _ ("High"), LAB_COLUMN_NUMBERS);
  int decimals = lab_format_decimals_for (1.0 / test->sides, test->rolls);
  g_autofree char *name = lab_format_quotable (lab_tally_get_name (tally));
  /* Translators: %s is the name that the user gave to a die. */
  g_autofree char *title = g_strdup_printf (_ ("The faces of “%s”"), name);
  const char *legend;
  LabChart *chart;

  for (guint face = 1; face <= test->sides; face++)
    {
      guint64 count = lab_tally_get_counts (tally)[face - 1];
      LabInterval interval = lab_stats_wilson (count, test->rolls);

      lab_table_add_row (table, lab_cell_integer (face), lab_cell_count (count),
                         lab_cell_share_of (count, test->rolls, decimals),
                         lab_cell_share (1.0 / test->sides, decimals),
                         lab_cell_share (interval.low, decimals),
                         lab_cell_share (interval.high, decimals));
    }
  lab_report_add_table (report, table);

  chart = lab_chart_new ("faces", LAB_CHART_BARS, title, table);
  if (test->rolls == 0)
    chart->empty_text = _ ("Roll a real die and enter each result, or import a file.");
  lab_faces_chart_add_series (chart);
  chart->series[0].label_column = 0;
  /* Translators: The legend of a 95% confidence interval. */
  /* xgettext:no-c-format */
  legend = _ ("95% interval");
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_WHISKERS, LAB_INK_NEUTRAL, LAB_FACES_SHARE,
                                            low, high, .name = legend });
  lab_report_add_chart (report, chart);
}

static void
say_faces (LabReport *report, const guint64 *counts, const LabFairness *test)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  double expected = (double) test->rolls / test->sides;
  guint n_found = 0;

  for (guint face = 1; face <= test->sides; face++)
    if (lab_fairness_stands_out (test, counts[face - 1]) && n_found++ < MOST_NAMED_FACES)
      {
        double change = (double) counts[face - 1] / expected - 1;

        /* Translators: A face of a die, and a percentage. */
        g_string_append_printf (lines,
                                change > 0 ? _ ("Face %s came up %s more often than expected.")
                                           : _ ("Face %s came up %s less often than expected."),
                                lab_format_integer (face).text,
                                lab_format_share (fabs (change), fabs (change) < 0.1).text);
        g_string_append_c (lines, '\n');
      }

  if (n_found == 0)
    g_string_append (lines, _ ("No single face stands out; the differences are spread over many."));
  else if (n_found > MOST_NAMED_FACES)
    g_string_append_printf (lines,
                            ngettext ("%s more face stands out.", "%s more faces stand out.",
                                      n_found - MOST_NAMED_FACES),
                            lab_format_integer (n_found - MOST_NAMED_FACES).text);
  lab_report_say (report, "faces", "%s", g_strchomp (lines->str));
}

static void
say_verdict (LabReport *report, const guint64 *counts, const LabFairness *test)
{
  int decimals = lab_format_decimals_for (1.0 / test->sides, test->rolls);

  if (test->verdict == LAB_VERDICT_TOO_FEW)
    {
      lab_report_say (report, "verdict",
                      ngettext ("Too few rolls to tell. It takes at least %s more roll.",
                                "Too few rolls to tell. It takes at least %s more rolls.",
                                test->rolls_needed),
                      lab_format_count (test->rolls_needed).text);
      return;
    }

  if (test->verdict == LAB_VERDICT_CONSISTENT)
    lab_report_say (report, "verdict", "%s", _ ("These rolls are consistent with a fair die."))
        ->tone = LAB_TONE_GOOD;
  else if (test->verdict == LAB_VERDICT_DOUBTFUL)
    lab_report_say (report, "verdict", "%s",
                    _ ("Doubtful: a fair die is this uneven less than 1 time in 20. Test it again "
                       "with a fresh set of rolls."))
        ->tone = LAB_TONE_WARNING;
  else
    lab_report_say (
        report, "verdict", "%s",
        _ ("These rolls are uneven: a fair die is this far off less than 1 time in 1,000."))
        ->tone = LAB_TONE_BAD;

  if (test->verdict == LAB_VERDICT_UNEVEN)
    say_faces (report, counts, test);
  else
    /* Translators: Two percentages: a biased share, and the fair one. */
    lab_report_say (report, "power",
                    _ ("This many rolls could have missed a face that comes up as often as about "
                       "%s of the time, instead of %s."),
                    lab_format_share (lab_fairness_noticeable_share (test), decimals).text,
                    lab_format_share (1.0 / test->sides, decimals).text);
  lab_faces_say_details (report, test);
}

static void
say_latest (LabReport *report, const LabTally *tally)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_rolls;
  const guint16 *faces = lab_tally_get_order (tally, &n_rolls);

  for (guint i = n_rolls - MIN (n_rolls, MOST_LATEST); i < n_rolls; i++)
    lab_format_append_item (list, lab_format_integer (faces[i]).text);
  if (n_rolls == 0)
    return;
  /* Translators: %s is a list of numbers. */
  lab_report_say (report, "latest", _ ("Latest rolls: %s"), list->str)->is_extra = TRUE;
  lab_report_say (report, "last", "%s", lab_format_integer (faces[n_rolls - 1]).text)->is_extra =
      TRUE;
}

static void
add_summary (LabReport *report, const LabTally *tally, const LabFairness *test, gboolean is_tested)
{
  static const char *const ids[] = { "too_few", "consistent", "doubtful", "uneven" };
  /* Translators: The verdicts on a die's rolls, in a word or two. */
  static const char *const names[] = { N_ ("too few rolls"), N_ ("consistent"), N_ ("doubtful"),
                                       N_ ("uneven") };
  LabTable *table = lab_table_new_summary ();

  lab_table_add_row (table, lab_cell_name ("rolls", _ ("Rolls")), lab_cell_count (test->rolls));
  lab_table_add_row (table, lab_cell_name ("sides", _ ("Sides")), lab_cell_integer (test->sides));
  if (is_tested)
    {
      lab_faces_summary_add_test (table, test);
      lab_table_add_row (table, lab_cell_name ("verdict", _ ("Verdict")),
                         lab_cell_name (ids[test->verdict], _ (names[test->verdict])));
    }
  if (lab_report_find_sentence (report, "reading") == NULL)
    lab_table_add_row (table, lab_cell_name ("name", _ ("Name")),
                       lab_cell_name (NULL, lab_tally_get_name (tally)));
  lab_report_add_table (report, table);
}

LabReport *
lab_fair_report_new (const LabTally *tally, gboolean is_tested, const char *reading)
{
  LabReport *report = lab_report_new ();
  LabFairness test = lab_fairness_test (lab_tally_get_counts (tally), lab_tally_get_sides (tally));
  g_autofree char *length = count_rolls (test.rolls);

  if (reading != NULL)
    lab_report_say (report, "reading", "%s", reading);
  lab_report_say (report, "length", "%s", length)->is_extra = TRUE;
  say_latest (report, tally);
  add_faces (report, tally, &test);
  if (is_tested)
    say_verdict (report, lab_tally_get_counts (tally), &test);
  else if (test.rolls > 0)
    lab_report_say (report, "waiting", "%s",
                    _ ("Decide how many rolls to make, and press Test when you get there. Testing "
                       "after every roll would make many fair dice look doubtful."));
  add_summary (report, tally, &test, is_tested);
  return report;
}
