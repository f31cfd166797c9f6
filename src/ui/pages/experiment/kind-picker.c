#include "ui/pages/experiment/kind-picker-private.h"

#include <glib/gi18n.h>

#include "io/number.h"
#include "report/experiment/words.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

#define MOST_BUTTONS 100

struct _LabKindPicker
{
  GtkBox parent_instance;
  GtkLabel *label;
  GtkMenuButton *button;
  GtkLabel *shown;
  GtkEditable *entry;
  GtkGrid *pad;
  GtkWidget *back_button;

  GStrv kinds;
  LabPick pick;
  GStrv value;
  gboolean is_untouched; /* Since it was opened */
};

G_DEFINE_FINAL_TYPE (LabKindPicker, lab_kind_picker, GTK_TYPE_BOX)

enum
{
  PROP_LABEL = 1,
  PROP_COMPACT
};

static void
show_value (LabKindPicker *self)
{
  GStrv names = self->value;
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *spoken = NULL;

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *text = lab_words_dup_kind (*name);

      lab_format_append_item (list, text);
    }
  spoken = g_strdup_printf (C_ ("name and value", "%s: %s"), gtk_label_get_label (self->label),
                            list->str);
  gtk_label_set_label (self->shown, list->str);
  lab_widget_set_name (self->button, spoken);
  for (GtkWidget *key = gtk_widget_get_first_child (GTK_WIDGET (self->pad)); key != NULL;
       key = gtk_widget_get_next_sibling (key))
    if (GTK_IS_TOGGLE_BUTTON (key))
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (key),
                                    g_strv_contains ((const char *const *) names,
                                                     g_object_get_data (G_OBJECT (key), "kind")));
}

void
lab_kind_picker_set (LabKindPicker *self, GStrv kinds, LabPick pick, GStrv value)
{
  g_strfreev (self->kinds);
  self->kinds = g_strdupv (kinds);
  self->pick = pick;
  lab_names_set (&self->value, value);
  show_value (self);
}

GStrv
lab_kind_picker_get (LabKindPicker *self)
{
  return self->value;
}

/* Adds a name, or takes one out: that name from a set, or the last for NULL. One always stays. */
static void
change (LabKindPicker *self, const char *name)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;
  gboolean adds = name != NULL
                  && (self->pick != LAB_PICK_SOME
                      || !g_strv_contains ((const char *const *) self->value, name));
  /* Who clicks 6 where 1 is picked mostly means 6, and not both. */
  gboolean replaces = self->pick == LAB_PICK_ONE
                      || (self->pick == LAB_PICK_SOME && adds && self->is_untouched
                          && g_strv_length (self->value) == 1);

  self->is_untouched = FALSE;
  for (char **old = self->value; !replaces && *old != NULL; old++)
    if (adds || (name != NULL ? !g_str_equal (*old, name) : old[1] != NULL))
      g_strv_builder_add (builder, *old);
  if (adds)
    g_strv_builder_add (builder, name);
  names = g_strv_builder_end (builder);
  if (names[0] != NULL)
    lab_names_set (&self->value, names);
  show_value (self);
  if (self->pick == LAB_PICK_ONE)
    gtk_menu_button_popdown (self->button);
  g_signal_emit_by_name (self, "chosen");
}

static void
on_key (LabKindPicker *self, GObject *key)
{
  change (self, g_object_get_data (key, "kind"));
}

static void
on_back (LabKindPicker *self)
{
  change (self, NULL);
}

static void
on_typed (LabKindPicker *self)
{
  g_autofree char *name = lab_number_dup_plain (gtk_editable_get_text (self->entry));

  gtk_editable_set_text (self->entry, "");
  if (*g_strstrip (name) != '\0')
    change (self, name);
}

static void
fill_pad (GtkMenuButton *button, gpointer user_data)
{
  LabKindPicker *self = user_data;
  int length = (int) g_strv_length (self->kinds);
  int n_columns = length <= 6 ? 1 : length <= 20 ? 3 : 5;
  GtkWidget *key;

  while ((key = gtk_widget_get_first_child (GTK_WIDGET (self->pad))) != NULL)
    gtk_grid_remove (self->pad, key);
  for (int i = 0; i < MIN (length, MOST_BUTTONS); i++)
    {
      g_autofree char *text = lab_words_dup_kind (self->kinds[i]);

      key = g_object_new (self->pick == LAB_PICK_SOME ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON,
                          "label", text, "hexpand", TRUE, NULL);
      g_object_set (gtk_button_get_child (GTK_BUTTON (key)), "ellipsize", PANGO_ELLIPSIZE_END,
                    "width-chars", (int) MIN (g_utf8_strlen (text, -1), 24 / n_columns),
                    "max-width-chars", 30 / n_columns, NULL);
      g_object_set_data_full (G_OBJECT (key), "kind", g_strdup (self->kinds[i]), g_free);
      g_signal_connect_swapped (key, "clicked", G_CALLBACK (on_key), self);
      gtk_grid_attach (self->pad, key, i % n_columns, i / n_columns, 1, 1);
    }
  self->is_untouched = TRUE;
  lab_widget_set_css_class (self->pad, "choices", TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->entry), length > MOST_BUTTONS);
  gtk_widget_set_visible (self->back_button, self->pick == LAB_PICK_SEQUENCE);
  show_value (self);
}

static void
lab_kind_picker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LABEL)
    gtk_label_set_label (LAB_KIND_PICKER (object)->label, g_value_get_string (value));
  else
    gtk_widget_set_visible (GTK_WIDGET (LAB_KIND_PICKER (object)->label),
                            !g_value_get_boolean (value));
}

static void
lab_kind_picker_dispose (GObject *object)
{
  LabKindPicker *self = LAB_KIND_PICKER (object);

  g_clear_pointer (&self->kinds, g_strfreev);
  g_clear_pointer (&self->value, g_strfreev);

  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_KIND_PICKER);
  G_OBJECT_CLASS (lab_kind_picker_parent_class)->dispose (object);
}

static void
lab_kind_picker_class_init (LabKindPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_kind_picker_dispose;
  G_OBJECT_CLASS (klass)->set_property = lab_kind_picker_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_LABEL,
      g_param_spec_string ("label", NULL, NULL, "", LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  g_signal_new ("chosen", LAB_TYPE_KIND_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/kind-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, LabKindPicker, label);
  gtk_widget_class_bind_template_child (widget_class, LabKindPicker, button);
  gtk_widget_class_bind_template_child (widget_class, LabKindPicker, shown);
  gtk_widget_class_bind_template_child (widget_class, LabKindPicker, entry);
  gtk_widget_class_bind_template_child (widget_class, LabKindPicker, pad);
  gtk_widget_class_bind_template_child (widget_class, LabKindPicker, back_button);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
}

static void
lab_kind_picker_init (LabKindPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_menu_button_set_create_popup_func (self->button, fill_pad, self, NULL);
}
