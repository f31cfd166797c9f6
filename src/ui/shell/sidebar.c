#include "ui/shell/sidebar-private.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"
#include "ui/shell/pages.h"

struct _LabSidebar
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (LabSidebar, lab_sidebar, GTK_TYPE_BOX)

static GtkWidget *
create_button (const LabPageInfo *page)
{
  g_autofree char *icon = g_strdup_printf ("lab-%s-symbolic", page->id);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (_ (page->title)));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", page->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.page");
  lab_widget_set_name (button, _ (page->title));
  return button;
}

static void
lab_sidebar_class_init (LabSidebarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "sidebar");
}

static void
lab_sidebar_init (LabSidebar *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  lab_widget_set_name (self, _ ("Pages"));

  for (guint i = 0; lab_pages[i] != NULL; i++)
    {
      const LabPageInfo *page = lab_pages[i];

      if (i > 0 && page->section != lab_pages[i - 1]->section)
        gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_SEPARATOR, "accessible-role",
                                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      gtk_box_append (GTK_BOX (self), create_button (page));
    }
}
