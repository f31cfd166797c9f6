/* Changes to the bags of an experiment's set-up that keep the rest of it in step. A bag is named by
 * the first result that picks it, or by NULL if it is the first bag. */
#pragma once

#include "setup/experiment.h"

char *lab_edit_dup_bag (const LabExperimentSetup *setup, const char *after);
void lab_edit_set_bag (LabExperimentSetup *setup, const char *after, const char *bag);
/* Gives every first result this bag. NULL leaves one stage. */
void lab_edit_set_second_stage (LabExperimentSetup *setup, const char *bag);

/* The different names of the first bag, or of all that the rule and the measure apply to. */
GStrv lab_edit_list_kinds (const LabExperimentSetup *setup, gboolean of_first_bag);
gboolean lab_edit_are_numbers (GStrv kinds);

/* Call it once a kind has its new name in that bag. Whatever else named it follows. */
void lab_edit_follow_name (LabExperimentSetup *setup, const char *after, const char *old,
                           const char *name);
/* Replaces what the bags can no longer do by the nearest thing that they can. */
void lab_edit_fit (LabExperimentSetup *setup);
/* Many draws have too many orders to chart, so the record turns to their total or to a count. */
void lab_edit_set_draws (LabExperimentSetup *setup, guint64 draws);

/* Gives the set-up all of another's but its number of trials and its seed, and frees the other. */
void lab_edit_replace (LabExperimentSetup *setup, LabSetup *other);

typedef struct
{
  char *bag; /* NULL if the text has no values, or several columns */
  gboolean has_columns;
  guint n_values;
  char *title; /* A first line that was left out, because only it is no number; or NULL */
} LabPastedBag;

/* Counts the values of a pasted column, or of one line. Letter case does not part two names. */
LabPastedBag lab_edit_read_column (const char *text);
void lab_pasted_bag_clear (LabPastedBag *pasted);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabPastedBag, lab_pasted_bag_clear)
