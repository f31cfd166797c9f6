/* The sentences and the summary of the report on an experiment. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/exact/big.h"
#include "report/diagrams/sets.h"
#include "report/diagrams/tree.h"
#include "report/diagrams/two-way.h"
#include "report/experiment/parts-private.h"
#include "report/experiment/values.h"
#include "report/experiment/words.h"
#include "report/inference/inference.h"
#include "report/model/format.h"

static const char *
word_hits (const LabExperiment *experiment, LabAsk ask, gulong n)
{
  if (!lab_experiment_has_numbers (experiment) || !lab_ask_is_tail (ask))
    return ngettext ("%s of %s trial gave “%s”.", "%s of %s trials gave “%s”.", n);
  if (experiment->measure == lab_measure_get (LAB_MEASURE_COUNT))
    /* Translators: As in: 3 of 100 trials had at least 15 “Heads”. The plural goes by the second
     * number. */
    return ask == LAB_ASK_AT_LEAST  ? ngettext ("%s of %s trial had at least %s “%s”.",
                                                "%s of %s trials had at least %s “%s”.", n)
           : ask == LAB_ASK_AT_MOST ? ngettext ("%s of %s trial had at most %s “%s”.",
                                                "%s of %s trials had at most %s “%s”.", n)
                                    : ngettext ("%s of %s trial had exactly %s “%s”.",
                                                "%s of %s trials had exactly %s “%s”.", n);
  return ask == LAB_ASK_AT_LEAST
             ? ngettext ("%s of %s trial gave at least %s.", "%s of %s trials gave at least %s.", n)
         : ask == LAB_ASK_AT_MOST
             ? ngettext ("%s of %s trial gave at most %s.", "%s of %s trials gave at most %s.", n)
             : ngettext ("%s of %s trial gave exactly %s.", "%s of %s trials gave exactly %s.", n);
}

static void
say_chance (LabReport *report, mpq_srcptr chance, LabKnown known, const LabFindings *findings)
{
  LabShareForm form = lab_findings_get_form (findings);
  g_autofree char *percent = lab_words_dup_percent (chance);
  g_autofree char *fraction =
      lab_words_dup_share (chance, form == LAB_SHARES_AS_DECIMALS ? form : LAB_SHARES_AS_FRACTIONS);
  LabChance size = lab_chance_make (mpq_numref (chance), mpq_denref (chance));
  LabPart *part;

  /* A single value of a measurement has no chance, and yet one of them comes. */
  if (findings->question->is_continuous && known == LAB_KNOWN_EXACTLY)
    part = lab_report_say (report, "chance", _ ("The probability is %s."),
                           lab_format_count (mpq_sgn (chance)).text);
  else if (mpq_sgn (chance) == 0)
    part = lab_report_say (report, "chance", "%s", _ ("The probability is 0: it cannot happen."));
  else if (mpq_cmp_ui (chance, 1, 1) == 0)
    part = lab_report_say (report, "chance", "%s", _ ("The probability is 1: it is certain."));
  else if (known == LAB_KNOWN_EXACTLY && form != LAB_SHARES_AS_PERCENTAGES
           && (form == LAB_SHARES_AS_DECIMALS
                   ? size.exponent == 0 && size.value >= 1e-4 && size.value < 0.999
                   : mpz_cmp_ui (mpq_denref (chance), 10000) < 0))
    /* Translators: A fraction, and the same as a percentage. */
    part = lab_report_say (report, "chance", _ ("The probability is %s (%s)."), fraction, percent);
  else if (size.exponent != 0 || size.value < 1e-4)
    part = lab_report_say (report, "chance", _ ("The probability is about 1 in %s."),
                           lab_format_one_in (size.value, size.exponent).text);
  else if (size.value <= 0.1)
    part = lab_report_say (
        report, "chance", _ ("The probability is %s, about 1 in %s."), percent,
        lab_format_one_in (size.value > 0.01 ? 1 / round (1 / size.value) : size.value, 0).text);
  else
    part = lab_report_say (report, "chance", _ ("The probability is %s."), percent);
  part->is_theory = TRUE;
}

static LabCell
make_decimal (mpq_srcptr chance)
{
  LabChance size = lab_chance_make (mpq_numref (chance), mpq_denref (chance));

  return lab_cell_probability (size.value, size.exponent);
}

