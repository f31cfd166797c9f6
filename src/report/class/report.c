/* The report on one step of a class's hand-ins. */
#include <glib/gi18n.h>
#include <math.h>

#include "report/class/dots-private.h"
#include "report/class/pool.h"
#include "report/experiment/findings.h"
#include "report/experiment/words.h"
#include "report/lessons/story.h"
#include "report/model/format.h"
#include "report/versus.h"

/* How many times the spread of the middle half a prediction may lie from that, and be drawn. */
#define FENCE 10

static guint
count_pupils (const LabPool *pool)
{
  return pool->class->hand_ins->len;
}

static const char *
get_pupil (const LabPool *pool, guint pupil)
{
  return lab_class_get_hand_in (pool->class, pupil)->pupil;
}

static int
compare_dots (gconstpointer a, gconstpointer b)
{
  return (((const LabDot *) a)->value > ((const LabDot *) b)->value)
         - (((const LabDot *) a)->value < ((const LabDot *) b)->value);
}

static double
get_value (const GArray *dots, guint index)
{
  return g_array_index (dots, LabDot, index).value;
}

static void
add_line (LabDots *dots, double place, LabInk ink, const char *name, const char *figure)
{
  LabMean *line = &dots->lines[dots->n_lines++];

  *line = (LabMean){ place, ink };
  g_snprintf (line->label, sizeof line->label, C_ ("name and value", "%s: %s"), name, figure);
}

static void
add_pupils (LabReport *report, const LabPool *pool, const LabGist *all)
{
  LabTable *table = lab_table_new ("pupils", _ ("Each pupil’s result"));

  lab_table_add_column (table, "pupil", _ ("Pupil"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "trials", _ ("Trials"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, lab_gist_is_share (all) ? "percent" : "mean",
                        lab_gist_is_share (all) ? all->name : _ ("Mean"), LAB_COLUMN_NUMBERS);
  for (guint pupil = 0; pupil < count_pupils (pool); pupil++)
    {
      const LabGist *gist = &pool->results[pupil].gist;

      lab_table_add_row (table,
                         lab_cell_take_text (lab_format_printable (get_pupil (pool, pupil), FALSE)),
                         lab_cell_count (gist->total),
                         lab_gist_is_share (all) ? lab_cell_share_of (gist->count, gist->total, 1)
                         : gist->total > 0       ? lab_cell_real (gist->value, 3)
                                                 : lab_cell_empty ());
    }
  lab_report_add_table (report, table);
}

/* The number of trials that all who have any have made, or 0. */
static guint64
find_common_total (const LabPool *pool)
{
  guint64 total = 0;

  for (guint pupil = 0; pupil < count_pupils (pool); pupil++)
    if (pool->results[pupil].gist.total > 0 && !pool->results[pupil].is_repeat)
      {
        if (total != 0 && total != pool->results[pupil].gist.total)
          return 0;
        total = pool->results[pupil].gist.total;
      }
  return total;
}

static void
say_scatter (LabReport *report, const LabGist *all, double lowest, double highest)
{
  g_autofree char *low = lab_gist_format (all, lowest);
  g_autofree char *high = lab_gist_format (all, highest);
  g_autofree char *pooled = lab_gist_format (all, all->value);

  /* Translators: Three percentages or three means. The last is of all pupils' trials as one. */
  lab_report_say (report, "scatter", _ ("Single pupils got from %s to %s. The whole class got %s."),
                  low, high, pooled);
}

/* As a frequency among so many trials, if they are not 0. */
static char *
format_place (const LabGist *all, double value, guint64 total)
{
  return total > 0 && !isnan (value)
             ? g_strdup (lab_words_format_figure (value * (double) total).text)
             : lab_gist_format (all, value);
}

/* Samples of one size are drawn as frequencies, which fall evenly into piles as shares do not. */
static void
add_scatter (LabReport *report, const LabPool *pool, const LabGist *all, gboolean hides_theory)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (LabDot));
  guint64 total = lab_gist_is_share (all) ? find_common_total (pool) : 0;
  double unit = total > 0 ? (double) total : lab_gist_is_share (all) ? 100 : 1;
  /* Translators: How often something came in so many trials. */
  g_autofree char *among = g_strdup_printf (_ ("frequency in %s"), lab_format_count (total).text);
  g_autofree char *axis = total > 0
                              ? g_strdup_printf (C_ ("text and aside", "%s (%s)"), all->name, among)
                              : g_strdup (lab_gist_is_share (all) ? all->name : _ ("Mean"));
  g_autofree char *pooled = format_place (all, all->value, total);
  g_autofree char *expected = format_place (all, all->expected, total);
  LabDots dots = { "scatter", _ ("Each Pupil"), axis, lab_gist_is_share (all) && total == 0, list };

  for (guint pupil = 0; pupil < count_pupils (pool); pupil++)
    {
      const LabGist *gist = &pool->results[pupil].gist;

      if (gist->total > 0 && !pool->results[pupil].is_repeat)
        g_array_append_vals (list,
                             &(LabDot){ total > 0 ? (double) gist->count : gist->value * unit,
                                        get_pupil (pool, pupil) },
                             1);
    }
  g_array_sort (list, compare_dots);
  add_line (&dots, all->value * unit, LAB_INK_OBSERVED, _ ("Whole Class"), pooled);
  if (!hides_theory && !isnan (all->expected))
    add_line (&dots, all->expected * unit, LAB_INK_EXPECTED, lab_versus_name_theory (), expected);
  lab_dots_add (report, &dots);
  if (list->len > 0 && get_value (list, 0) < get_value (list, list->len - 1))
    say_scatter (report, all, get_value (list, 0) / unit, get_value (list, list->len - 1) / unit);
}

