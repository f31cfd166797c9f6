/* Dots, cuts and diagrams stand where their labels say, in both directions of reading. */

#include "chart/regions.h"
#include "report/diagrams/tree.h"
#include "report/diagrams/two-way.h"
#include "support/experiments.h"
#include "support/parts.h"
#include "support/picture.h"

#define assert_at(pixel, expected) g_assert_cmpfloat_with_epsilon (pixel, expected, 2.5)

static const LabRegion *
find_at (const Picture *picture, double x, double y)
{
  int index = lab_regions_find (picture->regions, x, y, 10);

  g_assert_cmpint (index, >=, 0);
  return &g_array_index (picture->regions, LabRegion, index);
}

static const LabRegion *
find_label (const Picture *picture, const char *text)
{
  return find_at (picture, picture_x (picture, text), picture_y (picture, text));
}

static void
test_dots_and_cut (void)
{
  g_auto (Solved) solved = solve_setup (make_setup ("bag=21..24|ask=at-least|target=23"), 22);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);
  g_auto (Picture) picture =
      picture_paint (lab_report_find_chart (report, "results"), 640, 440, FALSE);
  double base = picture_y (&picture, "0");
  double unit = (base - picture_y (&picture, "10")) / 10;
  double edge = (picture_x (&picture, "22") + picture_x (&picture, "23")) / 2;

  for (guint row = 0; row < 4; row++)
    {
      g_autofree char *label = g_strdup_printf ("%u", 21 + row);
      double count = figure_at (report, "results", row, "count");
      double x = picture_x (&picture, label);
      double top, bottom;

      g_assert_cmpuint (find_at (&picture, x, base - (count - 0.5) * unit)->part, ==, count);
      g_assert_cmphex (picture_color (&picture, x, base - (count - 0.3) * unit), ==,
                       picture.palette->inks[LAB_INK_OBSERVED]);
      g_assert_cmpuint (find_at (&picture, x, base - (count + 0.5) * unit)->part, ==, 0);
      g_assert_true (picture_scan (&picture, x + 30, 60, picture.palette->inks[LAB_INK_EXPECTED],
                                   &top, &bottom));
      assert_at (top, base - 5.5 * unit);
    }
  g_assert_cmphex (picture_color (&picture, edge - 4, base - 9 * unit), ==, picture.palette->paper);
  g_assert_cmphex (picture_color (&picture, edge + 4, base - 9 * unit), !=, picture.palette->paper);
}

static void
test_tree (void)
{
  g_auto (Solved) solved = solve_setup (make_setup ("bag=Red:3,Green:2|keep-out=true|draws=2"), 0);
  g_autoptr (LabReport) report = lab_report_new ();

  lab_tree_report_add (report, &solved.findings);
  for (gboolean is_mirrored = FALSE; is_mirrored <= TRUE; is_mirrored++)
    {
      g_auto (Picture) picture =
          picture_paint (lab_report_find_chart (report, "tree"), 640, 440, is_mirrored);

      g_assert_cmpuint (find_label (&picture, "2/5 × 1/4 = 2/20")->row, ==, 5);
      g_assert_cmpuint (find_label (&picture, "3/4")->row, ==, 4);
      assert_at (picture_y (&picture, "2/5"),
                 (picture_y (&picture, "3/4") + picture_y (&picture, "1/4")) / 2);
      g_assert_cmpint (picture_x (&picture, "2/5") > picture_x (&picture, "1/4"), ==, is_mirrored);
    }
  lab_report_hide_theory (report);
  {
    g_auto (Picture) blank =
        picture_paint (lab_report_find_chart (report, "tree"), 640, 440, FALSE);

    g_assert_nonnull (picture_find (&blank, "Green"));
    for (guint i = 0; i < blank.labels->len; i++)
      g_assert_null (strchr (g_array_index (blank.labels, Label, i).text, '/'));
  }
}

static void
test_table_and_venn (void)
{
  g_auto (Solved) solved =
      solve_setup (make_setup ("bag=ill:1,well:99|then=ill=pos:9,neg:1;well=pos:9,neg:91"), 0);
  g_autoptr (GPtrArray) given = lab_theory_list_given (solved.findings.theory, NULL);
  g_autoptr (LabValues) values = lab_values_new (solved.findings.run, solved.findings.theory);
  g_autoptr (LabCrossing) crossing = lab_crossing_new (values, given);
  g_autoptr (LabReport) report = lab_report_new ();

  solved.findings.crossing = crossing;
  solved.step->view.marks = (LabCrossMarks){ 1, 1 };
  lab_two_way_report_add (report, &solved.findings);
  for (gboolean is_mirrored = FALSE; is_mirrored <= TRUE; is_mirrored++)
    {
      g_auto (Picture) table =
          picture_paint (lab_report_find_chart (report, "two-way"), 640, 440, is_mirrored);
      g_auto (Picture) venn =
          picture_paint (lab_report_find_chart (report, "venn"), 640, 440, is_mirrored);
      int cell = (int) (find_label (&table, "90") - (LabRegion *) table.regions->data);

      assert_at (picture_x (&table, "891"), picture_x (&table, "B: pos"));
      assert_at (find_label (&table, "891")->box.y, find_label (&table, "well")->box.y);
      g_assert_cmpint (picture_x (&table, "well") > picture_x (&table, "891"), ==, is_mirrored);
      g_assert_cmpuint (
          g_array_index (table.regions, LabRegion, lab_regions_climb (table.regions, cell, 1)).row,
          ==, find_label (&table, "891")->row);
      g_assert_cmpuint (
          g_array_index (table.regions, LabRegion, lab_regions_step (table.regions, cell, 1)).row,
          ==, find_label (&table, "10")->row);

      g_assert_cmpint (picture_x (&venn, "10") < picture_x (&venn, "90"), ==,
                       picture_x (&venn, "A") < picture_x (&venn, "B"));
      g_assert_cmphex (picture_color (&venn, picture_x (&venn, "90"), picture_y (&venn, "90")), !=,
                       venn.palette->paper);
      g_assert_cmphex (picture_color (&venn, picture_x (&venn, "891"), picture_y (&venn, "891")),
                       ==, venn.palette->paper);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagrams/dots-and-cut", test_dots_and_cut);
  g_test_add_func ("/diagrams/tree", test_tree);
  g_test_add_func ("/diagrams/table-and-venn", test_table_and_venn);
  return g_test_run ();
}
