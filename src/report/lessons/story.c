#include "report/lessons/story.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "io/number.h"
#include "report/captions.h"
#include "report/experiment/words.h"
#include "report/model/format.h"
#include "report/versus.h"
#include "setup/experiment/experiment.h"
#include "setup/experiment/spec.h"

#define MOST_ROWS_SEARCHED 1000

const LabChart *
lab_step_find_chart (const LabStep *step, const LabReport *report)
{
  const LabChart *chart = lab_report_find_chart (report, "story");

  if (chart == NULL)
    chart = lab_report_find_chart (report, step->view.chart);
  return chart != NULL ? chart : lab_report_find_chart (report, NULL);
}

/* Such a step is about no one kind, so only its chart has something to tell. */
static gboolean
asks_for_whole_bag (const LabStep *step)
{
  return lab_step_is_mystery (step) && LAB_EXPERIMENT_SETUP (step->setup)->target[0] == NULL;
}

gboolean
lab_step_takes_guesses (const LabStep *step)
{
  return asks_for_whole_bag (step) && step->story.predict == LAB_PREDICT_NUMBER;
}

gboolean
lab_story_keeps_theory (const LabStep *step)
{
  return *step->answer == '\0' || g_str_equal (step->view.chart, "tree");
}

void
lab_story_answer (LabStep *step)
{
  guint64 total;

  lab_step_reveal (step);
  if (step->story.marks != NULL && g_str_equal (step->view.chart, "pairs")
      && g_ascii_string_to_unsigned (step->story.marks[0], 10, 2, G_MAXINT, &total, NULL))
    step->view.lit = (LabPairChoice){ total };
  if (step->story.marks != NULL && g_str_equal (step->view.chart, "tree"))
    {
      g_free (step->view.tree_marks);
      step->view.tree_marks = g_strjoinv (" ", step->story.marks);
    }
}

char *
lab_story_dup_stored_prediction (const LabStep *step, const char *typed)
{
  g_autofree char *text = g_strstrip (g_strdup (typed));
  g_autofree char *plain = lab_number_dup_plain (text);

  return g_strconcat (plain,
                      step->story.predict == LAB_PREDICT_PERCENTAGE && lab_spec_is_number (plain)
                              && strchr (plain, '/') == NULL
                          ? "%"
                          : NULL,
                      NULL);
}

double
lab_story_read_prediction (const LabStep *step)
{
  gboolean is_percent;
  LabValue value;

  if (!lab_spec_read_weight (step->prediction, &value, &is_percent))
    return NAN;
  if (step->story.predict == LAB_PREDICT_PERCENTAGE)
    return lab_value_to_double (value)
           * (strchr (step->prediction, '/') != NULL && !is_percent ? 100 : 1);
  return lab_value_to_double (value) / (is_percent ? 100 : 1);
}

char *
lab_story_dup_prediction (const LabStep *step, gboolean for_scripts)
{
  GString *list;

  if (*step->prediction != '\0')
    return for_scripts ? g_strdup (step->prediction) : lab_words_dup_kind (step->prediction);
  list = g_string_new (NULL);
  for (GStrv guess = step->view.guesses; guess != NULL && *guess != NULL; guess += 2)
    if (*guess[1] != '\0')
      g_string_append_printf (list, "%s%s: %s", list->len > 0 ? "; " : "", guess[0], guess[1]);
  return g_string_free (list, FALSE);
}

/* The row of the bar with this name, or the chart's end. */
static guint64
find_bar (const LabChart *chart, const char *name)
{
  g_autoptr (GString) data = g_string_new (NULL);

  for (guint64 row = chart->first_row;
       chart->kind == LAB_CHART_BARS
       && row < MIN (chart->end_row, chart->first_row + MOST_ROWS_SEARCHED);
       row++)
    {
      g_auto (LabCell) cell = lab_table_dup_cell (chart->table, row, 0);

      lab_cell_append_data (&cell, '.', g_string_truncate (data, 0));
      if (g_str_equal (data->str, name))
        return row;
    }
  return chart->end_row;
}

/* The figure for a word in square brackets, or NULL if there is none. */
static char *
dup_figure (const char *word, const LabGist *gist, const LabChart *chart)
{
  guint64 row = find_bar (chart, word);

  if (g_str_equal (word, "count") || g_str_equal (word, "trials"))
    return g_strdup (lab_format_count (*word == 'c' ? gist->count : gist->total).text);
  if (g_str_equal (word, lab_gist_is_share (gist) ? "percent" : "mean"))
    return lab_gist_format (gist, gist->value);
  for (guint i = 0; row < chart->end_row && i < lab_table_get_n_columns (chart->table); i++)
    if (g_strcmp0 (lab_table_get_column (chart->table, i)->id, "count") == 0)
      return lab_table_dup_text (chart->table, row, i);
  return NULL;
}

static char *
fill_in (const char *sentence, const LabGist *gist, const LabChart *chart)
{
  GString *text = g_string_new (NULL);

  for (const char *at = sentence; *at != '\0'; at++)
    {
      const char *end = *at == '[' ? strchr (at, ']') : NULL;
      g_autofree char *word = end != NULL ? g_strndup (at + 1, end - at - 1) : NULL;
      g_autofree char *figure = word != NULL ? dup_figure (word, gist, chart) : NULL;

      if (figure == NULL)
        g_string_append_c (text, *at);
      else
        {
          g_string_append (text, figure);
          at = end;
        }
    }
  return g_string_free (text, FALSE);
}