static LabFigure
format_prediction (double value, gboolean is_percent)
{
  return is_percent && value >= 0 && value <= 100
             ? lab_format_share (value / 100, value != floor (value))
             : lab_words_format_figure (value);
}

/* One wild number would squeeze all others into one pile. The dots are in order. */
static void
drop_wild (GArray *dots)
{
  double low = get_value (dots, dots->len / 4);
  double high = get_value (dots, dots->len - 1 - dots->len / 4);
  double reach = FENCE * fmax (fmax (high - low, fabs (high)), 10);

  for (guint i = dots->len; i-- > 0;)
    if (get_value (dots, i) < low - reach || get_value (dots, i) > high + reach)
      g_array_remove_index (dots, i);
}

/* Returns FALSE if no prediction is a number. */
static gboolean
add_predicted_numbers (LabReport *report, const LabPool *pool, const LabGist *all)
{
  gboolean has_guesses = lab_step_takes_guesses (pool->step);
  gboolean is_percent = has_guesses || pool->step->story.predict == LAB_PREDICT_PERCENTAGE;
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (LabDot));
  guint n_given = 0;
  LabChart *chart;

  for (guint pupil = 0; pupil < count_pupils (pool); pupil++)
    {
      const LabStep *step = lab_pool_get_step (pool, pupil);
      LabDot dot = { has_guesses ? 100 * lab_guesses_find_share (step->view.guesses, all->name)
                                 : lab_story_read_prediction (step),
                     get_pupil (pool, pupil) };

      n_given += *step->prediction != '\0';
      if (isfinite (dot.value))
        g_array_append_val (list, dot);
    }
  if (list->len == 0)
    return FALSE;
  g_array_sort (list, compare_dots);
  if (get_value (list, 0) < get_value (list, list->len - 1))
    lab_report_say (report, "spread", _ ("The predictions range from %s to %s."),
                    format_prediction (get_value (list, 0), is_percent).text,
                    format_prediction (get_value (list, list->len - 1), is_percent).text);
  drop_wild (list);
  chart = lab_dots_add (report,
                        &(LabDots){ "predictions", _ ("Predictions"),
                                    has_guesses ? all->name : _ ("Prediction"), is_percent, list });
  if (n_given > list->len)
    chart->note = g_strdup_printf (
        ngettext ("%s prediction is not drawn: it is no number, or far from the rest.",
                  "%s predictions are not drawn: they are no numbers, or far from the rest.",
                  n_given - list->len),
        lab_format_count (n_given - list->len).text);
  return TRUE;
}

