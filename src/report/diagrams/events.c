#include "report/diagrams/events.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/experiment/words.h"
#include "report/model/diagrams.h"
#include "report/model/format.h"

#define LARGEST_TOTAL 100000

enum
{
  BOTH = 1 << (LAB_DIAGRAM_IN_A | LAB_DIAGRAM_IN_B),
  A = BOTH | 1 << LAB_DIAGRAM_IN_A,
  B = BOTH | 1 << LAB_DIAGRAM_IN_B,
  ALL = 0xf
};

static const struct
{
  const char *name;
  guint regions;
  guint condition;
} events[LAB_N_CROSS_EVENTS] = {
  /* Translators: A and B are two events. Keep the letters Latin. */
  [LAB_A_AND_B] = { N_ ("A and B"), BOTH },
  [LAB_A_OR_B] = { N_ ("A or B"), A | B },
  [LAB_JUST_A] = { N_ ("Event A"), A },
  [LAB_JUST_B] = { N_ ("Event B"), B },
  [LAB_NOT_A] = { N_ ("Not A"), ALL - A },
  [LAB_NOT_B] = { N_ ("Not B"), ALL - B },
  /* Translators: The event A under the condition B. */
  [LAB_A_GIVEN_B] = { N_ ("A given B"), BOTH, B },
  [LAB_B_GIVEN_A] = { N_ ("B given A"), BOTH, A },
  [LAB_NEITHER] = { N_ ("Neither A nor B"), ALL - (A | B) },
  [LAB_SOME_REGIONS] = { N_ ("The marked regions") },
};

const char *
lab_events_get_name (LabCrossEvent event)
{
  return _ (events[event].name);
}

guint
lab_events_get_regions (const LabCrossMarks *marks)
{
  return marks->event == LAB_SOME_REGIONS ? marks->regions : events[marks->event].regions;
}

guint
lab_events_get_condition (const LabCrossMarks *marks)
{
  return events[marks->event].condition;
}

guint
lab_events_find_region (const LabCrossMarks *marks, guint line, guint place)
{
  return (marks->lines >> line & 1 ? LAB_DIAGRAM_IN_A : 0)
         | (marks->places >> place & 1 ? LAB_DIAGRAM_IN_B : 0);
}

void
lab_events_toggle_region (LabCrossMarks *marks, guint region)
{
  marks->regions = (lab_events_get_regions (marks) ^ 1U << region) & ALL;
  marks->event = 0;
  while (marks->event < LAB_SOME_REGIONS && events[marks->event].regions != marks->regions)
    marks->event++;
}

guint64
lab_events_count (const LabCrossing *crossing, const LabCrossCounts *counts,
                  const LabCrossMarks *marks, guint regions)
{
  guint64 count = 0;

  for (guint line = 0; line < crossing->lines.length; line++)
    for (guint place = 0; place < crossing->places.length; place++)
      if (regions >> lab_events_find_region (marks, line, place) & 1)
        count += counts->cells[line][place];
  return count;
}

void
lab_events_weigh (const LabCrossing *crossing, const LabCrossMarks *marks, guint regions,
                  mpz_ptr ways)
{
  mpz_set_ui (ways, 0);
  for (guint line = 0; line < crossing->lines.length; line++)
    for (guint place = 0; place < crossing->places.length; place++)
      if (regions >> lab_events_find_region (marks, line, place) & 1)
        mpz_add (ways, ways, crossing->ways[line][place]);
}

static gboolean
has_short_total (const LabCrossing *crossing)
{
  return mpz_cmp_ui (crossing->total, LARGEST_TOTAL) <= 0;
}

static char *
dup_percent (mpz_srcptr ways, mpz_srcptr total)
{
  char *text;
  mpq_t chance;

  mpq_init (chance);
  mpq_set_num (chance, ways);
  mpq_set_den (chance, total);
  mpq_canonicalize (chance);
  text = lab_words_dup_percent (chance);
  mpq_clear (chance);
  return text;
}

static char *
dup_share (mpz_srcptr ways, mpz_srcptr total, LabShareForm form)
{
  char *text;
  mpq_t chance;

  mpq_init (chance);
  mpq_set_num (chance, ways);
  mpq_set_den (chance, total);
  text = lab_words_dup_share (chance, form);
  mpq_clear (chance);
  return text;
}

