#include "ui/pages/fair/roll-pad-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/import/typed-rolls.h"
#include "report/fair/fair.h"
#include "report/model/format.h"
#include "report/number-fault.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"
#include "ui/views/number-pad.h"
#include "ui/views/sentence.h"

#define MOST_BUTTONS 100

struct _LabRollPad
{
  GtkBox parent_instance;

  LabNumberPad *pad;
  LabField *field;
  LabSentence *message;

  LabTallyKeeper *keeper;
};

G_DEFINE_FINAL_TYPE (LabRollPad, lab_roll_pad, GTK_TYPE_BOX)

static void
show_faces (LabRollPad *self)
{
  const LabTally *tally = lab_tally_list_get_open (lab_tally_keeper_get_shown (self->keeper));
  guint n_buttons = lab_tally_get_sides (tally) <= MOST_BUTTONS ? lab_tally_get_sides (tally) : 0;

  lab_number_pad_set_size (self->pad, n_buttons,
                           n_buttons > 30 ? 10 : (guint) ceil (sqrt (n_buttons)));
  for (guint face = 1; face <= n_buttons; face++)
    {
      g_autofree char *name = lab_fair_dup_face (tally, face);

      lab_number_pad_set_label (self->pad, face, name);
    }
}

/* Enters all the rolls in the text, or none. */
static void
enter_rolls (LabRollPad *self, const char *text)
{
  g_autoptr (LabTally) tally = lab_tally_copy (lab_tally_keeper_get_latest_tally (self->keeper));
  g_autofree char *word = NULL;
  LabNumberFault fault = lab_typed_rolls_read (text, tally, &word);

  if (word != NULL)
    {
      g_autofree char *typed = lab_format_quotable (word);
      g_autofree char *complaint =
          lab_tally_get_model (tally) != NULL
              ? g_strdup_printf (_ ("“%s” is not an outcome of the model."), typed)
              : lab_number_fault_explain (fault, word,
                                          (LabRange){ 1, lab_tally_get_sides (tally) });

      lab_sentence_complain (self->message, complaint);
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  if (fault == LAB_NUMBER_OK)
    lab_tally_keeper_replace (self->keeper, tally);
}

static void
on_roll_typed (LabRollPad *self)
{
  g_autofree char *text = g_strdup (lab_field_get_text (self->field));

  lab_field_set_text (self->field, "");
  enter_rolls (self, text);
}

static void
on_roll_edited (LabRollPad *self)
{
  if (lab_typed_rolls_are_complete (lab_field_get_text (self->field),
                                    lab_tally_keeper_get_latest_tally (self->keeper)))
    on_roll_typed (self);
}

static void
on_face (GtkWidget *widget, const char *action, GVariant *face)
{
  LabRollPad *self = LAB_ROLL_PAD (widget);
  g_autoptr (LabTally) tally = NULL;

  lab_widget_commit_focus (self);
  tally = lab_tally_copy (lab_tally_keeper_get_latest_tally (self->keeper));
  if (g_variant_get_int32 (face) < 1
      || (guint) g_variant_get_int32 (face) > lab_tally_get_sides (tally))
    return;
  lab_tally_add_roll (tally, g_variant_get_int32 (face));
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  lab_tally_keeper_replace (self->keeper, tally);
}

void
lab_roll_pad_type_digit (LabRollPad *self, int digit)
{
  if (lab_widget_focus (self->field))
    g_signal_emit_by_name (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))),
                           "insert-at-cursor", lab_format_plain (digit).text);
}

void
lab_roll_pad_attach (LabRollPad *self, LabTallyKeeper *keeper)
{
  self->keeper = g_object_ref (keeper);
  g_signal_connect_object (keeper, "changed", G_CALLBACK (show_faces), self, G_CONNECT_SWAPPED);
  show_faces (self);
}

static void
lab_roll_pad_dispose (GObject *object)
{
  g_clear_object (&LAB_ROLL_PAD (object)->keeper);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_ROLL_PAD);

  G_OBJECT_CLASS (lab_roll_pad_parent_class)->dispose (object);
}

static void
lab_roll_pad_class_init (LabRollPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_roll_pad_dispose;
  gtk_widget_class_install_action (widget_class, "pad.face", "i", on_face);

  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_NUMBER_PAD);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/fair/roll-pad.ui");
  gtk_widget_class_bind_template_child (widget_class, LabRollPad, pad);
  gtk_widget_class_bind_template_child (widget_class, LabRollPad, field);
  gtk_widget_class_bind_template_child (widget_class, LabRollPad, message);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_edited);
}

static void
lab_roll_pad_init (LabRollPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_entry_pass_paste_on (GTK_ENTRY (gtk_widget_get_last_child (GTK_WIDGET (self->field))));
}