static LabKnown
answer (LabReport *report, LabTable *summary, const LabFindings *findings, LabCell *decimal)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  const LabQuestion *question = findings->question;
  guint64 length = lab_run_get_length (findings->run);
  guint64 hits = lab_question_count (question, lab_run_get_histogram (findings->run));
  gboolean has_values = question->outcomes->len > 0 || lab_ask_is_parity (question->ask);
  g_autofree char *target = lab_words_dup_target (experiment, question);
  g_autofree char *counted = lab_words_dup_counted (experiment);
  LabKnown known;
  mpq_t chance;

  if (length > 0 && has_values)
    lab_report_say (report, "hits", word_hits (experiment, question->ask, lab_plural (length)),
                    lab_format_count (hits).text, lab_format_count (length).text, target, counted);
  mpq_init (chance);
  known = findings->theory != NULL ? lab_theory_find_chance (findings->theory, question, chance)
                                   : LAB_KNOWN_NOT;
  if (findings->cutoff.sides != LAB_SIDES_NONE)
    lab_inference_say_tails (report, findings, known != LAB_KNOWN_NOT ? chance : NULL);
  else if (known != LAB_KNOWN_NOT && lab_findings_get_setup (findings)->target[0] == NULL
           && !lab_ask_is_parity (question->ask))
    lab_inference_say_dealing (report, findings, chance);
  else if (known != LAB_KNOWN_NOT)
    say_chance (report, chance, known, findings);
  if (known != LAB_KNOWN_NOT)
    *decimal = make_decimal (chance);
  if (!findings->step->hides_expected)
    lab_table_add_row (summary, lab_cell_name ("chance", _ ("Probability")),
                       known == LAB_KNOWN_EXACTLY
                           ? lab_cell_take_fraction (lab_big_dup_text (chance))
                           : lab_cell_empty ());
  lab_table_add_row (summary, lab_cell_name ("chance_count", _ ("Frequency")),
                     lab_cell_count (hits));
  mpq_clear (chance);
  return known;
}

static LabCell
make_figure (double value)
{
  return isnan (value) ? lab_cell_empty () : lab_cell_real (value, 4);
}

/* With its fraction, if that is short and the decimal is not. */
static char *
dup_gain (const LabTheory *theory)
{
  LabFigure figure = lab_words_format_figure (mpq_get_d (theory->mean));
  g_autofree char *fraction =
      lab_words_dup_fraction (mpq_numref (theory->mean), mpq_denref (theory->mean));
  g_autofree char *isolated = lab_format_isolate (fraction);

  return mpz_cmp_ui (mpq_denref (theory->mean), 10000) < 0
                 && !mpz_divisible_p (LAB_BIG (100), mpq_denref (theory->mean))
                 && !theory->is_mean_rounded
             ? g_strdup_printf (C_ ("text and aside", "%s (%s)"), isolated, figure.text)
             : g_strdup (figure.text);
}

static void
say_gains (LabReport *report, double mean, const LabTheory *theory)
{
  g_autofree char *gain = theory != NULL ? dup_gain (theory) : NULL;
  /* A rounded mean that is nearly 0 may be 0. */
  gboolean is_clear =
      theory != NULL
      && (!theory->is_mean_rounded || fabs (mpq_get_d (theory->mean)) > 1e-9 * theory->deviation);

  if (!isnan (mean))
    lab_report_say (report, "hits", _ ("The mean gain of the trials is %s."),
                    lab_words_format_figure (mean).text)
        ->is_extra = TRUE;
  if (theory != NULL)
    lab_report_say (report, "chance",
                    !is_clear
                        ? _ ("The expected gain is too near 0 to tell whether the game is fair.")
                    : mpq_sgn (theory->mean) == 0 ? _ ("The expected gain is 0: the game is fair.")
                    : mpq_sgn (theory->mean) > 0
                        ? _ ("The expected gain is %s: the game favors the player.")
                        : _ ("The expected gain is %s: the game is against the player."),
                    gain)
        ->is_theory = TRUE;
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
    (lab_experiment_run_get_experiment (findings->run)->unpaid != NULL ? say_gains : say_means) (
        report, moments.mean, theory);

  if (!findings->step->hides_expected)
    lab_table_add_row (summary, lab_cell_name ("exact_mean", _ ("Expected value")),
                       theory != NULL && !theory->is_mean_rounded
                           ? lab_cell_take_fraction (lab_big_dup_text (theory->mean))
                           : lab_cell_empty ());
  lab_table_add_row (summary, lab_cell_name ("mean", _ ("Mean of the trials")),
                     make_figure (moments.mean));
}

