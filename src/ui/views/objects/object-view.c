#include "ui/views/objects/object-view.h"

#include "report/experiment/objects.h"
#include "ui/kit/compat.h"
#include "ui/views/motion.h"
#include "ui/views/objects/stage-picture.h"

struct _LabObjectView
{
  GtkWidget parent_instance;
  LabTrialPicture picture;
  LabMotion motion;
};

G_DEFINE_FINAL_TYPE (LabObjectView, lab_object_view, GTK_TYPE_WIDGET)

void
lab_object_view_show (LabObjectView *self, const LabExperimentSetup *setup,
                      const LabExperiment *experiment, const LabTrial *trial, guint64 number,
                      const char *after)
{
  self->picture = lab_trial_picture_make (setup, experiment, trial, number, after);
  lab_widget_set_name (self, lab_object_get_name (setup->stages->object));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lab_object_view_act (LabObjectView *self)
{
  lab_motion_start (&self->motion, GTK_WIDGET (self));
}

static void
lab_object_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LabObjectView *self = LAB_OBJECT_VIEW (widget);
  g_auto (LabPen) pen = lab_pen_begin (widget, snapshot);

  lab_trial_picture_draw (&self->picture, &pen, gtk_widget_get_width (widget),
                          gtk_widget_get_height (widget), lab_motion_get_rest (&self->motion));
}

static void
lab_object_view_class_init (LabObjectViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = lab_object_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "object-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lab_object_view_init (LabObjectView *self)
{
}
