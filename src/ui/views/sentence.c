#include "ui/views/sentence.h"

#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/views/view.h"

struct _LabSentence
{
  GtkWidget parent_instance;

  GtkLabel *label;
  const char *part;
};

static void lab_sentence_view_init (LabViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LabSentence, lab_sentence, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (LAB_TYPE_VIEW, lab_sentence_view_init))

enum
{
  PROP_PART = 1,
  PROP_CENTERED
};

void
lab_sentence_set (LabSentence *self, const char *text, LabTone tone)
{
  gtk_label_set_label (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  lab_widget_set_css_class (self, "good", tone == LAB_TONE_GOOD);
  lab_widget_set_css_class (self, "warning", tone == LAB_TONE_WARNING);
  lab_widget_set_css_class (self, "bad", tone == LAB_TONE_BAD);
}

void
lab_sentence_announce (LabSentence *self)
{
  lab_announce (self, gtk_label_get_label (self->label));
}

void
lab_sentence_complain (LabSentence *self, const char *text)
{
  lab_sentence_set (self, text, text != NULL ? LAB_TONE_BAD : LAB_TONE_PLAIN);
  if (text != NULL)
    lab_announce (self, text);
}

static void
lab_sentence_show (LabView *view, LabReport *report)
{
  LabSentence *self = LAB_SENTENCE (view);
  const LabPart *part;

  if (self->part == NULL)
    return;
  part = lab_report_find_sentence (report, self->part);
  lab_sentence_set (self, part != NULL ? part->sentence : NULL,
                    part != NULL ? part->tone : LAB_TONE_PLAIN);
}

static void
lab_sentence_view_init (LabViewInterface *iface)
{
  iface->show = lab_sentence_show;
}

static void
lab_sentence_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabSentence *self = LAB_SENTENCE (object);

  if (id == PROP_PART)
    self->part = g_intern_string (g_value_get_string (value));
  else
    {
      gtk_label_set_xalign (self->label, g_value_get_boolean (value) ? 0.5F : 0);
      gtk_label_set_justify (self->label,
                             g_value_get_boolean (value) ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
    }
}

static void
lab_sentence_dispose (GObject *object)
{
  lab_widget_remove_children (object);

  G_OBJECT_CLASS (lab_sentence_parent_class)->dispose (object);
}

static void
lab_sentence_class_init (LabSentenceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = lab_sentence_set_property;
  object_class->dispose = lab_sentence_dispose;
  g_object_class_install_property (
      object_class, PROP_PART, g_param_spec_string ("part", NULL, NULL, NULL, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_CENTERED,
      g_param_spec_boolean ("centered", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
lab_sentence_init (LabSentence *self)
{
  /* It asks for little width, so that a long sentence wraps and does not move the cards. */
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "xalign", 0.0, "max-width-chars", 20, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->label), GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
