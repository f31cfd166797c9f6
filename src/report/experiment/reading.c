/* Each sentence is whole, and stands by itself: what is drawn, when it stops, and what is recorded.
 */

#include <glib/gi18n.h>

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

static const char *
word_once (LabObject object)
{
  return object == LAB_OBJECT_COIN      ? _ ("Flip the coin once.")
         : object == LAB_OBJECT_DIE     ? _ ("Roll the die once.")
         : object == LAB_OBJECT_SPINNER ? _ ("Spin the spinner once.")
         : lab_object_is_deck (object)  ? _ ("Draw one card.")
         : object == LAB_OBJECT_RANGE   ? _ ("Draw one of the numbers.")
                                        : _ ("Draw once from the bag.");
}

static const char *
word_times (LabObject object, gulong n)
{
  if (object == LAB_OBJECT_COIN)
    return ngettext ("Flip the coin %s time.", "Flip the coin %s times.", n);
  if (object == LAB_OBJECT_DIE)
    return ngettext ("Roll the die %s time.", "Roll the die %s times.", n);
  if (object == LAB_OBJECT_SPINNER)
    return ngettext ("Spin the spinner %s time.", "Spin the spinner %s times.", n);
  if (lab_object_is_deck (object))
    return ngettext ("Draw %s card.", "Draw %s cards.", n);
  if (object == LAB_OBJECT_RANGE)
    return ngettext ("Draw %s of the numbers.", "Draw %s of the numbers.", n);
  return ngettext ("Draw %s time from the bag.", "Draw %s times from the bag.", n);
}

static const char *
word_again (LabObject object)
{
  return object == LAB_OBJECT_COIN      ? _ ("Flip the coin again and again.")
         : object == LAB_OBJECT_DIE     ? _ ("Roll the die again and again.")
         : object == LAB_OBJECT_SPINNER ? _ ("Spin the spinner again and again.")
         : lab_object_is_deck (object)  ? _ ("Draw card after card.")
         : object == LAB_OBJECT_RANGE   ? _ ("Draw number after number.")
                                        : _ ("Draw from the bag again and again.");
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
say_rule (GString *text, const LabExperiment *experiment)
{
  guint length =
      experiment->rule == LAB_RULE_PATTERN ? experiment->times : experiment->rule == LAB_RULE_GOT;
  g_autofree guint16 *kinds = g_new (guint16, length);
  g_autofree char *awaited = NULL;

  for (guint i = 0; i < length; i++)
    kinds[i] = experiment->awaited[i];
  awaited = lab_words_dup_draws (&experiment->kinds, kinds, length);

  if (length == 1 && experiment->times == 1)
    /* Translators: In these sentences, what is in quotes is a name that the user chose, such as
     * Heads, Red or 6. */
    say (text, _ ("Stop when “%s” comes."), awaited);
  else if (experiment->rule == LAB_RULE_GOT)
    say (text,
         ngettext ("Stop when “%s” has come %s time.", "Stop when “%s” has come %s times.",
                   experiment->times),
         awaited, lab_format_count (experiment->times).text);
  else if (experiment->rule == LAB_RULE_PATTERN)
    say (text, _ ("Stop when “%s” come in a row."), awaited);
  else if (experiment->rule == LAB_RULE_ALL)
    /* Translators: A kind is one of the different results that a draw can have, such as a color or
     * a face. */
    say (text, "%s", _ ("Stop when every kind has come."));
  else if (experiment->rule == LAB_RULE_REPEAT)
    say (text, "%s", _ ("Stop when a kind comes for the second time."));
  else
    say_limits (text, experiment);

  if (experiment->keeps_out && experiment->rule != LAB_RULE_ALL && experiment->times != 1)
    say (text, "%s", _ ("Also stop when nothing is left."));
}

static const struct
{
  const char *sentence;
  const char *title;
} measures[] = {
  [LAB_MEASURE_ORDER] = { N_ ("Record the results in order."), N_ ("Results in order") },
  [LAB_MEASURE_LAST] = { N_ ("Record the last result."), N_ ("Last result") },
  [LAB_MEASURE_COUNT] = { N_ ("Record how many are “%s”."), N_ ("Number of “%s”") },
  [LAB_MEASURE_TOTAL] = { N_ ("Record the total."), N_ ("Total") },
  [LAB_MEASURE_MEAN] = { N_ ("Record the mean."), N_ ("Mean") },
  [LAB_MEASURE_HIGHEST] = { N_ ("Record the highest number."), N_ ("Highest number") },
  [LAB_MEASURE_LOWEST] = { N_ ("Record the lowest number."), N_ ("Lowest number") },
  [LAB_MEASURE_KINDS] = { N_ ("Record how many different kinds came."), N_ ("Different kinds") },
  [LAB_MEASURE_MOST] = { N_ ("Record the most of any one kind."), N_ ("Most of one kind") },
  [LAB_MEASURE_STREAK] = { N_ ("Record the longest streak of any one kind."),
                           N_ ("Longest streak") },
  /* Translators: Draw 3 is in its own place if it shows the third kind, as when the third guest
     gets their own hat. */
  [LAB_MEASURE_PLACE] = { N_ ("Record how many came in their own place."),
                          N_ ("In their own place") },
  [LAB_MEASURE_DRAWS] = { N_ ("Record how many draws it took."), N_ ("Number of draws") },
  [LAB_N_MEASURES] = { N_ ("Record the longest streak of “%s”."), N_ ("Longest streak of “%s”") },
  { N_ ("Record the result."), N_ ("Result") },
};

static guint
find_measure (const LabExperiment *experiment)
{
  gboolean is_one_draw = experiment->rule == LAB_RULE_DRAWS && experiment->times == 1;

  if (experiment->measure == LAB_MEASURE_STREAK && experiment->is_counted != NULL)
    return LAB_N_MEASURES;
  return is_one_draw && experiment->measure <= LAB_MEASURE_LAST ? LAB_N_MEASURES + 1
                                                                : experiment->measure;
}

const char *
lab_words_get_measure_name (LabMeasure measure)
{
  return _ (measures[measure].title);
}

char *
lab_words_dup_measure (const LabExperiment *experiment)
{
  g_autofree char *counted = lab_words_dup_counted (experiment);

  return g_strdup_printf (_ (measures[find_measure (experiment)].title), counted);
}

char *
lab_words_dup_reading (const LabExperimentSetup *setup, const LabExperiment *experiment)
{
  GString *text = g_string_new (NULL);
  g_autofree char *counted = lab_words_dup_counted (experiment);
  LabObject object = lab_experiment_setup_get_drawn_object (setup);
  gboolean is_one_draw = experiment->rule == LAB_RULE_DRAWS && experiment->times == 1;

  if (lab_experiment_has_two_stages (experiment))
    {
      say (text, "%s", word_once (setup->object));
      say (text, "%s", _ ("Its result picks what is used next."));
    }

  if (is_one_draw)
    say (text, "%s", word_once (object));
  else if (experiment->rule == LAB_RULE_DRAWS)
    say (text, word_times (object, experiment->times), lab_format_count (experiment->times).text);
  else
    say (text, "%s", word_again (object));

  if (!is_one_draw && (experiment->keeps_out || object > LAB_OBJECT_SPINNER))
    say (text, "%s", experiment->keeps_out ? _ ("Keep each one out.") : _ ("Put each one back."));
  if (experiment->rule != LAB_RULE_DRAWS)
    say_rule (text, experiment);
  say (text, _ (measures[find_measure (experiment)].sentence), counted);
  return g_string_free (text, FALSE);
}
