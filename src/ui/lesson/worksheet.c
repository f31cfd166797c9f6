#include "ui/lesson/worksheet.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

#include "chart/paint.h"
#include "report/lessons/step.h"
#include "report/lessons/story.h"
#include "report/model/format.h"
#include "report/model/language.h"
#include "ui/lesson/paper-private.h"
#include "ui/views/scenes/scene.h"

/* In points */
enum
{
  TEXT = 10,
  GAP = 6,
  ROW = 15,
  WRITING_LINE = 20,
  PICTURE = 60,
  CHART = 140,
  TABLE = 165,
  ENDLESS = 100000
};

#define MOST_ROWS_BESIDE 11
#define MOST_ROWS 1000
#define MOST_COLUMNS 4
#define EMPTY_ROWS 6
#define MOST_BLANK_TRIALS 1000

/* One step, ready to be drawn. */
typedef struct
{
  const LabStep *step;
  const char *number; /* Empty for a lesson of one step */
  const LabReport *report;
  const LabChart *chart; /* Or NULL */
  const LabShot *shot;
  gboolean has_answers;
} Task;

static LabLettering
make_lettering (const LabPaper *paper, double size, gboolean is_bold)
{
  return (LabLettering){ size, is_bold, paper->pen.palette->text };
}

static void
write_part (LabPaper *paper, const Task *task, const char *id, LabColor color, double indent)
{
  const LabPart *part = lab_report_find_sentence (task->report, id);

  if (part != NULL)
    lab_paper_write (paper, part->sentence, (LabLettering){ TEXT, FALSE, color }, indent);
}

static void
draw_head (LabPaper *paper, const LabLesson *lesson, gboolean has_answers)
{
  /* Translators: The top line of a worksheet, where a pupil writes their name. */
  lab_paper_write (
      paper, has_answers ? _ ("With the answers") : _ ("Name: ______________________________"),
      make_lettering (paper, TEXT + 1, FALSE), 0);
  lab_paper_skip (paper, GAP);
  lab_paper_write (paper, *lesson->title != '\0' ? lesson->title : _ ("Worksheet"),
                   make_lettering (paper, 17, TRUE), 0);
  lab_paper_write (paper, lesson->instructions, make_lettering (paper, TEXT, FALSE), 0);
  lab_paper_skip (paper, 2 * GAP);
}

static void
ask_for_prediction (LabPaper *paper, const LabStep *step, double indent)
{
  LabPredict predict = lab_step_get_predict (step);
  g_autoptr (GString) text = g_string_new (_ ("I think:"));

  for (GStrv choice = step->story.choices; predict == LAB_PREDICT_CHOICE && *choice != NULL;
       choice++)
    g_string_append_printf (text, "    ○ %s", *choice);
  if (predict != LAB_PREDICT_CHOICE)
    g_string_append_printf (text, " ________________%s",
                            predict == LAB_PREDICT_PERCENTAGE ? " %" : "");
  lab_paper_skip (paper, GAP);
  lab_paper_write (paper, text->str, make_lettering (paper, TEXT, FALSE), indent);
}

/* The picture, and beside it the question and room to predict. */
static void
draw_question (LabPaper *paper, const Task *task)
{
  g_autofree char *question = g_strconcat (task->number, task->step->question, NULL);
  double indent = task->chart != NULL ? 1.25 * PICTURE + 2 * GAP : 0;
  guint n_pages;
  double end;

  lab_paper_need (paper, PICTURE);
  n_pages = paper->pages->len;
  end = paper->area.y + (task->chart != NULL ? PICTURE : 0);
  if (task->chart != NULL)
    lab_shot_paint (task->shot, &paper->pen, lab_paper_place (paper, 0, 1.25 * PICTURE, PICTURE));
  lab_paper_write (paper, question, make_lettering (paper, TEXT + 1, TRUE), indent);
  if (lab_shot_needs_reading (task->shot))
    write_part (paper, task, "reading", paper->pen.palette->faint_text, indent);
  if (!task->has_answers && lab_step_get_predict (task->step) != LAB_PREDICT_NOTHING)
    ask_for_prediction (paper, task->step, indent);
  lab_paper_skip (paper, GAP + (paper->pages->len == n_pages ? fmax (0, end - paper->area.y) : 0));
}

