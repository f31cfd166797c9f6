/* The words for the tails at a level, and for the test of a claim. */

#include <glib/gi18n.h>
#include <math.h>

#include "report/experiment/words.h"
#include "report/inference/inference.h"

/* A kept theory leaves out its rarest values, so less than this cannot be told from nothing. */
#define LEAST_ERROR 1e-4

static LabFigure
format_bound (const LabExperiment *experiment, LabValue value)
{
  return experiment->measurement != NULL ? lab_words_format_value (experiment, value)
                                         : lab_words_format_decimal (lab_value_to_double (value));
}

static char *
dup_rejection (const LabTails *tails, const char *low, const char *high)
{
  if (tails->low.is_cut && tails->high.is_cut)
    /* Translators: The claim is the null hypothesis. Use the word of school for rejecting it. */
    return g_strdup_printf (_ ("Reject the claim at %s or less, and at %s or more."), low, high);
  if (tails->low.is_cut || tails->high.is_cut)
    return tails->low.is_cut ? g_strdup_printf (_ ("Reject the claim at %s or less."), low)
                             : g_strdup_printf (_ ("Reject the claim at %s or more."), high);
  return g_strdup (_ ("No result is rare enough to reject the claim at this level."));
}

static char *
dup_shares (const LabFindings *findings, const char *level, const char *low, const char *high)
{
  switch (findings->cutoff.sides)
    {
    case LAB_SIDES_LOW:
      /* Translators: In these four, the first %s is a percentage, and the others are values. */
      return g_strdup_printf (_ ("The lowest %s lie below %s."), level, low);
    case LAB_SIDES_HIGH:
      return g_strdup_printf (_ ("The highest %s lie above %s."), level, high);
    case LAB_SIDES_BOTH:
      return g_strdup_printf (_ ("The outer %s lie below %s or above %s."), level, low, high);
    case LAB_SIDES_MIDDLE:
    case LAB_SIDES_NONE:
      break;
    }
  return g_strdup_printf (_ ("The middle %s lie from %s to %s."), level, low, high);
}

static char *
dup_tails (const LabTails *tails, const char *level, const char *low, const char *high)
{
  if (tails->low.is_cut && tails->high.is_cut)
    /* Translators: A tail is all values up to one, or from one on. The first %s is a percentage. */
    return g_strdup_printf (_ ("The largest tails within %s are %s or less, and %s or more."),
                            level, low, high);
  if (tails->low.is_cut || tails->high.is_cut)
    return tails->low.is_cut
               ? g_strdup_printf (_ ("The largest tail within %s is %s or less."), level, low)
               : g_strdup_printf (_ ("The largest tail within %s is %s or more."), level, high);
  return g_strdup_printf (_ ("No tail is small enough for %s."), level);
}

static char *
dup_region (const LabFindings *findings, gboolean is_test)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  const LabQuestion *question = findings->question;
  gboolean has_values = question->outcomes->len > 0;
  LabFigure low = has_values ? format_bound (experiment, question->low) : (LabFigure){ "" };
  LabFigure high = has_values ? format_bound (experiment, question->value) : (LabFigure){ "" };
  g_autofree char *level = lab_words_dup_level (lab_value_to_double (findings->cutoff.level));

  if (findings->tails.basis == LAB_BASIS_TRIALS && !has_values)
    return g_strdup_printf (_ ("The trials so far have no tail that is small enough for %s."),
                            level);
  if (is_test)
    return dup_rejection (&findings->tails, low.text, high.text);
  if (question->is_continuous && has_values
      && (findings->cutoff.sides != LAB_SIDES_BOTH || question->ask == LAB_ASK_OUTSIDE))
    return dup_shares (findings, level, low.text, high.text);
  if (findings->cutoff.sides == LAB_SIDES_MIDDLE)
    return g_strdup_printf (_ ("The middle %s or more lie from %s to %s."), level, low.text,
                            high.text);
  return dup_tails (&findings->tails, level, low.text, high.text);
}

static char *
dup_error (double chance)
{
  if (chance < LEAST_ERROR)
    return g_strdup_printf (_ ("less than %s"), lab_format_share (LEAST_ERROR, 2).text);
  /* Translators: %s is a percentage. */
  return chance > 1 - LEAST_ERROR
             ? g_strdup_printf (_ ("more than %s"), lab_format_share (1 - LEAST_ERROR, 2).text)
             : g_strdup (lab_format_share (chance, 2).text);
}

static char *
dup_power (const LabKept *kept, const LabQuestion *rejected)
{
  double power = lab_kept_answer (kept, rejected);
  g_autofree char *misses = dup_error (1 - power);
  g_autofree char *hits = dup_error (power);

  /* Translators: The kept set-up is the alternative hypothesis. Use the terms of school. */
  return g_strdup_printf (_ ("If the kept set-up is true, the test misses that with the "
                             "probability %s (type II error). Its power is %s."),
                          misses, hits);
}

