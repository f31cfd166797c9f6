/* An event that goes by its name, such as "a multiple of 3" or "hearts". A view holds it as a word
 * and its terms, with colons between: multiple:3. */

#pragma once

#include "core/experiment/experiment.h"

/* An index into the one table of them. */
typedef guint LabEventSort;

guint lab_event_sorts_count (void);

/* Without its terms. */
const char *lab_event_sort_get_name (LabEventSort sort);

/* The numbers that it takes. G_MAXUINT stands for a list of any values. */
guint lab_event_sort_count_terms (LabEventSort sort);

/* Whether it says anything about the values of this experiment. */
gboolean lab_event_sort_fits (LabEventSort sort, const LabExperiment *experiment);

typedef struct
{
  LabEventSort sort;
  GStrv terms;
  LabValue numbers[2];
  gboolean is_whole; /* It fits the experiment, and has the terms that it needs */
} LabNamedEvent;

/* Takes any text. An unknown word is the first sort, and not whole. */
LabNamedEvent lab_named_event_read (const char *text, const LabExperiment *experiment);
void lab_named_event_clear (LabNamedEvent *event);

char *lab_named_event_dup_text (LabEventSort sort, GStrv terms);

/* These two are for a whole one. The name is the value's text for scripts. */
char *lab_named_event_dup_name (const LabNamedEvent *event);
gboolean lab_named_event_holds (const LabNamedEvent *event, LabValue value, const char *name);

/* Gives a term of a list that is none of these values, or NULL. */
const char *lab_named_event_find_stranger (const LabNamedEvent *event, const LabValue *values,
                                           GStrv names);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabNamedEvent, lab_named_event_clear)