/* A table's columns on paper. Blank, it has the outcomes and room to tally them. */
typedef struct
{
  guint length;
  const char *titles[MOST_COLUMNS];
  int sources[MOST_COLUMNS]; /* In the chart's table, or -1 to stay empty */
  double shares[MOST_COLUMNS];
} Columns;

static Columns
choose_columns (const Task *task)
{
  const LabTable *table = task->chart->table;
  const char *name =
      task->chart->x_title != NULL ? task->chart->x_title : lab_table_get_column (table, 0)->title;
  Columns columns = { 1, { name } };

  if (!task->has_answers)
    /* Translators: The column of a worksheet in which pupils make tally marks. */
    return (
        Columns){ 3, { name, _ ("Tally"), _ ("Frequency") }, { 0, -1, -1 }, { 0.29, 0.35, 0.36 } };
  for (guint i = 1; i < lab_table_get_n_columns (table) && columns.length < MOST_COLUMNS; i++)
    {
      const LabColumn *column = lab_table_get_column (table, i);
      g_auto (LabCell) cell = lab_table_get_n_rows (table) > 0
                                  ? lab_table_dup_cell (table, task->chart->first_row, i)
                                  : lab_cell_empty ();

      if (lab_table_is_shown (table, i) && cell.kind != LAB_CELL_EMPTY && cell.kind != LAB_CELL_REAL
          && (column->flags & LAB_COLUMN_THEORY
              || (g_strcmp0 (column->id, "count") == 0 && task->step->n_done > 0)))
        {
          columns.titles[columns.length] = column->title;
          columns.sources[columns.length++] = (int) i;
        }
    }
  for (guint i = 0; i < columns.length; i++)
    columns.shares[i] = 1.0 / columns.length;
  return columns;
}

/* A histogram has too many rows to tally. */
static guint
count_rows (const LabChart *chart)
{
  return chart->kind != LAB_CHART_BARS || chart->is_histogram ? 0
         : chart->end_row > chart->first_row ? MIN (chart->end_row - chart->first_row, MOST_ROWS)
                                             : EMPTY_ROWS;
}

/* Its header, and so many rows from the first one on. It takes no room from the paper. */
static void
draw_table (LabPaper *paper, const Task *task, double start, double width, guint first,
            guint n_rows, double row_height)
{
  Columns columns = choose_columns (task);

  for (guint i = 0; i < columns.length; start += width * columns.shares[i++])
    for (guint line = 0; line <= n_rows; line++)
      {
        LabBox box = lab_paper_place (paper, start, width * columns.shares[i],
                                      line == 0 ? 1.4 * ROW : row_height);
        guint64 row = task->chart->first_row + first + line - 1;
        g_autofree char *text =
            line == 0 ? g_strdup (columns.titles[i])
            : columns.sources[i] >= 0 && row < task->chart->end_row
                ? lab_table_dup_text (task->chart->table, row, columns.sources[i])
                : g_strdup ("");

        box.y += line == 0 ? 0 : 1.4 * ROW + (line - 1) * row_height;
        lab_paper_write_in (
            paper, text, make_lettering (paper, line == 0 ? TEXT - 2 : TEXT - 1, line == 0), box);
        cairo_rectangle (paper->pen.cr, box.x, box.y, box.width, box.height);
        lab_paper_rule (paper);
      }
}

/* Side by side across the page, and on from page to page. */
static void
draw_long_table (LabPaper *paper, const Task *task)
{
  guint n_rows = count_rows (task->chart);
  guint n_across = MAX (1, (guint) (paper->area.width / (TABLE - 15)));
  double width = (paper->area.width + GAP) / n_across;
  g_autofree char *note = g_strdup_printf (_ ("Only the first %s rows are printed."),
                                           lab_format_count (MOST_ROWS).text);

  for (guint first = 0; first < n_rows;)
    {
      guint n_down = (n_rows - first + n_across - 1) / n_across;

      lab_paper_need (paper, (1.4 + MIN (n_down, 4)) * ROW);
      n_down = MIN (n_down, (guint) (paper->area.height / ROW - 1.4 + 1e-6));
      for (guint part = 0; part < n_across && first < n_rows; part++, first += n_down)
        draw_table (paper, task, part * width, width - GAP, first, MIN (n_down, n_rows - first),
                    ROW);
      lab_paper_skip (paper, (1.4 + n_down) * ROW + GAP);
    }
  if (task->chart->end_row - task->chart->first_row > MOST_ROWS)
    lab_paper_write (paper, note, make_lettering (paper, TEXT, FALSE), 0);
}