/* 0.1575 / 0.45 = 0.35 */
static char *
dup_quotient (mpz_srcptr part, mpz_srcptr whole, mpz_srcptr total, LabShareForm form)
{
  g_autofree char *above = dup_share (part, total, form);
  g_autofree char *below = dup_share (whole, total, form);
  g_autofree char *result = dup_share (part, whole, form);
  g_autofree char *text =
      g_strconcat (above, " / ", below, g_str_has_prefix (result, "≈") ? " " : " = ", result, NULL);

  return lab_format_isolate (mpz_cmp (whole, total) != 0 ? text : result);
}

char *
lab_events_dup_ways (const LabCrossing *crossing, mpz_srcptr ways, LabShareForm form)
{
  LabChance chance = lab_chance_make (ways, crossing->total);

  if (!crossing->has_theory)
    return g_strdup ("");
  if (form != LAB_SHARES_AS_FRACTIONS)
    return dup_share (ways, crossing->total, form);
  if (has_short_total (crossing))
    return g_strdup (lab_format_count (mpz_get_ui (ways)).text);
  if (chance.value > 0 && (chance.exponent != 0 || chance.value < 1e-4))
    return g_strconcat ("<", lab_format_share (1e-4, 2).text, NULL);
  return dup_percent (ways, crossing->total);
}

char *
lab_events_dup_theory_title (const LabCrossing *crossing, LabShareForm form)
{
  return form == LAB_SHARES_AS_FRACTIONS && has_short_total (crossing)
             ? g_strdup_printf (_ ("Expected out of %s"),
                                lab_format_count (mpz_get_ui (crossing->total)).text)
             : g_strdup (_ ("Probability"));
}

char *
lab_events_dup_chance (const LabCrossing *crossing, const LabCrossMarks *marks, LabShareForm form)
{
  guint condition = lab_events_get_condition (marks);
  g_autofree char *working = NULL;
  g_autofree char *percent = NULL;
  g_autofree char *text = NULL;
  mpz_t part, whole;

  mpz_inits (part, whole, NULL);
  lab_events_weigh (crossing, marks, lab_events_get_regions (marks), part);
  lab_events_weigh (crossing, marks, condition != 0 ? condition : ALL, whole);
  if (mpz_sgn (whole) > 0 && form != LAB_SHARES_AS_FRACTIONS)
    percent = dup_quotient (part, whole, crossing->total, form);
  else if (mpz_sgn (whole) > 0)
    {
      g_autofree char *above = dup_percent (part, crossing->total);
      g_autofree char *below = dup_percent (whole, crossing->total);

      percent = dup_percent (part, whole);
      working = has_short_total (crossing) ? lab_words_dup_reduction (part, whole)
                : condition != 0           ? g_strconcat (above, " / ", below, NULL)
                                           : NULL;
    }
  mpz_clears (part, whole, NULL);
  if (working == NULL)
    return g_steal_pointer (&percent);
  text = lab_format_isolate (working);
  return g_strdup_printf (C_ ("text and aside", "%s (%s)"), text, percent);
}

void
lab_events_say_independence (LabReport *report, const char *id, const LabCrossing *crossing,
                             const LabCrossMarks *marks, LabShareForm form)
{
  static const guint regions[] = { BOTH, A, B };
  g_auto (GStrv) texts = g_new0 (char *, 5);
  g_autofree char *product = NULL;
  g_autofree char *isolated = NULL;
  mpq_t chances[4];

  for (guint i = 0; i < 4; i++)
    {
      mpq_init (chances[i]);
      if (i < 3)
        {
          lab_events_weigh (crossing, marks, regions[i], mpq_numref (chances[i]));
          mpq_set_den (chances[i], crossing->total);
          mpq_canonicalize (chances[i]);
        }
      else
        mpq_mul (chances[i], chances[1], chances[2]);
      texts[i] = lab_words_dup_share (chances[i],
                                      form == LAB_SHARES_AS_FRACTIONS && !has_short_total (crossing)
                                          ? LAB_SHARES_AS_DECIMALS
                                          : form);
    }
  product = g_strdup_printf ("%s × %s = %s", texts[1], texts[2], texts[3]);
  isolated = lab_format_isolate (product);
  lab_report_say (report, id,
                  /* Translators: A probability, and then a product with its result. */
                  mpq_equal (chances[0], chances[3])
                      ? _ ("A and B are independent: P(A and B) = %s, and P(A) × P(B) = %s.")
                      : _ ("A and B are not independent: P(A and B) = %s, but P(A) × P(B) = %s."),
                  texts[0], isolated)
      ->is_theory = TRUE;
  mpq_clears (chances[0], chances[1], chances[2], chances[3], NULL);
}

