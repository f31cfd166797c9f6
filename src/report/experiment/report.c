/* The sentences and the summary of the report on a study. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/exact/big.h"
#include "report/experiment/parts-private.h"
#include "report/experiment/values.h"
#include "report/experiment/words.h"
#include "report/model/format.h"

static const char *
word_hits (const LabExperiment *experiment, LabTail tail, gulong n)
{
  if (!lab_experiment_has_numbers (experiment))
    return ngettext ("%s of %s trial gave “%s”.", "%s of %s trials gave “%s”.", n);
  if (experiment->measure == LAB_MEASURE_COUNT)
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
answer (LabReport *report, LabTable *summary, const LabStudy *study)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (study->run);
  const LabQuestion *question = study->question;
  guint64 length = lab_run_get_length (study->run);
  guint64 hits =
      lab_histogram_count (lab_run_get_histogram (study->run), question->tail, question->value);
  g_autofree char *target = lab_words_dup_target (experiment, question);
  g_autofree char *counted = lab_words_dup_counted (experiment);
  gboolean is_known;
  mpq_t chance;

  if (length > 0)
    lab_report_say (report, "hits", word_hits (experiment, question->tail, lab_plural (length)),
                    lab_format_count (hits).text, lab_format_count (length).text, target, counted);
  mpq_init (chance);
  is_known = study->theory != NULL && lab_theory_find_chance (study->theory, question, chance);
  if (is_known)
    say_chance (report, chance);
  if (!study->hides_theory)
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

static void
compare_means (LabReport *report, LabTable *summary, const LabStudy *study)
{
  const LabTheory *theory = study->theory != NULL && study->theory->has_mean ? study->theory : NULL;
  double mean = NAN;
  double deviation = NAN;

  if (lab_run_get_length (study->run) > 0)
    {
      lab_values_find_moments (lab_run_get_histogram (study->run), &mean, &deviation);
      lab_report_say (
          report, "mean", _ ("The trials have the mean %s and the standard deviation %s."),
          lab_words_format_figure (mean).text, lab_words_format_figure (deviation).text);
    }
  if (theory != NULL && isnan (theory->deviation))
    /* Translators: "Expected value" is the mean of the theory, as school names it, and not the word
     * for the average of a sample. */
    lab_report_say (report, "exact-mean", _ ("Theory has the expected value %s."),
                    lab_words_format_figure (mpq_get_d (theory->mean)).text)
        ->is_theory = TRUE;
  else if (theory != NULL)
    lab_report_say (report, "exact-mean",
                    _ ("Theory has the expected value %s and the standard deviation %s."),
                    lab_words_format_figure (mpq_get_d (theory->mean)).text,
                    lab_words_format_figure (theory->deviation).text)
        ->is_theory = TRUE;

  if (!study->hides_theory)
    lab_table_add_row (summary, lab_cell_name ("exact_mean", _ ("Expected value")),
                       theory != NULL ? lab_cell_take_fraction (lab_big_dup_text (theory->mean))
                                      : lab_cell_empty ());
  lab_table_add_row (summary, lab_cell_name ("mean", _ ("Mean of the trials")), make_figure (mean));
}

static const char *
word_limit (const LabStudy *study, gboolean lacks_answer)
{
  const LabTheory *theory = study->theory;

  if (theory == NULL || (lacks_answer && study->is_working))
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
say_trial (LabReport *report, const LabStudy *study)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (study->run);
  guint64 shown = lab_study_get_shown (study);
  g_autoptr (LabTrial) trial = lab_experiment_run_dup_trial (study->run, shown - 1);
  g_auto (LabCell) cell = lab_words_make_value (study->run, trial->value, NULL, shown - 1, FALSE);
  g_autofree char *value = lab_cell_to_text (&cell);
  g_autofree char *measure = lab_words_dup_measure (experiment);

  lab_report_say (report, "trial", _ ("Trial %s"), lab_format_count (shown).text)->is_extra = TRUE;
  if (experiment->measure <= LAB_MEASURE_LAST)
    {
      g_autofree char *start = lab_format_quotable (value);

      lab_report_say (report, "value", "%s", start)->is_extra = TRUE;
    }
  else
    lab_report_say (report, "value", C_ ("name and value", "%s: %s"), measure, value)->is_extra =
        TRUE;
}

static void
add_figures (LabReport *report, LabTable *summary, const LabStudy *study)
{
  const char *limit;

  if (lab_experiment_has_numbers (lab_experiment_run_get_experiment (study->run)))
    compare_means (report, summary, study);
  limit = word_limit (study, study->question != NULL && !answer (report, summary, study));
  if (limit != NULL)
    lab_report_say (report, "limit", "%s", limit)->is_theory = TRUE;
  lab_report_add_table (report, lab_values_table_new (study->run, study->theory));
  lab_study_add_results (report, study);
  lab_study_add_trend (report, study);
}

LabReport *
lab_study_report_new (const LabStudy *study)
{
  g_autofree char *reading =
      lab_words_dup_reading (study->setup, lab_experiment_run_get_experiment (study->run));
  guint64 length = lab_run_get_length (study->run);
  LabReport *report = lab_report_new ();
  LabTable *summary = lab_table_new_summary ();

  lab_report_say (report, "reading", "%s", reading);
  /* Translators: A trial is one go at the whole experiment, which may take many draws. */
  lab_report_say (
      report, "heading",
      ngettext ("%s trial, with the seed %s.", "%s trials, with the seed %s.", lab_plural (length)),
      lab_format_count (length).text, lab_format_plain (lab_run_get_seed (study->run)).text);
  lab_report_say (report, "length", ngettext ("%s trial", "%s trials", lab_plural (length)),
                  lab_format_count (length).text)
      ->is_extra = TRUE;
  if (length > 0)
    say_trial (report, study);

  lab_table_add_row (summary, lab_cell_name ("trials", _ ("Trials")), lab_cell_count (length));
  lab_table_add_row (summary, lab_cell_name ("seed", _ ("Seed")),
                     lab_cell_seed (lab_run_get_seed (study->run)));
  if (study->setup->mystery != LAB_MYSTERY_OFF)
    lab_study_add_mystery (report, study);
  else
    add_figures (report, summary, study);
  lab_report_add_table (report, summary)->is_extra = TRUE;
  lab_report_add_table (report, lab_study_log_new (study->run, length))->is_extra = TRUE;
  return report;
}

LabReport *
lab_study_report_new_flawed (void)
{
  LabReport *report = lab_report_new ();
  LabTable *table = lab_table_new ("results", _ ("Results"));

  lab_table_add_column (table, "value", _ ("Result"), LAB_COLUMN_WORDS);
  lab_report_add_table (report, table);
  lab_report_add_chart (report, lab_chart_new ("results", LAB_CHART_BARS, _ ("Results"), table))
      ->chart->empty_text = _ ("This set-up cannot run. Change it, or press Undo.");
  return report;
}
