#pragma once

/* A page as a class sees it on the wall: its object, one chart, and large buttons. It borrows the
 * page's object, and works the page through its actions. */

#include "ui/kit/page.h"

#define LAB_TYPE_PRESENTER (lab_presenter_get_type ())
G_DECLARE_FINAL_TYPE (LabPresenter, lab_presenter, LAB, PRESENTER, GtkBox)

/* NULL gives the object back. A chart of NULL is whichever the page has in front. */
void lab_presenter_set_page (LabPresenter *self, LabPage *page, const char *chart);
