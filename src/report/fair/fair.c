#include "report/fair/fair.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/stats.h"
#include "report/faces.h"
#include "report/model/format.h"
#include "report/versus.h"
#include "setup/setup.h"

enum
{
  MOST_LATEST = 12,
  MOST_NAMED_FACES = 8
};

const char *
lab_fair_name_published (LabPublished experiment)
{
  static const char *const names[LAB_N_PUBLISHED] = { N_ ("Rudolf Wolf’s white die"),
                                                      N_ ("Rudolf Wolf’s red die"),
                                                      N_ ("Zacariah Labby’s dice, 2009") };

  return _ (names[experiment]);
}

char *
lab_fair_describe_size (const LabTally *tally, guint64 n_rolls)
{
  return g_strdup_printf (lab_tally_get_model (tally) == NULL
                              ? ngettext ("%s roll", "%s rolls", lab_plural (n_rolls))
                              : ngettext ("%s result", "%s results", lab_plural (n_rolls)),
                          lab_format_count (n_rolls).text);
}

char *
lab_fair_dup_model_name (const LabModel *model)
{
  return model->kind == LAB_MODEL_EQUAL   ? g_strdup (_ ("Equally likely outcomes"))
         : model->kind == LAB_MODEL_NAMED ? g_strdup (model->title)
                                          : lab_format_quotable (model->title);
}

char *
lab_fair_explain_no_model (void)
{
  return g_strdup_printf (
      _ ("A model needs from 2 to %s outcomes whose exact probabilities are known."),
      lab_format_count (LAB_MODEL_MAX_OUTCOMES).text);
}

/* Only if all are rising whole numbers can they stand on a number line. */
static gboolean
has_number_line (const LabModel *model)
{
  for (guint i = 0; i < model->length; i++)
    if (!(fabs (model->numbers[i]) < 1e13) || model->numbers[i] != floor (model->numbers[i])
        || (i > 0 && model->numbers[i] <= model->numbers[i - 1]))
      return FALSE;
  return TRUE;
}

LabCell
lab_fair_make_face (const LabTally *tally, guint face)
{
  const LabModel *model = lab_tally_get_model (tally);

  if (model == NULL)
    return lab_cell_integer (face);
  return has_number_line (model) ? lab_cell_integer ((gint64) model->numbers[face - 1])
                                 : lab_cell_name (NULL, model->names[face - 1]);
}

char *
lab_fair_dup_face (const LabTally *tally, guint face)
{
  g_auto (LabCell) cell = lab_fair_make_face (tally, face);

  return lab_cell_to_text (&cell);
}

LabCell
lab_fair_make_verdict (LabVerdict verdict)
{
  static const char *const ids[] = { "too_few", "consistent", "doubtful", "uneven" };
  /* Translators: The verdicts on a die's rolls, in a word or two. */
  static const char *const names[] = { N_ ("too few rolls"), N_ ("consistent"), N_ ("doubtful"),
                                       N_ ("uneven") };

  return lab_cell_name (ids[verdict], _ (names[verdict]));
}

static LabChart *
add_faces (LabReport *report, const LabTally *tally, const LabFairness *test, gboolean is_tested)
{
  const LabModel *model = lab_tally_get_model (tally);
  LabTable *table = lab_faces_table_new (model != NULL, LAB_COLUMN_EDITABLE);
  guint low = lab_table_add_column (table, "low_percent", _ ("Low"), LAB_COLUMN_NUMBERS);
  guint high = lab_table_add_column (table, "high_percent", _ ("High"), LAB_COLUMN_NUMBERS);
  int decimals = lab_format_decimals_for (1.0 / test->sides, test->rolls);
  g_autofree char *name = lab_format_quotable (lab_tally_get_name (tally));
  /* Translators: %s is the name that the user gave to a die. */
  g_autofree char *title =
      g_strdup_printf (model == NULL ? _ ("The faces of “%s”") : _ ("The outcomes of “%s”"), name);
  const char *legend;
  LabChart *chart;

  for (guint face = 1; face <= test->sides; face++)
    {
      guint64 count = lab_tally_get_counts (tally)[face - 1];
      LabInterval interval = lab_stats_wilson (count, test->rolls, LAB_STATS_Z_95);

      lab_table_add_row (table, lab_fair_make_face (tally, face), lab_cell_count (count),
                         lab_cell_share_of (count, test->rolls, decimals),
                         lab_cell_share (lab_tally_get_chance (tally, face), decimals),
                         lab_cell_share (interval.low, decimals),
                         lab_cell_share (interval.high, decimals));
    }
  lab_report_add_table (report, table);

  chart = lab_chart_new ("faces", LAB_CHART_BARS, title, table);
  chart->tab = _ ("Results");
  /* Translators: The legend of a 95% confidence interval. */
  /* xgettext:no-c-format */
  legend = _ ("95% interval");
  lab_versus_add_bars (chart, (LabBars){ .name = model != NULL ? _ ("Results") : _ ("Rolled"),
                                         .share = test->rolls > 0 ? LAB_FACES_SHARE : 0,
                                         .probability = LAB_FACES_EXPECTED,
                                         .low = is_tested && test->rolls > 0 ? low : 0,
                                         .high = high,
                                         .interval_name = legend });
  return lab_report_add_chart (report, chart)->chart;
}

