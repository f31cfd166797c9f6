#pragma once

#include "ui/kit/page.h"

#define LAB_TYPE_WARMUPS_PAGE (lab_warmups_page_get_type ())
G_DECLARE_FINAL_TYPE (LabWarmupsPage, lab_warmups_page, LAB, WARMUPS_PAGE, LabPage)
