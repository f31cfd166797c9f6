/* The sentences and the summary of the report on an experiment. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/exact/big.h"
#include "report/diagrams/tree.h"
#include "report/diagrams/two-way.h"
#include "report/experiment/parts-private.h"
#include "report/experiment/values.h"
#include "report/experiment/words.h"
#include "report/model/format.h"

static const char *
word_hits (const LabExperiment *experiment, LabTail tail, gulong n)
{
  if (!lab_experiment_has_numbers (experiment))
    return ngettext ("%s of %s trial gave “%s”.", "%s of %s trials gave “%s”.", n);
  if (experiment->measure == lab_measure_get (LAB_MEASURE_COUNT))
    /* Translators: As in: 3 of 100 trials had at least 15 “Heads”. The plural goes by the second
     * number. */
    return tail == LAB_TAIL_AT_LEAST  ? ngettext ("%s of %s trial had at least %s “%s”.",
                                                  "%s of %s trials had at least %s “%s”.", n)
           : tail == LAB_TAIL_AT_MOST ? ngettext ("%s of %s trial had at most %s “%s”.",
                                                  "%s of %s trials had at most %s “%s”.", n)
                                      : ngettext ("%s of %s trial had exactly %s “%s”.",
                                                  "%s of %s trials had exactly %s “%s”.", n);
  return tail == LAB_TAIL_AT_LEAST
             ? ngettext ("%s of %s trial gave at least %s.", "%s of %s trials gave at least %s.", n)
         : tail == LAB_TAIL_AT_MOST
             ? ngettext ("%s of %s trial gave at most %s.", "%s of %s trials gave at most %s.", n)
             : ngettext ("%s of %s trial gave exactly %s.", "%s of %s trials gave exactly %s.", n);
}

static void
say_chance (LabReport *report, mpq_srcptr chance)
{
  g_autofree char *percent = lab_words_dup_percent (chance);
  g_autofree char *fraction = lab_words_dup_fraction (mpq_numref (chance), mpq_denref (chance));
  LabChance size = lab_chance_make (mpq_numref (chance), mpq_denref (chance));
  LabPart *part;

  if (mpq_sgn (chance) == 0)
    part = lab_report_say (report, "chance", "%s", _ ("The probability is 0: it cannot happen."));
  else if (mpq_cmp_ui (chance, 1, 1) == 0)
    part = lab_report_say (report, "chance", "%s", _ ("The probability is 1: it is certain."));
  else if (mpz_cmp_ui (mpq_denref (chance), 10000) < 0)
    /* Translators: A fraction, and the same as a percentage. */
    part = lab_report_say (report, "chance", _ ("The probability is %s (%s)."), fraction, percent);
  else if (size.exponent != 0 || size.value <= 0.1)
    part = lab_report_say (report, "chance", _ ("The probability is %s, about 1 in %s."), percent,
                           lab_format_one_in (size.value > 0.01 && size.exponent == 0
                                                  ? 1 / round (1 / size.value)
                                                  : size.value,
                                              size.exponent)
                               .text);
  else
    part = lab_report_say (report, "chance", _ ("The probability is %s."), percent);
  part->is_theory = TRUE;
}

/* Returns whether the chance is known. */
static gboolean
answer (LabReport *report, LabTable *summary, const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  const LabQuestion *question = findings->question;
  guint64 length = lab_run_get_length (findings->run);
  guint64 hits =
      lab_histogram_count (lab_run_get_histogram (findings->run), question->tail, question->value);
  g_autofree char *target = lab_words_dup_target (experiment, question);
  g_autofree char *counted = lab_words_dup_counted (experiment);
  gboolean is_known;
  mpq_t chance;

  if (length > 0)
    lab_report_say (report, "hits", word_hits (experiment, question->tail, lab_plural (length)),
                    lab_format_count (hits).text, lab_format_count (length).text, target, counted);
  mpq_init (chance);
  is_known =
      findings->theory != NULL && lab_theory_find_chance (findings->theory, question, chance);
  if (is_known)
    say_chance (report, chance);
  if (!findings->step->hides_expected)
    lab_table_add_row (summary, lab_cell_name ("chance", _ ("Probability")),
                       is_known ? lab_cell_take_fraction (lab_big_dup_text (chance))
                                : lab_cell_empty ());
  lab_table_add_row (summary, lab_cell_name ("chance_count", _ ("Frequency")),
                     lab_cell_count (hits));
  mpq_clear (chance);
  return is_known;
}

static LabCell
make_figure (double value)
{
  return isnan (value) ? lab_cell_empty () : lab_cell_real (value, 4);
}

/* Where the mean is what is asked, it takes the place of an answer. */
static void
say_means (LabReport *report, double mean, const LabTheory *theory)
{
  if (!isnan (mean))
    lab_report_say (report, "hits", _ ("The mean of the trials is %s."),
                    lab_words_format_figure (mean).text)
        ->is_extra = TRUE;
  if (theory != NULL)
    {
      LabPart *part = lab_report_say (report, "chance", _ ("Theory has the expected value %s."),
                                      lab_words_format_figure (mpq_get_d (theory->mean)).text);

      part->is_extra = part->is_theory = TRUE;
    }
}

