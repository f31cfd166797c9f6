#pragma once

#include "ui/kit/page.h"

#define LAB_TYPE_ACTIVITIES_PAGE (lab_activities_page_get_type ())
G_DECLARE_FINAL_TYPE (LabActivitiesPage, lab_activities_page, LAB, ACTIVITIES_PAGE, LabPage)
