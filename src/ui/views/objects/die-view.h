/* A drawn die, in the widget's CSS colour: a coin, pips, or a numbered solid. */
#pragma once

#include <gtk/gtk.h>

#include "core/base/die.h"
#include "core/base/faces.h"

#define LAB_TYPE_DIE_VIEW (lab_die_view_get_type ())
G_DECLARE_FINAL_TYPE (LabDieView, lab_die_view, LAB, DIE_VIEW, GtkWidget)

/* The new face shows at once; a rolled die also tumbles for a moment. */
void lab_die_view_show_die (LabDieView *self, const LabDie *die, gboolean was_rolled);

/* For a die of an expression, which may have one face or negative ones. */
void lab_die_view_show_face (LabDieView *self, const LabFaceList *faces, int face);
