#include "core/trials/pair.h"

#include <glib/gi18n.h>
#include <gmp.h>

#include "report/lessons/step.h"
#include "report/model/format.h"
#include "report/run/run.h"
#include "setup/dice.h"

/* The columns of a share, counted from the first of them. */
enum
{
  COUNT,
  SHARE,
  EXPECTED,
  FRACTION,
  EXPECTED_COUNT
};

static void
add_share_columns (LabTable *table)
{
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "expected_percent", _ ("Probability"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, _ ("Fraction"), LAB_COLUMN_THEORY);
}

static char *
format_fraction (guint ways, guint all)
{
  char text[32];
  mpq_t fraction;

  mpq_init (fraction);
  mpq_set_ui (fraction, ways, all);
  mpq_canonicalize (fraction);
  mpq_get_str (text, 10, fraction);
  mpq_clear (fraction);
  return g_strdup (text);
}

static int
choose_decimals (const LabRun *run)
{
  return lab_format_decimals_for (1.0 / lab_dice_get_sides (run), lab_run_get_length (run));
}

static LabCell
make_share_cell (const LabRun *run, LabPairShare share, guint column)
{
  guint all = lab_dice_get_sides (run) * lab_dice_get_sides (run);

  switch (column)
    {
    case COUNT:
      return lab_cell_count (share.count);
    case SHARE:
      return lab_cell_share_of (share.count, lab_run_get_length (run), choose_decimals (run));
    case EXPECTED:
      return lab_cell_share_of (share.ways, all, choose_decimals (run));
    case EXPECTED_COUNT:
      return lab_run_make_expected ((double) lab_run_get_length (run) * share.ways / all);
    default:
      return lab_cell_take_fraction (format_fraction (share.ways, all));
    }
}

static const struct
{
  const char *id;
  const char *name;
} events[LAB_N_EVENTS] = {
  /* Translators: The same face on both dice. */
  [LAB_EVENT_DOUBLES] = { "doubles", N_ ("Doubles") },
  /* Translators: The highest face on both dice: 6 and 6 on ordinary dice. Describe it if your
   * language has no word for it, but not as sixes, because the dice can have other sizes. */
  [LAB_EVENT_BOXCARS] = { "boxcars", N_ ("Boxcars") },
  /* Translators: A 1 on both dice. */
  [LAB_EVENT_SNAKE_EYES] = { "snake_eyes", N_ ("Snake eyes") },
  /* Translators: Rolls whose two dice add up to seven. */
  [LAB_EVENT_SEVENS] = { "sevens", N_ ("Sevens") },
};

const char *
lab_pair_get_event_name (LabEvent event)
{
  return _ (events[event].name);
}

