#pragma once
/* A lesson on paper, with its steps flowing from page to page. Blank, it has no trials and no
 * theory. It uses no widget, so any thread can make it, and one thread at a time can draw it. */

#include <cairo.h>

#include "core/base/progress.h"
#include "setup/lesson.h"

#define LAB_WORKSHEET_ALL_STEPS G_MAXUINT

typedef struct
{
  guint step;
  gboolean has_answers;
  double width; /* Of the whole paper, in points */
  double height;
} LabWorksheetOptions;

typedef struct
{
  LabWorksheetOptions options;
  GPtrArray *pages;
} LabWorksheet;

/* Makes the trials and the theory, so it blocks. NULL where lab_step_report_new() gives nothing. */
LabWorksheet *lab_worksheet_new (const LabLesson *lesson, LabWorksheetOptions options,
                                 const LabProgress *progress);
void lab_worksheet_free (LabWorksheet *sheet);

void lab_worksheet_draw (const LabWorksheet *sheet, guint page, cairo_t *cr);
GBytes *lab_worksheet_render_pdf (const LabWorksheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabWorksheet, lab_worksheet_free)
