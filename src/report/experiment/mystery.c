/* A bag that the class estimates from its draws. While it is hidden, nothing here reads the theory,
 * and the kinds that came stand in the order of the alphabet instead of the bag's. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/stats.h"
#include "io/number.h"
#include "report/experiment/parts-private.h"
#include "report/experiment/values.h"
#include "report/versus.h"
#include "setup/experiment/spec.h"

#define MOST_KINDS 200

enum
{
  KIND,
  COUNT,
  SHARE,
  LOW,
  HIGH,
  GUESS,
  GUESSED_SHARE,
  TRUTH,
  COLOR
};

typedef struct
{
  gsize row;
  char *name;
  const char *guess;
  double weight; /* NAN without a guess */
  gboolean is_share;
} Kind;

static void
clear_kind (gpointer data)
{
  g_free (((Kind *) data)->name);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (((const Kind *) a)->name, ((const Kind *) b)->name);
}

static void
read_guess (Kind *kind)
{
  g_autofree char *text = lab_number_dup_plain (kind->guess);
  gboolean is_percent;
  LabValue value;

  if (!lab_spec_read_weight (g_strchug (text), &value, &is_percent) || value.number < 0)
    return;
  kind->weight = lab_value_to_double (value) / (is_percent ? 100 : 1);
  kind->is_share = is_percent || value.divisor > 1;
  if (kind->is_share && kind->weight > 1)
    kind->weight = NAN;
}

/* Guessed counts share what the percentages leave. The sums go by whether a guess is a share. */
static double
find_share (const Kind *kind, const double *sums)
{
  return kind->is_share ? kind->weight : kind->weight / sums[FALSE] * fmax (0, 1 - sums[TRUE]);
}

double
lab_guesses_find_share (GStrv guesses, const char *name)
{
  Kind wanted = { .weight = NAN };
  double sums[2] = { 0, 0 };

  for (; guesses != NULL && *guesses != NULL; guesses += 2)
    {
      Kind kind = { .guess = guesses[1], .weight = NAN };

      read_guess (&kind);
      sums[kind.is_share] += isnan (kind.weight) ? 0 : kind.weight;
      wanted = g_str_equal (guesses[0], name) ? kind : wanted;
    }
  return find_share (&wanted, sums);
}

static GArray *
list_kinds (const LabFindings *findings, const LabValues *values)
{
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (Kind));

  g_array_set_clear_func (kinds, clear_kind);
  for (gsize row = 0; row < values->length; row++)
    {
      Kind kind = { row, lab_values_dup_text (values, row), .weight = NAN };

      kind.guess = lab_pairs_find (findings->step->view.guesses, kind.name);
      if (kind.guess != NULL)
        read_guess (&kind);
      g_array_append_val (kinds, kind);
    }
  if (!lab_experiment_has_numbers (lab_experiment_run_get_experiment (findings->run)))
    g_array_sort (kinds, compare_names);
  return kinds;
}

/* Returns whether there is a guess. */
static gboolean
add_rows (LabReport *report, LabTable *table, const GArray *kinds, const LabValues *values,
          const LabFindings *findings)
{
  guint64 length = lab_run_get_length (values->run);
  double sums[2] = { 0, 0 };
  gboolean is_unreadable = FALSE;

  for (const Kind *kind = (Kind *) kinds->data; kind < (Kind *) kinds->data + kinds->len; kind++)
    {
      sums[kind->is_share] += isnan (kind->weight) ? 0 : kind->weight;
      is_unreadable |= isnan (kind->weight) && kind->guess != NULL && *kind->guess != '\0';
    }
  for (const Kind *kind = (Kind *) kinds->data; kind < (Kind *) kinds->data + kinds->len; kind++)
    {
      guint64 count = lab_values_count (values, kind->row);
      LabInterval interval = lab_stats_wilson (count, length, LAB_STATS_Z_95);
      double guess = find_share (kind, sums);

      lab_table_add_row (
          table, lab_cell_take_text (g_strdup (kind->name)), lab_cell_count (count),
          lab_cell_share_of (count, length, 1), lab_cell_share (interval.low, 1),
          lab_cell_share (interval.high, 1),
          lab_cell_take_text (g_strdup (kind->guess != NULL ? kind->guess : "")),
          isnan (guess) ? lab_cell_empty () : lab_cell_share (guess, 1),
          values->distribution != NULL ? lab_cell_share (
              lab_distribution_get_chance (values->distribution, kind->row, LAB_TAIL_EXACTLY).value,
              1)
                                       : lab_cell_empty (),
          lab_findings_color_kind (findings, kind->name));
    }
  if (is_unreadable && values->distribution == NULL)
    lab_report_say (report, "guess", "%s",
                    _ ("A guess cannot be read. Use a count, or a percentage up to 100."))
        ->tone = LAB_TONE_BAD;
  else if (kinds->len > 0 && values->distribution == NULL)
    lab_report_say (
        report, "guess", "%s",
        _ ("Type your guess for each kind, as a count or a percentage. Then press Reveal."));
  return sums[FALSE] + sums[TRUE] > 0;
}

