#include "ui/kit/disclosure.h"

#include "ui/kit/compat.h"
#include "ui/kit/scrolling.h"
#include "ui/kit/widgets.h"

struct _LabDisclosure
{
  GtkBox parent_instance;

  GtkToggleButton *button;
  GtkImage *arrow;
  GtkLabel *label;
  GtkBox *body;
};

G_DEFINE_FINAL_TYPE (LabDisclosure, lab_disclosure, GTK_TYPE_BOX)

enum
{
  PROP_LABEL = 1,
  PROP_CHILD
};

void
lab_disclosure_open (LabDisclosure *self)
{
  gtk_toggle_button_set_active (self->button, TRUE);
}

static void
on_toggled (LabDisclosure *self)
{
  gboolean is_open = gtk_toggle_button_get_active (self->button);

  gtk_image_set_from_icon_name (self->arrow, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  lab_widget_set_shown (self->body, is_open);
  if (is_open)
    lab_widget_scroll_to (self);
}

static void
lab_disclosure_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabDisclosure *self = LAB_DISCLOSURE (object);

  if (id == PROP_CHILD)
    gtk_box_append (self->body, g_value_get_object (value));
  else
    {
      gtk_label_set_label (self->label, g_value_get_string (value));
      lab_widget_set_name (self->button, g_value_get_string (value));
    }
}

static void
lab_disclosure_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_DISCLOSURE);
  G_OBJECT_CLASS (lab_disclosure_parent_class)->dispose (object);
}

static void
lab_disclosure_class_init (LabDisclosureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = lab_disclosure_set_property;
  object_class->dispose = lab_disclosure_dispose;
  g_object_class_install_property (
      object_class, PROP_LABEL, g_param_spec_string ("label", NULL, NULL, "", LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_CHILD,
      g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, LAB_PARAM_SET_ONLY));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/kit/disclosure.ui");
  gtk_widget_class_bind_template_child (widget_class, LabDisclosure, button);
  gtk_widget_class_bind_template_child (widget_class, LabDisclosure, arrow);
  gtk_widget_class_bind_template_child (widget_class, LabDisclosure, label);
  gtk_widget_class_bind_template_child (widget_class, LabDisclosure, body);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
lab_disclosure_init (LabDisclosure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
