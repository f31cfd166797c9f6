/* Writes a report for a terminal. Both functions stop early if the stream fails. */
#pragma once

#include <stdio.h>

#include "report/model/report.h"

/* The sentences and tables that are not extras, with the columns lined up. */
void lab_text_write_report (const LabReport *report, FILE *stream);

/* The last column of each row alone, without looking ahead: for a log of any length. */
void lab_text_write_lines (const LabTable *table, FILE *stream);
