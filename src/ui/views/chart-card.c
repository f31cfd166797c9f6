#include "ui/views/chart-card.h"

#include "ui/kit/flow.h"
#include "ui/kit/tabs.h"
#include "ui/kit/widgets.h"
#include "ui/views/chart-view-private.h"
#include "ui/views/details-private.h"
#include "ui/views/view.h"

struct _LabChartCard
{
  GtkBox parent_instance;

  GtkBox *heading;
  GtkLabel *title;
  LabTabs *tabs;
  GtkWidget *scale_button;
  GtkWidget *theory;
  GtkScrolledWindow *scroller;
  LabChartView *chart_view;
  LabDetails *details;
  GtkBox *answer;
  GtkToggleButton *details_button;

  GtkWidget *top;
  gboolean is_plain;
  gboolean is_tabbed;
  gboolean has_heading;
  GPtrArray *tab_charts; /* Their ids */
  const char *chart_id;
  LabReport *report;
};

static void lab_chart_card_view_init (LabViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LabChartCard, lab_chart_card, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (LAB_TYPE_VIEW, lab_chart_card_view_init))

enum
{
  PROP_CHART = 1,
  PROP_TABBED,
  PROP_PLAIN,
  PROP_HEADING,
  PROP_ANSWER
};

const LabChart *
lab_chart_card_get_chart (LabChartCard *self)
{
  const LabChart *chart =
      self->report != NULL ? lab_report_find_chart (self->report, self->chart_id) : NULL;

  return chart != NULL || self->report == NULL ? chart : lab_report_find_chart (self->report, NULL);
}

static const LabTable *
find_own_table (LabChartCard *self)
{
  const LabChart *chart = lab_chart_card_get_chart (self);

  if (chart == NULL)
    return NULL;
  return chart->details != NULL ? lab_report_find_table (self->report, chart->details)
                                : chart->table;
}

const LabTable *
lab_chart_card_get_table (LabChartCard *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->details)) ? lab_details_get_table (self->details)
                                                             : find_own_table (self);
}

/* The chart that is in front has a tab even if it is not on offer, or there would be no way back.
 */
static void
show_tabs (LabChartCard *self, const LabChart *shown)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (8, NULL, TRUE);
  guint option = 0;

  g_ptr_array_set_size (self->tab_charts, 0);
  for (guint i = 0; self->is_tabbed && shown != NULL && i < lab_report_get_n_parts (self->report);
       i++)
    {
      const LabChart *chart = lab_report_get_part (self->report, i)->chart;
      gboolean is_on =
          chart != NULL
          && g_str_equal (chart->id, shown->mode_of != NULL ? shown->mode_of : shown->id);

      if (!is_on && (chart == NULL || chart->tab == NULL))
        continue;
      option = is_on ? texts->len : option;
      g_ptr_array_add (texts, (gpointer) (chart->tab != NULL ? chart->tab : chart->title));
      g_ptr_array_add (self->tab_charts, (gpointer) chart->id);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->tabs), texts->len > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->title), texts->len <= 1 && !self->has_heading);
  lab_tabs_show (self->tabs, (const char *const *) texts->pdata, option);
}

static void
update (LabChartCard *self)
{
  const LabChart *chart = lab_chart_card_get_chart (self);
  gboolean shows_details =
      chart != NULL && !self->is_plain && gtk_toggle_button_get_active (self->details_button);

  if (self->report == NULL)
    return;

  gtk_label_set_label (self->title, chart != NULL ? chart->title : "");
  show_tabs (self, chart);
  gtk_widget_set_visible (self->scale_button, chart != NULL && chart->has_scales && !shows_details);
  gtk_widget_set_visible (self->theory, lab_report_has_theory (self->report));
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), !shows_details);
  /* A tall diagram scrolls by itself, so that the buttons around it stay in view. */
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  chart != NULL && chart->least_lines > 0 ? GTK_POLICY_AUTOMATIC
                                                                          : GTK_POLICY_NEVER);
  lab_chart_view_set_chart (self->chart_view, self->report, chart);
  gtk_widget_set_visible (GTK_WIDGET (self->details), shows_details);
  if (shows_details)
    lab_details_show (self->details, self->report, find_own_table (self));
}

static void
on_details_toggled (LabChartCard *self)
{
  lab_details_choose (self->details, NULL);
  update (self);
}

void
lab_chart_card_open_table (LabChartCard *self, const char *table)
{
  gtk_toggle_button_set_active (self->details_button, TRUE);
  lab_details_choose (self->details, table);
  update (self);
  lab_details_focus_row_field (self->details);
}

static void
on_tab (LabChartCard *self, guint option)
{
  const char *id = self->tab_charts->pdata[option];

  gtk_toggle_button_set_active (self->details_button, FALSE);
  g_object_set (self, "chart", id, NULL);
}

static void
on_found (LabChartCard *self, guint64 number)
{
  g_signal_emit_by_name (self, "found", number);
}

static void
on_edited (LabChartCard *self, guint64 row, const char *text)
{
  g_signal_emit_by_name (self, "edited", row, text);
}

static void
lab_chart_card_show (LabView *view, LabReport *report)
{
  LabChartCard *self = LAB_CHART_CARD (view);

  g_clear_pointer (&self->report, lab_report_unref);
  self->report = lab_report_ref (report);
  update (self);
  lab_view_show_all (GTK_WIDGET (self->answer), report);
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
      update (self);
      break;
    case PROP_TABBED:
      self->is_tabbed = g_value_get_boolean (value);
      break;
    case PROP_PLAIN:
      self->is_plain = g_value_get_boolean (value);
      gtk_widget_set_visible (GTK_WIDGET (self->details_button), !self->is_plain);
      gtk_widget_set_visible (self->top, !self->is_plain);
      update (self);
      break;
    case PROP_HEADING:
      self->has_heading = TRUE;
      gtk_box_append (self->heading, g_value_get_object (value));
      break;
    default:
      gtk_box_append (self->answer, g_value_get_object (value));
    }
}

static void
lab_chart_card_dispose (GObject *object)
{
  g_clear_pointer (&LAB_CHART_CARD (object)->report, lab_report_unref);
  g_clear_pointer (&LAB_CHART_CARD (object)->tab_charts, g_ptr_array_unref);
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
      object_class, PROP_HEADING,
      g_param_spec_object ("heading", NULL, NULL, GTK_TYPE_WIDGET, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_ANSWER,
      g_param_spec_object ("answer", NULL, NULL, GTK_TYPE_WIDGET, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_TABBED,
      g_param_spec_boolean ("tabbed", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_PLAIN,
      g_param_spec_boolean ("plain", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  g_signal_new ("row-activated", LAB_TYPE_CHART_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_UINT64, G_TYPE_UINT);

  g_signal_new ("found", LAB_TYPE_CHART_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT64);
  g_signal_new ("edited", LAB_TYPE_CHART_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_UINT64, G_TYPE_STRING);

  g_type_ensure (LAB_TYPE_CHART_VIEW);
  g_type_ensure (LAB_TYPE_DETAILS);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_TABS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/views/chart-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, top);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, heading);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, title);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, tabs);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, scale_button);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, theory);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, chart_view);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, details);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, answer);
  gtk_widget_class_bind_template_child (widget_class, LabChartCard, details_button);
  gtk_widget_class_bind_template_callback (widget_class, on_tab);
  gtk_widget_class_bind_template_callback (widget_class, on_details_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_found);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
}

static void
lab_chart_card_init (LabChartCard *self)
{
  self->chart_id = "";
  self->tab_charts = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
