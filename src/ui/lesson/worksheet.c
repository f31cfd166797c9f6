#include "ui/lesson/worksheet.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

#include "chart/paint.h"
#include "report/captions.h"
#include "report/lessons/step.h"
#include "report/model/language.h"
#include "ui/views/objects/picture.h"

/* In points */
enum
{
  MARGIN = 48,
  TEXT = 11,
  GAP = 9,
  ROW = 19,
  PICTURE = 72,
  TALLEST_CHART = 330,
  LEAST_CHART = 170
};

/* A longer table would crowd the chart out. */
#define MOST_ROWS 16
#define MOST_COLUMNS 6
#define EMPTY_ROWS 6
#define ANSWER_LINES 2

struct LabWorksheet
{
  LabLesson *lesson;
  guint first;
  guint n_pages;
  gboolean has_answers;
  GPtrArray *reports;
};

typedef struct
{
  LabPen pen;
  LabBox area; /* What is still free */
} Paper;

typedef struct
{
  double size;
  PangoWeight weight;
  LabColor color;
} Style;

LabWorksheet *
lab_worksheet_new (LabLesson *lesson, guint step, gboolean has_answers)
{
  gboolean has_all = step == LAB_WORKSHEET_ALL_STEPS;
  LabWorksheet sheet = { lesson, has_all ? 0 : step, has_all ? lesson->steps->len : 1, has_answers,
                         g_ptr_array_new_with_free_func ((GDestroyNotify) lab_report_unref) };

  return g_memdup2 (&sheet, sizeof sheet);
}

void
lab_worksheet_free (LabWorksheet *sheet)
{
  lab_lesson_free (sheet->lesson);
  g_ptr_array_unref (sheet->reports);
  g_free (sheet);
}

guint
lab_worksheet_get_n_pages (const LabWorksheet *sheet)
{
  return sheet->n_pages;
}

gboolean
lab_worksheet_prepare (LabWorksheet *sheet, const LabProgress *progress)
{
  for (guint page = 0; page < sheet->n_pages; page++)
    {
      LabStep *step = lab_lesson_get_step (sheet->lesson, sheet->first + page);
      g_auto (LabRequest) request = { .progress = progress };
      LabReport *report;

      /* Blank bars still take their axes from the theory. */
      step->hides_expected = FALSE;
      if (sheet->has_answers)
        lab_step_reveal (step);
      else
        step->n_done = 0;
      report = lab_step_report_new (step, &request);
      if (report == NULL)
        return FALSE;
      if (!sheet->has_answers && lab_step_find_chart (step, report)->kind >= LAB_CHART_TREE)
        lab_report_hide_theory (report);
      g_ptr_array_add (sheet->reports, report);
      if (!lab_progress_report (progress, (page + 1.0) / sheet->n_pages))
        return FALSE;
    }
  return TRUE;
}

static void
take_top (Paper *paper, double height)
{
  paper->area.y += height;
  paper->area.height -= height;
}

