#include "ui/pages/games/records-card-private.h"

#include "ui/kit/flow.h"
#include "ui/views/table-view.h"

struct _LabRecordsCard
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (LabRecordsCard, lab_records_card, GTK_TYPE_BOX)

static void
lab_records_card_class_init (LabRecordsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/games/records-card.ui");
}

static void
lab_records_card_init (LabRecordsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
