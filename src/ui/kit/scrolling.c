#include "ui/kit/scrolling.h"

#include "ui/kit/widgets.h"

typedef struct
{
  double margin;
  gboolean opens_menu;
  guint n_frames;
} Scroll;

/* Finds a widget's place in the outermost viewport. NULL outside any, and inside a popover. */
static GtkAdjustment *
find_place (GtkWidget *widget, graphene_rect_t *bounds)
{
  GtkViewport *viewport = NULL;
  GtkAdjustment *adjustment;

  for (GtkWidget *outer = widget; outer != NULL && !GTK_IS_NATIVE (outer);
       outer = gtk_widget_get_parent (outer))
    viewport = GTK_IS_VIEWPORT (outer) ? GTK_VIEWPORT (outer) : viewport;
  if (viewport == NULL || !gtk_widget_compute_bounds (widget, GTK_WIDGET (viewport), bounds))
    return NULL;
  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  bounds->origin.y += (float) gtk_adjustment_get_value (adjustment);
  return adjustment;
}

/* A tick comes before the layout of its frame. So this scrolls at the second, and the widget is in
 * its new place at the third. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Scroll *scroll = data;
  graphene_rect_t bounds;
  GtkAdjustment *adjustment = find_place (widget, &bounds);

  if (++scroll->n_frames == 2 && adjustment != NULL)
    gtk_adjustment_clamp_page (adjustment, bounds.origin.y,
                               bounds.origin.y + bounds.size.height + scroll->margin);
  if (scroll->n_frames == 3 && gtk_widget_get_mapped (widget))
    gtk_menu_button_popup (GTK_MENU_BUTTON (widget));
  return scroll->n_frames < 2U + scroll->opens_menu;
}

static void
start (GtkWidget *widget, Scroll scroll)
{
  gtk_widget_add_tick_callback (widget, on_tick, g_memdup2 (&scroll, sizeof scroll), g_free);
}

void
lab_widget_scroll_to (gpointer widget)
{
  start (widget, (Scroll){ 2 * lab_widget_get_em (widget) });
}

void
lab_window_scroll_to_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  /* An entry's focus lies on its inner text. */
  if (focus != NULL)
    start (GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus, (Scroll){ 0 });
}

gboolean
lab_window_open_menu_in_view (GtkWindow *window, guint keyval)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *button = focus != NULL ? gtk_widget_get_parent (focus) : NULL;
  graphene_rect_t bounds;
  GtkAdjustment *adjustment = GTK_IS_MENU_BUTTON (button) ? find_place (button, &bounds) : NULL;
  double top = adjustment != NULL ? bounds.origin.y - gtk_adjustment_get_value (adjustment) : 0;

  if (adjustment == NULL
      || (top >= 0 && top + bounds.size.height <= gtk_adjustment_get_page_size (adjustment))
      || (keyval != GDK_KEY_space && keyval != GDK_KEY_KP_Space && keyval != GDK_KEY_Return
          && keyval != GDK_KEY_KP_Enter && keyval != GDK_KEY_ISO_Enter))
    return FALSE;
  start (button, (Scroll){ .opens_menu = TRUE });
  return TRUE;
}

static gboolean
has_range (GtkAdjustment *adjustment)
{
  return gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment);
}

static void
update_wheel (GtkEventController *wheel)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_event_controller_get_widget (wheel));
  GtkEventControllerScrollFlags flags = GTK_EVENT_CONTROLLER_SCROLL_KINETIC;

  if (has_range (gtk_scrolled_window_get_hadjustment (scroller)))
    flags |= GTK_EVENT_CONTROLLER_SCROLL_HORIZONTAL;
  if (has_range (gtk_scrolled_window_get_vadjustment (scroller)))
    flags |= GTK_EVENT_CONTROLLER_SCROLL_VERTICAL;
  gtk_event_controller_scroll_set_flags (GTK_EVENT_CONTROLLER_SCROLL (wheel), flags);
}

static void
follow_range (GtkEventController *wheel, GtkAdjustment *adjustment)
{
  g_signal_handlers_disconnect_by_func (adjustment, update_wheel, wheel);
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (update_wheel), wheel,
                           G_CONNECT_SWAPPED);
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);
  g_autoptr (GListModel) controllers =
      GTK_IS_SCROLLED_WINDOW (widget) ? gtk_widget_observe_controllers (widget) : NULL;

  for (guint i = 0; controllers != NULL && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (controllers, i);
      GtkEventController *wheel = GTK_EVENT_CONTROLLER (item);

      if (!GTK_IS_EVENT_CONTROLLER_SCROLL (wheel)
          || gtk_event_controller_get_propagation_phase (wheel) != GTK_PHASE_BUBBLE)
        continue;
      follow_range (wheel, gtk_scrolled_window_get_hadjustment (widget));
      follow_range (wheel, gtk_scrolled_window_get_vadjustment (widget));
      update_wheel (wheel);
    }
  return TRUE;
}

void
lab_mend_wheel (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_any_realize, NULL,
                              NULL);
}
