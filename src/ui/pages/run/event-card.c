#include "ui/pages/run/event-card-private.h"

#include "report/run/run.h"
#include "ui/kit/widgets.h"
#include "ui/views/view.h"

struct _LabEventCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *count;
  GtkLabel *share;
  GtkLabel *expected;
  GtkLabel *consecutive;
  GtkLabel *longest;
  guint row;
};

static void lab_event_card_view_init (LabViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LabEventCard, lab_event_card, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (LAB_TYPE_VIEW, lab_event_card_view_init))

static void
take_label (GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  g_free (text);
}

static void
lab_event_card_show (LabView *view, LabReport *report)
{
  LabEventCard *self = LAB_EVENT_CARD (view);
  const LabTable *events = lab_report_find_table (report, "events");

  take_label (self->title, lab_table_dup_text (events, self->row, LAB_EVENTS_NAME));
  take_label (self->count, lab_table_dup_text (events, self->row, LAB_EVENTS_COUNT));
  take_label (self->share, lab_table_dup_text (events, self->row, LAB_EVENTS_SHARE));
  take_label (self->expected, lab_table_describe_cells (events, self->row, LAB_EVENTS_EXPECTED,
                                                        LAB_EVENTS_FRACTION));
  take_label (self->consecutive,
              lab_table_describe_cells (events, self->row, LAB_EVENTS_CONSECUTIVE,
                                        LAB_EVENTS_CONSECUTIVE_SHARE));
  take_label (self->longest,
              lab_table_describe_cells (events, self->row, LAB_EVENTS_LONGEST, LAB_EVENTS_LONGEST));
}

static void
lab_event_card_view_init (LabViewInterface *iface)
{
  iface->show = lab_event_card_show;
}

static void
lab_event_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LAB_EVENT_CARD (object)->row = g_value_get_uint (value);
}

static void
lab_event_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_EVENT_CARD);

  G_OBJECT_CLASS (lab_event_card_parent_class)->dispose (object);
}

static void
lab_event_card_class_init (LabEventCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = lab_event_card_set_property;
  object_class->dispose = lab_event_card_dispose;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_uint ("row", NULL, NULL, 0, LAB_N_EVENTS - 1, 0, LAB_PARAM_SET_ONLY));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/run/event-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabEventCard, title);
  gtk_widget_class_bind_template_child (widget_class, LabEventCard, count);
  gtk_widget_class_bind_template_child (widget_class, LabEventCard, share);
  gtk_widget_class_bind_template_child (widget_class, LabEventCard, expected);
  gtk_widget_class_bind_template_child (widget_class, LabEventCard, consecutive);
  gtk_widget_class_bind_template_child (widget_class, LabEventCard, longest);
}

static void
lab_event_card_init (LabEventCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