static void
compare_means (LabReport *report, LabTable *summary, const LabFindings *findings)
{
  const LabTheory *theory =
      findings->theory != NULL && findings->theory->has_mean ? findings->theory : NULL;
  LabMoments moments = { NAN, NAN };

  if (lab_run_get_length (findings->run) > 0)
    {
      moments = lab_histogram_find_moments (lab_run_get_histogram (findings->run));
      lab_report_say (report, "mean",
                      _ ("The trials have the mean %s and the standard deviation %s."),
                      lab_words_format_figure (moments.mean).text,
                      lab_words_format_figure (moments.deviation).text)
          ->is_detail = TRUE;
    }
  if (theory != NULL)
    {
      LabPart *part = lab_report_say (
          report, "exact-mean",
          /* Translators: "Expected value" is the mean of the theory, as school names it, and not
           * the word for the average of a sample. */
          isnan (theory->deviation)
              ? _ ("Theory has the expected value %s.")
              : _ ("Theory has the expected value %s and the standard deviation %s."),
          lab_words_format_figure (mpq_get_d (theory->mean)).text,
          lab_words_format_figure (theory->deviation).text);

      part->is_theory = part->is_detail = TRUE;
    }
  if (lab_findings_ask_for_mean (findings))
    say_means (report, moments.mean, theory);

  if (!findings->step->hides_expected)
    lab_table_add_row (summary, lab_cell_name ("exact_mean", _ ("Expected value")),
                       theory != NULL ? lab_cell_take_fraction (lab_big_dup_text (theory->mean))
                                      : lab_cell_empty ());
  lab_table_add_row (summary, lab_cell_name ("mean", _ ("Mean of the trials")),
                     make_figure (moments.mean));
}

static const char *
word_limit (const LabFindings *findings, gboolean lacks_answer)
{
  const LabTheory *theory = findings->theory;

  if (theory == NULL || (lacks_answer && findings->is_working))
    return _ ("Working out the theory…");
  if (!theory->has_method)
    return _ (
        "There is no exact method for the probabilities of this set-up. The trials still run.");
  if (theory->distribution == NULL || lacks_answer)
    return _ ("The exact probabilities would take too much work. The trials still run.");
  if (lab_experiment_has_numbers (theory->experiment) && !theory->has_mean)
    return _ ("The exact expected value is not known for this set-up.");
  return NULL;
}

static void
say_trial (LabReport *report, const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  guint64 shown = lab_findings_get_shown (findings);
  g_autoptr (LabTrial) trial = lab_experiment_run_dup_trial (findings->run, shown - 1);
  g_auto (LabCell) cell =
      lab_words_make_value (findings->run, trial->value, NULL, shown - 1, FALSE);
  g_autofree char *value = lab_cell_to_text (&cell);
  g_autofree char *measure = lab_words_dup_measure (experiment);

  lab_report_say (report, "trial", _ ("Trial %s"), lab_format_count (shown).text)->is_extra = TRUE;
  if (lab_words_is_result (experiment->measure))
    {
      g_autofree char *start = lab_format_quotable (value);

      lab_report_say (report, "value", "%s", start)->is_extra = TRUE;
    }
  else
    lab_report_say (report, "value", C_ ("name and value", "%s: %s"), measure, value)->is_extra =
        TRUE;
}

static void
add_figures (LabReport *report, LabTable *summary, const LabFindings *findings)
{
  const char *limit;

  if (lab_experiment_has_numbers (lab_experiment_run_get_experiment (findings->run)))
    compare_means (report, summary, findings);
  limit = word_limit (findings, findings->question != NULL && !answer (report, summary, findings));
  if (limit != NULL)
    lab_report_say (report, "limit", "%s", limit)->is_theory = TRUE;
  lab_report_add_table (report, lab_values_table_new (findings->run, findings->theory));
  lab_findings_add_results (report, findings);
  lab_findings_add_trend (report, findings);
}

LabReport *
lab_experiment_report_new (const LabFindings *findings)
{
  g_autofree char *reading = lab_words_dup_reading (
      lab_findings_get_setup (findings), lab_experiment_run_get_experiment (findings->run));
  guint64 length = lab_run_get_length (findings->run);
  LabReport *report = lab_report_new ();
  LabTable *summary = lab_table_new_summary ();

  lab_report_say (report, "reading", "%s", reading);
  /* Translators: A trial is one go at the whole experiment, which may take many draws. */
  lab_report_say (
      report, "heading",
      ngettext ("%s trial, with the seed %s.", "%s trials, with the seed %s.", lab_plural (length)),
      lab_format_count (length).text, lab_format_plain (lab_run_get_seed (findings->run)).text)
      ->is_detail = TRUE;

  if (length > 0)
    say_trial (report, findings);
  else
    lab_report_say (report, "trial", "%s", _ ("Click to run a trial."))->is_extra = TRUE;

  lab_table_add_row (summary, lab_cell_name ("trials", _ ("Trials")), lab_cell_count (length));
  lab_table_add_row (summary, lab_cell_name ("seed", _ ("Seed")),
                     lab_cell_seed (lab_run_get_seed (findings->run)));
  if (lab_findings_get_setup (findings)->mystery != LAB_MYSTERY_OFF)
    lab_findings_add_mystery (report, findings);
  else
    add_figures (report, summary, findings);
  lab_report_add_table (report, summary)->is_extra = TRUE;
  lab_report_add_table (report, lab_experiment_log_new (findings->run, length))->is_extra = TRUE;
  if (findings->has_diagrams)
    {
      lab_tree_report_add (report, findings);
      lab_two_way_report_add (report, findings);
    }
  return report;
}

LabReport *
lab_experiment_report_new_flawed (void)
{
  LabReport *report = lab_report_new ();
  LabTable *table = lab_table_new ("results", _ ("Results"));

  lab_table_add_column (table, "value", _ ("Result"), LAB_COLUMN_WORDS);
  lab_report_add_table (report, table);
  lab_report_add_chart (report, lab_chart_new ("results", LAB_CHART_BARS, _ ("Results"), table))
      ->chart->empty_text = _ ("This set-up cannot run. Change it, or press Undo.");
  return report;
}
