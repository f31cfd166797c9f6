/* Each bar, mark and line must stand where the axes' labels say that its value is. */

#include <math.h>

#include "support/picture.h"
#include "support/support.h"

#define assert_at(pixel, expected) g_assert_cmpfloat_with_epsilon (pixel, expected, 2.5)

/* The columns after the place */
enum
{
  FIRST = 1,
  SECOND,
  THIRD
};

static LabTable *
make_table (const double rows[][4], gsize n_rows, gboolean has_shares)
{
  LabTable *table = lab_table_new ("table", "Table");

  for (int i = 0; i < 4; i++)
    lab_table_add_column (table, NULL, "Column", LAB_COLUMN_NUMBERS);
  for (gsize row = 0; row < n_rows; row++)
    {
      LabCell cells[4];

      for (int i = 0; i < 4; i++)
        cells[i] = has_shares && i > 0 ? lab_cell_share (rows[row][i], 1)
                                       : lab_cell_integer ((gint64) rows[row][i]);
      lab_table_add_cells (table, cells, 4);
    }
  return table;
}

static Picture
paint (LabChartKind kind, const LabTable *table, LabSeries series)
{
  LabChart *chart = lab_chart_new ("chart", kind, "Chart", table);
  Picture picture;

  chart->y_title = kind == LAB_CHART_GRID ? "Rows" : NULL;
  lab_chart_add_series (chart, series);
  picture = picture_paint (chart, 640, 440, FALSE);
  lab_chart_free (chart);
  return picture;
}

static double
y_of_share (const Picture *picture, double share)
{
  return picture_y (picture, "0%")
         + (picture_y (picture, "20%") - picture_y (picture, "0%")) * share / 0.2;
}

/* Looks below the legend. */
static void
assert_ink (const Picture *picture, double x, LabColor color, double high, double low)
{
  double top, bottom;

  g_assert_true (picture_scan (picture, x, 22, color, &top, &bottom));
  if (high == low)
    assert_at ((top + bottom) / 2, y_of_share (picture, high));
  else
    {
      assert_at (top, y_of_share (picture, high));
      assert_at (bottom, y_of_share (picture, low));
    }
}

/* The gap at 5 must stay a gap. */
static const double shares[][4] = { { 3, 0.1, 0.05, 0.2 },
                                    { 4, 0.45, 0.3, 0.5 },
                                    { 6, 0.27, 0.2, 0.33 } };

static void
test_bars (void)
{
  static const LabStyle styles[] = { LAB_STYLE_BARS, LAB_STYLE_MARKS, LAB_STYLE_LINE,
                                     LAB_STYLE_WHISKERS };
  g_autoptr (LabTable) table = make_table (shares, 3, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_auto (Picture) picture = paint (
          LAB_CHART_BARS, table, (LabSeries){ styles[i], LAB_INK_OBSERVED, FIRST, SECOND, THIRD });
      LabColor ink = picture.palette->inks[LAB_INK_OBSERVED];
      double top, bottom;

      for (guint row = 0; row < 3; row++)
        {
          const double *values = shares[row];
          g_autofree char *place = g_strdup_printf ("%d", (int) values[0]);
          double x = picture_x (&picture, place);
          LabBox region = g_array_index (picture.regions, LabRegion, row).box;

          assert_at (region.x + region.width / 2, x);
          if (styles[i] == LAB_STYLE_WHISKERS)
            assert_ink (&picture, region.x + region.width / 2, ink, values[THIRD], values[SECOND]);
          else
            assert_ink (&picture, x, ink, values[FIRST],
                        styles[i] == LAB_STYLE_BARS ? 0 : values[FIRST]);
        }
      if (styles[i] != LAB_STYLE_LINE)
        g_assert_false (picture_scan (&picture, picture_x (&picture, "5"), 22, ink, &top, &bottom));
    }
}

static void
test_bar_labels (void)
{
  g_autoptr (LabTable) table = make_table (shares, 3, TRUE);
  g_auto (Picture) picture = paint (
      LAB_CHART_BARS, table,
      (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED, .column = FIRST, .label_column = THIRD });

  assert_at (picture_x (&picture, "50.0%"), picture_x (&picture, "4"));
  assert_at (picture_x (&picture, "33.0%"), picture_x (&picture, "6"));
}

