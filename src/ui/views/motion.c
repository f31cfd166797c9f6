#include "ui/views/motion.h"

#define USUAL_SECONDS 0.25

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  LabMotion *motion = user_data;
  double duration = G_TIME_SPAN_SECOND * (motion->seconds > 0 ? motion->seconds : USUAL_SECONDS);

  motion->left = CLAMP (
      1 - (double) (gdk_frame_clock_get_frame_time (clock) - motion->started) / duration, 0, 1);
  gtk_widget_queue_draw (widget);
  if (motion->left > 0)
    return G_SOURCE_CONTINUE;

  motion->tick = 0;
  return G_SOURCE_REMOVE;
}

void
lab_motion_start (LabMotion *motion, GtkWidget *widget)
{
  gboolean is_enabled;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &is_enabled, NULL);
  if (!is_enabled || motion->tick != 0 || !gtk_widget_get_mapped (widget))
    return;

  motion->started = g_get_monotonic_time ();
  motion->left = 1;
  motion->tick = gtk_widget_add_tick_callback (widget, on_tick, motion, NULL);
}

double
lab_motion_get_rest (const LabMotion *motion)
{
  return motion->left * motion->left;
}
