#pragma once

#include "ui/kit/page.h"

#define LAB_TYPE_PAIR_PAGE (lab_pair_page_get_type ())
G_DECLARE_FINAL_TYPE (LabPairPage, lab_pair_page, LAB, PAIR_PAGE, LabPage)
