#pragma once

/* All that stands above the page for a lesson. It opens, saves and closes the lesson's file, asks
 * about unsaved changes, and gives the window the actions that start with "lesson.". The
 * editor goes into "panel" and the worksheet into "cover", boxes that it shows and hides. */

#include "ui/kit/page.h"

#define LAB_TYPE_LESSON_AREA (lab_lesson_area_get_type ())
G_DECLARE_FINAL_TYPE (LabLessonArea, lab_lesson_area, LAB, LESSON_AREA, GtkBox)

/* Call it with each page that the window shows, and again when Theory is switched. */
void lab_lesson_area_set_page (LabLessonArea *self, LabPage *page);
void lab_lesson_area_set_presenting (LabLessonArea *self, gboolean is_presenting);

/* A clicker's two keys. Forward makes the trials, shows the answer, and goes to the next step; past
 * the last, it makes one trial. */
void lab_lesson_area_click_on (LabLessonArea *self, int distance);

/* If there are unsaved changes, it asks, and closes the window itself once they are settled. */
gboolean lab_lesson_area_allows_closing (LabLessonArea *self);
