#include "ui/pages/run/pair-page.h"

#include "report/run/run.h"
#include "setup/dice.h"
#include "ui/kit/flow.h"
#include "ui/pages/run/dice-controls-private.h"
#include "ui/pages/run/event-card-private.h"
#include "ui/views/chart-card.h"
#include "ui/views/log-card.h"

struct _LabPairPage
{
  LabPage parent_instance;

  LabDiceControls *controls;
  GtkWidget *log;
};

G_DEFINE_FINAL_TYPE (LabPairPage, lab_pair_page, LAB_TYPE_PAGE)

static LabReport *
lab_pair_page_build_report (LabPage *page)
{
  return lab_pair_report_new (lab_dice_controls_get_run (LAB_PAIR_PAGE (page)->controls));
}

static void
lab_pair_page_constructed (GObject *object)
{
  LabPairPage *self = LAB_PAIR_PAGE (object);

  G_OBJECT_CLASS (lab_pair_page_parent_class)->constructed (object);
  lab_dice_controls_attach (self->controls, LAB_PAGE (self), self->log);
}

static void
lab_pair_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_PAIR_PAGE);

  G_OBJECT_CLASS (lab_pair_page_parent_class)->dispose (object);
}

static void
lab_pair_page_class_init (LabPairPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = lab_pair_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = lab_pair_page_dispose;
  LAB_PAGE_CLASS (klass)->setup_kind = &lab_pair_setup_kind;
  LAB_PAGE_CLASS (klass)->build_report = lab_pair_page_build_report;
  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_DICE_CONTROLS);
  g_type_ensure (LAB_TYPE_EVENT_CARD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_LOG_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/run/pair-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabPairPage, controls);
  gtk_widget_class_bind_template_child (widget_class, LabPairPage, log);
}

static void
lab_pair_page_init (LabPairPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
