#pragma once

#include "ui/kit/page.h"

#define LAB_TYPE_FAIR_PAGE (lab_fair_page_get_type ())
G_DECLARE_FINAL_TYPE (LabFairPage, lab_fair_page, LAB, FAIR_PAGE, LabPage)
