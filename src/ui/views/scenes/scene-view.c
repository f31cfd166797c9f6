#include "ui/views/scenes/scene-view.h"

#include "ui/views/motion.h"

struct _LabSceneView
{
  GtkWidget parent_instance;

  LabShot *shot;
  LabMotion motion;
};

G_DEFINE_FINAL_TYPE (LabSceneView, lab_scene_view, GTK_TYPE_WIDGET)

void
lab_scene_view_show (LabSceneView *self, LabShot *shot)
{
  g_clear_pointer (&self->shot, lab_shot_free);
  self->shot = shot;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lab_scene_view_act (LabSceneView *self)
{
  lab_motion_start (&self->motion, GTK_WIDGET (self));
}

static LabBox
get_box (GtkWidget *widget)
{
  return (LabBox){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
}

static void
on_released (GtkWidget *self, int n_presses, double x, double y)
{
  g_signal_emit_by_name (self, "clicked", lab_shot_find_door (get_box (self), x));
}

static void
lab_scene_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LabSceneView *self = LAB_SCENE_VIEW (widget);
  g_auto (LabPen) pen = lab_pen_begin (widget, snapshot);

  if (self->shot == NULL)
    return;
  self->shot->done = 1 - self->motion.left;
  lab_shot_paint (self->shot, &pen, get_box (widget));
}

static void
lab_scene_view_finalize (GObject *object)
{
  g_clear_pointer (&LAB_SCENE_VIEW (object)->shot, lab_shot_free);

  G_OBJECT_CLASS (lab_scene_view_parent_class)->finalize (object);
}

static void
lab_scene_view_class_init (LabSceneViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lab_scene_view_finalize;
  widget_class->snapshot = lab_scene_view_snapshot;
  g_signal_new ("clicked", LAB_TYPE_SCENE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);
  gtk_widget_class_set_css_name (widget_class, "scene");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lab_scene_view_init (LabSceneView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->motion.seconds = 0.8;
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