static void
draw_chart (LabPaper *paper, const Task *task, LabBox box)
{
  /* A tall tree is drawn smaller. At a scale of 1, a line takes 18 points. */
  LabChartLook look = { paper->pen.palette,
                        NULL,
                        fmin (0.66, box.height / (18.0 * (task->chart->least_lines + 1))),
                        lab_language_is_right_to_left (),
                        NULL,
                        !task->has_answers };
  LabChart chart = *task->chart;

  /* That is for the screen, and the theory needs no trials. */
  chart.empty_text = NULL;

  cairo_save (paper->pen.cr);
  cairo_translate (paper->pen.cr, box.x, box.y);
  g_array_unref (lab_chart_paint (&chart, &look, paper->pen.cr, box.width, box.height));
  cairo_restore (paper->pen.cr);
}

static void
draw_results (LabPaper *paper, const Task *task, double page_height)
{
  /* The rows of a range are no outcomes that could be tallied. */
  guint n_rows = !task->has_answers && lab_report_find_table (task->report, "range") != NULL
                     ? 0
                     : count_rows (task->chart);
  gboolean is_beside = n_rows > 0 && n_rows <= MOST_ROWS_BESIDE;
  gboolean has_chart = task->chart->end_row > task->chart->first_row
                       && (task->chart->n_series > 0 || task->chart->kind >= LAB_CHART_TREE);
  double height = fmin (
      fmax (fmax (CHART, 13.0 * task->chart->least_lines), is_beside ? (1.4 + n_rows) * ROW : 0),
      page_height);
  double width = !is_beside  ? paper->area.width
                 : has_chart ? paper->area.width - TABLE - 2 * GAP
                             : -2 * GAP;

  lab_paper_need (paper, height);
  if (has_chart)
    draw_chart (paper, task,
                lab_paper_place (
                    paper, 0, task->chart->kind == LAB_CHART_GRID ? 1.4 * height : width, height));
  if (is_beside)
    draw_table (paper, task, width + 2 * GAP, paper->area.width - width - 2 * GAP, 0, n_rows,
                fmin (2 * ROW, (height - 1.4 * ROW) / n_rows));
  lab_paper_skip (paper, has_chart || is_beside ? height + GAP : 0);
  if (n_rows > MOST_ROWS_BESIDE)
    draw_long_table (paper, task);
}

static void
draw_answer (LabPaper *paper, const Task *task)
{
  LabColor orange = paper->pen.palette->inks[LAB_INK_EXPECTED];

  if (task->step->n_done > 0)
    write_part (paper, task,
                lab_report_find_sentence (task->report, "simulation") != NULL ? "simulation"
                                                                              : "heading",
                paper->pen.palette->faint_text, 0);
  write_part (paper, task, "outcome", paper->pen.palette->inks[LAB_INK_OBSERVED], 0);
  if (lab_story_keeps_theory (task->step))
    write_part (paper, task, "in-theory", orange, 0);
  lab_paper_write (paper, task->step->answer, (LabLettering){ TEXT, TRUE, orange }, 0);
}

static void
leave_room_to_explain (LabPaper *paper)
{
  lab_paper_need (paper, 2 * WRITING_LINE);
  lab_paper_write (paper, _ ("Your answer, and why"),
                   (LabLettering){ TEXT - 2, FALSE, paper->pen.palette->faint_text }, 0);
  lab_paper_skip (paper, -GAP);
  for (int line = 0; line < 2; line++)
    {
      lab_paper_skip (paper, WRITING_LINE);
      cairo_move_to (paper->pen.cr, paper->area.x, paper->area.y);
      cairo_rel_line_to (paper->pen.cr, paper->area.width, 0);
      lab_paper_rule (paper);
    }
}

