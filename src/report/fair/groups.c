/* A tally's groups beside their pool, and how its results settle in the order in which they came.
 */

#include <glib/gi18n.h>
#include <math.h>

#include "report/fair/fair.h"
#include "report/model/format.h"
#include "report/versus.h"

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
  lab_table_add_column (table, "expected_percent", _ ("Probability"), LAB_COLUMN_THEORY);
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
  lab_table_add_column (table, "expected_percent", _ ("Probability"), LAB_COLUMN_THEORY);
  for (const Group *group = (Group *) groups->data; pool != NULL && group < pool; group++)
    lab_table_add_row (table, lab_cell_name (NULL, group->name), lab_cell_count (group->total),
                       lab_cell_share_of (group->counts[face - 1], group->total, 1),
                       lab_cell_share_of (pool->counts[face - 1], pool->total, 1),
                       lab_cell_share (lab_tally_get_chance (tally, face), 1));
  lab_report_add_table (report, table)->is_extra = TRUE;

  chart = lab_chart_new ("scatter", LAB_CHART_BARS, title, table);
  if (groups->len < 3)
    chart->empty_text = _ ("Add two or more groups, or import a table of them.");
  else
    chart->tab = _ ("Groups");
  lab_versus_add_bars (chart,
                       (LabBars){ .share = SHARE, .probability = EXPECTED, .has_labels = TRUE });
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_MARKS, LAB_INK_NEUTRAL, .column = POOL });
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

/* Adds results to the points. The last point grows until it has as many as next says. */
static void
follow (GArray *points, guint64 *next, const guint16 *faces, gsize length, guint16 wanted)
{
  for (gsize i = 0; i < length;)
    {
      LabLongRunPoint point = { 0 };
      gsize end;

      if (points->len > 0)
        point = g_array_index (points, LabLongRunPoint, points->len - 1);
      if (point.n_trials < *next)
        g_array_set_size (points, points->len - 1);
      else
        *next = MAX (*next + 1, (guint64) ((double) *next * pow (10, 1.0 / POINTS_A_DECADE)));
      end = MIN (length, i + (*next - point.n_trials));
      point.n_trials += end - i;
      for (; i < end; i++)
        point.count += faces[i] == wanted;
      g_array_append_val (points, point);
    }
}

void
lab_fair_add_trend (LabReport *report, const LabTally *tally, guint face)
{
  const GPtrArray *imports = lab_tally_get_imports (tally);
  g_autofree char *followed = dup_share_title (tally, face);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (LabLongRunPoint));
  guint n_entered;
  const guint16 *entered = lab_tally_get_order (tally, &n_entered);
  guint64 next = 0;
  LabChart *chart;

  for (guint i = 0; i < imports->len; i++)
    {
      GBytes *order = ((LabBatch *) imports->pdata[i])->order;

      if (order != NULL)
        follow (points, &next, g_bytes_get_data (order, NULL),
                g_bytes_get_size (order) / sizeof (guint16), GUINT16_TO_LE (face));
    }
  follow (points, &next, entered, n_entered, face);

  chart = lab_versus_add_long_run (
      report, (LabLongRun){ lab_versus_name_long_run (), followed, TRUE, points,
                            .expected = lab_tally_get_chance (tally, face) });
  if (points->len == 0)
    {
      chart->empty_text = _ ("This needs single results in their order. Counts do not have one.");
      chart->tab = NULL;
    }
  else if (g_array_index (points, LabLongRunPoint, points->len - 1).n_trials
           < lab_tally_count_rolls (tally))
    chart->note = g_strdup (_ ("Only the results whose order is known are shown."));
}
