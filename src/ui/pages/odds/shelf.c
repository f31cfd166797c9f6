#include "ui/pages/odds/shelf-private.h"

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "ui/kit/chip.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"

#define SAVED_KEY "saved-expressions"

struct _LabShelf
{
  GtkBox parent_instance;

  GtkWidget *saved_row;

  GSettings *settings;
  char *undo_name;
  gint64 last_removal;
  char *undo_expression;
};

G_DEFINE_FINAL_TYPE (LabShelf, lab_shelf, GTK_TYPE_BOX)

static void
show_saved (LabShelf *self)
{
  g_autoptr (GVariantIter) saved = NULL;
  const char *name;
  const char *expression;

  lab_widget_remove_children (self->saved_row);
  gtk_widget_set_parent (g_object_new (GTK_TYPE_LABEL, "label", _ ("Saved"), "css-classes",
                                       (const char *[]){ "caption", NULL }, NULL),
                         self->saved_row);
  g_settings_get (self->settings, SAVED_KEY, "a(ss)", &saved);
  gtk_widget_set_visible (GTK_WIDGET (self), g_variant_iter_n_children (saved) > 0);
  while (g_variant_iter_next (saved, "(&s&s)", &name, &expression))
    {
      GtkWidget *chip =
          lab_chip_new (GTK_TYPE_BUTTON, name, "page.choose", g_variant_new_string (expression));

      gtk_widget_set_tooltip_text (chip, expression);
      gtk_widget_set_parent (
          lab_chip_add_remover (chip, name, "page.forget", g_variant_new_string (name)),
          self->saved_row);
    }
}

/* Returns what the name stood for before, or NULL. */
static char *
store (LabShelf *self, const char *name, const char *expression)
{
  g_auto (GVariantBuilder) kept = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));
  g_autoptr (GVariantIter) saved = NULL;
  const char *other_name;
  const char *other;
  char *before = NULL;

  g_settings_get (self->settings, SAVED_KEY, "a(ss)", &saved);
  while (g_variant_iter_next (saved, "(&s&s)", &other_name, &other))
    if (before == NULL && g_str_equal (other_name, name))
      before = g_strdup (other);
    else
      g_variant_builder_add (&kept, "(ss)", other_name, other);
  if (expression != NULL)
    g_variant_builder_add (&kept, "(ss)", name, expression);
  g_settings_set_value (self->settings, SAVED_KEY, g_variant_builder_end (&kept));
  return before;
}

void
lab_shelf_undo (LabShelf *self)
{
  if (self->undo_expression != NULL)
    g_free (store (self, self->undo_name, self->undo_expression));
  g_clear_pointer (&self->undo_expression, g_free);
}

/* dconf reads its file itself, but writes through the session bus. */
static gboolean
can_keep (LabShelf *self)
{
  g_autoptr (GObject) backend = NULL;

  g_object_get (self->settings, "backend", &backend, NULL);
  return g_application_get_dbus_connection (g_application_get_default ()) != NULL
         || !g_str_equal (G_OBJECT_TYPE_NAME (backend), "DConfSettingsBackend");
}

void
lab_shelf_save (LabShelf *self, const char *name, const char *expression, LabToast *toast)
{
  g_autofree char *shown_name = lab_format_quotable (name);
  g_autofree char *message = g_strdup_printf (
      expression != NULL ? _ ("“%s” was replaced.") : _ ("“%s” was removed."), shown_name);

  if (expression == NULL && lab_widget_is_double_click (self, &self->last_removal))
    return;
  if (!can_keep (self))
    lab_toast_pin (toast, self,
                   _ ("Settings cannot be stored without a session bus. Saved expressions will be "
                      "lost when you quit."),
                   TRUE);
  g_free (self->undo_name);
  g_free (self->undo_expression);
  self->undo_name = g_strdup (name);
  self->undo_expression = store (self, self->undo_name, expression);
  if (self->undo_expression != NULL)
    lab_toast_offer (toast, message, _ ("Undo"), G_CALLBACK (lab_shelf_undo), self);
}

static void
lab_shelf_finalize (GObject *object)
{
  g_free (LAB_SHELF (object)->undo_name);
  g_free (LAB_SHELF (object)->undo_expression);

  G_OBJECT_CLASS (lab_shelf_parent_class)->finalize (object);
}

static void
lab_shelf_class_init (LabShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_shelf_finalize;
}

static void
lab_shelf_init (LabShelf *self)
{
  self->saved_row = g_object_new (LAB_TYPE_FLOW, "spacing", 0.35, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (self), self->saved_row);
}

void
lab_shelf_attach (LabShelf *self, GSettings *settings)
{
  self->settings = settings;
  g_signal_connect_object (self->settings, "changed::" SAVED_KEY, G_CALLBACK (show_saved), self,
                           G_CONNECT_SWAPPED);

  show_saved (self);
}
