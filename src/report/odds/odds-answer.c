#include "report/odds/odds-answer-private.h"

#include <glib/gi18n.h>

#include "report/model/format.h"

/* The table has the whole fraction. A sentence gets both ends of a long one cut short. */
static char *
dup_short_fraction (const LabDistribution *distribution, LabRows rows)
{
  g_autofree char *fraction = lab_distribution_dup_fraction (distribution, rows);
  g_auto (GStrv) parts = g_strsplit (fraction, "/", 2);
  g_autofree char *numerator = lab_format_quotable (parts[0]);
  g_autofree char *denominator = lab_format_quotable (parts[1]);

  return g_strconcat (numerator, "/", denominator, NULL);
}

static char *
describe_rounded (LabChance chance, const char *percent)
{
  if (chance.value < LAB_ODDS_RAREST_ROUNDED)
    /* Translators: These three end "The chance of at least 10 on 3d6 is %s." */
    return g_strdup (_ ("less than 1 in 10²⁰"));
  if (chance.value > 0.9999)
    return g_strdup_printf (_ ("more than %s"), lab_format_share (0.9999, 2).text);
  return chance.value > 0.9 ? g_strdup (percent)
                            : g_strdup_printf (_ ("%s (about 1 in %s)"), percent,
                                               lab_format_one_in (chance.value, 0).text);
}

static char *
describe_chance (const LabOddsItem *item, LabTail tail, gint64 target)
{
  const LabDistribution *distribution = item->distribution;
  LabSummary summary = lab_distribution_get_summary (distribution);
  LabRows rows = lab_distribution_find (distribution, tail, lab_value_whole (target));
  LabChance chance = lab_distribution_get_chance_of (distribution, rows);
  LabCell cell = lab_cell_probability (chance.value, chance.exponent);
  /* Rounded odds lack their rarest rows, so only the expression's own bounds are sure. */
  LabBounds bounds = summary.is_rounded ? lab_expression_get_root (item->expression)->bounds
                                        : (LabBounds){ summary.min.number, summary.max.number };
  gint64 low = tail == LAB_TAIL_AT_MOST ? G_MININT64 : target;
  gint64 high = tail == LAB_TAIL_AT_LEAST ? G_MAXINT64 : target;
  g_autofree char *percent = lab_cell_to_text (&cell);
  g_autofree char *fraction = NULL;

  if (summary.is_rounded ? low > bounds.max || high < bounds.min : rows.first == rows.end)
    /* Translators: A chance that is 0%. */
    return g_strdup_printf (_ ("%s (impossible)"), lab_format_share (0, 0).text);
  if (low <= bounds.min && high >= bounds.max)
    /* Translators: A chance that is 100%. */
    return g_strdup_printf (_ ("%s (certain)"), lab_format_share (1, 0).text);
  if (summary.is_rounded)
    return describe_rounded (chance, percent);

  fraction = dup_short_fraction (distribution, rows);
  /* "1 in 1.00" would say that it is certain. */
  if (chance.exponent == 0 && chance.value > 0.9)
    /* Translators: One chance in two forms: 99.54% and 215/216. */
    return g_strdup_printf (C_ ("chance", "%s (%s)"), percent, fraction);
  /* Translators: One chance in three forms: 16.67%, 1/6, and 1 in 6. */
  return g_strdup_printf (_ ("%s (%s, or 1 in %s)"), percent, fraction,
                          lab_format_one_in (chance.value, chance.exponent).text);
}

static char *
answer (LabOddsQuestion question, const LabOddsItem *item)
{
  static const char *const sentences[LAB_N_TAILS] = {
    /* Translators: A total, a dice expression, and a chance such as "16.67% (1/6, or 1 in 6)". */
    N_ ("The chance of exactly %s on %s is %s."),
    N_ ("The chance of at least %s on %s is %s."),
    N_ ("The chance of at most %s on %s is %s."),
  };
  const LabDistribution *distribution = item->distribution;
  g_autofree char *name = lab_odds_item_dup_inline_name (item);
  g_autofree char *chance = NULL;

  if (distribution == NULL)
    return NULL;
  if (lab_node_is_comparison (lab_expression_get_root (item->expression)))
    {
      chance = describe_chance (item, LAB_TAIL_EXACTLY, 1);
      /* Translators: A comparison such as 3d6<=12, and a chance such as "16.67% (1/6, or 1 in 6)".
       */
      return g_strdup_printf (_ ("The chance that %s is true is %s."), name, chance);
    }
  if (!question.has_target)
    return NULL;

  chance = describe_chance (item, question.tail, question.target);
  return g_strdup_printf (_ (sentences[question.tail]), lab_format_integer (question.target).text,
                          name, chance);
}

void
lab_odds_say_answer (LabReport *report, const LabOdds *odds)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < odds->n_items; i++)
    {
      g_autofree char *line = answer (odds->question, &odds->items[i]);

      if (line != NULL)
        g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", line);
    }
  if (lines->len > 0)
    lab_report_say (report, "answer", "%s", lines->str)->is_theory = TRUE;
}
