/* A short animation that a widget keeps inside itself and reads when it draws. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  double seconds; /* 0 for the usual */
  guint tick;
  gint64 started;
  double left; /* Falls evenly from 1 to 0 */
} LabMotion;

/* Does nothing if the desktop has animations turned off, or while the last one is under way. */
void lab_motion_start (LabMotion *motion, GtkWidget *widget);

/* Eases from 1 down to 0, where it stays. */
double lab_motion_get_rest (const LabMotion *motion);
