#include "ui/shell/fold-private.h"

#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

/* The content's least width beside the sidebar, in em. */
#define CONTENT_WIDTH 40

/* Below this width, in em, the style sheet makes the content tighter. */
#define NARROW_WIDTH 32

struct _LabFold
{
  GtkWidget parent_instance;

  gboolean is_folded;
  gboolean is_narrow;
  gboolean is_revealed;
  gboolean is_always_folded;
  guint notify_source;
};

G_DEFINE_FINAL_TYPE (LabFold, lab_fold, GTK_TYPE_WIDGET)

enum
{
  PROP_FOLDED = 1,
  PROP_NARROW,
  PROP_REVEALED,
  PROP_ALWAYS_FOLDED
};

/* Whoever listens shows or hides widgets, which must not happen during layout. */
static void
notify_folded (gpointer data)
{
  LabFold *self = data;

  self->notify_source = 0;
  lab_widget_set_css_class (self, "folded", self->is_folded);
  lab_widget_set_css_class (self, "narrow", self->is_narrow);
  g_object_notify (G_OBJECT (self), "folded");
  g_object_notify (G_OBJECT (self), "narrow");
}

static void
lab_fold_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
lab_fold_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LabFold *self = LAB_FOLD (widget);
  GtkWidget *side = gtk_widget_get_last_child (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  gboolean is_narrow = width < NARROW_WIDTH * lab_widget_get_em (widget);
  gboolean is_folded;
  int side_width;
  int taken;

  gtk_widget_measure (side, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &side_width, NULL, NULL);
  is_folded =
      self->is_always_folded || width - side_width < CONTENT_WIDTH * lab_widget_get_em (widget);
  if ((is_folded != self->is_folded || is_narrow != self->is_narrow) && self->notify_source == 0)
    self->notify_source = g_idle_add_once (notify_folded, self);
  self->is_folded = is_folded;
  self->is_narrow = is_narrow;

  taken = is_folded ? 0 : side_width;
  gtk_widget_set_child_visible (side, !is_folded || self->is_revealed);
  if (!gtk_widget_get_child_visible (side))
    lab_widget_release_focus (side);
  gtk_widget_size_allocate (
      side, &(GtkAllocation){ mirrored ? width - side_width : 0, 0, side_width, height }, -1);
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget),
                            &(GtkAllocation){ mirrored ? 0 : taken, 0, width - taken, height }, -1);
}

static void
lab_fold_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LabFold *self = LAB_FOLD (object);

  g_value_set_boolean (value, id == PROP_FOLDED   ? self->is_folded
                              : id == PROP_NARROW ? self->is_narrow
                                                  : self->is_revealed);
}

static void
lab_fold_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabFold *self = LAB_FOLD (object);

  *(id == PROP_REVEALED ? &self->is_revealed : &self->is_always_folded) =
      g_value_get_boolean (value);
  gtk_widget_queue_allocate (GTK_WIDGET (object));
}

static void
lab_fold_dispose (GObject *object)
{
  g_clear_handle_id (&LAB_FOLD (object)->notify_source, g_source_remove);
  lab_widget_remove_children (object);

  G_OBJECT_CLASS (lab_fold_parent_class)->dispose (object);
}

static void
lab_fold_class_init (LabFoldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = lab_fold_get_property;
  object_class->set_property = lab_fold_set_property;
  object_class->dispose = lab_fold_dispose;
  widget_class->measure = lab_fold_measure;
  widget_class->size_allocate = lab_fold_size_allocate;

  g_object_class_install_property (
      object_class, PROP_FOLDED,
      g_param_spec_boolean ("folded", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_REVEALED,
      g_param_spec_boolean ("revealed", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_ALWAYS_FOLDED,
      g_param_spec_boolean ("always-folded", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  gtk_widget_class_set_css_name (widget_class, "fold");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
lab_fold_init (LabFold *self)
{
}
