#include "ui/lesson/text-field-private.h"

#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

struct _LabTextField
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkTextView *view;
  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE (LabTextField, lab_text_field, GTK_TYPE_BOX)

static void
on_changed (LabTextField *self)
{
  g_signal_emit_by_name (self, "edited");
}

char *
lab_text_field_dup_text (LabTextField *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

void
lab_text_field_set_text (LabTextField *self, const char *text)
{
  g_autofree char *old = lab_text_field_dup_text (self);

  g_signal_handlers_block_by_func (self->buffer, on_changed, self);
  if (!g_str_equal (old, text))
    gtk_text_buffer_set_text (self->buffer, text, -1);
  g_signal_handlers_unblock_by_func (self->buffer, on_changed, self);
}

static void
lab_text_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_label_set_label (LAB_TEXT_FIELD (object)->label, g_value_get_string (value));
  lab_widget_set_name (LAB_TEXT_FIELD (object)->view, g_value_get_string (value));
}

static void
lab_text_field_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_TEXT_FIELD);

  G_OBJECT_CLASS (lab_text_field_parent_class)->dispose (object);
}

static void
lab_text_field_class_init (LabTextFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_text_field_dispose;
  G_OBJECT_CLASS (klass)->set_property = lab_text_field_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1, g_param_spec_string ("label", NULL, NULL, "", LAB_PARAM_SET_ONLY));
  g_signal_new ("edited", LAB_TYPE_TEXT_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/text-field.ui");
  gtk_widget_class_bind_template_child (widget_class, LabTextField, label);
  gtk_widget_class_bind_template_child (widget_class, LabTextField, view);
  gtk_widget_class_bind_template_child (widget_class, LabTextField, buffer);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
lab_text_field_init (LabTextField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_widget_pass_undo_on (self->view);
}
