/* Each sentence is whole, and stands by itself: what is drawn, when it stops, and what is recorded.
 */

#include <glib/gi18n.h>

#include "report/experiment/objects.h"
#include "report/experiment/words.h"
#include "report/model/format.h"

static void say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
say_limits (GString *text, const LabExperiment *experiment)
{
  LabFigure low = lab_format_value (
      lab_value_fraction (MAX (experiment->low, -G_MAXINT64), experiment->kinds.unit));
  LabFigure high = lab_format_value (lab_value_fraction (experiment->high, experiment->kinds.unit));

  if (experiment->low == G_MININT64)
    say (text, _ ("Stop when the total is at least %s."), high.text);
  else if (experiment->high == G_MAXINT64)
    say (text, _ ("Stop when the total is at most %s."), low.text);
  else
    say (text, _ ("Stop when the total is at most %s or at least %s."), low.text, high.text);
}

static void
say_awaited (GString *text, const LabExperiment *experiment)
{
  g_autofree guint16 *kinds = g_new (guint16, experiment->n_awaited);
  g_autofree char *awaited = NULL;

  for (guint i = 0; i < experiment->n_awaited; i++)
    kinds[i] = experiment->awaited[i];
  awaited = lab_words_dup_draws (&experiment->kinds, kinds, experiment->n_awaited);

  if (experiment->n_awaited > 1)
    say (text, _ ("Stop when “%s” come in a row."), awaited);
  else if (experiment->times == 1)
    /* Translators: In these sentences, what is in quotes is a name that the user chose, such as
     * Heads, Red or 6. */
    say (text, _ ("Stop when “%s” comes."), awaited);
  else
    say (text,
         ngettext ("Stop when “%s” has come %s time.", "Stop when “%s” has come %s times.",
                   experiment->times),
         awaited, lab_format_count (experiment->times).text);
}

static void
say_n_kinds (GString *text, const LabExperiment *experiment)
{
  say (text,
       ngettext ("Stop when %s kind has come.", "Stop when %s different kinds have come.",
                 experiment->times),
       lab_format_count (experiment->times).text);
}

static const struct
{
  const char *name;
  void (*say) (GString *text, const LabExperiment *experiment);
  const char *sentence; /* If it takes nothing */
  gboolean is_sure;     /* It holds before a bag is empty, whatever comes */
} rules[] = {
  [LAB_RULE_DRAWS] = { N_ ("After a fixed number"), .is_sure = TRUE },
  [LAB_RULE_GOT] = { N_ ("When a kind comes"), say_awaited },
  [LAB_RULE_PATTERN] = { N_ ("At a pattern"), say_awaited },
  [LAB_RULE_ALL] = { N_ ("When all have come"), NULL,
                     /* Translators: A kind is one of the different results that a draw can have,
                      * such as a color or a face. */
                     N_ ("Stop when every kind has come."), TRUE },
  [LAB_RULE_REPEAT] = { N_ ("At a repeat"), NULL,
                        N_ ("Stop when a kind comes for the second time.") },
  [LAB_RULE_TOTAL] = { N_ ("At a total"), say_limits },
  [LAB_RULE_KINDS] = { N_ ("At so many kinds"), say_n_kinds, NULL, TRUE },
};

G_STATIC_ASSERT (G_N_ELEMENTS (rules) == LAB_N_RULES);

const char *
lab_words_get_rule_name (LabRuleId rule)
{
  return _ (rules[rule].name);
}

static void
say_curve (GString *text, const LabExperiment *experiment)
{
  const LabMeasurement *measurement = experiment->measurement;
  g_autofree char *first =
      lab_words_dup_with_unit (experiment, lab_format_value (measurement->first).text);
  g_autofree char *second =
      lab_words_dup_with_unit (experiment, lab_format_value (measurement->second).text);

  say (text,
       measurement->curve == LAB_CURVE_NORMAL
           ? _ ("A measurement is normally distributed, with the mean %s and the standard "
                "deviation %s.")
           : _ ("A measurement is uniformly distributed from %s to %s."),
       first, second);
}

