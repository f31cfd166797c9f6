#include "ui/kit/field.h"

#include "report/number-fault.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"

struct _LabField
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *entry;
  LabSentence *message;
  gboolean is_edited;
  gboolean is_invalid;
  char *accepted; /* The text as it was last set or read */
};

G_DEFINE_FINAL_TYPE (LabField, lab_field, GTK_TYPE_BOX)

enum
{
  PROP_LABEL = 1,
  PROP_CHARS,
  PROP_MESSAGE,
  PROP_COMPACT,
  PROP_WORDS
};

static void
set_invalid (LabField *self, gboolean is_invalid)
{
  if (!is_invalid && self->is_invalid)
    lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  self->is_invalid = is_invalid;
  if (!is_invalid)
    {
      g_free (self->accepted);
      self->accepted = g_strdup (lab_field_get_text (self));
    }
  lab_widget_set_css_class (self->entry, "error", is_invalid);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
      is_invalid ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

gboolean
lab_field_read (LabField *self, LabRange range, LabNumber *number)
{
  const char *text = lab_field_get_text (self);

  *number = lab_number_read (text, range);
  set_invalid (self, number->fault != LAB_NUMBER_OK);
  if (number->fault != LAB_NUMBER_OK)
    {
      g_autofree char *message = lab_number_fault_explain (number->fault, text, range);

      lab_sentence_complain (self->message, message);
      return FALSE;
    }
  self->is_edited = FALSE;
  return TRUE;
}

const char *
lab_field_get_text (LabField *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

void
lab_field_take_number (LabField *self, char **text)
{
  g_free (*text);
  *text = g_strstrip (lab_number_dup_plain (lab_field_get_text (self)));
}

void
lab_field_set_text (LabField *self, const char *text)
{
  g_signal_handlers_block_matched (self->entry, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  if (!g_str_equal (text, lab_field_get_text (self)))
    gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  g_signal_handlers_unblock_matched (self->entry, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  set_invalid (self, FALSE);
  self->is_edited = FALSE;
}

gboolean
lab_field_is_edited (LabField *self)
{
  return self->is_edited;
}

LabField *
lab_field_find_invalid (GtkWidget *widget)
{
  LabField *found =
      LAB_IS_FIELD (widget) && LAB_FIELD (widget)->is_invalid ? LAB_FIELD (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_visible (child) ? lab_field_find_invalid (child) : NULL;
  return found;
}

void
lab_field_take_back (LabField *self)
{
  g_autofree char *text = g_steal_pointer (&self->accepted);

  lab_field_set_text (self, text != NULL ? text : "");
  g_signal_emit_by_name (self, "edited");
}

static void
on_changed (LabField *self)
{
  self->is_edited = TRUE;
  g_signal_emit_by_name (self, "edited");
}

static void
on_activate (LabField *self)
{
  g_signal_emit_by_name (self, "activate");
}

static void
on_leave (LabField *self)
{
  /* The focus also leaves a window that is being taken down. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit_by_name (self, "leave");
}

static void
lab_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabField *self = LAB_FIELD (object);

  switch (id)
    {
    case PROP_LABEL:
      gtk_label_set_label (self->label, g_value_get_string (value));
      lab_widget_set_name (self->entry, g_value_get_string (value));
      break;
    case PROP_CHARS:
      g_object_set (self->entry, "width-chars", g_value_get_int (value), "max-width-chars",
                    g_value_get_int (value), NULL);
      break;
    case PROP_MESSAGE:
      g_set_object (&self->message, g_value_get_object (value));
      break;
    case PROP_WORDS:
      gtk_entry_set_input_purpose (GTK_ENTRY (self->entry), g_value_get_boolean (value)
                                                                ? GTK_INPUT_PURPOSE_FREE_FORM
                                                                : GTK_INPUT_PURPOSE_NUMBER);
      break;
    default:
      gtk_orientable_set_orientation (GTK_ORIENTABLE (self), g_value_get_boolean (value)
                                                                 ? GTK_ORIENTATION_HORIZONTAL
                                                                 : GTK_ORIENTATION_VERTICAL);
      gtk_box_set_spacing (GTK_BOX (self), g_value_get_boolean (value) ? 6 : 2);
    }
}

static void
lab_field_dispose (GObject *object)
{
  g_clear_pointer (&LAB_FIELD (object)->accepted, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_FIELD);
  g_clear_object (&LAB_FIELD (object)->message);

  G_OBJECT_CLASS (lab_field_parent_class)->dispose (object);
}

static void
lab_field_class_init (LabFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = lab_field_set_property;
  object_class->dispose = lab_field_dispose;

  g_object_class_install_property (
      object_class, PROP_LABEL, g_param_spec_string ("label", NULL, NULL, "", LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_CHARS,
      g_param_spec_int ("chars", NULL, NULL, 1, 100, 8, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_MESSAGE,
      g_param_spec_object ("message", NULL, NULL, LAB_TYPE_SENTENCE, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_WORDS,
      g_param_spec_boolean ("words", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  g_signal_new ("activate", LAB_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("edited", LAB_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("leave", LAB_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/kit/field.ui");
  gtk_widget_class_bind_template_child (widget_class, LabField, label);
  gtk_widget_class_bind_template_child (widget_class, LabField, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
lab_field_init (LabField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_widget_pass_undo_on (self->entry);
}
