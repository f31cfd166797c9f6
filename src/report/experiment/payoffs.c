/* What each value pays, before the stake is taken off. */

#include <glib/gi18n.h>

#include "report/experiment/parts-private.h"
#include "report/experiment/words.h"
#include "setup/experiment/spec.h"

#define MOST_ROWS 500

static LabCell
make_amount (const LabFindings *findings, gsize row)
{
  const char *pay = lab_payoffs_find_text (lab_experiment_run_get_experiment (findings->run),
                                           lab_findings_get_setup (findings), row);
  g_auto (GStrv) sides = pay != NULL ? lab_spec_split (pay, '=', 2) : NULL;

  return lab_cell_take_text (lab_words_dup_kind (sides != NULL ? g_strstrip (sides[1]) : ""));
}

gsize
lab_findings_count_payoffs (const LabExperiment *experiment)
{
  const LabDistribution *values = experiment->paid_for;

  return values == NULL
             ? 0
             : MIN (lab_distribution_get_length (values) - lab_distribution_has_rest (values),
                    MOST_ROWS);
}

void
lab_findings_add_payoffs (LabReport *report, const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  g_autofree char *measure = NULL;
  LabTable *table;

  if (experiment->unpaid == NULL)
    return;
  measure = lab_words_dup_measure (experiment->unpaid);
  table = lab_table_new ("payoffs", _ ("Payoffs"));
  lab_table_add_column (table, "value", measure, LAB_COLUMN_WORDS);
  /* Translators: Over the amounts that a game pays for each of its outcomes. */
  lab_table_add_column (table, "amount", _ ("Pays"), LAB_COLUMN_EDITABLE);
  for (gsize row = 0; row < lab_findings_count_payoffs (experiment); row++)
    lab_table_add_row (table,
                       lab_words_make_named (experiment->unpaid,
                                             lab_distribution_get_value (experiment->paid_for, row),
                                             lab_distribution_get_name (experiment->paid_for, row),
                                             FALSE),
                       make_amount (findings, row));
  lab_table_add_row (table, lab_cell_name ("*", _ ("Others")), make_amount (findings, G_MAXSIZE));
  lab_report_add_table (report, table)->is_extra = TRUE;
}
