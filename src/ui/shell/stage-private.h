#pragma once

/* A page as a class sees it on the wall: its object, one chart, and large buttons. It borrows the
 * page's object, and works the page through its actions. */

#include "ui/kit/page.h"

#define LAB_TYPE_STAGE (lab_stage_get_type ())
G_DECLARE_FINAL_TYPE (LabStage, lab_stage, LAB, STAGE, GtkBox)

/* NULL gives the object back. A chart of NULL is whichever the page has in front. */
void lab_stage_set_page (LabStage *self, LabPage *page, const char *chart);