/* The text shrinks until it fits the box, and past that loses its end. Returns its height. */
static double
write_in (const Paper *paper, const char *text, Style style, LabBox box, PangoAlignment align)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (paper->pen.cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell,Sans");
  int height = G_MAXINT;

  pango_font_description_set_weight (font, style.weight);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_width (layout, pango_units_from_double (box.width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, align);
  for (int size = (int) style.size; size >= 6 && height > box.height; size--)
    {
      pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_pixel_size (layout, NULL, &height);
    }
  pango_layout_set_height (layout, pango_units_from_double (box.height + 1));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  lab_color_set_source (paper->pen.cr, style.color);
  cairo_move_to (paper->pen.cr, box.x, box.y);
  pango_cairo_show_layout (paper->pen.cr, layout);
  cairo_new_path (paper->pen.cr);
  return fmin (height, box.height);
}

static void
write_paragraph (Paper *paper, const char *text, Style style, double most_height)
{
  LabBox box = { paper->area.x, paper->area.y, paper->area.width, most_height };

  if (*text != '\0')
    take_top (paper, write_in (paper, text, style, box, PANGO_ALIGN_LEFT) + GAP);
}

static void
stroke (const Paper *paper)
{
  lab_color_set_source (paper->pen.cr, paper->pen.palette->faint_text);
  cairo_set_line_width (paper->pen.cr, 0.5);
  cairo_stroke (paper->pen.cr);
}

static void
draw_head (Paper *paper, const LabWorksheet *sheet, guint page)
{
  const LabLesson *lesson = sheet->lesson;
  Style plain = { TEXT, PANGO_WEIGHT_NORMAL, paper->pen.palette->text };
  g_autofree char *name = lab_step_dup_name (sheet->first + page, lesson->steps->len);

  if (page == 0)
    /* Translators: The top line of a worksheet, where a pupil writes their name. */
    write_paragraph (paper,
                     sheet->has_answers ? _ ("With the answers")
                                        : _ ("Name: ______________________________"),
                     plain, 2 * ROW);
  write_paragraph (paper, *lesson->title != '\0' ? lesson->title : _ ("Worksheet"),
                   (Style){ page == 0 ? 20 : 13, PANGO_WEIGHT_BOLD, plain.color }, 56);
  if (page == 0)
    write_paragraph (paper, lesson->instructions, plain, 220);
  if (lesson->steps->len > 1)
    write_paragraph (paper, name,
                     (Style){ TEXT, PANGO_WEIGHT_BOLD, paper->pen.palette->faint_text }, ROW);
}

/* The picture, with the question and the set-up in words beside it. */
static void
draw_task (Paper *paper, const LabStep *step, const LabReport *report)
{
  const LabPart *reading = lab_report_find_sentence (report, "reading");
  gboolean is_mirrored = lab_language_is_right_to_left ();
  double room = 1.5 * PICTURE;
  Paper beside = *paper;
  gboolean has_picture;

  cairo_save (paper->pen.cr);
  cairo_translate (paper->pen.cr, paper->area.x + (is_mirrored ? paper->area.width - room : 0),
                   paper->area.y);
  has_picture = lab_picture_draw (&paper->pen, step->setup, room, PICTURE);
  cairo_restore (paper->pen.cr);
  beside.area.x += has_picture && !is_mirrored ? room + GAP : 0;
  beside.area.width -= has_picture ? room + GAP : 0;
  write_paragraph (&beside, step->question,
                   (Style){ 13, PANGO_WEIGHT_BOLD, paper->pen.palette->text }, 90);
  if (reading != NULL && has_picture)
    write_paragraph (&beside, reading->sentence,
                     (Style){ TEXT, PANGO_WEIGHT_NORMAL, paper->pen.palette->text }, 60);
  take_top (paper, fmax (beside.area.y - paper->area.y, has_picture ? PICTURE + GAP : 0));
}

/* With its header, which takes two. 0 for no table. */
static guint
count_lines (const LabChart *chart)
{
  guint64 n_rows = lab_table_get_n_rows (chart->table);

  return chart->kind != LAB_CHART_BARS || n_rows > MOST_ROWS
             ? 0
             : 2 + (n_rows > 0 ? n_rows : EMPTY_ROWS);
}

static void
draw_table (Paper *paper, const LabChart *chart, gboolean has_answers, double row_height)
{
  const LabTable *table = chart->table;
  guint columns[MOST_COLUMNS];
  guint n_columns = 0;

  for (guint i = 0; i < lab_table_get_n_columns (table) && n_columns < MOST_COLUMNS; i++)
    if (lab_table_is_shown (table, i))
      columns[n_columns++] = i;
  for (guint line = 0; line + 1 < count_lines (chart); line++)
    {
      double height = line == 0 ? 2 * row_height : row_height;

      for (guint i = 0; i < n_columns; i++)
        {
          double width = paper->area.width / n_columns;
          double x =
              paper->area.x + width * (lab_language_is_right_to_left () ? n_columns - 1 - i : i);
          gboolean is_filled = line <= lab_table_get_n_rows (table) && (has_answers || i == 0);
          g_autofree char *text = line == 0
                                      ? g_strdup (lab_table_get_column (table, columns[i])->title)
                                  : is_filled ? lab_table_dup_text (table, line - 1, columns[i])
                                              : g_strdup ("");

          write_in (paper, text,
                    (Style){ 10, line == 0 ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL,
                             paper->pen.palette->text },
                    (LabBox){ x + 2, paper->area.y + 2, width - 4, height - 2 },
                    PANGO_ALIGN_CENTER);
          cairo_rectangle (paper->pen.cr, x, paper->area.y, width, height);
          stroke (paper);
        }
      take_top (paper, height);
    }
}

static void
draw_chart (Paper *paper, const LabChart *chart, const char *caption, gboolean is_blank,
            double height)
{
  /* A tall tree is drawn smaller. At a scale of 1, a line takes 18 points. */
  double scale = fmin (0.8, height / (18.0 * (chart->least_lines + 4)));
  LabChartLook look = {
    paper->pen.palette, NULL, scale, lab_language_is_right_to_left (), caption, is_blank
  };

  cairo_save (paper->pen.cr);
  cairo_translate (paper->pen.cr, paper->area.x, paper->area.y);
  g_array_unref (lab_chart_paint (chart, &look, paper->pen.cr, paper->area.width, height));
  cairo_restore (paper->pen.cr);
  take_top (paper, height + GAP);
}

static void
draw_results (Paper *paper, const LabStep *step, const LabReport *report, gboolean has_answers)
{
  const LabChart *chart = lab_step_find_chart (step, report);
  const LabPart *heading = lab_report_find_sentence (
      report, lab_report_find_chart (report, "odds") != NULL ? "simulation" : "heading");
  double room = paper->area.height - ANSWER_LINES * 1.5 * ROW - 2 * GAP;
  gboolean has_chart;
  double row_height;

  if (chart->kind == LAB_CHART_TREND && step->n_done == 0)
    chart = lab_report_find_chart (report, NULL);
  has_chart = chart->end_row > chart->first_row && chart->n_series > 0;
  row_height = fmin (ROW, (room - LEAST_CHART) / MAX (count_lines (chart), 1));
  room -= row_height >= TEXT ? row_height * count_lines (chart) : 0;
  if (has_chart)
    draw_chart (paper, chart, step->n_done > 0 && heading != NULL ? heading->sentence : "",
                !has_answers || chart->empty_text != NULL,
                fmin (room, fmax (TALLEST_CHART, 20.0 * chart->least_lines)));
  if (row_height >= TEXT)
    draw_table (paper, chart, has_answers, row_height);
  take_top (paper, GAP);
}

static void
draw_answer (Paper *paper, const LabStep *step, const LabReport *report)
{
  g_autofree char *remarks = lab_captions_dup_remarks (report, step->view.chart, TRUE);
  Style style = { TEXT, PANGO_WEIGHT_BOLD, paper->pen.palette->inks[LAB_INK_EXPECTED] };

  write_paragraph (paper, *step->answer != '\0' ? step->answer : remarks, style,
                   paper->area.height);
}

void
lab_worksheet_draw (const LabWorksheet *sheet, guint page, cairo_t *cr, double width, double height)
{
  const LabStep *step = lab_lesson_get_step (sheet->lesson, sheet->first + page);
  const LabReport *report = g_ptr_array_index (sheet->reports, page);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell,Sans");
  Paper paper = { { cr, layout, lab_palette_get (FALSE, FALSE) },
                  { MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN } };

  pango_layout_set_font_description (layout, font);
  draw_head (&paper, sheet, page);
  draw_task (&paper, step, report);
  draw_results (&paper, step, report, sheet->has_answers);
  if (sheet->has_answers)
    draw_answer (&paper, step, report);
  for (int line = 1; !sheet->has_answers && line <= ANSWER_LINES; line++)
    {
      cairo_move_to (cr, paper.area.x, paper.area.y + 1.5 * ROW * line);
      cairo_rel_line_to (cr, paper.area.width, 0);
      stroke (&paper);
    }
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
lab_worksheet_render_pdf (const LabWorksheet *sheet, double width, double height)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append_bytes, bytes, width, height);
  cairo_t *cr = cairo_create (surface);

  for (guint page = 0; page < sheet->n_pages; page++)
    {
      lab_worksheet_draw (sheet, page, cr, width, height);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}
