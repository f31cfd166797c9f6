#include "ui/kit/toast.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

#define SECONDS_SHOWN 5

struct _LabToast
{
  GtkWidget parent_instance;

  GtkWidget *box;
  GtkLabel *label;
  GtkProgressBar *progress;
  GtkButton *button;
  GtkWidget *close_button;

  GClosure *response;
  guint timeout;
  GtkBox *board;       /* Weak */
  GHashTable *notices; /* The label on the board for each owner */
  GHashTable *unsaved; /* The owners whose work is not saved */
};

G_DEFINE_FINAL_TYPE (LabToast, lab_toast, GTK_TYPE_WIDGET)

static void
dismiss (LabToast *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->response, g_closure_unref);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
on_timeout (gpointer data)
{
  dismiss (data);
  return G_SOURCE_REMOVE;
}

static void
on_button_clicked (LabToast *self)
{
  g_autoptr (GClosure) response = g_steal_pointer (&self->response);
  g_auto (GValue) sender = G_VALUE_INIT;

  dismiss (self);
  g_value_init_from_instance (&sender, self);
  if (response != NULL)
    g_closure_invoke (response, NULL, 1, &sender, NULL);
}

void
lab_toast_offer (LabToast *self, const char *text, const char *button, GCallback func,
                 gpointer object)
{
  dismiss (self);
  if (button != NULL)
    {
      self->response = g_closure_ref (g_cclosure_new_object_swap (func, object));
      g_closure_sink (self->response);
      g_closure_set_marshal (self->response, g_cclosure_marshal_VOID__VOID);
      gtk_button_set_label (self->button, button);
    }
  gtk_label_set_label (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->button), button != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  gtk_widget_set_visible (self->close_button, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  lab_announce (self, text);
}

void
lab_toast_warn (LabToast *self, const char *text)
{
  lab_toast_offer (self, text, NULL, NULL, NULL);
}

void
lab_toast_tell (LabToast *self, const char *text)
{
  lab_toast_warn (self, text);
  self->timeout = g_timeout_add_seconds (SECONDS_SHOWN, on_timeout, self);
}

void
lab_toast_show_progress (LabToast *self, const char *text, double fraction, GCallback cancel,
                         gpointer object)
{
  if (!gtk_widget_is_visible (GTK_WIDGET (self->progress)))
    lab_toast_offer (self, text, _ ("Cancel"), cancel, object);
  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), TRUE);
  gtk_widget_set_visible (self->close_button, FALSE);
}

gboolean
lab_toast_withdraw (LabToast *self, gpointer object)
{
  gboolean is_showing = self->response != NULL && self->response->data == object;

  if (is_showing)
    dismiss (self);
  return is_showing;
}

void
lab_toast_pin (LabToast *self, gpointer owner, const char *text, gboolean has_unsaved_work)
{
  GtkWidget *label = g_hash_table_lookup (self->notices, owner);

  if (self->board == NULL || (label == NULL && text == NULL))
    return;
  if (label == NULL)
    {
      label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                            "xalign", 0.0, NULL);
      g_hash_table_insert (self->notices, owner, label);
      gtk_box_append (self->board, label);
      lab_announce (self->board, text);
    }
  gtk_label_set_label (GTK_LABEL (label), text != NULL ? text : "");
  g_hash_table_remove (self->unsaved, owner);
  if (text == NULL)
    {
      g_hash_table_remove (self->notices, owner);
      gtk_box_remove (self->board, label);
    }
  else if (has_unsaved_work)
    g_hash_table_add (self->unsaved, owner);
  g_signal_emit_by_name (self, "pinned");
}

gboolean
lab_toast_has_unsaved_work (LabToast *self)
{
  return g_hash_table_size (self->unsaved) > 0;
}

void
lab_toast_retry (LabToast *self)
{
  g_signal_emit_by_name (self, "retry");
}

static void
lab_toast_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_set_weak_pointer (&LAB_TOAST (object)->board, g_value_get_object (value));
}

static void
lab_toast_dispose (GObject *object)
{
  LabToast *self = LAB_TOAST (object);

  dismiss (self);
  g_clear_weak_pointer (&self->board);
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_TOAST);

  G_OBJECT_CLASS (lab_toast_parent_class)->dispose (object);
}

static void
lab_toast_finalize (GObject *object)
{
  g_hash_table_unref (LAB_TOAST (object)->notices);
  g_hash_table_unref (LAB_TOAST (object)->unsaved);
  G_OBJECT_CLASS (lab_toast_parent_class)->finalize (object);
}

static void
lab_toast_class_init (LabToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_toast_dispose;
  G_OBJECT_CLASS (klass)->finalize = lab_toast_finalize;
  G_OBJECT_CLASS (klass)->set_property = lab_toast_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_object ("board", NULL, NULL, GTK_TYPE_BOX, LAB_PARAM_SET_ONLY));
  g_signal_new ("retry", LAB_TYPE_TOAST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("pinned", LAB_TYPE_TOAST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "toast");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/kit/toast.ui");
  gtk_widget_class_bind_template_child (widget_class, LabToast, box);
  gtk_widget_class_bind_template_child (widget_class, LabToast, label);
  gtk_widget_class_bind_template_child (widget_class, LabToast, progress);
  gtk_widget_class_bind_template_child (widget_class, LabToast, button);
  gtk_widget_class_bind_template_child (widget_class, LabToast, close_button);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
lab_toast_init (LabToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->notices = g_hash_table_new (NULL, NULL);
  self->unsaved = g_hash_table_new (NULL, NULL);
}
