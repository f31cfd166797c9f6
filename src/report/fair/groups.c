/* A tally's groups beside their pool, and how its results settle in the order in which they came.
 */

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/stats.h"
#include "report/fair/fair.h"
#include "report/model/format.h"

#define MOST_COLUMNS 12
#define POINTS_A_DECADE 40

typedef struct
{
  const char *name;
  const guint64 *counts;
  guint64 total;
} Group;

static void
add_group (GArray *groups, const char *name, const guint64 *counts, guint sides)
{
  Group group = { name, counts, 0 };

  for (guint i = 0; i < sides; i++)
    group.total += counts[i];
  if (group.total > 0)
    g_array_append_val (groups, group);
}

static LabTable *
make_listing (const LabTally *tally, const GArray *groups)
{
  LabTable *table = lab_table_new ("groups", _ ("Groups"));

  lab_table_add_column (table, "group", _ ("Group"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "face", _ ("Outcome"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "expected_percent", _ ("Expected"), LAB_COLUMN_THEORY);
  for (const Group *group = (Group *) groups->data; group < (Group *) groups->data + groups->len;
       group++)
    for (guint face = 1; face <= lab_tally_get_sides (tally); face++)
      lab_table_add_row (table, lab_cell_name (NULL, group->name), lab_fair_make_face (tally, face),
                         lab_cell_count (group->counts[face - 1]),
                         lab_cell_share_of (group->counts[face - 1], group->total, 1),
                         lab_cell_share (lab_tally_get_chance (tally, face), 1));
  return table;
}

/* A row for each group and for the pool, and a column for each outcome. */
static LabTable *
make_overview (const LabTally *tally, const GArray *groups, const GArray *verdicts)
{
  LabTable *table = lab_table_new ("group-shares", _ ("Relative frequencies by group"));
  guint sides = lab_tally_get_sides (tally) <= MOST_COLUMNS ? lab_tally_get_sides (tally) : 0;

  lab_table_add_column (table, "group", _ ("Group"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "rolls", _ ("Trials"), LAB_COLUMN_NUMBERS);
  for (guint face = 1; face <= sides; face++)
    {
      g_autofree char *name = lab_fair_dup_face (tally, face);

      lab_table_add_column (table, name, name, LAB_COLUMN_NUMBERS);
    }
  lab_table_add_column (table, verdicts != NULL ? "verdict" : NULL,
                        verdicts != NULL ? _ ("Verdict") : NULL,
                        LAB_COLUMN_WORDS | LAB_COLUMN_THEORY);
  for (const Group *group = (Group *) groups->data; group < (Group *) groups->data + groups->len;
       group++)
    {
      LabCell cells[MOST_COLUMNS + 3] = { lab_cell_name (NULL, group->name),
                                          lab_cell_count (group->total) };

      for (guint face = 1; face <= sides; face++)
        cells[1 + face] = lab_cell_share_of (group->counts[face - 1], group->total, 1);
      cells[2 + sides] =
          verdicts != NULL ? lab_fair_make_verdict (
              g_array_index (verdicts, LabFairness, group - (Group *) groups->data).verdict)
                           : lab_cell_empty ();
      cells[0].strong = group + 1 == (Group *) groups->data + groups->len;
      lab_table_add_cells (table, cells, sides + 3);
    }
  return table;
}

static char *
dup_share_title (const LabTally *tally, guint face)
{
  g_autofree char *name = lab_fair_dup_face (tally, face);

  return g_strdup_printf (_ ("Relative frequency of “%s”"), name);
}

static void
add_scatter (LabReport *report, const LabTally *tally, const GArray *groups, guint face)
{
  enum
  {
    NAME,
    TRIALS,
    SHARE,
    POOL,
    EXPECTED
  };
  g_autofree char *title = dup_share_title (tally, face);
  LabTable *table = lab_table_new ("scatter", title);
  const Group *pool = groups->len > 0 ? &g_array_index (groups, Group, groups->len - 1) : NULL;
  LabChart *chart;

  lab_table_add_column (table, "group", _ ("Group"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "rolls", _ ("Trials"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", title, LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "pool_percent", _ ("All groups"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "expected_percent", _ ("Expected"), LAB_COLUMN_THEORY);
  for (const Group *group = (Group *) groups->data; pool != NULL && group < pool; group++)
    lab_table_add_row (table, lab_cell_name (NULL, group->name), lab_cell_count (group->total),
                       lab_cell_share_of (group->counts[face - 1], group->total, 1),
                       lab_cell_share_of (pool->counts[face - 1], pool->total, 1),
                       lab_cell_share (lab_tally_get_chance (tally, face), 1));
  lab_report_add_table (report, table)->is_extra = TRUE;

  chart = lab_chart_new ("scatter", LAB_CHART_BARS, title, table);
  chart->y_title = _ ("Relative frequency");
  if (groups->len < 3)
    chart->empty_text = _ ("Add two or more groups below, or import a table of them.");
  lab_chart_add_series (
      chart, (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED, SHARE, .label_column = SHARE });
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_MARKS, LAB_INK_NEUTRAL, .column = POOL });
  lab_chart_add_series (chart,
                        (LabSeries){ LAB_STYLE_LEVEL, LAB_INK_EXPECTED, .column = EXPECTED });
  lab_report_add_chart (report, chart);
}

/* The list points to the counts that were entered, which the caller frees. */
static GArray *
list_groups (const LabTally *tally, guint64 **entered)
{
  const GPtrArray *imports = lab_tally_get_imports (tally);
  guint sides = lab_tally_get_sides (tally);
  GArray *groups = g_array_sized_new (FALSE, FALSE, sizeof (Group), imports->len + 2);

  for (guint i = 0; i < imports->len; i++)
    add_group (groups, ((LabBatch *) imports->pdata[i])->source,
               ((LabBatch *) imports->pdata[i])->counts, sides);
  *entered = g_new (guint64, sides);
  for (guint face = 1; face <= sides; face++)
    (*entered)[face - 1] =
        lab_tally_get_counts (tally)[face - 1] - lab_tally_count_imported (tally, face);
  add_group (groups, _ ("Entered here"), *entered, sides);
  return groups;
}

GArray *
lab_fair_judge (const LabTally *tally, const LabProgress *progress)
{
  g_autofree guint64 *entered = NULL;
  g_autoptr (GArray) groups = list_groups (tally, &entered);
  GArray *verdicts = g_array_new (FALSE, FALSE, sizeof (LabFairness));
  LabFairness pool = lab_tally_judge (tally, lab_tally_get_counts (tally), FALSE, progress);

  for (guint i = 0; i < groups->len && groups->len > 1 && lab_progress_report (progress, 0); i++)
    {
      LabFairness test =
          lab_tally_judge (tally, g_array_index (groups, Group, i).counts, TRUE, progress);

      g_array_append_val (verdicts, test);
    }
  return g_array_append_val (verdicts, pool);
}

void
lab_fair_add_groups (LabReport *report, const LabTally *tally, LabFairView view)
{
  guint sides = lab_tally_get_sides (tally);
  g_autofree guint64 *entered = NULL;
  g_autoptr (GArray) groups = list_groups (tally, &entered);
  gboolean has_several;

  lab_report_add_table (report, make_listing (tally, groups))->is_extra = TRUE;

  has_several = groups->len > 1;
  add_group (groups, _ ("All groups"), lab_tally_get_counts (tally), sides);
  if (has_several)
    lab_report_add_table (report, make_overview (tally, groups, view.verdicts));
  if (has_several)
    lab_report_say (
        report, "groups", "%s",
        _ ("Small samples scatter, and the pool tends to lie closer to the truth. Even if the "
           "theory is right, up to about one group in twenty looks doubtful by chance."));
  add_scatter (report, tally, groups, view.face);
}

typedef struct
{
  LabTable *table;
  guint face;
  double chance;
  guint64 n_rolls;
  guint64 count;
  guint64 next; /* The number of rolls at the next point */
} Trend;

static void
add_point (Trend *trend)
{
  LabInterval band = lab_stats_binomial_band (trend->n_rolls, trend->chance);

  lab_table_add_row (trend->table, lab_cell_count (trend->n_rolls), lab_cell_count (trend->count),
                     lab_cell_share_of (trend->count, trend->n_rolls, 1),
                     lab_cell_share (trend->chance, 1), lab_cell_share (band.low, 1),
                     lab_cell_share (band.high, 1));
  trend->next = MAX (trend->n_rolls + 1,
                     (guint64) ((double) trend->n_rolls * pow (10, 1.0 / POINTS_A_DECADE)));
}

static void
follow (Trend *trend, const guint16 *faces, gsize length, guint16 wanted)
{
  for (gsize i = 0; i < length;)
    {
      gsize end = MIN (length, i + (trend->next - trend->n_rolls));
      guint64 count = 0;

      trend->n_rolls += end - i;
      for (; i < end; i++)
        count += faces[i] == wanted;
      trend->count += count;
      if (trend->n_rolls == trend->next)
        add_point (trend);
    }
}

void
lab_fair_add_trend (LabReport *report, const LabTally *tally, guint face)
{
  enum
  {
    ROLLS,
    COUNT,
    SHARE,
    EXPECTED,
    LOW,
    HIGH
  };
  const GPtrArray *imports = lab_tally_get_imports (tally);
  g_autofree char *title = dup_share_title (tally, face);
  Trend trend = { lab_table_new ("trend", _ ("Settling")), face, lab_tally_get_chance (tally, face),
                  .next = 1 };
  guint n_entered;
  const guint16 *entered = lab_tally_get_order (tally, &n_entered);
  guint64 n_rows;
  LabChart *chart;

  lab_table_add_column (trend.table, "rolls", _ ("Trials"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (trend.table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (trend.table, "percent", title, LAB_COLUMN_NUMBERS);
  lab_table_add_column (trend.table, "expected_percent", _ ("Expected"), LAB_COLUMN_THEORY);
  lab_table_add_column (trend.table, "low_percent", _ ("Low"), LAB_COLUMN_THEORY);
  lab_table_add_column (trend.table, "high_percent", _ ("High"), LAB_COLUMN_THEORY);
  for (guint i = 0; i < imports->len; i++)
    {
      GBytes *order = ((LabBatch *) imports->pdata[i])->order;

      if (order != NULL)
        follow (&trend, g_bytes_get_data (order, NULL), g_bytes_get_size (order) / sizeof (guint16),
                GUINT16_TO_LE (face));
    }
  follow (&trend, entered, n_entered, face);
  n_rows = lab_table_get_n_rows (trend.table);
  if (n_rows > 0)
    {
      g_auto (LabCell) last = lab_table_dup_cell (trend.table, n_rows - 1, ROLLS);

      if ((guint64) last.integer < trend.n_rolls)
        add_point (&trend);
    }
  lab_report_add_table (report, trend.table)->is_extra = TRUE;

  chart = lab_chart_new ("trend", LAB_CHART_TREND, _ ("Settling"), trend.table);
  chart->y_title = _ ("Relative frequency");
  if (trend.n_rolls == 0)
    chart->empty_text = _ ("This needs single results in their order. Counts do not have one.");
  else if (trend.n_rolls < lab_tally_count_rolls (tally))
    chart->note = g_strdup (_ ("Only the results whose order is known are shown."));
  lab_chart_add_series (chart,
                        (LabSeries){ LAB_STYLE_BAND, LAB_INK_EXPECTED, LOW, LOW, HIGH,
                                     .name =
                                         /* xgettext:no-c-format */
                                     _ ("At each point, at least 95% of runs are in here") });
  lab_chart_add_series (chart,
                        (LabSeries){ LAB_STYLE_LEVEL, LAB_INK_EXPECTED, .column = EXPECTED });
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_LINE, LAB_INK_OBSERVED, .column = SHARE });
  lab_report_add_chart (report, chart);
}
