#include "ui/views/log-card.h"

#include <glib/gi18n.h>

#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"
#include "ui/views/table-view.h"
#include "ui/views/view.h"

struct _LabLogCard
{
  GtkBox parent_instance;

  LabField *field;
  LabSentence *message;
  LabTableView *log;
  GtkLabel *title;

  gboolean has_trials;
};

static void lab_log_card_view_init (LabViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LabLogCard, lab_log_card, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (LAB_TYPE_VIEW, lab_log_card_view_init))

static void
go_to_roll (LabLogCard *self)
{
  LabRange range = { 1, lab_table_view_get_n_rows (self->log) };
  LabNumber roll;

  if (range.max == 0)
    lab_sentence_complain (self->message, self->has_trials
                                              ? _ ("Press Run Once. Each trial will show here.")
                                              : _ ("Each roll will be listed here."));
  else if (lab_field_read (self->field, range, &roll))
    {
      g_signal_emit_by_name (self, "found", roll.magnitude);
      lab_table_view_reveal (self->log, roll.magnitude - 1, TRUE);
    }
}

static void
lab_log_card_show (LabView *view, LabReport *report)
{
  LabLogCard *self = LAB_LOG_CARD (view);
  gboolean was_empty = lab_table_view_get_n_rows (self->log) == 0;

  lab_view_show_all (GTK_WIDGET (self->log), report);
  if (was_empty != (lab_table_view_get_n_rows (self->log) == 0))
    {
      lab_field_set_text (self->field, "");
      lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
    }
}

static void
lab_log_card_view_init (LabViewInterface *iface)
{
  iface->show = lab_log_card_show;
}

static void
lab_log_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabLogCard *self = LAB_LOG_CARD (object);

  self->has_trials = TRUE;
  gtk_label_set_label (self->title, _ ("Every trial"));
  g_object_set (self->field, "label", _ ("Go to Trial"), NULL);
  g_object_set (self->log, "placeholder", _ ("Press Run Once. Each trial will show here."), NULL);
}

static void
lab_log_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_LOG_CARD);

  G_OBJECT_CLASS (lab_log_card_parent_class)->dispose (object);
}

static void
lab_log_card_class_init (LabLogCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_log_card_dispose;
  G_OBJECT_CLASS (klass)->set_property = lab_log_card_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("trials", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  g_signal_new ("found", LAB_TYPE_LOG_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT64);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/views/log-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabLogCard, field);
  gtk_widget_class_bind_template_child (widget_class, LabLogCard, message);
  gtk_widget_class_bind_template_child (widget_class, LabLogCard, log);
  gtk_widget_class_bind_template_child (widget_class, LabLogCard, title);
  gtk_widget_class_bind_template_callback (widget_class, go_to_roll);
}

static void
lab_log_card_init (LabLogCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