static void
say_faces (LabReport *report, const LabTally *tally, const LabFairness *test)
{
  const guint64 *counts = lab_tally_get_counts (tally);
  gboolean is_die = lab_tally_get_model (tally) == NULL;
  g_autoptr (GString) lines = g_string_new (NULL);

  guint n_found = 0;

  for (guint face = 1; face <= test->sides; face++)
    if (lab_fairness_stands_out (test, counts[face - 1], lab_tally_get_chance (tally, face))
        && n_found++ < MOST_NAMED_FACES)
      {
        double change =
            (double) counts[face - 1] / ((double) test->rolls * lab_tally_get_chance (tally, face))
            - 1;
        g_autofree char *name = lab_fair_dup_face (tally, face);

        /* Translators: A face of a die, and a percentage. */
        g_string_append_printf (lines,
                                is_die       ? (change > 0
                                                    ? _ ("Face %s came up %s more often than expected.")
                                                    : _ ("Face %s came up %s less often than expected."))
                                : change > 0 ? _ ("“%s” came up %s more often than expected.")
                                             : _ ("“%s” came up %s less often than expected."),
                                name, lab_format_share (fabs (change), fabs (change) < 0.1).text);
        g_string_append_c (lines, '\n');
      }

  if (n_found == 0)
    g_string_append (
        lines, is_die ? _ ("No single face stands out; the differences are spread over many.")
                      : _ ("No single outcome stands out; the differences are spread over many."));
  else if (n_found > MOST_NAMED_FACES)
    g_string_append_printf (
        lines,
        is_die ? ngettext ("%s more face stands out.", "%s more faces stand out.",
                           n_found - MOST_NAMED_FACES)
               : ngettext ("%s more outcome stands out.", "%s more outcomes stand out.",
                           n_found - MOST_NAMED_FACES),
        lab_format_integer (n_found - MOST_NAMED_FACES).text);
  lab_report_say (report, "faces", "%s", g_strchomp (lines->str));
}

/* The verdict is on all faces together, and each interval on one. */
static void
say_stray_interval (LabReport *report, const LabTally *tally, const LabFairness *test)
{
  for (guint face = 1; face <= test->sides; face++)
    {
      LabInterval interval =
          lab_stats_wilson (lab_tally_get_counts (tally)[face - 1], test->rolls, LAB_STATS_Z_95);
      double chance = lab_tally_get_chance (tally, face);
      g_autofree char *name =
          chance < interval.low || chance > interval.high ? lab_fair_dup_face (tally, face) : NULL;

      if (name == NULL)
        continue;
      lab_report_say (report, "stray",
                      _ ("The interval of “%s” misses its probability, yet the verdict holds. An "
                         "interval can miss by chance, and the test weighs all outcomes together."),
                      name)
          ->is_detail = TRUE;
      return;
    }
}

static const char *
word_verdict (LabVerdict verdict, gboolean is_die)
{
  if (verdict == LAB_VERDICT_CONSISTENT)
    /* Translators: A model is the theory that results are held against, such as 2d6 or a fair coin.
     */
    return is_die ? _ ("These rolls are consistent with a fair die.")
                  : _ ("These results are consistent with the model “%s”.");
  if (verdict == LAB_VERDICT_DOUBTFUL)
    return is_die ? _ (
               "Doubtful: a fair die is this uneven about 1 time in 20, or less. Test it again "
               "with a fresh set of rolls.")
                  : _ ("Doubtful: the model “%s” gives results this far off about 1 time in 20, or "
                       "less. Test it again with fresh results.");
  return is_die ? _ ("These rolls are uneven: a fair die is this far off about 1 time in a "
                     "thousand, or less.")
                : _ ("These results do not fit: the model “%s” gives results this far off about 1 "
                     "time in a thousand, or less.");
}

