#include "ui/shell/export.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"
#include "ui/kit/toast.h"
#include "ui/kit/widgets.h"
#include "ui/shell/delivery.h"

#define LARGE_FILE_BYTES 50000000
#define MOST_COPIED_BYTES 20000000

struct _LabExport
{
  GtkWidget parent_instance;

  GtkMenuButton *button;
  LabToast *toast;
  const char *name;
  LabReport *report;

  LabDelivery *pending; /* Waits for a file to be chosen */
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabExport, lab_export, GTK_TYPE_WIDGET)

enum
{
  PROP_TOAST = 1,
  PROP_COMPACT
};

static void
deliver (LabJob *job, gpointer data)
{
  lab_delivery_run (data, lab_job_get_progress (job));
}

static void
cancel (LabExport *self)
{
  if (self->job != NULL)
    lab_job_cancel (self->job);
}

static void
on_update (gpointer owner, double fraction, gpointer snapshot)
{
  LabExport *self = owner;

  lab_toast_show_progress (self->toast, _ ("Exporting…"), fraction, G_CALLBACK (cancel), self);
}

static void
on_done (gpointer owner, gpointer data)
{
  LabExport *self = owner;
  LabDelivery *delivery = data;
  g_autofree char *message = lab_delivery_dup_outcome (delivery);

  if (delivery->text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), delivery->text);
  if (delivery->image != NULL)
    {
      g_autoptr (GdkContentProvider) content =
          gdk_content_provider_new_for_bytes ("image/png", delivery->image);

      gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
    }
  if (delivery->error != NULL)
    lab_toast_warn (self->toast, message);
  else
    lab_toast_tell (self->toast, message);
}

static void
start_pending (LabExport *self)
{
  static const LabJobKind kind = { deliver, on_update, on_done,
                                   .free_data = (GDestroyNotify) lab_delivery_free };

  lab_job_start (&self->job, &kind, self, g_steal_pointer (&self->pending));
}

static void
on_file_chosen (gpointer owner, GFile *file)
{
  LabExport *self = owner;

  if (self->pending == NULL)
    return;
  self->pending->path = g_file_get_path (file);
  start_pending (self);
}

static void
choose_file (LabExport *self)
{
  g_autofree char *name = NULL;

  if (self->pending == NULL)
    return;
  name = g_strdup_printf ("%s-%s.%s", self->name, self->pending->part->id, self->pending->ending);
  lab_choose_file (GTK_WIDGET (self), _ ("Export"), name, on_file_chosen, self);
}

/* The target is the ending of the file, or "" or "image" for the clipboard, and the id of the part.
 */
static void
on_export (GtkWidget *widget, const char *action, GVariant *target)
{
  LabExport *self = LAB_EXPORT (widget);
  g_autofree char *size_text = NULL;
  g_autofree char *message = NULL;
  const char *ending;
  const char *id;
  guint64 size;

  if (self->job != NULL)
    {
      gtk_widget_error_bell (widget);
      return;
    }

  g_variant_get (target, "(&s&s)", &ending, &id);
  g_clear_pointer (&self->pending, lab_delivery_free);
  self->pending = lab_delivery_new (self->report, id, ending);
  if (self->pending == NULL)
    return;

  size = lab_delivery_estimate_size (self->pending);
  size_text = g_format_size (size);
  if (*ending == '\0' && size > MOST_COPIED_BYTES)
    {
      /* Translators: %s is a size, such as 2.1 GB. */
      message = g_strdup_printf (
          _ ("At about %s, this table is too large to copy. Save it as CSV instead."), size_text);
      lab_toast_warn (self->toast, message);
    }
  else if (*ending == '\0' || g_str_equal (ending, "image"))
    start_pending (self);
  else if (size > LARGE_FILE_BYTES)
    {
      /* Translators: %s is a size, such as 2.1 GB. */
      message = g_strdup_printf (_ ("This file will take about %s."), size_text);
      lab_toast_offer (self->toast, message, _ ("Save Anyway"), G_CALLBACK (choose_file), self);
    }
  else
    choose_file (self);
}