static void
draw_task (LabPaper *paper, const Task *task, double page_height)
{
  draw_question (paper, task);
  if (task->chart != NULL)
    draw_results (paper, task, page_height);
  if (task->has_answers)
    draw_answer (paper, task);
  else if (task->chart != NULL || lab_step_get_predict (task->step) != LAB_PREDICT_NOTHING)
    leave_room_to_explain (paper);
}

/* A step stays on one page, if any page could hold it. */
static void
place_task (LabPaper *paper, const Task *task, const LabWorksheetOptions *options)
{
  g_auto (LabPaper) scrap = lab_paper_make (options->width, ENDLESS);

  draw_task (&scrap, task, paper->whole.height);
  if (scrap.area.y - scrap.whole.y <= paper->whole.height)
    lab_paper_need (paper, scrap.area.y - scrap.whole.y);
  draw_task (paper, task, paper->whole.height);
  lab_paper_skip (paper, 3 * GAP);
}

/* A blank chart still takes its axes from the theory and from some trials. */
static LabStep *
dup_printed (const LabStep *original, gboolean has_answers)
{
  LabStep *step = lab_step_copy (original);
  gboolean has_trend = g_str_equal (step->view.chart, "trend");

  lab_step_clear_work (step);
  step->hides_expected = TRUE;
  if (has_answers)
    lab_story_answer (step);
  else
    lab_setup_clear_results (step->setup);
  if (!has_answers || (has_trend && step->n_done == 0))
    step->n_done = lab_step_is_mystery (step) ? 0 : MIN (step->setup->n_trials, MOST_BLANK_TRIALS);
  if (!has_answers)
    step->view.shows_shares |=
        !lab_setup_names_trials (step->setup) || step->n_done < step->setup->n_trials;
  return step;
}

static gboolean
add_step (LabPaper *paper, const LabLesson *lesson, guint index, const LabWorksheetOptions *options,
          const LabProgress *progress)
{
  g_autoptr (LabStep) step =
      dup_printed (lab_lesson_get_step (lesson, index), options->has_answers);
  g_auto (LabRequest) request = { .progress = progress };
  g_autoptr (LabReport) report = lab_step_report_new (step, &request);
  g_autoptr (LabShot) shot = lab_shot_new_sample (step, FALSE);
  g_autofree char *number = lesson->steps->len > 1
                                ? g_strconcat (lab_format_count (index + 1).text, ". ", NULL)
                                : g_strdup ("");
  Task task = { step,   number,
                report, report != NULL ? lab_step_find_chart (step, report) : NULL,
                shot,   options->has_answers };

  if (report == NULL)
    return FALSE;
  if (!options->has_answers && task.chart != NULL && task.chart->kind >= LAB_CHART_TREE)
    lab_report_hide_theory (report);
  place_task (paper, &task, options);
  return TRUE;
}

LabWorksheet *
lab_worksheet_new (const LabLesson *lesson, LabWorksheetOptions options,
                   const LabProgress *progress)
{
  g_auto (LabPaper) paper = lab_paper_make (options.width, options.height);
  gboolean has_all = options.step == LAB_WORKSHEET_ALL_STEPS;
  guint end = has_all ? lesson->steps->len : options.step + 1;

  g_return_val_if_fail (!options.has_answers || !lesson->is_handout, NULL);
  draw_head (&paper, lesson, options.has_answers);
  for (guint index = has_all ? 0 : options.step; index < end; index++)
    if (!add_step (&paper, lesson, index, &options, progress)
        || !lab_progress_report (progress, (index + 1.0) / end))
      return NULL;
  return g_memdup2 (&(LabWorksheet){ options, g_ptr_array_ref (paper.pages) },
                    sizeof (LabWorksheet));
}

void
lab_worksheet_free (LabWorksheet *sheet)
{
  g_ptr_array_unref (sheet->pages);
  g_free (sheet);
}

void
lab_worksheet_draw (const LabWorksheet *sheet, guint page, cairo_t *cr)
{
  cairo_set_source_surface (cr, sheet->pages->pdata[page], 0, 0);
  cairo_paint (cr);
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
lab_worksheet_render_pdf (const LabWorksheet *sheet)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_bytes, bytes, sheet->options.width, sheet->options.height);
  cairo_t *cr = cairo_create (surface);

  for (guint page = 0; page < sheet->pages->len; page++)
    {
      lab_worksheet_draw (sheet, page, cr);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}
