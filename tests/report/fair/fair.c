/* The report on a real die. The figures are worked out here, from their textbook formulas. */

#include "report/fair/fair.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/paths.h"
#include "report/model/csv.h"
#include "support/imports.h"
#include "support/parts.h"

static LabReport *
judge (const LabTally *tally)
{
  g_autoptr (GArray) verdicts = lab_fair_judge (tally, NULL);

  return lab_fair_report_new (tally, (LabFairView){ verdicts });
}

static LabReport *
test_counts (guint64 ones, guint64 twos, guint64 threes)
{
  g_autoptr (LabTally) tally = lab_tally_new ("Red", 3);

  lab_tally_set_count (tally, 1, ones);
  lab_tally_set_count (tally, 2, twos);
  lab_tally_set_count (tally, 3, threes);
  return judge (tally);
}

static void
test_figures (void)
{
  g_autoptr (LabReport) report = test_counts (30, 20, 10);
  const LabChart *chart = lab_report_find_chart (report, "faces");
  const LabSeries *whiskers = find_series (chart, LAB_STYLE_WHISKERS, 0);
  /* Wilson's interval for a share of one half */
  double reach = 1.959964 / (2 * sqrt (60 + 1.959964 * 1.959964));

  g_assert_cmpstr (column_text (report, "faces", "percent"), ==, "50.0%|33.3%|16.7%");
  assert_near (plotted (report, "faces", LAB_STYLE_BARS, 0, 2), 1 / 6.0, 1e-12);
  assert_near (plotted (report, "faces", LAB_STYLE_MARKS, 0, 2), 1 / 3.0, 1e-12);
  assert_near (lab_chart_get_value (chart, 0, whiskers->low_column), 0.5 - reach, 1e-6);
  assert_near (lab_chart_get_value (chart, 0, whiskers->high_column), 0.5 + reach, 1e-6);
  assert_near (summary_figure (report, "chi_square"), 10, 1e-12);
  assert_near (summary_figure (report, "p_value"), exp (-5), 1e-9);
  assert_contains (sentence (report, "verdict"), "Doubtful");
  assert_contains (sentence (report, "power"), "of the time, instead of 33.3%");
}

static void
test_verdicts (void)
{
  g_autoptr (LabReport) few = test_counts (4, 4, 4);
  g_autoptr (LabReport) even = test_counts (21, 20, 19);
  g_autoptr (LabReport) uneven = test_counts (150, 100, 50);

  assert_contains (sentence (few, "verdict"), "at least 3 more rolls");
  assert_contains (sentence (even, "verdict"), "consistent");
  assert_contains (sentence (uneven, "verdict"), "uneven");
  g_assert_cmpstr (sentence (uneven, "faces"), ==,
                   "Face 1 came up 50% more often than expected.\n"
                   "Face 3 came up 50% less often than expected.");
}

static LabReport *
test_model (const char *const *names, const double *chances, const guint64 *counts, guint n_counts)
{
  g_autoptr (LabModel) model = lab_model_new (LAB_MODEL_NAMED, "Mine", names, chances);
  g_autoptr (LabTally) tally = lab_tally_new_against ("", model, 0);

  for (guint face = 1; face <= n_counts; face++)
    lab_tally_set_count (tally, face, counts[face - 1]);
  return judge (tally);
}

static void
test_models (void)
{
  g_autoptr (LabReport) coin =
      test_model ((const char *[]){ "H", "T", NULL }, NULL, (guint64[]){ 60, 40 }, 2);
  /* Of 40 it expects 2, 8, 20, 8 and 2, so the classes expect 10, 20 and 10. */
  g_autoptr (LabReport) peak =
      test_model ((const char *[]){ "1", "2", "3", "4", "5", NULL },
                  (double[]){ 0.05, 0.2, 0.5, 0.2, 0.05 }, (guint64[]){ 5, 10, 20, 5, 0 }, 5);

  assert_near (summary_figure (coin, "exact_p_value"), 0.056887933641, 1e-9);
  assert_near (summary_figure (coin, "p_value"), 0.0455002639, 1e-8);
  assert_contains (sentence (coin, "verdict"), "consistent with the model “Mine”");
  assert_near (summary_figure (peak, "chi_square"), 5, 1e-12);
  assert_near (summary_figure (peak, "p_value"), exp (-2.5), 1e-9);
  /* By listing all counts. The window has this p-value alone. */
  assert_near (summary_figure (peak, "exact_p_value"), 0.103317097443, 1e-9);
  assert_contains (sentence (peak, "details"),
                   "Exact multinomial test; p: 0.103\nThe test looks at both sides");
  g_assert_cmpstr (column_text (peak, "faces", "count"), ==, "5|10|20|5|0");
}