static void
append_submenu (GMenu *menu, LabReport *report, const char *label, const char *ending,
                gboolean of_charts)
{
  g_autoptr (GMenu) submenu = g_menu_new ();

  for (guint i = 0; i < lab_report_get_n_parts (report); i++)
    {
      const LabPart *part = lab_report_get_part (report, i);
      g_autoptr (GString) title = NULL;
      g_autoptr (GMenuItem) item = NULL;

      if (of_charts ? part->chart == NULL || part->chart->empty_text != NULL : part->table == NULL)
        continue;

      /* A title can hold a user's text, where an underscore is no mnemonic. */
      title = g_string_new (of_charts ? part->chart->title : lab_table_get_title (part->table));
      g_string_replace (title, "_", "__", 0);
      item = g_menu_item_new (title->str, NULL);
      g_menu_item_set_action_and_target (item, "export.part", "(ss)", ending, part->id);
      g_menu_append_item (submenu, item);
    }
  if (g_menu_model_get_n_items (G_MENU_MODEL (submenu)) > 0)
    g_menu_append_submenu (menu, label, G_MENU_MODEL (submenu));
}

static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  LabExport *self = user_data;
  g_autoptr (GMenu) menu = g_menu_new ();

  append_submenu (menu, self->report, _ ("Copy Table"), "", FALSE);
  append_submenu (menu, self->report, _ ("Copy Chart"), "image", TRUE);
  append_submenu (menu, self->report, _ ("Save Table as CSV"), "csv", FALSE);
  append_submenu (menu, self->report, _ ("Save Chart as PNG"), "png", TRUE);
  append_submenu (menu, self->report, _ ("Save Chart as SVG"), "svg", TRUE);
  append_submenu (menu, self->report, _ ("Save Chart as PDF"), "pdf", TRUE);
  g_menu_append (menu, _ ("Print Worksheet…"), "lesson.print");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
lab_export_set_report (LabExport *self, const char *name, LabReport *report)
{
  g_clear_pointer (&self->report, lab_report_unref);
  self->name = name;
  self->report = lab_report_ref (report);
  gtk_widget_set_sensitive (GTK_WIDGET (self), lab_report_find_table (report, NULL) != NULL);
}

void
lab_export_popup (LabExport *self)
{
  if (gtk_widget_get_sensitive (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->button);
}

static void
lab_export_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabExport *self = LAB_EXPORT (object);

  if (id == PROP_COMPACT)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->button),
                                 g_value_get_boolean (value) ? _ ("Export") : NULL);
  if (id == PROP_TOAST)
    g_set_object (&self->toast, g_value_get_object (value));
  else if (g_value_get_boolean (value))
    gtk_menu_button_set_child (self->button, g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                                           "lab-export-symbolic", "accessible-role",
                                                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  else
    gtk_menu_button_set_child (
        self->button, g_object_new (GTK_TYPE_LABEL, "label", _ ("Export"), "ellipsize",
                                    PANGO_ELLIPSIZE_END, "margin-start", 6, "margin-end", 6, NULL));
}

static void
lab_export_dispose (GObject *object)
{
  LabExport *self = LAB_EXPORT (object);

  lab_job_abandon (&self->job);
  g_clear_pointer (&self->pending, lab_delivery_free);
  g_clear_pointer (&self->report, lab_report_unref);
  g_clear_object (&self->toast);
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_EXPORT);

  G_OBJECT_CLASS (lab_export_parent_class)->dispose (object);
}

static void
lab_export_class_init (LabExportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = lab_export_set_property;
  object_class->dispose = lab_export_dispose;
  g_object_class_install_property (
      object_class, PROP_TOAST,
      g_param_spec_object ("toast", NULL, NULL, LAB_TYPE_TOAST, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/shell/export.ui");
  gtk_widget_class_bind_template_child (widget_class, LabExport, button);
  gtk_widget_class_install_action (widget_class, "export.part", "(ss)", on_export);
}

static void
lab_export_init (LabExport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_menu, self, NULL);
  lab_widget_set_name (self->button, _ ("Export"));
}