void
lab_inference_say_tails (LabReport *report, const LabFindings *findings, mpq_srcptr chance)
{
  const LabExperimentSetup *setup = lab_findings_get_setup (findings);
  gboolean is_test = lab_experiment_setup_is_test (setup);
  g_autofree char *region = dup_region (findings, is_test);
  g_autofree char *percent = chance != NULL ? lab_words_dup_percent (chance) : NULL;
  g_autofree char *size = NULL;
  g_autofree char *power = NULL;

  if (is_test && setup->stages->object == LAB_OBJECT_GROUPS)
    {
      g_autofree char *rest = region;

      /* Translators: The null hypothesis of a test of two groups. */
      region =
          g_strjoin (" ", _ ("The claim is that the groups differ only by chance."), rest, NULL);
    }
  if (findings->tails.basis == LAB_BASIS_TRIALS)
    size = g_strdup (_ ("That is estimated from the trials."));
  else if (percent != NULL && findings->question->outcomes->len > 0
           && (is_test || !findings->question->is_continuous))
    {
      size = g_strdup_printf (
          is_test
              ? _ ("If the claim is true, it is rejected with the probability %s (type I error).")
              : _ ("The probability is %s."),
          percent);
      power = is_test && setup->kept != NULL ? dup_power (setup->kept, findings->question) : NULL;
    }
  lab_report_say (report, "chance", size != NULL && !is_test ? "%s %s" : "%s", region, size)
      ->is_theory = TRUE;
  if (size != NULL && is_test)
    lab_report_say (report, "errors", power != NULL ? "%s %s" : "%s", size, power)->is_theory =
        TRUE;
}

void
lab_inference_say_dealing (LabReport *report, const LabFindings *findings, mpq_srcptr chance)
{
  g_autofree char *percent =
      mpq_get_d (chance) < LEAST_ERROR ? dup_error (0) : lab_words_dup_percent (chance);

  lab_report_say (
      report, "chance",
      findings->question->ask == LAB_ASK_AT_LEAST
          ? _ ("Chance alone gives a difference of %s or more with the probability %s.")
          : _ ("Chance alone gives a difference of %s or less with the probability %s."),
      format_bound (findings->theory->experiment, findings->question->value).text, percent)
      ->is_theory = TRUE;
}

/* It has enough decimals to tell it from the level. */
static char *
dup_p_value (LabChance p_value, double level)
{
  int decimals = 2;

  if (p_value.value == 0)
    return g_strdup (lab_format_count (0).text);
  if (p_value.exponent != 0 || p_value.value < fmin (LEAST_ERROR, level))
    return level < LEAST_ERROR ? lab_cell_to_text (
               (LabCell[]){ lab_cell_probability (p_value.value, p_value.exponent) })
                               : dup_error (0);
  while (fabs (p_value.value - level) > 1e-10
         && fabs (p_value.value - level) < 0.5 * pow (10, -2 - decimals))
    decimals++;
  return g_strdup (lab_format_share (p_value.value, decimals).text);
}

static gboolean
is_impossible (const LabTheory *theory, LabValue value)
{
  const LabDistribution *rows = theory->distribution;
  LabRows found =
      rows != NULL ? lab_distribution_find (rows, LAB_TAIL_EXACTLY, value) : (LabRows){ 0, 1 };

  return found.first == found.end && !theory->is_rounded
         && (!lab_distribution_has_rest (rows)
             || found.end + 1 < lab_distribution_get_length (rows));
}

static const char *
word_p_value (const LabCutoff *cutoff, LabTest test)
{
  if (test.basis == LAB_BASIS_TRIALS)
    return _ ("From the trials, the p-value is estimated at %s.");
  if (cutoff->sides != LAB_SIDES_BOTH)
    return test.side == LAB_ASK_AT_LEAST
               ? _ ("The p-value is %s: the probability of %s or more, if the claim is true.")
               : _ ("The p-value is %s: the probability of %s or less, if the claim is true.");
  if (test.p_value.value == 1 && test.p_value.exponent == 0)
    return _ ("The p-value is %s, since %s lies in the very middle if the claim is true.");
  return test.side == LAB_ASK_AT_LEAST
             ? _ ("The p-value is %s: twice the probability of %s or more, if the claim is true.")
             : _ ("The p-value is %s: twice the probability of %s or less, if the claim is true.");
}

/* NULL if what was typed is one of the set-up's values. */
static char *
dup_remark (const LabFindings *findings)
{
  LabFigure typed = lab_format_value (findings->typed);

  if (!lab_value_equal (findings->typed, findings->cutoff.observed))
    /* Translators: As in: 0.667 is taken as 2/3. */
    return g_strdup_printf (_ ("%s is taken as %s."), typed.text,
                            lab_format_value (findings->cutoff.observed).text);
  return is_impossible (findings->theory, findings->typed)
             ? g_strdup_printf (_ ("This set-up never gives exactly %s."), typed.text)
             : NULL;
}

