/* Measures the real window. Usage: bench-window start|idle|cancel|dice|pair|LESSON
 * start exits after the first frame. idle prints the frames and the processor seconds of three idle
 * seconds. cancel prints the longest time, of ten, that a run took to stop. dice and pair print the
 * main loop's longest stall during 10^10 rolls. A lesson's step is explored, and it prints how long
 * its number of trials takes, up to their report. Times are in seconds. */

#include <time.h>
#include <unistd.h>

#include "ui/shell/application.h"
#include "ui/shell/launch.h"
#include "ui/shell/window.h"

static gboolean
on_painted (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  _exit (0);
}

static int
start (char **arguments)
{
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0, on_painted,
                              NULL, NULL);
  return lab_launch (arguments, NULL, NULL, &(char *){ NULL });
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
wait_ms (guint milliseconds)
{
  gboolean is_over = FALSE;

  g_timeout_add_once (milliseconds, set_flag, &is_over);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
}

static void
measure_idle (GtkWidget *window)
{
  GdkFrameClock *frames = gtk_widget_get_frame_clock (window);
  gint64 first_frame;
  clock_t start;

  /* A text cursor blinks for its first ten seconds. */
  wait_ms (12000);
  first_frame = gdk_frame_clock_get_frame_counter (frames);
  start = clock ();
  wait_ms (3000);
  g_print ("%d %f\n", (int) (gdk_frame_clock_get_frame_counter (frames) - first_frame),
           (double) (clock () - start) / CLOCKS_PER_SEC);
}

static void
measure_stalls (GtkWidget *window)
{
  LabPage *page = lab_window_get_page (LAB_WINDOW (window));
  gint64 longest = 0;

  wait_ms (500);
  gtk_widget_activate_action (GTK_WIDGET (page), "page.add", "t", G_GUINT64_CONSTANT (10000000000));
  while (lab_table_get_n_rows (lab_report_find_table (lab_page_get_report (page), "log"))
         < 10000000000)
    {
      gint64 start = g_get_monotonic_time ();

      wait_ms (1);
      longest = MAX (longest, g_get_monotonic_time () - start);
    }
  g_print ("%f\n", (double) longest / G_USEC_PER_SEC);
}

static void
measure_cancel (GtkWidget *window)
{
  GtkWidget *page = GTK_WIDGET (lab_window_get_page (LAB_WINDOW (window)));
  GObject *application = G_OBJECT (g_application_get_default ());
  guint idle_references = application->ref_count;
  gint64 longest = 0;

  for (int i = 0; i < 10; i++)
    {
      gint64 start;

      gtk_widget_activate_action (page, "page.add", "t", G_GUINT64_CONSTANT (100000000000));
      wait_ms (300);
      start = g_get_monotonic_time ();
      gtk_widget_activate_action (page, "page.cancel", NULL);
      /* A job keeps a reference to the application until its threads have ended. */
      while (application->ref_count > idle_references)
        wait_ms (1);
      longest = MAX (longest, g_get_monotonic_time () - start);
    }
  g_print ("%f\n", (double) longest / G_USEC_PER_SEC);
}

static void
measure_trials (GtkWidget *window, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  gint64 best = G_MAXINT64;
  LabPage *page;

  gtk_widget_activate_action (window, "lesson.open-file", "s", uri);
  wait_ms (300);
  gtk_widget_activate_action (window, "lesson.explore", NULL);
  page = lab_window_get_page (LAB_WINDOW (window));
  for (int i = 0; i < 3; i++)
    {
      guint64 n_trials = ((LabSetup *) lab_page_get_setup (page))->n_trials;
      gint64 start;

      gtk_widget_activate_action (GTK_WIDGET (page), "page.clear", NULL);
      wait_ms (100);
      start = g_get_monotonic_time ();
      gtk_widget_activate_action (GTK_WIDGET (page), "page.add", "t", n_trials);
      while (lab_page_get_step (page)->n_done < n_trials)
        g_main_context_iteration (NULL, TRUE);
      best = MIN (best, g_get_monotonic_time () - start);
    }
  g_print ("%f\n", (double) best / G_USEC_PER_SEC);
}

int
main (int argc, char **argv)
{
  GApplication *application;
  GtkWidget *window;

  if (argc != 2)
    return 2;
  if (g_str_equal (argv[1], "start"))
    return start (argv);

  application = G_APPLICATION (lab_application_new ());
  if (!g_application_register (application, NULL, NULL))
    return 1;
  if (g_str_equal (argv[1], "pair"))
    g_action_group_activate_action (G_ACTION_GROUP (application), "page",
                                    g_variant_new_string ("pair"));
  g_application_activate (application);
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;

  if (g_str_equal (argv[1], "idle"))
    measure_idle (window);
  else if (g_str_equal (argv[1], "cancel"))
    measure_cancel (window);
  else if (g_path_is_absolute (argv[1]))
    measure_trials (window, argv[1]);
  else
    measure_stalls (window);
  return 0;
}
