#include "ui/lesson/paper-private.h"

#include <math.h>

#include "report/model/language.h"

#define MARGIN 44
#define SMALLEST_TEXT 6

static PangoLayout *
create_layout (cairo_t *cr, LabLettering lettering)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (LAB_PRINT_FONT);
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_font_description_set_weight (font,
                                     lettering.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, lettering.size * PANGO_SCALE);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  return layout;
}

static void
start_page (LabPaper *paper)
{
  cairo_surface_t *page = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, paper->whole.width + 2 * MARGIN,
                                                       paper->whole.height + 2 * MARGIN });
  cairo_font_options_t *options = cairo_font_options_create ();

  if (paper->pen.cr != NULL)
    lab_pen_end (&paper->pen);
  g_ptr_array_add (paper->pages, page);
  paper->pen.cr = cairo_create (page);
  /* Letters must not be fitted to pixels that the paper does not have. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_set_font_options (paper->pen.cr, options);
  cairo_font_options_destroy (options);
  paper->pen.layout = create_layout (paper->pen.cr, (LabLettering){ 10 });
  paper->area = paper->whole;
}

LabPaper
lab_paper_make (double width, double height)
{
  LabPaper paper = { .pen.palette = lab_palette_get (FALSE, FALSE),
                     .whole = { MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN },
                     g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy) };

  start_page (&paper);
  return paper;
}

void
lab_paper_clear (LabPaper *paper)
{
  lab_pen_end (&paper->pen);
  g_ptr_array_unref (paper->pages);
}

void
lab_paper_need (LabPaper *paper, double height)
{
  if (height > paper->area.height && paper->area.y > paper->whole.y)
    start_page (paper);
}

void
lab_paper_skip (LabPaper *paper, double height)
{
  paper->area.y += height;
  paper->area.height -= height;
}

LabBox
lab_paper_place (const LabPaper *paper, double start, double width, double height)
{
  return (LabBox){
    paper->area.x + (lab_language_is_right_to_left () ? paper->area.width - start - width : start),
    paper->area.y, width, height
  };
}

/* A line's first letter would decide, and that may be of a name or of dice notation. */
static gboolean
runs_from_right (const char *text)
{
  int balance = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      GUnicodeScript script = g_unichar_get_script (g_utf8_get_char (text));

      if (g_unichar_isalpha (g_utf8_get_char (text)))
        balance += script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW ? 1 : -1;
    }
  return balance > 0 || lab_language_is_right_to_left ();
}

void
lab_paper_write (LabPaper *paper, const char *text, LabLettering lettering, double indent)
{
  g_autoptr (PangoLayout) layout = create_layout (paper->pen.cr, lettering);
  gboolean is_mirrored = runs_from_right (text);
  PangoLayoutIter *line;

  if (*text == '\0')
    return;
  pango_context_set_base_dir (pango_layout_get_context (layout),
                              is_mirrored ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_alignment (layout, is_mirrored ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
  pango_layout_set_width (layout, pango_units_from_double (paper->area.width - indent));
  pango_layout_set_text (layout, text, -1);
  line = pango_layout_get_iter (layout);
  do
    {
      PangoRectangle extents;

      pango_layout_iter_get_line_extents (line, NULL, &extents);
      lab_paper_need (paper, pango_units_to_double (extents.height));
      lab_color_set_source (paper->pen.cr, lettering.color);
      cairo_move_to (
          paper->pen.cr,
          lab_paper_place (paper, indent, paper->area.width - indent, 0).x
              + pango_units_to_double (extents.x),
          paper->area.y
              + pango_units_to_double (pango_layout_iter_get_baseline (line) - extents.y));
      pango_cairo_show_layout_line (paper->pen.cr, pango_layout_iter_get_line_readonly (line));
      cairo_new_path (paper->pen.cr);
      lab_paper_skip (paper, pango_units_to_double (extents.height));
    }
  while (pango_layout_iter_next_line (line));
  pango_layout_iter_free (line);
}

void
lab_paper_write_in (LabPaper *paper, const char *text, LabLettering lettering, LabBox box)
{
  g_autoptr (PangoLayout) layout = NULL;
  int height = G_MAXINT;

  for (; layout == NULL || (height > box.height + 2 && lettering.size >= SMALLEST_TEXT);
       lettering.size--)
    {
      g_clear_object (&layout);
      layout = create_layout (paper->pen.cr, lettering);
      pango_layout_set_width (layout, pango_units_from_double (box.width - 4));
      pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
      pango_layout_set_text (layout, text, -1);
      pango_layout_get_pixel_size (layout, NULL, &height);
    }
  pango_layout_set_height (layout, pango_units_from_double (box.height + 3));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  lab_color_set_source (paper->pen.cr, lettering.color);
  cairo_move_to (paper->pen.cr, box.x + 2, box.y + fmax (-1, (box.height - height) / 2));
  pango_cairo_show_layout (paper->pen.cr, layout);
  cairo_new_path (paper->pen.cr);
}

void
lab_paper_rule (const LabPaper *paper)
{
  lab_pen_stroke (&paper->pen, paper->pen.palette->faint_text, 0.5);
}