static void
say_rule (GString *text, const LabExperiment *experiment)
{
  LabRuleId id = lab_rule_get_id (experiment->rule);

  if (experiment->measurement != NULL)
    say_curve (text, experiment);
  else if (rules[id].say != NULL)
    rules[id].say (text, experiment);
  else if (rules[id].sentence != NULL)
    say (text, "%s", _ (rules[id].sentence));
  if (experiment->last->bags->keeps_out && !rules[id].is_sure
      && experiment->n_awaited * experiment->times != 1)
    say (text, "%s", _ ("Also stop when nothing is left."));
}

/* They take the counted kinds. */
typedef struct
{
  const char *sentence;
  const char *title;
  const char *phrase; /* After "and note" */
} MeasureWords;

static const MeasureWords one_result = {
  N_ ("Record the result."), N_ ("Result"),
  /* Translators: This and the like end "Flip [a coin] and note [the result]". */
  N_ ("the result")
};
static const MeasureWords measures[] = {
  [LAB_MEASURE_ORDER] = { N_ ("Record the results in order."), N_ ("Results in order"),
                          N_ ("the results in order") },
  [LAB_MEASURE_LAST] = { N_ ("Record the last result."), N_ ("Last result"),
                         N_ ("the last result") },
  [LAB_MEASURE_COUNT] = { N_ ("Record how many are “%s”."), N_ ("Number of “%s”"),
                          N_ ("the number of “%s”") },
  [LAB_MEASURE_TOTAL] = { N_ ("Record the total."), N_ ("Total"), N_ ("the total") },
  [LAB_MEASURE_MEAN] = { N_ ("Record the mean."), N_ ("Mean"), N_ ("the mean") },
  [LAB_MEASURE_HIGHEST] = { N_ ("Record the highest number."), N_ ("Highest number"),
                            N_ ("the highest number") },
  [LAB_MEASURE_LOWEST] = { N_ ("Record the lowest number."), N_ ("Lowest number"),
                           N_ ("the lowest number") },
  [LAB_MEASURE_KINDS] = { N_ ("Record how many different kinds came."), N_ ("Different kinds"),
                          N_ ("how many different kinds come") },
  [LAB_MEASURE_MOST] = { N_ ("Record the most of any one kind."), N_ ("Most of one kind"),
                         N_ ("the most of one kind") },
  [LAB_MEASURE_STREAK] = { N_ ("Record the longest streak of any one kind."), N_ ("Longest streak"),
                           N_ ("the longest streak") },
  [LAB_MEASURE_STREAK_OF] = { N_ ("Record the longest streak of “%s”."),
                              N_ ("Longest streak of “%s”"), N_ ("the longest streak of “%s”") },
  /* Translators: Draw 3 is in its own place if it shows the third kind, as when the third guest
     gets their own hat. */
  [LAB_MEASURE_PLACE] = { N_ ("Record how many came in their own place."),
                          N_ ("In their own place"), N_ ("how many are in their own place") },
  [LAB_MEASURE_DRAWS] = { N_ ("Record how many draws it took."), N_ ("Number of draws"),
                          N_ ("how many tries it takes") },
  [LAB_MEASURE_PRODUCT] = { N_ ("Record the product."), N_ ("Product"), N_ ("the product") },
  [LAB_MEASURE_RANGE] = { N_ ("Record the highest number minus the lowest."),
                          N_ ("Highest minus lowest"), N_ ("the highest minus the lowest") },
  [LAB_MEASURE_MEDIAN] = { N_ ("Record the median."), N_ ("Median"), N_ ("the median") },
  [LAB_MEASURE_SHARE] = { N_ ("Record the share of “%s”."), N_ ("Share of “%s”"),
                          N_ ("the share of “%s”") },
  [LAB_MEASURE_DIFFERENCE] = { N_ ("Record the first group’s mean minus the second’s."),
                               N_ ("Difference of the means"), N_ ("the difference of the means") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (measures) == LAB_N_MEASURES);

static const MeasureWords *
find_measure (const LabExperiment *experiment)
{
  return experiment->n_draws == 1 && lab_words_is_result (experiment->measure)
             ? &one_result
             : &measures[lab_measure_get_id (experiment->measure)];
}

char *
lab_words_dup_measure_phrase (LabMeasureId measure, gboolean of_one_draw, const char *kinds)
{
  return g_strdup_printf (_ (of_one_draw && lab_words_is_result (lab_measure_get (measure))
                                 ? one_result.phrase
                                 : measures[measure].phrase),
                          kinds);
}

char *
lab_words_dup_sentence (const LabExperimentSetup *setup, const char *const *slots)
{
  g_autofree char *clauses = lab_object_dup_clause (setup->stages->object, TRUE, slots[0]);

  for (guint stage = 1; stage < setup->n_stages; stage++)
    {
      g_autofree char *before = clauses;
      g_autofree char *next =
          lab_object_dup_clause (setup->stages[stage].object, FALSE, slots[stage]);

      /* Translators: "Roll a die", and "flip a coin". */
      clauses = g_strdup_printf (_ ("%s, then %s"), before, next);
    }
  /* Translators: "Flip 2 coins", and "the total". To note is to write down. */
  return g_strdup_printf (_ ("%s and note %s"), clauses, slots[setup->n_stages]);
}

char *
lab_words_dup_conditions (const LabExperiment *experiment)
{
  GString *text = g_string_new (NULL);

  say_rule (text, experiment);
  return g_string_free (text, FALSE);
}

char *
lab_words_dup_measure (const LabExperiment *experiment)
{
  g_autofree char *counted = lab_words_dup_counted (experiment);

  if (experiment->unpaid != NULL)
    /* Translators: What a game pays less its stake. It can be negative. */
    return g_strdup (_ ("Gain"));
  if (experiment->measurement != NULL && *experiment->unit_name != '\0'
      && (experiment->n_draws == 1 || experiment->measurement->measure != LAB_MEASURE_PRODUCT))
    {
      g_autofree char *unit = lab_format_quotable (experiment->unit_name);

      return g_strdup_printf (C_ ("text and aside", "%s (%s)"),
                              _ (find_measure (experiment)->title), unit);
    }
  return g_strdup_printf (_ (find_measure (experiment)->title), counted);
}

static void
say_objects (GString *text, const LabExperimentSetup *setup, const LabExperiment *experiment)
{
  gboolean is_chain = experiment->sequence != NULL && setup->link == LAB_LINK_CHAIN;
  gboolean is_one_draw = experiment->n_picks + experiment->n_draws == 1 && experiment->n_draws == 1;

  for (guint stage = 0; stage < (is_one_draw ? 1 : setup->n_stages); stage++)
    {
      LabObject object = setup->stages[stage].object;
      guint n_draws = is_one_draw ? 1 : lab_experiment_setup_count_draws (setup, stage);
      g_autofree char *command = lab_object_dup_command (object, n_draws);

      if (stage > 0 && setup->link == LAB_LINK_PASSES)
        say (text, "%s", _ ("Put what was drawn into the next bag."));
      say (text, "%s", command);
      if (stage < experiment->n_picks)
        say (text, "%s", _ ("Its result picks what is used next."));
      if (stage > 0 && is_chain)
        say (text, "%s", _ ("The chances depend on the result before."));
      else if (n_draws != 1 && (setup->keeps_out || lab_object_holds_things (object)))
        say (text, "%s", setup->keeps_out ? _ ("Keep each one out.") : _ ("Put each one back."));
    }
}

char *
lab_words_dup_reading (const LabExperimentSetup *setup, const LabExperiment *experiment)
{
  GString *text = g_string_new (NULL);
  g_autofree char *counted = lab_words_dup_counted (experiment);

  say_objects (text, setup, experiment);
  say_rule (text, experiment);
  say (text,
       _ (find_measure (experiment->unpaid != NULL ? experiment->unpaid : experiment)->sentence),
       counted);
  if (experiment->unpaid != NULL)
    say (text, "%s", _ ("That decides the gain."));
  return g_string_free (text, FALSE);
}
