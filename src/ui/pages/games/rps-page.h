#pragma once

#include "ui/kit/page.h"

#define LAB_TYPE_RPS_PAGE (lab_rps_page_get_type ())
G_DECLARE_FINAL_TYPE (LabRpsPage, lab_rps_page, LAB, RPS_PAGE, LabPage)
