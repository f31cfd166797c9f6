/* The charts of an experiment, with the options and sentences of each. It keeps how they are looked
 * at: the scale, the open nodes and the marks. It emits "changed" when that changes, "asked" when
 * it has changed the set-up's question, and "picked" as a chart's "row-activated", with its id
 * first. */
#pragma once

#include <gtk/gtk.h>

#include "report/diagrams/events.h"
#include "report/experiment/study.h"
#include "setup/lesson.h"

#define LAB_TYPE_RESULTS_CARD (lab_results_card_get_type ())
G_DECLARE_FINAL_TYPE (LabResultsCard, lab_results_card, LAB, RESULTS_CARD, GtkBox)

/* For a new experiment, or none.  */
void lab_results_card_reset (LabResultsCard *self, LabTree *tree);
void lab_results_card_load_step (LabResultsCard *self, const LabStep *step);
void lab_results_card_store_step (LabResultsCard *self, LabStep *step);
/* The set-up must outlive it. The experiment may be NULL, and the question's flaw none. */
void lab_results_card_show_setup (LabResultsCard *self, LabExperimentSetup *setup,
                                  const LabExperiment *experiment, const LabFlaw *flaw);

/* Sets the study's options, and reports on it. The crossing may be NULL. */
LabReport *lab_results_card_build_report (LabResultsCard *self, LabStudy *study,
                                          const LabCrossing *crossing);
void lab_results_card_apply_options (LabResultsCard *self, LabStudy *study);

/* Marks, opens or folds a row of a tree, a two-way table or a Venn diagram. */
void lab_results_card_mark (LabResultsCard *self, const LabChart *chart, guint64 row, guint part);
