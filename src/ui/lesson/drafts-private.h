/* Keeps a course's unsaved work on the disk, a second after each change, and brings it back. */
#pragma once

#include "ui/lesson/course-private.h"

#define LAB_TYPE_DRAFTS (lab_drafts_get_type ())
G_DECLARE_FINAL_TYPE (LabDrafts, lab_drafts, LAB, DRAFTS, GObject)

LabDrafts *lab_drafts_new (LabCourse *course);

/* Call it when the course has opened a lesson. The source is a file's path, an activity's id, or
 * NULL for a new lesson. Only a file has an etag. */
void lab_drafts_begin (LabDrafts *self, const char *source, const char *etag);
/* The lesson was saved, and is this file's from now on. */
void lab_drafts_move (LabDrafts *self, const char *path, const char *etag);
/* Whether the work that came back started from an earlier state of the file. */
gboolean lab_drafts_is_stale (LabDrafts *self);

/* Starts writing what is still waiting. */
void lab_drafts_flush (LabDrafts *self);
/* The user has let the work go. It is stored again only if it changes. */
void lab_drafts_discard (LabDrafts *self);

/* Opens the draft of a lesson that was never saved. Returns FALSE if it cannot be read. */
gboolean lab_drafts_open (LabDrafts *self, const char *name);
