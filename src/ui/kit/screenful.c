#include "ui/kit/screenful.h"

#include "ui/kit/widgets.h"

/* The page's padding, above and below. */
#define MARGINS 24

struct _LabScreenful
{
  GtkWidget parent_instance;
  int in_view;
  guint resize_source;
};

G_DEFINE_FINAL_TYPE (LabScreenful, lab_screenful, GTK_TYPE_WIDGET)

static int
measure_child (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
lab_screenful_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;
  int first =
      measure_child (gtk_widget_get_first_child (widget), orientation, is_height ? for_size : -1);
  int second =
      measure_child (gtk_widget_get_last_child (widget), orientation, is_height ? for_size : -1);

  *minimum = *natural =
      is_height ? MAX (first, LAB_SCREENFUL (widget)->in_view) + second : MAX (first, second);
}

static void
lab_screenful_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int second = measure_child (gtk_widget_get_last_child (widget), GTK_ORIENTATION_VERTICAL, width);

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget),
                            &(GtkAllocation){ 0, 0, width, height - second }, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget),
                            &(GtkAllocation){ 0, height - second, width, second }, -1);
}

static GtkSizeRequestMode
lab_screenful_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fit_view (gpointer data)
{
  LAB_SCREENFUL (data)->resize_source = 0;
  gtk_widget_set_visible (gtk_widget_get_last_child (data), TRUE);
  gtk_widget_queue_resize (data);
}

/* The height changes in the middle of a layout, where no new one can be asked for. */
static void
on_view_resized (LabScreenful *self, GParamSpec *pspec, GtkAdjustment *adjustment)
{
  self->in_view = (int) gtk_adjustment_get_page_size (adjustment) - MARGINS;
  if (self->resize_source == 0)
    self->resize_source = g_idle_add_once (fit_view, self);
}

static void
lab_screenful_root (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);

  /* Until the height of the view is known, the first child gets all of it by being alone. */
  gtk_widget_set_visible (gtk_widget_get_last_child (widget), LAB_SCREENFUL (widget)->in_view > 0);
  GTK_WIDGET_CLASS (lab_screenful_parent_class)->root (widget);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                           "notify::page-size", G_CALLBACK (on_view_resized), widget,
                           G_CONNECT_SWAPPED);
}

static void
lab_screenful_dispose (GObject *object)
{
  g_clear_handle_id (&LAB_SCREENFUL (object)->resize_source, g_source_remove);
  lab_widget_remove_children (object);
  G_OBJECT_CLASS (lab_screenful_parent_class)->dispose (object);
}

static void
lab_screenful_class_init (LabScreenfulClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_screenful_dispose;
  widget_class->measure = lab_screenful_measure;
  widget_class->size_allocate = lab_screenful_size_allocate;
  widget_class->get_request_mode = lab_screenful_get_request_mode;
  widget_class->root = lab_screenful_root;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
lab_screenful_init (LabScreenful *self)
{
}