/* The columns of the results that a guesser needs. */
static void
add_guesses (LabReport *report, const LabTable *results, gboolean is_revealed)
{
  LabTable *table = lab_table_new ("guesses", C_ ("at a mystery", "Your guess"));

  lab_table_add_column (table, "kind", _ ("Result"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "guess", C_ ("at a mystery", "Your guess"),
                        is_revealed ? LAB_COLUMN_NUMBERS : LAB_COLUMN_EDITABLE);
  lab_table_add_column (table, is_revealed ? "true_percent" : NULL,
                        is_revealed ? _ ("Probability") : NULL, LAB_COLUMN_THEORY);
  for (guint64 row = 0; row < lab_table_get_n_rows (results); row++)
    lab_table_add_row (table, lab_table_dup_cell (results, row, KIND),
                       lab_table_dup_cell (results, row, GUESS),
                       lab_table_dup_cell (results, row, TRUTH));
  lab_report_add_table (report, table)->is_extra = TRUE;
}

void
lab_findings_add_mystery (LabReport *report, const LabFindings *findings)
{
  gboolean is_revealed = lab_findings_get_setup (findings)->mystery == LAB_MYSTERY_REVEALED;
  g_autoptr (LabValues) values =
      lab_values_new (findings->run, is_revealed ? findings->theory : NULL);
  g_autoptr (GArray) kinds = list_kinds (findings, values);
  LabTable *table = lab_table_new ("results", _ ("Results"));
  gboolean has_guess;
  LabChart *chart;

  lab_table_add_column (table, "kind", _ ("Result"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "low_percent", _ ("Low"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "high_percent", _ ("High"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "guess", C_ ("at a mystery", "Your guess"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, is_revealed ? "true_percent" : NULL,
                        is_revealed ? _ ("Probability") : NULL, LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  has_guess = add_rows (report, table, kinds, values, findings);
  lab_report_add_table (report, table);
  add_guesses (report, table, is_revealed);

  chart = lab_chart_new ("results", LAB_CHART_BARS, _ ("Results"), table);
  chart->end_row = MIN (chart->end_row, MOST_KINDS);
  chart->color_column = lab_findings_have_colors (findings) ? COLOR : 0;
  if (kinds->len == 0)
    chart->empty_text = _ ("Each trial will show here.");
  if (kinds->len > MOST_KINDS)
    chart->note = g_strdup (_ ("Only the first kinds are shown."));
  lab_versus_add_bars (
      chart, (LabBars){ .name = _ ("Trials"),
                        .share = SHARE,
                        .probability = values->distribution != NULL ? TRUTH : 0,
                        .low = LOW,
                        .high = HIGH,
                        /* xgettext:no-c-format */
                        .interval_name = _ ("Probabilities that fit the trials (95% interval)") });
  if (has_guess)
    lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_POINTS, LAB_INK_SECOND, GUESSED_SHARE,
                                              .name = C_ ("at a mystery", "Your guess"),
                                              .has_markers = TRUE });
  lab_report_add_chart (report, chart);
}
