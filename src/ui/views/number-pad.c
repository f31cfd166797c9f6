#include "ui/views/number-pad.h"

#include "report/model/format.h"
#include "ui/kit/widgets.h"

struct _LabNumberPad
{
  GtkGrid parent_instance;

  const char *action;
  guint n_numbers;
  guint n_columns;
};

G_DEFINE_FINAL_TYPE (LabNumberPad, lab_number_pad, GTK_TYPE_GRID)

void
lab_number_pad_set_size (LabNumberPad *self, guint n_numbers, guint n_columns)
{
  if (n_numbers == self->n_numbers && n_columns == self->n_columns)
    return;

  self->n_numbers = n_numbers;
  self->n_columns = n_columns;
  lab_widget_remove_children (self);
  lab_widget_set_css_class (self, "dense", n_numbers > 20);

  for (guint i = 0; i < n_numbers; i++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "label", lab_format_plain (i + 1).text, "focusable", FALSE,
                        "focus-on-click", FALSE, "hexpand", TRUE, NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", i + 1);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), self->action);
      gtk_grid_attach (GTK_GRID (self), button, (int) (i % n_columns), (int) (i / n_columns), 1, 1);
    }
}

GtkWidget *
lab_number_pad_get_button (LabNumberPad *self, guint number)
{
  return gtk_grid_get_child_at (GTK_GRID (self), (int) ((number - 1) % self->n_columns),
                                (int) ((number - 1) / self->n_columns));
}

void
lab_number_pad_set_label (LabNumberPad *self, guint number, const char *text)
{
  GtkButton *button = GTK_BUTTON (lab_number_pad_get_button (self, number));

  gtk_button_set_label (button, text);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (button)), g_utf8_strlen (text, -1) > 3
                                                                          ? PANGO_ELLIPSIZE_END
                                                                          : PANGO_ELLIPSIZE_NONE);
}

static void
lab_number_pad_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LAB_NUMBER_PAD (object)->action = g_intern_string (g_value_get_string (value));
}

static void
lab_number_pad_class_init (LabNumberPadClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = lab_number_pad_set_property;
  g_object_class_install_property (
      object_class, 1, g_param_spec_string ("action", NULL, NULL, NULL, LAB_PARAM_SET_ONLY));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "number-pad");
}

static void
lab_number_pad_init (LabNumberPad *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  /* It is a number line, in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}