static void
add_test (LabReport *report, LabTable *summary, const LabFindings *findings)
{
  const LabCutoff *cutoff = &findings->cutoff;
  LabTest test = lab_tails_test (cutoff, &findings->tails, findings->theory,
                                 lab_run_get_histogram (findings->run));
  LabCell p_value = lab_cell_probability (test.p_value.value, test.p_value.exponent);
  LabFigure observed = format_bound (findings->theory->experiment, cutoff->observed);
  g_autofree char *percent = dup_p_value (test.p_value, lab_value_to_double (cutoff->level));
  g_autofree char *level = lab_words_dup_level (lab_value_to_double (cutoff->level));
  g_autofree char *reason =
      test.basis != LAB_BASIS_NONE
          ? g_strdup_printf (word_p_value (cutoff, test), percent, observed.text)
          : g_strdup (_ ("The observed result is too far out for its p-value to be worked out."));
  g_autofree char *remark = dup_remark (findings);
  g_autofree char *verdict = g_strdup_printf (
      test.rejects
          ? _ ("At the level %s, the claim is rejected.")
          : _ ("At the level %s, the claim is not rejected. That does not show that it is true."),
      level);
  g_autofree char *text = g_strjoin (" ", reason, verdict, remark, NULL);

  if (test.basis != LAB_BASIS_NONE
      || (findings->tails.basis == LAB_BASIS_THEORY && !findings->is_working))
    lab_report_say (report, "p-value", "%s", text)->is_theory = TRUE;
  lab_table_add_row (summary, lab_cell_name ("p_value", _ ("p-value")),
                     test.basis == LAB_BASIS_THEORY ? p_value : lab_cell_empty ());
  if (test.basis == LAB_BASIS_TRIALS)
    lab_table_add_row (summary, lab_cell_name ("estimated_p_value", _ ("p-value, from the trials")),
                       p_value);
}

static LabCell
make_end (const LabFindings *findings, LabEnd end, LabBasis basis)
{
  if (findings->tails.basis != basis || !end.is_cut)
    return lab_cell_empty ();
  return findings->question->is_continuous ? lab_cell_real (end.bound, 4)
                                           : lab_cell_value (end.last);
}

void
lab_inference_add_figures (LabReport *report, LabTable *summary, const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  const LabTails *tails = &findings->tails;

  if (lab_experiment_has_groups (experiment))
    {
      lab_table_add_row (summary, lab_cell_name ("observed", _ ("Observed")),
                         lab_cell_value (lab_experiment_get_observed (experiment)));
      lab_report_say (report, "observed",
                      _ ("The groups as they were given have the difference %s."),
                      format_bound (experiment, lab_experiment_get_observed (experiment)).text)
          ->is_detail = TRUE;
    }
  if (findings->cutoff.sides == LAB_SIDES_NONE || findings->step->hides_expected)
    return;
  lab_table_add_row (summary, lab_cell_name ("cut_low", _ ("End of the low tail")),
                     make_end (findings, tails->low, LAB_BASIS_THEORY));
  lab_table_add_row (summary, lab_cell_name ("cut_high", _ ("Start of the high tail")),
                     make_end (findings, tails->high, LAB_BASIS_THEORY));
  if (tails->basis == LAB_BASIS_TRIALS)
    {
      lab_table_add_row (
          summary, lab_cell_name ("estimated_cut_low", _ ("End of the low tail, from the trials")),
          make_end (findings, tails->low, LAB_BASIS_TRIALS));
      lab_table_add_row (
          summary,
          lab_cell_name ("estimated_cut_high", _ ("Start of the high tail, from the trials")),
          make_end (findings, tails->high, LAB_BASIS_TRIALS));
    }
  if (findings->cutoff.has_observed && findings->theory != NULL)
    add_test (report, summary, findings);
}

char *
lab_inference_dup_bounds (const LabCutoff *cutoff, const LabTheory *theory)
{
  const LabExperiment *experiment = theory->experiment;
  LabTails tails = lab_tails_find (experiment, cutoff, theory, NULL);
  g_autoptr (LabQuestion) question =
      tails.basis != LAB_BASIS_NONE ? lab_tails_dup_question (experiment, cutoff, &tails) : NULL;

  if (question == NULL || question->ask != LAB_ASK_BETWEEN)
    return question != NULL ? lab_words_dup_target (experiment, question) : NULL;
  return g_strdup_printf (_ ("%s to %s"), format_bound (experiment, question->low).text,
                          format_bound (experiment, question->value).text);
}