char *
lab_events_dup_name (LabCrossEvent event, const char *a, const char *b)
{
  switch (event)
    {
    case LAB_A_AND_B:
      /* Translators: Two events, as in "Hearts and King". */
      return g_strdup_printf (_ ("%s and %s"), a, b);
    case LAB_A_OR_B:
      return g_strdup_printf (_ ("%s or %s"), a, b);
    case LAB_JUST_A:
    case LAB_JUST_B:
      return g_strdup (event == LAB_JUST_A ? a : b);
    case LAB_NOT_A:
    case LAB_NOT_B:
      /* Translators: The opposite of an event. */
      return g_strdup_printf (_ ("Not “%s”"), event == LAB_NOT_A ? a : b);
    case LAB_A_GIVEN_B:
    case LAB_B_GIVEN_A:
      /* Translators: An event and its condition, as in "Ill, given Positive". */
      return g_strdup_printf (_ ("%s, given %s"), event == LAB_A_GIVEN_B ? a : b,
                              event == LAB_A_GIVEN_B ? b : a);
    case LAB_NEITHER:
    case LAB_SOME_REGIONS:
    case LAB_N_CROSS_EVENTS:
      break;
    }
  return g_strdup (lab_events_get_name (event));
}

LabGist
lab_events_find_gist (const LabCrossing *crossing, const LabCrossCounts *counts,
                      const LabCrossMarks *marks, const char *name)
{
  guint among = lab_events_get_condition (marks) != 0 ? lab_events_get_condition (marks) : ALL;
  double expected = NAN;
  mpq_t chance;

  mpq_init (chance);
  lab_events_weigh (crossing, marks, lab_events_get_regions (marks), mpq_numref (chance));
  lab_events_weigh (crossing, marks, among, mpq_denref (chance));
  if (crossing->has_theory && mpz_sgn (mpq_denref (chance)) > 0)
    expected = mpq_get_d (chance);
  mpq_clear (chance);
  return lab_gist_of_share (
      name, lab_events_count (crossing, counts, marks, lab_events_get_regions (marks)),
      lab_events_count (crossing, counts, marks, among), expected);
}

void
lab_events_say (LabReport *report, const LabCrossing *crossing, const LabCrossCounts *counts,
                const LabCrossMarks *marks, LabEventWords words)
{
  guint condition = lab_events_get_condition (marks);
  LabGist gist = lab_events_find_gist (crossing, counts, marks, words.event);
  guint64 part = gist.count;
  guint64 whole = gist.total;
  g_autofree char *chance =
      crossing->has_theory ? lab_events_dup_chance (crossing, marks, words.form) : NULL;

  if (whole > 0)
    /* Translators: An event, such as "A given B", two counts and a percentage. */
    lab_report_say (
        report, words.hits_id,
        ngettext ("%s: %s of %s trial (%s).", "%s: %s of %s trials (%s).", lab_plural (whole)),
        words.event, lab_format_count (part).text, lab_format_count (whole).text,
        lab_format_share ((double) part / (double) whole, 2).text);
  else if (condition != 0)
    /* Translators: %s is an event. */
    lab_report_say (report, words.hits_id, _ ("%s has not happened in any trial."),
                    words.condition);
  if (!crossing->has_theory)
    return;

  if (chance != NULL)
    /* Translators: An event, such as "A given B", and its probability. */
    lab_report_say (report, words.chance_id, _ ("%s: the probability is %s."), words.event, chance)
        ->is_theory = TRUE;
  else
    /* Translators: %s is an event. */
    lab_report_say (report, words.chance_id,
                    _ ("%s cannot happen, so there is no probability under that condition."),
                    words.condition)
        ->is_theory = TRUE;
}
