#pragma once

/* A lesson on paper, a page to a step. Blank, it has no trials and no theory. It uses no widget, so
 * any thread can make it. */

#include <cairo.h>

#include "core/base/progress.h"
#include "setup/lesson.h"

#define LAB_WORKSHEET_ALL_STEPS G_MAXUINT

typedef struct LabWorksheet LabWorksheet;

/* Takes the lesson. */
LabWorksheet *lab_worksheet_new (LabLesson *lesson, guint step, gboolean has_answers);
void lab_worksheet_free (LabWorksheet *sheet);
guint lab_worksheet_get_n_pages (const LabWorksheet *sheet);

/* Makes the trials and the theory, which must come before drawing. Returns FALSE where
 * lab_step_report_new() gives nothing. */
gboolean lab_worksheet_prepare (LabWorksheet *sheet, const LabProgress *progress);

/* The sizes are those of the whole paper, in points. */
void lab_worksheet_draw (const LabWorksheet *sheet, guint page, cairo_t *cr, double width,
                         double height);
GBytes *lab_worksheet_render_pdf (const LabWorksheet *sheet, double width, double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabWorksheet, lab_worksheet_free)
