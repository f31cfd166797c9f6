#pragma once

#include "ui/kit/page.h"

#define LAB_TYPE_GUESS_PAGE (lab_guess_page_get_type ())
G_DECLARE_FINAL_TYPE (LabGuessPage, lab_guess_page, LAB, GUESS_PAGE, LabPage)
