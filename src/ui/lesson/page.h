/* The pupil's view of the open lesson's step: its question, its picture, one chart and the run bar.
 * It is a page that the sidebar does not list. */
#pragma once

#include "ui/kit/page.h"

extern const LabPageInfo lab_lesson_page_info;
