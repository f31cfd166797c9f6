/* A widget that shows a part of a report. */
#pragma once

#include <gtk/gtk.h>

#include "report/model/report.h"

#define LAB_TYPE_VIEW (lab_view_get_type ())
G_DECLARE_INTERFACE (LabView, lab_view, LAB, VIEW, GtkWidget)

struct _LabViewInterface
{
  GTypeInterface parent_interface;

  void (*show) (LabView *self, LabReport *report);
};

/* Hands the report to the widget if it is a view, and else to the views inside it. */
void lab_view_show_all (GtkWidget *widget, LabReport *report);
