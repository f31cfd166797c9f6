/* Decides from a survey which cells hold the data, and whether they are rolls or counts. */
#pragma once

#include "io/import/import.h"
#include "io/import/survey-private.h"

#define LAB_PLAN_NONE G_MAXUINT

typedef struct
{
  LabLayout layout;
  guint data;          /* A column, or LAB_PLAN_NONE for all cells */
  guint index;         /* The column of faces or row numbers, or LAB_PLAN_NONE */
  guint sums;          /* With all cells: a column that adds up each row, or LAB_PLAN_NONE */
  gboolean has_labels; /* With all cells: the first column holds names */
} LabPlan;

/* Fills in the reading's columns, and its fault if there is no one plan. */
LabPlan lab_plan_make (const LabSurvey *survey, LabReadOptions options, LabImport *import);
