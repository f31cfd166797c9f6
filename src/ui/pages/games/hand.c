#include "ui/pages/games/hand-private.h"

#include <glib/gi18n.h>

#include "report/games/games.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/views/motion.h"

struct _LabHand
{
  GtkWidget parent_instance;

  GtkWidget *image;
  LabMotion motion;
};

G_DEFINE_FINAL_TYPE (LabHand, lab_hand, GTK_TYPE_WIDGET)

void
lab_hand_set_move (LabHand *self, LabMove move)
{
  static const char *const icons[LAB_N_MOVES + 1] = { "lab-rock-symbolic", "lab-paper-symbolic",
                                                      "lab-scissors-symbolic",
                                                      "lab-guess-symbolic" };

  gtk_image_set_from_icon_name (GTK_IMAGE (self->image), icons[move]);
  lab_widget_set_name (self->image,
                       move < LAB_N_MOVES ? lab_rps_get_move_name (move) : _ ("No move yet"));
}

void
lab_hand_pop (LabHand *self)
{
  lab_motion_start (&self->motion, GTK_WIDGET (self));
}

static void
lab_hand_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LabHand *self = LAB_HAND (widget);
  float shrink = 0.7F * (float) lab_motion_get_rest (&self->motion);

  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (shrink * gtk_widget_get_width (widget) / 2,
                                                shrink * gtk_widget_get_height (widget) / 2));
  gtk_snapshot_scale (snapshot, 1 - shrink, 1 - shrink);
  gtk_widget_snapshot_child (widget, self->image, snapshot);
}

static void
lab_hand_dispose (GObject *object)
{
  lab_widget_remove_children (object);

  G_OBJECT_CLASS (lab_hand_parent_class)->dispose (object);
}

static void
lab_hand_class_init (LabHandClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_hand_dispose;
  widget_class->snapshot = lab_hand_snapshot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "hand");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
lab_hand_init (LabHand *self)
{
  self->image = gtk_image_new ();
  gtk_widget_set_parent (self->image, GTK_WIDGET (self));
}
