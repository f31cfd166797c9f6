#include "chart/paint.h"

#include "report/run/run.h"
#include "support/parts.h"
#include "support/support.h"

static GArray *
paint (const LabChart *chart, int width, int height, guint *n_blue_pixels)
{
  LabChartLook look = { lab_palette_get (FALSE, FALSE), NULL, 1, FALSE, "" };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);
  GArray *regions = lab_chart_paint (chart, &look, cr, width, height);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  *n_blue_pixels = 0;
  for (int i = 0; i < width * height; i++)
    *n_blue_pixels += (pixels[i] & 0xffffff) == look.palette->inks[LAB_INK_OBSERVED];
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return regions;
}

static void
check_chart (const LabChart *chart, gboolean is_empty)
{
  guint n_blue;
  g_autoptr (GArray) tiny = paint (chart, 20, 10, &n_blue);
  g_autoptr (GArray) regions = paint (chart, 600, 400, &n_blue);

  g_assert_cmpuint (tiny->len, ==, 0);

  g_assert_cmpint (n_blue == 0, ==, is_empty && chart->kind != LAB_CHART_GRID);
  /* The grid of all pairs explains the totals before any roll. */
  is_empty &= chart->kind != LAB_CHART_GRID;
  if (is_empty || chart->end_row < 500)
    g_assert_cmpuint (regions->len, ==, is_empty ? 0 : chart->end_row);
  for (guint i = 0; i < regions->len; i++)
    {
      LabBox box = g_array_index (regions, LabRegion, i).box;

      g_assert_true (box.x >= 0 && box.y >= 0 && box.x + box.width <= 601
                     && box.y + box.height <= 400);
    }
}

static void
test_runs (void)
{
  static const guint cases[][3] = { { 1, 6, 0 }, { 1, 2, 1 }, { 1, 1000, 50000 },
                                    { 2, 6, 0 }, { 2, 2, 1 }, { 2, 100, 50000 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabRun) run = start_dice (cases[i][0], cases[i][1], 1, lab_path_find_best ());
      g_autoptr (LabReport) report = NULL;

      lab_run_extend (run, cases[i][2], 1, NULL);
      report = report_on_dice (run, 1, TRUE);
      for (guint part = 0; part < lab_report_get_n_parts (report); part++)
        if (lab_report_get_part (report, part)->chart != NULL)
          check_chart (lab_report_get_part (report, part)->chart, cases[i][2] == 0);
    }
}

static void
test_contrast (void)
{
  /* The lightest grey that passes on white is a known figure. */
  assert_near (lab_color_contrast (0x767676, 0xffffff), 4.54, 0.001);

  for (int i = 0; i < 4; i++)
    {
      const LabPalette *palette = lab_palette_get (i & 1, i & 2);

      g_assert_cmpfloat (lab_color_contrast (palette->text, palette->paper), >=, 4.5);
      g_assert_cmpfloat (lab_color_contrast (palette->faint_text, palette->paper), >=, 4.5);
      for (LabInk ink = 0; ink < LAB_N_INKS; ink++)
        g_assert_cmpfloat (lab_color_contrast (palette->inks[ink], palette->paper), >=, 4.5);
      for (int step = 0; step <= 100; step++)
        {
          LabColor square =
              lab_color_mix (palette->paper, palette->inks[LAB_INK_OBSERVED], step / 100.0);

          g_assert_cmpfloat (lab_color_contrast (square, lab_color_for_text_on (square)), >=, 4.5);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paint/runs", test_runs);
  g_test_add_func ("/paint/contrast", test_contrast);
  return g_test_run ();
}
