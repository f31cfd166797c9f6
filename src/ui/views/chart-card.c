#include "ui/views/chart-card.h"

#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/views/chart-view-private.h"
#include "ui/views/table-view.h"
#include "ui/views/view.h"

struct _LabChartCard
{
  GtkBox parent_instance;

  GtkWidget *heading;
  GtkLabel *title;
  GtkToggleButton *table_button;
  GtkWidget *enlarge_button;
  GtkScrolledWindow *scroller;
  LabChartView *chart_view;
  LabTableView *table_view;

  const char *chart_id;
  LabReport *report;
};

static void lab_chart_card_view_init (LabViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LabChartCard, lab_chart_card, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (LAB_TYPE_VIEW, lab_chart_card_view_init))

enum
{
  PROP_CHART = 1,
  PROP_TABS,
  PROP_EXTRA,
  PROP_ENLARGED
};

static void
update (LabChartCard *self)
{
  gboolean shows_table = gtk_toggle_button_get_active (self->table_button);
  const LabChart *chart;

  if (self->report == NULL)
    return;

  chart = lab_report_find_chart (self->report, self->chart_id);
  chart = chart != NULL ? chart : lab_report_find_chart (self->report, NULL);
  gtk_label_set_label (self->title, chart != NULL ? chart->title : "");
  lab_widget_set_shown (self->scroller, !shows_table);
  /* A tall diagram scrolls by itself, so that the buttons around it stay in view. */
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  chart != NULL && chart->least_lines > 0 ? GTK_POLICY_AUTOMATIC
                                                                          : GTK_POLICY_NEVER);
  lab_widget_set_shown (self->table_view, shows_table);
  lab_chart_view_set_chart (self->chart_view, self->report, chart);
  lab_table_view_set_table (self->table_view, self->report,
                            shows_table && chart != NULL ? chart->table : NULL);
}

static void
lab_chart_card_show (LabView *view, LabReport *report)
{
  LabChartCard *self = LAB_CHART_CARD (view);

  g_clear_pointer (&self->report, lab_report_unref);
  self->report = lab_report_ref (report);
  update (self);
  lab_view_show_all (self->heading, report);
  for (GtkWidget *added = GTK_WIDGET (self->table_view);
       (added = gtk_widget_get_next_sibling (added)) != NULL;)
    lab_view_show_all (added, report);
}

static void
lab_chart_card_view_init (LabViewInterface *iface)
{
  iface->show = lab_chart_card_show;
}

static void
on_row_activated (LabChartCard *self, guint64 row, guint part)
{
  g_signal_emit_by_name (self, "row-activated", row, part);
}

static void
lab_chart_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, LAB_CHART_CARD (object)->chart_id);
}

static void
lab_chart_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabChartCard *self = LAB_CHART_CARD (object);

  switch (id)
    {
    case PROP_CHART:
      self->chart_id = g_intern_string (g_value_get_string (value));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->enlarge_button), "s", self->chart_id);
      update (self);
      break;
    case PROP_TABS:
      lab_widget_set_shown (self->title, FALSE);
      G_GNUC_FALLTHROUGH;
    case PROP_EXTRA:
      gtk_widget_set_parent (g_value_get_object (value), self->heading);
      break;
    default:
      lab_widget_set_shown (self->enlarge_button, !g_value_get_boolean (value));
      lab_widget_set_css_class (self, "card", !g_value_get_boolean (value));
    }
}

static void
lab_chart_card_dispose (GObject *object)
{
  g_clear_pointer (&LAB_CHART_CARD (object)->report, lab_report_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_CHART_CARD);

  G_OBJECT_CLASS (lab_chart_card_parent_class)->dispose (object);
}

static void
lab_chart_card_class_init (LabChartCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = lab_chart_card_get_property;
  object_class->set_property = lab_chart_card_set_property;
  object_class->dispose = lab_chart_card_dispose;
  g_object_class_install_property (
      object_class, PROP_CHART,
      g_param_spec_string ("chart", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_TABS,
      g_param_spec_object ("tabs", NULL, NULL, GTK_TYPE_WIDGET, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_EXTRA,
      g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_ENLARGED,
      g_param_spec_boolean ("enlarged", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  g_signal_new ("row-activated", LAB_TYPE_CHART_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_UINT64, G_TYPE_UINT);

  gtk_widget_class_install_property_action (widget_class, "card.chart", "chart");
  g_type_ensure (LAB_TYPE_CHART_VIEW);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/views/chart-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, heading);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, title);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, table_button);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, enlarge_button);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, chart_view);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, table_view);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
lab_chart_card_init (LabChartCard *self)
{
  self->chart_id = "";
  gtk_widget_init_template (GTK_WIDGET (self));
}
