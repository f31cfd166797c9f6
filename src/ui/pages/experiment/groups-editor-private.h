/* Edits the two groups that it shows, as values or as counts, and emits "changed". */
#pragma once

#include <gtk/gtk.h>

#include "setup/experiment/experiment.h"

#define LAB_TYPE_GROUPS_EDITOR (lab_groups_editor_get_type ())
G_DECLARE_FINAL_TYPE (LabGroupsEditor, lab_groups_editor, LAB, GROUPS_EDITOR, GtkBox)

/* The set-up must outlive it. The flaw may be none. */
void lab_groups_editor_show (LabGroupsEditor *self, LabExperimentSetup *setup, const LabFlaw *flaw);
/* Takes in what was typed and not yet entered. Returns FALSE if that cannot be read. */
gboolean lab_groups_editor_commit (LabGroupsEditor *self);
/* Makes the two columns on the clipboard its groups. */
void lab_groups_editor_paste (LabGroupsEditor *self);
