#include "ui/views/view.h"

G_DEFINE_INTERFACE (LabView, lab_view, GTK_TYPE_WIDGET)

static void
lab_view_default_init (LabViewInterface *iface)
{
}

void
lab_view_show_all (GtkWidget *widget, LabReport *report)
{
  if (LAB_IS_VIEW (widget))
    LAB_VIEW_GET_IFACE (widget)->show (LAB_VIEW (widget), report);

  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      lab_view_show_all (child, report);
}