/* The step's choices, and then whatever else was predicted. */
static void
add_predicted_words (LabReport *report, const LabPool *pool)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_autofree guint *counts = g_new0 (guint, LAB_STORY_MAX_CHOICES + count_pupils (pool));
  LabTable *table;
  LabChart *chart;
  guint row;

  for (GStrv choice = pool->step->story.choices; choice != NULL && *choice != NULL; choice++)
    g_ptr_array_add (words, *choice);
  for (guint pupil = 0; pupil < count_pupils (pool); pupil++)
    {
      char *prediction = lab_pool_get_step (pool, pupil)->prediction;

      if (*prediction == '\0')
        continue;
      if (!g_ptr_array_find_with_equal_func (words, prediction, g_str_equal, &row))
        {
          row = words->len;
          g_ptr_array_add (words, prediction);
        }
      counts[row]++;
    }
  if (words->len == 0)
    return;
  table = lab_table_new ("predictions", _ ("Predictions"));
  lab_table_add_column (table, "value", _ ("Prediction"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "count", _ ("Pupils"), LAB_COLUMN_NUMBERS);
  for (row = 0; row < words->len; row++)
    lab_table_add_row (table, lab_cell_take_text (lab_format_quotable (words->pdata[row])),
                       lab_cell_count (counts[row]));
  lab_report_add_table (report, table);
  chart = lab_chart_new ("predictions", LAB_CHART_BARS, _ ("Predictions"), table);
  chart->tab = _ ("Predictions");
  chart->y_title = _ ("Pupils");
  chart->plots_counts = TRUE;
  chart->least_top = 5;
  lab_chart_add_series (chart,
                        (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED, 1, .label_column = 1 });
  lab_report_add_chart (report, chart);
}

static void
say_repeats (LabReport *report, const LabPool *pool)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (pool->has_overlap)
    g_string_append_printf (
        text, "%s\n",
        lab_step_get_mystery (pool->step) == LAB_MYSTERY_SEALED
            ? _ ("The handout holds a stock of results, and by chance some went to two pupils. "
                 "Those count once.")
            : _ ("Some runs have the same seed, and so the same trials. Those count once."));
  if (pool->n_unseeded > 0)
    g_string_append_printf (text,
                            ngettext ("%s run has no seed, so its trials are left out.",
                                      "%s runs have no seed, so their trials are left out.",
                                      pool->n_unseeded),
                            lab_format_count (pool->n_unseeded).text);
  if (text->len > 0)
    lab_report_say (report, "repeats", "%s", g_strchomp (text->str))->tone = LAB_TONE_WARNING;
}

/* Of the step's own report, it keeps one chart, the tables that hold for a pool, and the sentences
 * of the story. The rest may speak of one seed, of the order of the trials, or of clicks. */
static void
fit_to_pool (LabReport *report, const LabPool *pool)
{
  const LabChart *main;
  const LabTable *results = lab_pool_find_results (pool, report);

  lab_report_remove (report, "trend");
  main = lab_step_find_chart (pool->step, report);
  for (guint i = lab_report_get_n_parts (report); i-- > 0;)
    {
      LabPart *part = (LabPart *) lab_report_get_part (report, i);
      gboolean is_told =
          part->sentence != NULL
          && (g_str_equal (part->id, "outcome") || g_str_equal (part->id, "in-theory"));
      gboolean is_drawn = main != NULL
                          && (part->chart == main || part->table == main->table
                              || (part->table != NULL && g_strcmp0 (part->id, main->details) == 0));

      if (part->chart != NULL && is_drawn)
        {
          part->chart->tab = _ ("Whole Class");
          part->chart->mode_of = NULL;
          part->chart->has_scales = FALSE;
          part->chart->latest = part->chart->latest_dot = 0;
        }
      part->is_extra = !is_told && (results == NULL || part->table != results);
      if (part->is_extra && !is_drawn)
        lab_report_remove_part (report, i);
    }
}

LabReport *
lab_pool_report_new (const LabPool *pool, gboolean hides_theory)
{
  g_autoptr (LabStep) step = lab_step_copy (pool->step);
  LabEvidence evidence = { step, pool->run, pool->solution };
  LabGist all = lab_evidence_find_gist (&evidence);
  LabReport *report;

  step->hides_expected = hides_theory;
  report = lab_evidence_report_new (&evidence);
  fit_to_pool (report, pool);
  say_repeats (report, pool);
  if (all.total > 0)
    {
      add_pupils (report, pool, &all);
      add_scatter (report, pool, &all, hides_theory);
    }
  if (step->story.predict == LAB_PREDICT_CHOICE || !add_predicted_numbers (report, pool, &all))
    add_predicted_words (report, pool);
  lab_report_add_table (report,
                        lab_class_responses_new (pool->class, pool->index, pool->index + 1));
  return report;
}

const LabTable *
lab_pool_find_results (const LabPool *pool, const LabReport *report)
{
  const LabTable *table = lab_report_find_table (report, lab_step_get_reporter (pool->step)->table);

  /* A mystery has only the table of its chart. */
  return table != NULL ? table : lab_report_find_table (report, "results");
}
