#include "ui/pages/experiment/trial-view-private.h"

#include <glib/gi18n.h>

#include "report/experiment/words.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/views/motion.h"
#include "ui/views/objects/draws.h"

struct _LabTrialView
{
  GtkWidget parent_instance;
  LabMotion motion;
  LabDraws draws;
};

G_DEFINE_FINAL_TYPE (LabTrialView, lab_trial_view, GTK_TYPE_WIDGET)

void
lab_trial_view_show (LabTrialView *self, const LabExperimentSetup *setup,
                     const LabExperiment *experiment, const LabTrial *trial)
{
  g_autofree char *name = trial != NULL ? lab_words_dup_trial (experiment, trial) : NULL;

  self->draws.length = 0;
  if (trial != NULL || (experiment != NULL && gtk_widget_get_vexpand (GTK_WIDGET (self))))
    self->draws = lab_draws_make (setup, experiment, trial);
  lab_widget_set_name (self, name != NULL ? name : _ ("No trial yet"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lab_trial_view_act (LabTrialView *self)
{
  lab_motion_start (&self->motion, GTK_WIDGET (self));
}

static void
lab_trial_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LabTrialView *self = LAB_TRIAL_VIEW (widget);
  g_auto (LabPen) pen = lab_pen_begin (widget, snapshot);

  lab_draws_paint (&self->draws, &pen,
                   (LabBox){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) },
                   9 * lab_widget_get_em (widget), lab_motion_get_rest (&self->motion));
}

static void
lab_trial_view_class_init (LabTrialViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = lab_trial_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "trial-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lab_trial_view_init (LabTrialView *self)
{
}
