#include "ui/pages/experiment/object-view-private.h"

#include <math.h>

#include "report/experiment/presets.h"
#include "ui/kit/compat.h"
#include "ui/pages/experiment/prop-private.h"
#include "ui/views/motion.h"

struct _LabObjectView
{
  GtkWidget parent_instance;
  guint n_props;
  LabProp props[2];
  LabMotion motion;
};

G_DEFINE_FINAL_TYPE (LabObjectView, lab_object_view, GTK_TYPE_WIDGET)

void
lab_object_view_show (LabObjectView *self, const LabExperimentSetup *setup,
                      const LabExperiment *experiment, const LabTrial *trial, guint64 number)
{
  guint16 opening = trial != NULL ? trial->opening : 0;

  self->n_props = 0;
  if (experiment != NULL && lab_experiment_has_two_stages (experiment))
    self->props[self->n_props++] =
        lab_prop_make (setup,
                       &(LabStage){ setup->object, &experiment->first_kinds, &experiment->first_bag,
                                    FALSE, &opening, trial != NULL },
                       number);
  if (experiment != NULL)
    self->props[self->n_props++] = lab_prop_make (
        setup,
        &(LabStage){ lab_experiment_setup_get_drawn_object (setup), &experiment->kinds,
                     &experiment->bags[trial != NULL ? trial->bag : 0], experiment->keeps_out,
                     trial != NULL ? trial->draws : NULL, trial != NULL ? trial->length : 0 },
        number);
  lab_widget_set_name (self, lab_presets_get_object_name (setup->object));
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
  double width = (double) gtk_widget_get_width (widget) / MAX (self->n_props, 1);
  double height = gtk_widget_get_height (widget);

  for (guint i = 0; i < self->n_props; i++)
    {
      guint place =
          gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? self->n_props - 1 - i : i;
      double radius =
          fmin (width / (lab_object_is_deck (self->props[i].object) ? 2.4 : 2.15), height / 2.08);

      if (radius < 4)
        return;
      cairo_save (pen.cr);
      cairo_translate (pen.cr, (place + 0.5) * width, height / 2);
      lab_prop_draw (&self->props[i], &pen, radius, lab_motion_get_rest (&self->motion));
      cairo_restore (pen.cr);
    }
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