static const char *
word_limit (const LabFindings *findings, LabKnown known)
{
  const LabTheory *theory = findings->theory;
  gboolean lacks_answer = known == LAB_KNOWN_NOT;

  if (theory == NULL || (lacks_answer && findings->is_working))
    return _ ("Working out the theory…");
  if (!theory->has_method)
    return _ (
        "There is no exact method for the probabilities of this set-up. The trials still run.");
  if (theory->law != NULL)
    return lacks_answer ? _ ("That is rarer than 1 in 10³⁰⁰, which is too small to work out.")
                        : NULL;
  if (theory->is_rounded && lacks_answer)
    return _ ("That is impossible, or rarer than 1 in 10²⁰. This theory is rounded, and cannot "
              "tell which.");
  if (theory->distribution != NULL && findings->cutoff.sides != LAB_SIDES_NONE && lacks_answer)
    return _ ("The theory does not reach far enough for this level.");
  if (theory->distribution == NULL || lacks_answer)
    return _ ("The exact probabilities would take too much work. The trials still run.");
  if (theory->is_rounded || known == LAB_KNOWN_ROUNDED)
    return _ (
        "The fractions would be too long, so this theory is rounded. It is right to nine digits.");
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
  g_auto (LabCell) cell = lab_words_make_value (findings->run, trial->value, shown - 1, FALSE);
  g_autofree char *value = lab_cell_to_text (&cell);
  g_autofree char *measure = lab_words_dup_measure (experiment);

  lab_report_say (report, "trial", _ ("Trial %s"), lab_format_count (shown).text)->is_extra = TRUE;
  if (lab_words_is_result (experiment->measure))
    {
      g_autofree char *with_unit = lab_words_dup_with_unit (experiment, value);
      g_autofree char *start = lab_format_quotable (with_unit);

      lab_report_say (report, "value", "%s", start)->is_extra = TRUE;
    }
  else
    lab_report_say (report, "value", C_ ("name and value", "%s: %s"), measure, value)->is_extra =
        TRUE;
}

static void
add_figures (LabReport *report, LabTable *summary, const LabFindings *findings)
{
  const LabTheory *theory = findings->theory;
  gboolean has_numbers =
      lab_experiment_has_numbers (lab_experiment_run_get_experiment (findings->run));
  LabCell decimal = lab_cell_empty ();
  LabKnown known = LAB_KNOWN_EXACTLY;
  const char *limit;

  if (has_numbers)
    compare_means (report, summary, findings);
  if (findings->question != NULL)
    known = answer (report, summary, findings, &decimal);
  else if (findings->cutoff.sides != LAB_SIDES_NONE && !findings->step->hides_expected)
    known = LAB_KNOWN_NOT;
  limit = word_limit (findings, known);
  if (limit != NULL)
    lab_report_say (report, "limit", "%s", limit)->is_theory = TRUE;
  if (has_numbers && !findings->step->hides_expected)
    lab_table_add_row (
        summary, lab_cell_name ("theory_mean", _ ("Expected value, as a decimal")),
        make_figure (theory != NULL && theory->has_mean ? mpq_get_d (theory->mean) : NAN));
  if (findings->question != NULL && !findings->step->hides_expected)
    lab_table_add_row (
        summary, lab_cell_name ("chance_probability", _ ("Probability, as a percentage")), decimal);

  lab_inference_add_figures (report, summary, findings);
  lab_findings_add_results (report, findings);
  lab_findings_add_trend (report, findings);
  lab_findings_add_payoffs (report, findings);
  if (has_numbers)
    lab_inference_add_quartiles (report, findings);
}

static void
add_views (LabReport *report, const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);

  if (findings->has_diagrams)
    {
      lab_tree_report_add (report, findings);
      lab_two_way_report_add (report, findings);
    }
  else if (lab_experiment_has_diagrams (experiment))
    {
      lab_report_offer_chart (report, "tree", _ ("Tree"));
      lab_report_offer_chart (report, "two-way", _ ("Grid"));
    }
  if (findings->has_diagrams || findings->has_events)
    lab_sets_report_add (report, findings);
  lab_inference_add_intervals (report, findings);
}

LabFindings *
lab_findings_dup_settled (const LabFindings *unsettled)
{
  LabFindings *findings = g_memdup2 (unsettled, sizeof *unsettled);
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);

  findings->own_question = NULL;
  if (findings->question == NULL || findings->question->cutoff.sides == LAB_SIDES_NONE)
    return findings;
  findings->cutoff = findings->question->cutoff;
  findings->typed = findings->cutoff.observed;
  if (findings->theory != NULL)
    findings->cutoff.observed = lab_tails_find_meant (&findings->cutoff, findings->theory);
  if (!findings->step->hides_expected)
    findings->tails = lab_tails_find (experiment, &findings->cutoff, findings->theory,
                                      lab_run_get_histogram (findings->run));
  if (findings->tails.basis != LAB_BASIS_NONE)
    findings->own_question =
        lab_tails_dup_question (experiment, &findings->cutoff, &findings->tails);
  findings->question = findings->own_question;
  return findings;
}

void
lab_findings_free (LabFindings *findings)
{
  g_clear_pointer (&findings->own_question, lab_question_free);
  g_free (findings);
}

LabReport *
lab_experiment_report_new (const LabFindings *unsettled)
{
  g_autoptr (LabFindings) findings = lab_findings_dup_settled (unsettled);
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
  if (lab_findings_get_setup (findings)->mystery == LAB_MYSTERY_OFF)
    add_views (report, findings);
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
