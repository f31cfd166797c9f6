/* What the reports on a rolled die and on a real one share. */
#pragma once

#include "core/base/fairness.h"
#include "report/model/report.h"

/* The columns that both their tables of faces start with. */
enum
{
  LAB_FACES_FACE,
  LAB_FACES_COUNT,
  LAB_FACES_SHARE,
  LAB_FACES_EXPECTED
};

LabTable *lab_faces_table_new (gboolean has_model, LabColumnFlags count_flags);

/* Adds the rows chi_square, df and p_value. */
void lab_faces_summary_add_test (LabTable *summary, const LabFairness *test);

/* Adds the sentence "details": the same three figures, for the window. */
void lab_faces_say_details (LabReport *report, const LabFairness *test);
