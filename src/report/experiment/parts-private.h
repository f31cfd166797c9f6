/* The parts of the report on an experiment, each from its own file. */
#pragma once

#include "report/experiment/bins-private.h"
#include "report/experiment/findings.h"

/* Those of the chart "results". */
static inline LabBins
lab_findings_make_bins (const LabFindings *findings, const LabValues *values)
{
  return lab_bins_make (values, findings->question, lab_findings_get_setup (findings)->kept);
}

void lab_findings_add_results (LabReport *report, const LabFindings *findings);
void lab_findings_add_trend (LabReport *report, const LabFindings *findings);
void lab_findings_add_mystery (LabReport *report, const LabFindings *findings);

/* Marbles, sectors and cards have colours of their own, unless they are just numbers. */
gboolean lab_findings_have_colors (const LabFindings *findings);

/* For a chart's column of colours. Empty where a kind has none. */
LabCell lab_findings_color_kind (const LabFindings *findings, const char *name);

/* Only where there are any. */
void lab_findings_add_payoffs (LabReport *report, const LabFindings *findings);