static void
test_groups (void)
{
  g_autoptr (LabImport) import =
      import_text ("Name,H,T\nAl,20,20\nBo,38,2\nCy,2,3\n", (LabReadOptions){ 0 });
  g_autoptr (LabReport) report = judge (import->tally);

  g_assert_cmpstr (column_text (report, "group-shares", "verdict"), ==,
                   "consistent|uneven|too few rolls|uneven");
}

/* The groups are compared on the chosen outcome, here the second. */
static void
test_scatter (void)
{
  g_autoptr (LabModel) model = lab_model_new (
      LAB_MODEL_NAMED, "", (const char *[]){ "a", "b", "c", NULL }, (double[]){ 0.5, 0.3, 0.2 });
  g_autoptr (LabTally) tally = lab_tally_new_against ("", model, 0);
  g_autoptr (LabBatch) al = lab_batch_new ("Al", 3, (guint64[]){ 5, 1, 4 }, NULL);
  g_autoptr (LabBatch) bo = lab_batch_new ("Bo", 3, (guint64[]){ 12, 15, 3 }, NULL);
  g_autoptr (LabReport) report = NULL;

  lab_tally_add_import (tally, al);
  lab_tally_add_import (tally, bo);
  report = lab_fair_report_new (tally, (LabFairView){ .face = 2 });
  g_assert_cmpstr (row_text (report, "scatter", 0), ==, "Al|10|10.0%|40.0%|30.0%");
  g_assert_cmpstr (row_text (report, "scatter", 1), ==, "Bo|30|50.0%|40.0%|30.0%");
  g_assert_cmpstr (column_text (report, "groups", "expected_percent"), ==,
                   "50.0%|30.0%|20.0%|50.0%|30.0%|20.0%");
}

static void
test_estimate (void)
{
  g_autoptr (LabTally) tally = lab_tally_new ("", 100);
  g_autoptr (LabReport) report = NULL;

  for (guint face = 1; face <= 50; face++)
    lab_tally_set_count (tally, face, 8);
  report = judge (tally);
  assert_contains (sentence (report, "verdict"), "uneven");
  assert_contains (sentence (report, "details"), "None was so far off");
  assert_near (summary_figure (report, "exact_p_value"),
               1 / (summary_figure (report, "simulated_samples") + 1), 1e-9);
}

/* Copy Table gives the words of the app's language, and numbers as they are shown. */
static void
test_copied_tables (void)
{
  static const char *const locales[] = { "ar_EG", "de_DE", "en_US", "es_ES", "fr_FR", "hi_IN",
                                         "it_IT", "ja_JP", "pl_PL", "pt_BR", "ru_RU", "zh_CN" };
  g_autofree char *folder = lab_paths_dup_locale_dir ();

  bindtextdomain (GETTEXT_PACKAGE, folder);
  textdomain (GETTEXT_PACKAGE);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (locales) && use_locale (locales[i / 2]); i++)
    {
      g_autoptr (LabTally) tally = lab_tally_new ("", 4);
      g_autoptr (LabReport) report = NULL;
      g_autoptr (LabImport) import = NULL;
      g_autofree char *text = NULL;
      FILE *stream = tmpfile ();

      for (guint face = 1; face <= 4; face++)
        lab_tally_set_count (tally, face, 500UL * face);
      report = judge (tally);
      lab_csv_write (lab_report_find_table (report, "faces"),
                     i % 2 == 0 ? LAB_CSV_CLIPBOARD : LAB_CSV_SPREADSHEET, stream, NULL);
      text = finish_stream (stream);
      import = import_text (text, (LabReadOptions){ 0 });
      g_test_message ("%s", locales[i / 2]);
      g_assert_cmpstr (counts_text (import), ==, "500 1000 1500 2000");
    }
  use_locale ("C");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fair/figures", test_figures);
  g_test_add_func ("/fair/verdicts", test_verdicts);
  g_test_add_func ("/fair/models", test_models);
  g_test_add_func ("/fair/estimate", test_estimate);
  g_test_add_func ("/fair/copied-tables", test_copied_tables);
  g_test_add_func ("/fair/groups", test_groups);
  g_test_add_func ("/fair/scatter", test_scatter);
  return g_test_run ();
}
