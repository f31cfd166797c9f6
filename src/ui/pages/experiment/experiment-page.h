#pragma once

#include "ui/kit/page.h"

#define LAB_TYPE_EXPERIMENT_PAGE (lab_experiment_page_get_type ())
G_DECLARE_FINAL_TYPE (LabExperimentPage, lab_experiment_page, LAB, EXPERIMENT_PAGE, LabPage)
