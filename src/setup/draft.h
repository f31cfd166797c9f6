/* Unsaved work on a lesson, as a stored file that docs/files.md describes. */
#pragma once

#include "io/store/store.h"
#include "setup/workspace.h"

typedef struct
{
  char *name;        /* In the store */
  LabLesson *lesson; /* NULL if there is no unsaved work */
  guint index;
  gboolean was_edited;
  char *etag; /* Of the file that the work started from, or empty */
} LabDraft;

/* The name of the draft of a file's path or an activity's id. For NULL, it is a new name for a
 * lesson that has neither. */
char *lab_draft_dup_name (const char *source);
/* The name of a draft of such a lesson that is still stored, or NULL. */
char *lab_draft_find_unnamed (void);

/* It has no lesson if there is no workspace, or that has no changes. */
LabDraft *lab_draft_new (const char *name, const LabWorkspace *workspace, const char *etag);
LabDraft *lab_draft_ref (LabDraft *draft);
void lab_draft_unref (LabDraft *draft);
gboolean lab_draft_has_same_work (const LabDraft *a, const LabDraft *b);

LabDraft *lab_draft_load (const char *name, LabStoreState *state);
/* Without a lesson, it removes the file. */
gboolean lab_draft_save (const LabDraft *draft, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabDraft, lab_draft_unref)
