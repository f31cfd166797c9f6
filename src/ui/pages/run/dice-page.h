#pragma once

#include "ui/kit/page.h"

#define LAB_TYPE_DICE_PAGE (lab_dice_page_get_type ())
G_DECLARE_FINAL_TYPE (LabDicePage, lab_dice_page, LAB, DICE_PAGE, LabPage)
