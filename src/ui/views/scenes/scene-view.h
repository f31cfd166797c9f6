/* Shows a LabShot. A click emits "clicked" with the door that is there, if the scene has any. */
#pragma once

#include "ui/views/scenes/scene.h"

#define LAB_TYPE_SCENE_VIEW (lab_scene_view_get_type ())
G_DECLARE_FINAL_TYPE (LabSceneView, lab_scene_view, LAB, SCENE_VIEW, GtkWidget)

/* Takes the shot. */
void lab_scene_view_show (LabSceneView *self, LabShot *shot);

/* Acts its latest trial out. */
void lab_scene_view_act (LabSceneView *self);
