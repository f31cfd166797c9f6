/* The charts of an experiment, with the options and sentences of each. It writes into the step of
 * its page. It emits "changed" when it has changed the view, "asked" when it has changed the
 * question, and "picked" as a chart's "row-activated", with its id first. It passes "found" and
 * "edited" on. */

#pragma once

#include <gtk/gtk.h>

#include "core/experiment/tree.h"
#include "setup/experiment/experiment.h"
#include "ui/kit/page.h"
#include "ui/pages/experiment/event-bar-private.h"

#define LAB_TYPE_RESULTS_CARD (lab_results_card_get_type ())
G_DECLARE_FINAL_TYPE (LabResultsCard, lab_results_card, LAB, RESULTS_CARD, GtkBox)

/* The bar stands elsewhere on the page, and shows with the chart "events". */
void lab_results_card_attach (LabResultsCard *self, LabPage *page, LabEventBar *event_bar);

/* For a new experiment. Without a tree there are no diagrams. */
void lab_results_card_reset (LabResultsCard *self, LabTree *tree);

/* Shows the page's step. The experiment may be NULL, and the question's flaw none. */
void lab_results_card_show (LabResultsCard *self, const LabExperiment *experiment,
                            const LabFlaw *flaw);

void lab_results_card_show_chart (LabResultsCard *self, const char *chart);
