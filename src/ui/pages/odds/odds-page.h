#pragma once

#include "ui/kit/page.h"

#define LAB_TYPE_ODDS_PAGE (lab_odds_page_get_type ())
G_DECLARE_FINAL_TYPE (LabOddsPage, lab_odds_page, LAB, ODDS_PAGE, LabPage)
