/* The bar that works a run, on every page that has one. It fills in the number of trials and the
 * seed of the page's step, and refreshes the page whenever the run changes.
 *
 * A widget in "extra" joins its menu, and "trials" words it for trials instead of rolls. Before any
 * trial it emits "prepare", where the page reads its own fields and returns TRUE to object. It
 * emits "changed" with whether there is a new latest trial, slowly enough to be shown and spoken.
 */

#pragma once

#include "core/trials/run.h"
#include "ui/kit/page.h"

#define LAB_TYPE_RUN_BAR (lab_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (LabRunBar, lab_run_bar, LAB, RUN_BAR, GtkBox)

/* Gives the page its actions. */
void lab_run_bar_attach (LabRunBar *self, LabPage *page);

/* The word on the button for one trial. */
void lab_run_bar_set_verb (LabRunBar *self, const char *verb);

/* The function gives a message for so many trials, with a %s for their number. */
void lab_run_bar_set_count_words (LabRunBar *self, const char *(*word_count) (gulong n));

/* Returns the index of the first of them, or -1 if they cannot be run. */
gint64 lab_run_bar_add (LabRunBar *self, guint64 n_trials);

/* Whether the trials of a step are still being made again. */
gboolean lab_run_bar_is_restoring (LabRunBar *self);

/* Starts again with the same seed. Without a source, nothing can be run. */
void lab_run_bar_set_source (LabRunBar *self, LabSource *source);

/* Makes the same trials again from a source that counts other details of them. */
void lab_run_bar_recount (LabRunBar *self, LabSource *source);
/* Ends Play and a long run, and keeps the trials that were shown. */
void lab_run_bar_stop (LabRunBar *self);

/* NULL without a source. */
LabRun *lab_run_bar_get_run (LabRunBar *self);

/* For the page's show_step(): takes the set-up's seed, and makes so many trials. */
void lab_run_bar_show_step (LabRunBar *self, guint64 n_done);