static void
test_level (void)
{
  static const double level[][4] = { { 1, 0.37 }, { 100, 0.37 } };
  g_autoptr (LabTable) table = make_table (level, 2, TRUE);

  for (LabChartKind kind = LAB_CHART_BARS; kind <= LAB_CHART_TREND; kind++)
    {
      g_auto (Picture) picture =
          paint (kind, table, (LabSeries){ LAB_STYLE_LEVEL, LAB_INK_EXPECTED, .column = FIRST });
      LabColor ink = picture.palette->inks[LAB_INK_EXPECTED];
      double top, bottom;
      int x = 300;

      while (x < 320 && !picture_scan (&picture, x, 22, ink, &top, &bottom))
        x++;
      assert_ink (&picture, x, ink, 0.37, 0.37);
    }
}

static void
test_trend (void)
{
  static const double points[][4] = {
    { 1, 0.2, 0.1, 0.4 },     { 8, 0.3, 0.1, 0.4 },      { 12, 0.3, 0.1, 0.4 },
    { 80, 0.15, 0.12, 0.22 }, { 120, 0.15, 0.12, 0.22 }, { 2000, 0.2, 0.18, 0.21 },
  };
  g_autoptr (LabTable) table = make_table (points, 6, TRUE);
  g_auto (Picture) line =
      paint (LAB_CHART_TREND, table, (LabSeries){ LAB_STYLE_LINE, LAB_INK_OBSERVED, FIRST });
  g_auto (Picture) band =
      paint (LAB_CHART_TREND, table,
             (LabSeries){ LAB_STYLE_BAND, LAB_INK_EXPECTED, FIRST, SECOND, THIRD });
  LabColor tint = picture_color (&band, picture_x (&band, "10"), y_of_share (&band, 0.25));

  assert_ink (&line, picture_x (&line, "10"), line.palette->inks[LAB_INK_OBSERVED], 0.3, 0.3);
  assert_ink (&line, picture_x (&line, "100"), line.palette->inks[LAB_INK_OBSERVED], 0.15, 0.15);
  assert_ink (&band, picture_x (&band, "10"), tint, 0.4, 0.1);
  assert_ink (&band, picture_x (&band, "100"), tint, 0.22, 0.12);
}

static void
test_grid (void)
{
  static const double squares[][4] = { { 1, 1, 11 }, { 1, 2, 90 }, { 2, 1, 33 }, { 2, 2, 55 } };
  g_autoptr (LabTable) table = make_table (squares, 4, FALSE);
  g_auto (Picture) picture = paint (
      LAB_CHART_GRID, table,
      (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED, .column = SECOND, .label_column = SECOND });
  double row_y[3] = { 0 };
  double contrasts[4];

  /* The rows' numbers are drawn before the columns'. */
  for (guint i = picture.labels->len; i-- > 0;)
    {
      const Label *label = &g_array_index (picture.labels, Label, i);

      if (g_str_equal (label->text, "1") || g_str_equal (label->text, "2"))
        row_y[label->text[0] - '0'] = label->box.y + label->box.height / 2;
    }
  for (guint i = 0; i < 4; i++)
    {
      g_autofree char *count = g_strdup_printf ("%d", (int) squares[i][SECOND]);
      double x = picture_x (&picture, squares[i][FIRST] == 1 ? "1" : "2");
      double y = row_y[(int) squares[i][0]];

      assert_at (picture_x (&picture, count), x);
      assert_at (picture_y (&picture, count), y);
      contrasts[i] = lab_color_contrast (picture_color (&picture, x, y), picture.palette->paper);
    }
  g_assert_true (contrasts[0] < contrasts[2] && contrasts[2] < contrasts[3]
                 && contrasts[3] < contrasts[1]);
}

static void
test_ranges (void)
{
  static const double steps[][4] = { { 71, 5, 1, 9 }, { 72, 7, 6, 8 } };
  g_autoptr (LabTable) table = make_table (steps, 2, FALSE);
  g_auto (Picture) picture =
      paint (LAB_CHART_RANGES, table,
             (LabSeries){ LAB_STYLE_SPAN, LAB_INK_OBSERVED, FIRST, SECOND, THIRD });
  double y = g_array_index (picture.regions, LabRegion, 1).box.y
             + g_array_index (picture.regions, LabRegion, 1).box.height / 2;

  assert_at (picture_y (&picture, "72"), y);
  for (int place = 1; place <= 9; place++)
    {
      g_autofree char *label = g_strdup_printf ("%d", place);
      LabColor color = picture_color (&picture, picture_x (&picture, label), y);

      g_assert_cmpint (color == picture.palette->inks[LAB_INK_OBSERVED], ==, place == 7);
      g_assert_cmpint (color == picture.palette->rule, ==, place < 6 || place > 8);
    }
}

