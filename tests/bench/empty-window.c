/* The baseline for start-up: an empty GTK window, which exits after its first frame. */

#include <gtk/gtk.h>
#include <unistd.h>

static void
on_painted (void)
{
  _exit (0);
}

static void
on_activate (GtkApplication *application)
{
  GtkWidget *window = gtk_application_window_new (application);

  gtk_window_set_default_size (GTK_WINDOW (window), 1200, 760);
  gtk_window_present (GTK_WINDOW (window));
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", on_painted, NULL);
}

int
main (void)
{
  GtkApplication *application = gtk_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