static void
say_verdict (LabReport *report, const LabTally *tally, const LabFairness *test)
{
  static const LabTone tones[] = { LAB_TONE_PLAIN, LAB_TONE_GOOD, LAB_TONE_WARNING, LAB_TONE_BAD };
  const LabModel *model = lab_tally_get_model (tally);
  g_autofree char *name = model != NULL ? lab_fair_dup_model_name (model) : NULL;
  int decimals = lab_format_decimals_for (1.0 / test->sides, test->rolls);

  if (test->verdict == LAB_VERDICT_TOO_FEW)
    {
      lab_report_say (report, "verdict",
                      model == NULL
                          ? ngettext ("Too few rolls to tell. It takes at least %s more roll.",
                                      "Too few rolls to tell. It takes at least %s more rolls.",
                                      test->rolls_needed)
                          : ngettext ("Too few results to tell. It takes at least %s more.",
                                      "Too few results to tell. It takes at least %s more.",
                                      lab_plural (test->rolls_needed)),
                      lab_format_count (test->rolls_needed).text);
      return;
    }

  lab_report_say (report, "verdict", word_verdict (test->verdict, model == NULL), name)->tone =
      tones[test->verdict];
  if (test->verdict == LAB_VERDICT_UNEVEN)
    say_faces (report, tally, test);
  else if (model == NULL && test->rolls_needed == 0)
    /* Translators: Two percentages: a biased share, and the fair one. */
    lab_report_say (report, "power",
                    _ ("This many rolls could have missed a face that comes up as often as about "
                       "%s of the time, instead of %s."),
                    lab_format_share (lab_fairness_noticeable_share (test), decimals).text,
                    lab_format_share (1.0 / test->sides, decimals).text)
        ->is_theory = TRUE;
  if (test->verdict == LAB_VERDICT_CONSISTENT)
    say_stray_interval (report, tally, test);
  lab_faces_say_details (report, test);
}

static void
say_needed (LabReport *report, const LabTally *tally)
{
  guint64 needed = lab_tally_count_needed (tally);

  if (needed == 0)
    lab_report_say (report, "waiting", "%s",
                    _ ("Decide how many rolls to make, and press Test when you get there. Testing "
                       "after every roll would make many fair dice look doubtful."));
  else
    lab_report_say (report, "waiting",
                    lab_tally_get_model (tally) == NULL
                        ? ngettext ("At least %s more roll is needed.",
                                    "At least %s more rolls are needed.", lab_plural (needed))
                        : ngettext ("At least %s more result is needed.",
                                    "At least %s more results are needed.", lab_plural (needed)),
                    lab_format_count (needed).text);
}

static void
say_latest (LabReport *report, const LabTally *tally)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_rolls;
  const guint16 *faces = lab_tally_get_order (tally, &n_rolls);

  for (guint i = n_rolls - MIN (n_rolls, MOST_LATEST); i < n_rolls; i++)
    {
      g_autofree char *name = lab_fair_dup_face (tally, faces[i]);

      lab_format_append_item (list, name);
      if (i + 1 == n_rolls)
        lab_report_say (report, "last", "%s", name)->is_extra = TRUE;
    }
  if (n_rolls == 0)
    return;
  /* Translators: %s is a list of numbers. */
  lab_report_say (report, "latest", _ ("Latest rolls: %s"), list->str)->is_extra = TRUE;
}

