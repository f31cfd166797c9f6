#include "ui/pages/fair/reading-list-private.h"

#include <glib/gi18n.h>

#include "report/fair/import.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

struct _LabReadingList
{
  GtkBox parent_instance;
  GSimpleAction *picked; /* Its state is the index, or -1 */
};

G_DEFINE_FINAL_TYPE (LabReadingList, lab_reading_list, GTK_TYPE_BOX)

static GtkWidget *
make_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
}

void
lab_reading_list_show (LabReadingList *self, const LabImport *import)
{
  guint n_choices = import != NULL ? import->choices->len : 0;

  lab_widget_remove_children (self);
  g_simple_action_set_state (self->picked, g_variant_new_int32 (-1));
  gtk_box_append (GTK_BOX (self), make_label (_ ("Pick the reading that you mean:")));
  for (guint i = 0; i < n_choices; i++)
    {
      g_autofree char *summary = lab_import_summarize (import->choices->pdata[i]);
      GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", make_label (summary), NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "reading.pick");
      lab_widget_set_name (button, summary);
      gtk_box_append (GTK_BOX (self), button);
    }
  if (n_choices > 0 && import->has_more_choices)
    gtk_box_append (GTK_BOX (self), make_label (_ ("For any other, use the controls below.")));
  lab_widget_set_shown (self, n_choices > 0);
}

static void
on_picked (LabReadingList *self, GVariant *index)
{
  g_simple_action_set_state (self->picked, index);
  g_signal_emit_by_name (self, "picked", (guint) g_variant_get_int32 (index));
}

static void
lab_reading_list_finalize (GObject *object)
{
  g_object_unref (LAB_READING_LIST (object)->picked);
  G_OBJECT_CLASS (lab_reading_list_parent_class)->finalize (object);
}

static void
lab_reading_list_class_init (LabReadingListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_reading_list_finalize;
  g_signal_new ("picked", LAB_TYPE_READING_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
lab_reading_list_init (LabReadingList *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->picked =
      g_simple_action_new_stateful ("pick", G_VARIANT_TYPE_INT32, g_variant_new_int32 (-1));
  g_signal_connect_object (self->picked, "change-state", G_CALLBACK (on_picked), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->picked));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "reading", G_ACTION_GROUP (actions));
}
