/* A button with a picture for each activity, by topic. Each activates "experiment.activity" with
 * its id. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *lab_gallery_new (void);