static void
add_two_bars (LabReport *report, const LabStep *step, const LabGist *gist)
{
  enum
  {
    NAME,
    COUNT,
    SHARE,
    PROBABILITY
  };
  LabTable *table = lab_table_new ("story", _ ("Results"));
  LabChart *chart;

  lab_table_add_column (table, "value", _ ("Result"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "probability", _ ("Probability"), LAB_COLUMN_THEORY);
  for (int is_asked = FALSE; is_asked <= TRUE; is_asked++)
    {
      guint64 count = is_asked ? gist->count : gist->total - gist->count;

      lab_table_add_row (
          table, lab_cell_take_text (g_strdup (step->story.bars[is_asked])), lab_cell_count (count),
          lab_cell_share_of (count, gist->total, 1),
          isnan (gist->expected)
              ? lab_cell_empty ()
              : lab_cell_probability (is_asked ? gist->expected : 1 - gist->expected, 0));
    }
  chart = lab_chart_new ("story", LAB_CHART_BARS, _ ("Results"), table);
  lab_versus_add_bars (chart, (LabBars){ _ ("Trials"), .share = SHARE,
                                         .probability = isnan (gist->expected) ? 0 : PROBABILITY });
  chart->series[0].label_column = gist->total > 0 ? COUNT : 0;
  chart->least_top = 1;
  chart->x_title = NULL;
  lab_report_add_table (report, table)->is_extra = TRUE;
  lab_report_add_chart (report, chart);
}

/* They take the place of the question's shading, which might give them away. */
static void
mark_bars (LabChart *chart, GStrv names, gboolean is_shown)
{
  g_clear_pointer (&chart->cut.label, g_free);
  g_clear_pointer (&chart->shades, g_array_unref);
  chart->shades = g_array_new (FALSE, FALSE, sizeof (LabCut));
  for (; is_shown && *names != NULL; names++)
    {
      double place = (double) (find_bar (chart, *names) - chart->first_row);

      if (place < (double) (chart->end_row - chart->first_row))
        g_array_append_vals (chart->shades, &(LabCut){ place, place + 1 }, 1);
    }
}

static void
name_chart (LabChart *chart, const LabStory *story)
{
  if (chart->kind != LAB_CHART_BARS)
    return;
  if (story->sentence != NULL && chart->cut.label != NULL)
    *chart->cut.label = '\0';
  if (story->axis != NULL && !g_str_equal (chart->id, "story"))
    chart->x_title = g_intern_string (story->axis);
  if (story->counted != NULL && chart->plots_counts)
    chart->y_title = g_intern_string (story->counted);
  if (story->counted != NULL && chart->n_series > 0 && chart->series[0].ink == LAB_INK_OBSERVED)
    chart->series[0].name = g_intern_string (story->counted);
}

/* Takes the text, and leaves out one that is empty. */
static void
say (LabReport *report, const char *id, char *text, gboolean is_theory)
{
  g_autofree char *taken = text;
  LabPart *part = *taken != '\0' ? lab_report_say (report, id, "%s", taken) : NULL;

  if (part == NULL)
    return;
  part->is_extra = TRUE;
  part->is_theory = is_theory;
}

static char *
dup_outcome (const LabReport *report, const LabStep *step, const LabGist *gist,
             const LabChart *chart)
{
  g_autofree char *remarks = lab_captions_dup_remarks (report, step->view.chart, FALSE);

  if (gist->total == 0)
    return g_strdup ("");
  if (step->story.sentence != NULL)
    return fill_in (step->story.sentence, gist, chart);
  return *remarks != '\0' ? g_steal_pointer (&remarks) : lab_gist_describe (gist);
}

static char *
dup_theory (const LabReport *report, const LabStep *step, const LabGist *gist)
{
  g_autofree char *remarks = lab_captions_dup_remarks (report, step->view.chart, TRUE);
  g_autofree char *expected = lab_gist_format (gist, gist->expected);

  if (*remarks != '\0' || isnan (gist->expected))
    return g_steal_pointer (&remarks);
  return lab_gist_is_share (gist)
             ? g_strdup_printf (_ ("%s: the probability is %s."), gist->name, expected)
             : g_strdup_printf (_ ("Theory has the expected value %s."), expected);
}

void
lab_story_tell (LabReport *report, const LabStep *step, LabGist gist)
{
  g_autofree char *prediction = lab_story_dup_prediction (step, FALSE);
  g_autofree char *start = lab_format_quotable (prediction);
  LabChart *chart;

  if (step->story.bars != NULL && lab_gist_is_share (&gist))
    add_two_bars (report, step, &gist);
  /* The report is not shared yet. */
  if ((chart = (LabChart *) lab_step_find_chart (step, report)) == NULL)
    return;
  name_chart (chart, &step->story);
  if (step->story.marks != NULL && chart->kind == LAB_CHART_BARS)
    mark_bars (chart, step->story.marks, !step->hides_expected);
  if (!asks_for_whole_bag (step) || step->story.sentence != NULL)
    say (report, "outcome", dup_outcome (report, step, &gist, chart), FALSE);
  if (!asks_for_whole_bag (step))
    say (report, "in-theory", dup_theory (report, step, &gist), TRUE);
  if (*step->prediction != '\0' && (gist.total > 0 || !step->hides_expected))
    /* Translators: %s is a number, or one of a few choices. */
    say (report, "predicted", g_strdup_printf (_ ("You predicted: %s"), start), FALSE);
}