/* Two series side by side, of which only the second row is marked. */
static void
test_legend_and_marks (void)
{
  g_autoptr (LabTable) table = make_table (shares, 3, TRUE);
  LabChart *chart = lab_chart_new ("chart", LAB_CHART_BARS, "Chart", table);
  static const LabInk inks[] = { LAB_INK_OBSERVED, LAB_INK_THIRD };
  static const char *const names[] = { "Left", "Right" };
  Picture picture;

  for (guint i = 0; i < 2; i++)
    lab_chart_add_series (chart,
                          (LabSeries){ LAB_STYLE_BARS, inks[i], FIRST + i, .name = names[i] });
  chart->first_marked = 1;
  chart->end_marked = 2;
  picture = picture_paint (chart, 640, 440, FALSE);

  for (guint i = 0; i < 2; i++)
    {
      LabColor ink = picture.palette->inks[inks[i]];
      double shift = i == 0 ? -20 : 20;

      g_assert_cmphex (picture_color (&picture, picture_find (&picture, names[i])->box.x - 12,
                                      picture_y (&picture, names[i])),
                       ==, ink);
      assert_ink (&picture, picture_x (&picture, "4") + shift, ink, shares[1][FIRST + i], 0);
      g_assert_cmphex (
          picture_color (&picture, picture_x (&picture, "6") + shift, y_of_share (&picture, 0.1)),
          !=, ink);
    }
  picture_clear (&picture);
  lab_chart_free (chart);
}

/* Few trials stand on a plain axis, and values need not start at 0. */
static void
test_trend_of_values (void)
{
  static const double points[][4] = { { 1, -4 },  { 15, 2 },  { 25, 2 },
                                      { 35, -2 }, { 45, -2 }, { 60, 4 } };
  g_autoptr (LabTable) table = make_table (points, 6, FALSE);
  LabChart *chart = lab_chart_new ("chart", LAB_CHART_TREND, "Chart", table);
  Picture picture;

  chart->plots_values = TRUE;
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_LINE, LAB_INK_OBSERVED, FIRST });
  picture = picture_paint (chart, 640, 440, FALSE);
  for (int i = 0; i < 2; i++)
    {
      double top, bottom;

      g_assert_true (picture_scan (&picture, picture_x (&picture, i == 0 ? "20" : "40"), 22,
                                   picture.palette->inks[LAB_INK_OBSERVED], &top, &bottom));
      assert_at (top, picture_y (&picture, i == 0 ? "2" : "-2"));
    }
  picture_clear (&picture);
  lab_chart_free (chart);
}

static void
test_labels_clear_of_marks (void)
{
  static const double rows[][4] = { { 1, 100, 3 }, { 2, 2, 6 }, { 3, 1, 60 }, { 4, 7, 1 } };
  g_autoptr (LabTable) table = make_table (rows, G_N_ELEMENTS (rows), FALSE);
  LabChart *chart = lab_chart_new ("chart", LAB_CHART_BARS, "Chart", table);
  g_auto (Picture) picture = { 0 };

  chart->plots_counts = TRUE;
  lab_chart_add_series (
      chart, (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED, FIRST, .label_column = FIRST });
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_MARKS, LAB_INK_EXPECTED, .column = SECOND });
  picture = picture_paint (chart, 640, 440, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = g_strdup_printf ("%g", rows[i][FIRST]);
      LabBox box = picture_find (&picture, text)->box;
      double top;
      double bottom;

      g_assert_true (picture_scan (&picture, box.x + box.width / 2, 40,
                                   picture.palette->inks[LAB_INK_EXPECTED], &top, &bottom));
      g_assert_true (bottom < box.y || top > box.y + box.height);
    }
  lab_chart_free (chart);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/bars", test_bars);
  g_test_add_func ("/geometry/bar-labels", test_bar_labels);
  g_test_add_func ("/geometry/level", test_level);
  g_test_add_func ("/geometry/trend", test_trend);
  g_test_add_func ("/geometry/grid", test_grid);
  g_test_add_func ("/geometry/ranges", test_ranges);
  g_test_add_func ("/geometry/legend-and-marks", test_legend_and_marks);
  g_test_add_func ("/geometry/trend-of-values", test_trend_of_values);
  g_test_add_func ("/geometry/labels-clear-of-marks", test_labels_clear_of_marks);
  return g_test_run ();
}