static void
add_summary (LabReport *report, const LabTally *tally, const LabFairness *test, gboolean is_tested)
{
  LabTable *table = lab_table_new_summary ();

  lab_table_add_row (
      table,
      lab_cell_name ("rolls", lab_tally_get_model (tally) == NULL ? _ ("Rolls") : _ ("Results")),
      lab_cell_count (test->rolls));
  lab_table_add_row (
      table,
      lab_cell_name ("sides", lab_tally_get_model (tally) == NULL ? _ ("Sides") : _ ("Outcomes")),
      lab_cell_integer (test->sides));
  if (is_tested)
    {
      lab_faces_summary_add_test (table, test);
      lab_table_add_row (table, lab_cell_name ("verdict", _ ("Verdict")),
                         lab_fair_make_verdict (test->verdict));
      if (test->method != LAB_METHOD_CHI_SQUARE)
        lab_table_add_row (table, lab_cell_name ("exact_p_value", _ ("Exact p-value")),
                           lab_cell_p_value (test->verdict_p_value));
      if (test->n_samples > 0)
        lab_table_add_row (table, lab_cell_name ("simulated_samples", _ ("Simulated samples")),
                           lab_cell_count (test->n_samples));
    }
  if (lab_report_find_sentence (report, "reading") == NULL)
    lab_table_add_row (table, lab_cell_name ("name", _ ("Name")),
                       lab_cell_name (NULL, lab_tally_get_name (tally)));
  lab_report_add_table (report, table);
}

LabReport *
lab_fair_report_new (const LabTally *tally, LabFairView view)
{
  const LabModel *model = lab_tally_get_model (tally);
  LabReport *report = lab_report_new ();
  LabFairness test =
      view.verdicts != NULL
          ? g_array_index (view.verdicts, LabFairness, view.verdicts->len - 1)
          : (LabFairness){ lab_tally_get_sides (tally), lab_tally_count_rolls (tally) };
  g_autofree char *length = lab_fair_describe_size (tally, test.rolls);
  gboolean is_picked = view.face >= 1 && view.face <= test.sides;

  view.face = is_picked ? view.face : test.sides;
  if (view.reading != NULL)
    lab_report_say (report, "reading", "%s", view.reading);
  else if (model != NULL && model->kind == LAB_MODEL_EQUAL)
    lab_report_say (report, "assumption", "%s",
                    _ ("With no model given, the outcomes that came are taken as equally likely."));
  lab_report_say (report, "length", "%s", length)->is_extra = TRUE;
  lab_report_say (report, "task", "%s",
                  model == NULL ? _ ("Roll your die and tap what came up.")
                                : _ ("Make a trial and tap what came up."))
      ->is_extra = TRUE;
  say_latest (report, tally);
  add_faces (report, tally, &test, view.verdicts != NULL);
  if (test.rolls > 0)
    lab_report_say (
        report, "intervals", "%s",

        /* xgettext:no-c-format */
        _ ("From Low to High are the probabilities that fit an outcome’s results (95% interval)."))
        ->is_detail = TRUE;
  if (view.verdicts != NULL && view.hides_theory)
    {
      lab_report_say (report, "waiting", "%s", _ ("Turn Theory on to see the verdict."));
      view.verdicts = NULL;
    }
  else if (view.verdicts != NULL)
    say_verdict (report, tally, &test);
  else if (view.is_being_judged)
    lab_report_say (report, "waiting", "%s", _ ("Testing…"));
  else
    say_needed (report, tally);
  add_summary (report, tally, &test, view.verdicts != NULL);
  lab_fair_add_groups (report, tally, view);
  lab_fair_add_trend (report, tally, view.face);
  if (view.level > 0)
    lab_fair_add_margins (report, tally, is_picked ? view.face : 1, view.level);
  return report;
}

LabReport *
lab_fair_report_new_of_throws (const LabTally *tally)
{
  LabReport *report = lab_report_new ();
  LabFairness test = { lab_tally_get_sides (tally), lab_tally_count_rolls (tally) };
  LabChart *chart = add_faces (report, tally, &test, FALSE);
  LabTable *counts = lab_table_new ("counts", _ ("Frequency"));

  lab_setup_set_text (&chart->title, _ ("Results"));
  chart->y_title = _ ("Relative frequency");
  if (test.rolls > 0)
    chart->series[0].label_column = LAB_FACES_COUNT;
  lab_table_add_column (counts, "face", _ ("Outcome"), LAB_COLUMN_WORDS);
  lab_table_add_column (counts, "count", _ ("Frequency"), LAB_COLUMN_EDITABLE);
  for (guint face = 1; face <= test.sides; face++)
    lab_table_add_row (counts, lab_fair_make_face (tally, face),
                       lab_cell_count (lab_tally_get_counts (tally)[face - 1]));
  lab_report_add_table (report, counts)->is_extra = TRUE;
  lab_report_say (report, "task", "%s", _ ("Make a trial and tap what came up."))->is_extra = TRUE;
  return report;
}
