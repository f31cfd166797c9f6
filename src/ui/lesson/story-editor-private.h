/* The fields for a step's story. It emits "edited" when the user has changed one. */
#pragma once

#include <gtk/gtk.h>

#include "setup/lesson.h"

#define LAB_TYPE_STORY_EDITOR (lab_story_editor_get_type ())
G_DECLARE_FINAL_TYPE (LabStoryEditor, lab_story_editor, LAB, STORY_EDITOR, GtkBox)

void lab_story_editor_fill (LabStoryEditor *self, const LabStory *story);

/* Offers the pictures that fit the step's set-up. */
void lab_story_editor_follow (LabStoryEditor *self, const LabStep *step);

/* Writes what its fields hold into a story. */
void lab_story_editor_read (LabStoryEditor *self, LabStory *story);
