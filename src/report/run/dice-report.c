#include <glib/gi18n.h>

#include "report/faces.h"
#include "report/lessons/step.h"
#include "report/model/format.h"
#include "report/run/run.h"
#include "report/versus.h"
#include "setup/dice.h"

static void
add_faces (LabReport *report, const LabRun *run, const guint64 *counts, gboolean shows_shares)
{
  LabTable *table = lab_faces_table_new (FALSE, LAB_COLUMN_NUMBERS);
  guint sides = lab_dice_get_sides (run);
  guint64 rolls = lab_run_get_length (run);
  int decimals = lab_format_decimals_for (1.0 / sides, rolls);

  lab_table_add_column (table, NULL, _ ("Fraction"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, _ ("Expected"), LAB_COLUMN_THEORY);
  for (guint face = 1; face <= sides; face++)
    {
      guint64 count = counts[face - 1];

      lab_table_add_row (table, lab_cell_integer (face), lab_cell_count (count),
                         lab_cell_share_of (count, rolls, decimals),
                         lab_cell_share (1.0 / sides, decimals),
                         lab_cell_take_fraction (g_strdup_printf ("1/%u", sides)),
                         lab_run_make_expected ((double) rolls / sides));
    }
  lab_report_add_table (report, table);

  lab_run_add_bars (report, run, table, shows_shares)->tab = _ ("Results");
}

static void
add_verdict (LabReport *report, const LabFairness *test)
{
  static const char *const verdicts[] = {
    [LAB_VERDICT_CONSISTENT] = N_ ("Differences this large are usual for a fair die."),
    [LAB_VERDICT_DOUBTFUL] = N_ ("Differences this large are unusual: a fair die shows them in "
                                 "about 1 run in 20, or fewer."),
    [LAB_VERDICT_UNEVEN] = N_ ("Differences this large are rare: a fair die shows them in about 1 "
                               "run in a thousand, or fewer."),
  };
  LabPart *part;

  if (test->verdict == LAB_VERDICT_TOO_FEW)
    part = lab_report_say (
        report, "verdict",
        ngettext ("It takes %s more roll to tell whether the differences are usual.",
                  "It takes %s more rolls to tell whether the differences are usual.",
                  lab_plural (test->rolls_needed)),
        lab_format_count (test->rolls_needed).text);
  else
    {
      part = lab_report_say (report, "verdict", "%s", _ (verdicts[test->verdict]));
      part->tone = test->verdict == LAB_VERDICT_CONSISTENT ? LAB_TONE_GOOD : LAB_TONE_WARNING;
      lab_faces_say_details (report, test);
    }
  part->is_theory = TRUE;
}

static void
add_trend (LabReport *report, LabRun *run, guint face)
{
  g_autofree char *title = g_strdup_printf (_ ("Relative frequency of %s as the rolls add up"),
                                            lab_format_integer (face).text);
  LabChart *chart =
      lab_versus_add_long_run (report, (LabLongRun){ title, _ ("Relative frequency"), TRUE,
                                                     .run = run, .value = lab_value_whole (face),
                                                     .expected = 1.0 / lab_dice_get_sides (run) });

  chart->x_title = _ ("Rolls");
  if (lab_run_get_length (run) == 0)
    chart->empty_text = _ ("A line will grow here as you roll.");
}

LabFairness
lab_dice_judge (const LabRun *run, const LabProgress *progress)
{
  g_autofree guint64 *counts = lab_dice_dup_counts (run);

  return lab_fairness_judge ((LabSample){ counts, lab_dice_get_sides (run) }, progress);
}

LabReport *
lab_dice_report_new (const LabStep *step, LabRun *run, const LabFairness *verdict)
{
  LabReport *report = lab_run_report_begin (run);
  g_autofree guint64 *counts = lab_dice_dup_counts (run);
  LabFairness test = lab_fairness_measure ((LabSample){ counts, lab_dice_get_sides (run) });
  LabTable *summary = lab_run_summary_new (run);

  add_faces (report, run, counts, step->view.shows_shares);
  if (test.rolls > 0 && verdict != NULL)
    add_verdict (report, verdict);

  if (test.rolls > 0)
    {
      lab_table_add_row (summary, lab_cell_name ("mean", _ ("Mean")), lab_cell_real (test.mean, 4));
      lab_faces_summary_add_test (summary, &test);
    }
  lab_report_add_table (report, summary)->is_theory = TRUE;

  add_trend (report, run, lab_dice_setup_get_face (LAB_DICE_SETUP (step->setup)));
  lab_report_add_table (report, lab_run_log_new (run, lab_run_get_length (run)))->is_extra = TRUE;
  return report;
}

static LabReport *
tell (const LabEvidence *evidence)
{
  return lab_dice_report_new (evidence->step, evidence->run, NULL);
}

static LabGist
find_gist (const LabEvidence *evidence)
{
  const LabDiceSetup *setup = LAB_DICE_SETUP (evidence->step->setup);
  LabValue face = lab_value_whole ((gint64) lab_dice_setup_get_face (setup));
  /* Translators: %s is a number that a die shows. */
  g_autofree char *name = g_strdup_printf (_ ("Face %s"), lab_format_value (face).text);

  return lab_gist_of_share (
      name, lab_histogram_count (lab_run_get_histogram (evidence->run), LAB_TAIL_EXACTLY, face),
      lab_run_get_length (evidence->run), 1.0 / (double) setup->sides);
}

static LabReport *
report_on (const LabStep *step, LabRequest *request)
{
  g_autoptr (LabSource) source = lab_run_dup_source (step);
  g_autoptr (LabRun) run = lab_request_run (request, source, step->setup->seed, step->n_done);
  LabFairness verdict;

  if (run == NULL)
    return NULL;
  verdict = lab_dice_judge (run, request->progress);
  return lab_dice_report_new (step, run, &verdict);
}

const LabReporter lab_dice_reporter = {
  .title = N_ ("Dice"),
  .table = "faces",
  .tell = tell,
  .find_gist = find_gist,
  .dup_source = lab_run_dup_source,
  .report = report_on,
  .log = lab_run_log_step,
};
