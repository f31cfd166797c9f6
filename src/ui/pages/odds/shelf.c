#include "ui/pages/odds/shelf-private.h"

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "ui/kit/chip.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"

#define RECENT_KEY "recent-expressions"
#define SAVED_KEY "saved-expressions"
#define MOST_RECENT 6

static const struct
{
  const char *expression;
  const char *name;
} examples[] = {
  { "2d6", N_ ("Two dice") },
  { "3d6>=12", N_ ("12 or more") },
  { "4d6kh3", N_ ("Best 3 of 4") },
  /* Translators: In role-playing games: roll two d20 and keep the higher. */
  { "2d20kh1", N_ ("Advantage") },
  /* Translators: A die that is rolled again, and added, on its top face. */
  { "d6!", N_ ("Exploding die") },
  { "5d6cs=6", N_ ("Count the sixes") },
};

struct _LabShelf
{
  GtkBox parent_instance;

  GtkWidget *saved_row;
  GtkWidget *recent_row;
  GSettings *settings;
  char *undo_name;
  gint64 last_removal;
  char *undo_expression;
};

G_DEFINE_FINAL_TYPE (LabShelf, lab_shelf, GTK_TYPE_BOX)

static GtkWidget *
create_chip (const char *name, const char *expression)
{
  GtkWidget *button =
      lab_chip_new (GTK_TYPE_BUTTON, name, "page.choose", g_variant_new_string (expression));

  gtk_widget_set_tooltip_text (button, expression);
  return button;
}

static void
start_row (GtkWidget *row, const char *heading)
{
  GtkWidget *label = gtk_label_new (heading);

  lab_widget_remove_children (row);
  gtk_widget_add_css_class (label, "caption");
  gtk_widget_set_parent (label, row);
  lab_widget_set_shown (row, FALSE);
}

static void
add_to_row (GtkWidget *row, GtkWidget *chip)
{
  gtk_widget_set_parent (chip, row);
  lab_widget_set_shown (row, TRUE);
}

static void
show_recent (LabShelf *self)
{
  g_auto (GStrv) recent = g_settings_get_strv (self->settings, RECENT_KEY);

  start_row (self->recent_row, _ ("Recent"));
  for (char **text = recent; *text != NULL; text++)
    add_to_row (self->recent_row, create_chip (*text, *text));
}

static void
show_saved (LabShelf *self)
{
  g_autoptr (GVariantIter) saved = NULL;
  const char *name;
  const char *expression;

  start_row (self->saved_row, _ ("Saved"));
  g_settings_get (self->settings, SAVED_KEY, "a(ss)", &saved);
  while (g_variant_iter_next (saved, "(&s&s)", &name, &expression))
    add_to_row (self->saved_row, lab_chip_add_remover (create_chip (name, expression), name,
                                                       "page.forget", g_variant_new_string (name)));
}

char *
lab_shelf_dup_latest (LabShelf *self)
{
  g_auto (GStrv) recent = g_settings_get_strv (self->settings, RECENT_KEY);

  return g_strdup (recent[0]);
}

void
lab_shelf_remember (LabShelf *self, const char *expression)
{
  g_auto (GStrv) old = g_settings_get_strv (self->settings, RECENT_KEY);
  const char *recent[MOST_RECENT + 1] = { expression };
  gsize length = 1;

  if (g_strcmp0 (old[0], expression) == 0)
    return;
  for (char **text = old; *text != NULL && length < MOST_RECENT; text++)
    if (!g_str_equal (*text, expression))
      recent[length++] = *text;
  g_settings_set_strv (self->settings, RECENT_KEY, recent);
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

static GtkWidget *
append_row (LabShelf *self)
{
  GtkWidget *row = g_object_new (LAB_TYPE_FLOW, "spacing", 0.35, NULL);

  gtk_box_append (GTK_BOX (self), row);
  return row;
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
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "shelf");
}

static void
lab_shelf_init (LabShelf *self)
{
  GtkWidget *example_row = append_row (self);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  start_row (example_row, _ ("Examples"));
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    add_to_row (example_row, create_chip (_ (examples[i].name), examples[i].expression));

  self->saved_row = append_row (self);
  self->recent_row = append_row (self);
}

void
lab_shelf_attach (LabShelf *self, GSettings *settings)
{
  self->settings = settings;
  g_signal_connect_object (self->settings, "changed::" SAVED_KEY, G_CALLBACK (show_saved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::" RECENT_KEY, G_CALLBACK (show_recent), self,
                           G_CONNECT_SWAPPED);
  show_saved (self);
  show_recent (self);
}
