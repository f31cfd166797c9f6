/* The fields and buttons that work a run, on every page that has one. They fill in the number of
 * trials and the seed of the page's step, and refresh the page whenever the run changes.
 *
 * A "verb" makes the number of rolls the main thing, with that word on its button. A widget in
 * "extra" stands before that number. "trials" words it for trials instead of rolls, and puts the
 * number with the seed and the speed. Before any trial it emits "prepare", where the page reads its
 * own fields and returns TRUE to object. It emits "changed" with whether there is a new latest
 * trial, slowly enough to be shown and spoken. */
#pragma once

#include "core/trials/run.h"
#include "ui/kit/page.h"

#define LAB_TYPE_RUN_CONTROLS (lab_run_controls_get_type ())
G_DECLARE_FINAL_TYPE (LabRunControls, lab_run_controls, LAB, RUN_CONTROLS, GtkBox)

/* Gives the page its actions. Go to Roll puts the focus on the log. */
void lab_run_controls_attach (LabRunControls *self, LabPage *page, GtkWidget *log);

/* Starts again with the same seed. Without a source, nothing can be run. */
void lab_run_controls_set_source (LabRunControls *self, LabSource *source);

/* Ends Play and a long run, and keeps the trials that were shown. */
void lab_run_controls_stop (LabRunControls *self);

/* NULL without a source. */
LabRun *lab_run_controls_get_run (LabRunControls *self);

/* For the page's show_step(): takes the set-up's seed, and makes so many trials. */
void lab_run_controls_show_step (LabRunControls *self, guint64 n_done);
