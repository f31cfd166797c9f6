#include "ui/pages/fair/reading-list-private.h"

#include "report/fair/import.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

struct _LabReadingList
{
  GtkBox parent_instance;
  GtkBox *list;
  GtkWidget *more;

  GPtrArray *buttons; /* By the index of their choice */
};

G_DEFINE_FINAL_TYPE (LabReadingList, lab_reading_list, GTK_TYPE_BOX)

static void
on_toggled (LabReadingList *self, GtkCheckButton *button)
{
  guint index;

  if (gtk_check_button_get_active (button) && g_ptr_array_find (self->buttons, button, &index))
    g_signal_emit_by_name (self, "picked", index);
}

static void
add_button (LabReadingList *self, const LabImport *choice)
{
  g_autofree char *summary = lab_import_summarize (choice);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", summary, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  GtkCheckButton *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, NULL);

  if (self->buttons->len > 0)
    gtk_check_button_set_group (button, self->buttons->pdata[self->buttons->len - 1]);
  g_ptr_array_add (self->buttons, button);
  g_signal_connect_object (button, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
  lab_widget_set_name (button, summary);
  gtk_box_append (self->list, GTK_WIDGET (button));
}

void
lab_reading_list_show (LabReadingList *self, const LabImport *import)
{
  g_ptr_array_set_size (self->buttons, 0);
  lab_widget_remove_children (self->list);
  for (guint i = 0; import != NULL && i < import->choices->len; i++)
    add_button (self, import->choices->pdata[i]);
  gtk_widget_set_visible (self->more, import != NULL && import->has_more_choices);
  gtk_widget_set_visible (GTK_WIDGET (self), self->buttons->len > 0);
}

static void
lab_reading_list_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_READING_LIST);
  g_clear_pointer (&LAB_READING_LIST (object)->buttons, g_ptr_array_unref);
  G_OBJECT_CLASS (lab_reading_list_parent_class)->dispose (object);
}

static void
lab_reading_list_class_init (LabReadingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_reading_list_dispose;
  g_signal_new ("picked", LAB_TYPE_READING_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/fair/reading-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LabReadingList, list);
  gtk_widget_class_bind_template_child (widget_class, LabReadingList, more);
}

static void
lab_reading_list_init (LabReadingList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buttons = g_ptr_array_new ();
}
