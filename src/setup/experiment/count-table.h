/* A two-way table of counts, as a survey gives it. Drawing one of those who were counted is an
 * experiment in two stages: the row, and then the column. */

#pragma once

#include "setup/experiment/experiment.h"

#define LAB_COUNT_TABLE_SIZE 4
#define LAB_COUNT_TABLE_MAX_COUNT 10000000

/* It borrows its names. Those of one side must differ. A row or a column with no counts is left
 * out, and needs no name. */
typedef struct
{
  const char *rows[LAB_COUNT_TABLE_SIZE];
  const char *columns[LAB_COUNT_TABLE_SIZE];
  guint counts[LAB_COUNT_TABLE_SIZE][LAB_COUNT_TABLE_SIZE];
} LabCountTable;

guint lab_count_table_add_up (const LabCountTable *table);

/* Whether each row and column that has counts has a name of its own. */
gboolean lab_count_table_has_names (const LabCountTable *table);

/* Replaces the experiment. The table must have counts and names. */
void lab_count_table_apply (const LabCountTable *table, LabExperimentSetup *setup);

/* Returns FALSE unless the set-up's bags are those of a table. Unused names are empty. */
gboolean lab_count_table_read (LabCountTable *table, const LabExperimentSetup *setup);
