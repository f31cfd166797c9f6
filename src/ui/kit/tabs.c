#include "ui/kit/tabs.h"

#include "ui/kit/chip.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"

struct _LabTabs
{
  GtkWidget parent_instance;

  GtkWidget *row;
  GPtrArray *buttons;
  guint option;
};

G_DEFINE_FINAL_TYPE (LabTabs, lab_tabs, GTK_TYPE_WIDGET)

static void
show_option (LabTabs *self)
{
  guint stop = self->option < self->buttons->len ? self->option : 0;
  gboolean had_focus = lab_widget_holds_focus (self);

  for (guint i = 0; i < self->buttons->len; i++)
    {
      gtk_toggle_button_set_active (self->buttons->pdata[i], i == self->option);
      gtk_widget_set_focusable (self->buttons->pdata[i], i == stop);
    }
  if (had_focus)
    gtk_widget_grab_focus (self->buttons->pdata[stop]);
}

void
lab_tabs_show (LabTabs *self, const char *const *texts, guint option)
{
  guint length = 0;

  for (; texts[length] != NULL; length++)
    {
      if (length == self->buttons->len)
        {
          g_ptr_array_add (self->buttons, lab_chip_new (GTK_TYPE_TOGGLE_BUTTON, "", "tabs.pick",
                                                        g_variant_new_uint32 (length)));
          gtk_widget_set_parent (self->buttons->pdata[length], self->row);
        }
      lab_chip_set_text (self->buttons->pdata[length], texts[length]);
    }
  while (self->buttons->len > length)
    {
      GtkWidget *last = g_ptr_array_steal_index (self->buttons, self->buttons->len - 1);

      lab_widget_release_focus (last);
      gtk_widget_unparent (last);
    }
  self->option = option;
  show_option (self);
}

static void
on_pick (GtkWidget *widget, const char *action, GVariant *option)
{
  LabTabs *self = LAB_TABS (widget);

  self->option = g_variant_get_uint32 (option);
  show_option (self);
  g_signal_emit_by_name (self, "chosen", self->option);
}

static gboolean
on_arrow (GtkWidget *widget, GVariant *is_right, gpointer user_data)
{
  LabTabs *self = LAB_TABS (widget);
  guint length = self->buttons->len;
  gboolean is_forward =
      g_variant_get_boolean (is_right) == (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_LTR);

  return gtk_widget_activate_action (widget, "tabs.pick", "u",
                                     (self->option + (is_forward ? 1 : length - 1)) % length);
}

static void
lab_tabs_dispose (GObject *object)
{
  lab_widget_remove_children (object);
  g_clear_pointer (&LAB_TABS (object)->buttons, g_ptr_array_unref);

  G_OBJECT_CLASS (lab_tabs_parent_class)->dispose (object);
}

static void
lab_tabs_class_init (LabTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_tabs_dispose;
  g_signal_new ("chosen", LAB_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
  gtk_widget_class_install_action (widget_class, "tabs.pick", "u", on_pick);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_arrow, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_arrow, "b", TRUE);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
lab_tabs_init (LabTabs *self)
{
  self->buttons = g_ptr_array_new ();
  self->row = g_object_new (LAB_TYPE_FLOW, "spacing", 0.3, "css-classes",
                            (const char *[]){ "chips", "choices", NULL }, NULL);
  gtk_widget_set_parent (self->row, GTK_WIDGET (self));
}