static void
add_events (LabReport *report, const LabRun *run)
{
  LabTable *table = lab_table_new ("events", _ ("Special rolls"));
  g_autoptr (GString) spoken = g_string_new (NULL);

  lab_table_add_column (table, "event", _ ("Event"), LAB_COLUMN_WORDS);
  add_share_columns (table);
  /* Translators: How many rolls had an event right after a roll with the same event. */
  lab_table_add_column (table, "consecutive", _ ("Consecutive"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "consecutive_percent", _ ("Consecutive share"), LAB_COLUMN_NUMBERS);
  /* Translators: The most times in a row that an event happened. */
  lab_table_add_column (table, "longest_run", _ ("Longest run"), LAB_COLUMN_NUMBERS);

  for (LabEvent event = 0; event < LAB_N_EVENTS; event++)
    {
      LabPairShare share = lab_pair_count_event (run, event);
      LabStreak streak = lab_run_get_streak (run, event);
      g_autofree char *item =
          g_strdup_printf (C_ ("name and value", "%s: %s"), _ (events[event].name),
                           lab_format_count (share.count).text);

      lab_format_append_item (spoken, item);

      lab_table_add_row (
          table, lab_cell_name (events[event].id, _ (events[event].name)),
          make_share_cell (run, share, COUNT), make_share_cell (run, share, SHARE),
          make_share_cell (run, share, EXPECTED), make_share_cell (run, share, FRACTION),
          lab_cell_count (streak.consecutive),
          lab_cell_share_of (streak.consecutive, lab_run_get_length (run), choose_decimals (run)),
          lab_cell_count (streak.longest));
    }
  lab_report_add_table (report, table);
  lab_report_say (report, "counts", "%s", spoken->str)->is_extra = TRUE;
}

static LabCell
dup_sum_cell (gconstpointer run, guint64 row, guint column)
{
  LabPairShare share = lab_pair_count_total (run, row + 2);

  /* Over one denominator, the fractions show the pattern of the ways. */
  if (column == 1 + FRACTION)
    return lab_cell_take_fraction (
        g_strdup_printf ("%u/%u", share.ways, lab_dice_get_sides (run) * lab_dice_get_sides (run)));
  return column == 0 ? lab_cell_count (row + 2) : make_share_cell (run, share, column - 1);
}

static LabCell
dup_doubles_cell (gconstpointer run, guint64 row, guint column)
{
  guint face = row + 1;

  return column == 0 ? lab_cell_integer (face)
                     : make_share_cell (run, lab_pair_count_faces (run, face, face), column - 1);
}

typedef struct
{
  LabRun *run;
  LabPairChoice choice;
} Grid;

enum
{
  PAIR_TOTAL = 3 + FRACTION,
  PAIR_IS_LIT
};

static void
free_grid (gpointer data)
{
  lab_run_unref (((Grid *) data)->run);
  g_free (data);
}

static gboolean
is_lit (LabPairChoice choice, guint sides, guint first, guint second)
{
  if (choice.total != 0 || choice.event == LAB_EVENT_SEVENS)
    return first + second == (choice.total != 0 ? choice.total : 7);
  return first == second
         && (choice.event == LAB_EVENT_DOUBLES
             || first == (choice.event == LAB_EVENT_BOXCARS ? sides : 1));
}

static LabCell
dup_pair_cell (gconstpointer data, guint64 row, guint column)
{
  const Grid *grid = data;
  guint sides = lab_dice_get_sides (grid->run);
  guint faces[] = { row / sides + 1, row % sides + 1 };

  if (column < 2 || column == PAIR_TOTAL)
    return lab_cell_integer (column < 2 ? faces[column] : faces[0] + faces[1]);
  if (column == PAIR_IS_LIT)
    return lab_cell_integer (is_lit (grid->choice, sides, faces[0], faces[1]));
  return make_share_cell (grid->run, lab_pair_count_faces (grid->run, faces[0], faces[1]),
                          column - 2);
}

/* Completes a table that has its leading columns. */
static void
add_shares (LabReport *report, LabRun *run, LabTable *table, guint n_rows, LabCellFunc func)
{
  add_share_columns (table);
  lab_table_add_column (table, NULL, _ ("Expected"), LAB_COLUMN_THEORY);
  lab_table_set_source (table, n_rows, func, lab_run_ref (run), (GDestroyNotify) lab_run_unref);
  lab_report_add_table (report, table);
}

static LabPairShare
count_choice (const LabRun *run, LabPairChoice choice)
{
  return choice.total != 0
             ? lab_pair_count_total (run, MIN (choice.total, 2 * lab_dice_get_sides (run)))
             : lab_pair_count_event (run, choice.event);
}

static void
explain_choice (LabReport *report, const LabRun *run, LabPairChoice choice, const char *name)
{
  guint all = lab_dice_get_sides (run) * lab_dice_get_sides (run);
  guint ways = count_choice (run, choice).ways;
  g_autofree char *plain = g_strdup_printf ("%u/%u", ways, all);
  g_autofree char *reduced = format_fraction (ways, all);
  g_autofree char *working =
      g_strconcat (plain, g_str_equal (plain, reduced) ? NULL : " = ", reduced, NULL);
  g_autofree char *isolated = lab_format_isolate (working);
  /* Translators: "Total: 7" or an event, two counts, and fractions such as 6/36 = 1/6. */
  LabPart *part = lab_report_say (
      report, "ways",
      _ ("%s. Ways among the equally likely pairs: %s of %s. The probability is %s."), name,
      lab_format_count (ways).text, lab_format_count (all).text, isolated);

  part->is_extra = part->is_theory = TRUE;
}

static void
add_grid (LabReport *report, LabRun *run, LabPairChoice choice)
{
  LabTable *table = lab_table_new ("pairs", _ ("All pairs"));
  guint sides = lab_dice_get_sides (run);
  Grid grid = { lab_run_ref (run), { MIN (choice.total, 2 * sides), choice.event } };
  g_autofree char *total = g_strdup_printf (C_ ("name and value", "%s: %s"), _ ("Total"),
                                            lab_format_count (grid.choice.total).text);
  const char *name =
      choice.total != 0 ? g_intern_string (total) : lab_pair_get_event_name (choice.event);
  LabChart *chart;

  lab_table_add_column (table, "die1", _ ("Die one"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "die2", _ ("Die two"), LAB_COLUMN_NUMBERS);
  add_share_columns (table);
  lab_table_add_column (table, NULL, _ ("Total"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  lab_table_set_source (table, (guint64) sides * sides, dup_pair_cell,
                        g_memdup2 (&grid, sizeof grid), free_grid);
  lab_report_add_table (report, table)->is_extra = TRUE;

  chart = lab_chart_new ("pairs", LAB_CHART_GRID, lab_table_get_title (table), table);
  chart->tab = lab_table_get_title (table);
  chart->x_title = _ ("Die two");
  chart->y_title = _ ("Die one");
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED, 2 + COUNT,
                                            .label_column = PAIR_TOTAL,
                                            .name = _ ("A stronger color came up more often") });
  lab_chart_add_series (chart,
                        (LabSeries){ LAB_STYLE_BARS, LAB_INK_SECOND, PAIR_IS_LIT, .name = name });
  lab_report_add_chart (report, chart);
  explain_choice (report, run, grid.choice, name);
}

LabReport *
lab_pair_report_new (const LabStep *step, LabRun *run)
{
  LabReport *report = lab_run_report_begin (run);
  LabTable *doubles = lab_table_new ("doubles", _ ("Doubles by face"));
  /* Translators: The sums of the two dice. */
  LabTable *sums = lab_table_new ("sums", _ ("Totals"));
  guint sides = lab_dice_get_sides (run);

  add_events (report, run);
  lab_table_add_column (doubles, "face", _ ("Face"), LAB_COLUMN_NUMBERS);
  add_shares (report, run, doubles, sides, dup_doubles_cell);
  /* Translators: The sum of the dice in a roll. */
  lab_table_add_column (sums, "sum", _ ("Total"), LAB_COLUMN_NUMBERS);
  add_shares (report, run, sums, 2 * sides - 1, dup_sum_cell);
  lab_report_add_table (report, lab_run_summary_new (run))->is_extra = TRUE;

  lab_run_add_bars (report, run, sums, step->view.shows_shares)->tab = lab_table_get_title (sums);
  lab_run_add_bars (report, run, doubles, step->view.shows_shares)->tab =
      lab_table_get_title (doubles);
  add_grid (report, run, step->view.lit);
  lab_report_add_table (report, lab_run_log_new (run, lab_run_get_length (run)))->is_extra = TRUE;
  return report;
}

static LabReport *
tell (const LabEvidence *evidence)
{
  return lab_pair_report_new (evidence->step, evidence->run);
}

static LabGist
find_gist (const LabEvidence *evidence)
{
  LabPairChoice choice = evidence->step->view.lit;
  LabPairShare share = count_choice (evidence->run, choice);
  guint sides = lab_dice_get_sides (evidence->run);
  /* Translators: %s is the sum of some dice. */
  g_autofree char *total =
      g_strdup_printf (_ ("Total %s"), lab_format_count (MIN (choice.total, 2 * sides)).text);

  return lab_gist_of_share (choice.total != 0 ? total : lab_pair_get_event_name (choice.event),
                            share.count, lab_run_get_length (evidence->run),
                            (double) share.ways / sides / sides);
}

guint
lab_pair_find_total (const LabRun *run, const char *chart, guint64 row)
{
  guint sides = lab_dice_get_sides (run);

  return g_str_equal (chart, "sums")    ? 2 + row
         : g_str_equal (chart, "pairs") ? 2 + row / sides + row % sides
                                        : 0;
}

static void
mark (LabStep *step, const LabRun *run, const LabChart *chart, guint64 row, guint part)
{
  if (chart->kind == LAB_CHART_GRID)
    step->view.lit = (LabPairChoice){ lab_pair_find_total (run, chart->id, row) };
}

const LabReporter lab_pair_reporter = {
  .title = N_ ("Pair"),
  .table = "events",
  .tell = tell,
  .find_gist = find_gist,
  .dup_source = lab_run_dup_source,
  .mark = mark,
  .log = lab_run_log_step,
};
