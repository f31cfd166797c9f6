#pragma once

/* All that stands above the page for a lesson. It opens, saves and closes the lesson's file, asks
 * about unsaved changes, and gives the window the actions that start with "lesson.". */

#include "ui/kit/page.h"

#define LAB_TYPE_DESK (lab_desk_get_type ())
G_DECLARE_FINAL_TYPE (LabDesk, lab_desk, LAB, DESK, GtkBox)

/* Call it with each page that the window shows, and again when Hide Expected changes. */
void lab_desk_set_page (LabDesk *self, LabPage *page);
void lab_desk_set_presenting (LabDesk *self, gboolean is_presenting);

/* A clicker's two keys. Forward makes the trials, shows the answer, and goes to the next step; past
 * the last, it makes one trial. */
void lab_desk_click_on (LabDesk *self, int distance);

/* If there are unsaved changes, it asks, and closes the window itself once they are settled. */
gboolean lab_desk_allows_closing (LabDesk *self);
