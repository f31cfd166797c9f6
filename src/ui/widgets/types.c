#include "ui/widgets/types.h"

#include "ui/widgets/chart-card.h"
#include "ui/widgets/chart-view.h"
#include "ui/widgets/die-view.h"
#include "ui/widgets/event-card.h"
#include "ui/widgets/expression-entry.h"
#include "ui/widgets/field.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/guide.h"
#include "ui/widgets/hand.h"
#include "ui/widgets/importer.h"
#include "ui/widgets/log-card.h"
#include "ui/widgets/number-pad.h"
#include "ui/widgets/records-card.h"
#include "ui/widgets/roll-view.h"
#include "ui/widgets/run-controls.h"
#include "ui/widgets/sentence.h"
#include "ui/widgets/shelf.h"
#include "ui/widgets/sidebar.h"
#include "ui/widgets/simulator.h"
#include "ui/widgets/table-view.h"
#include "ui/widgets/tally-card.h"
#include "ui/widgets/toast.h"

void
lab_widget_types_ensure (void)
{
  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_CHART_VIEW);
  g_type_ensure (LAB_TYPE_DIE_VIEW);
  g_type_ensure (LAB_TYPE_EVENT_CARD);
  g_type_ensure (LAB_TYPE_EXPRESSION_ENTRY);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_FOLD);
  g_type_ensure (LAB_TYPE_GUIDE);
  g_type_ensure (LAB_TYPE_HAND);
  g_type_ensure (LAB_TYPE_IMPORTER);
  g_type_ensure (LAB_TYPE_LOG_CARD);
  g_type_ensure (LAB_TYPE_NUMBER_PAD);
  g_type_ensure (LAB_TYPE_RECORDS_CARD);
  g_type_ensure (LAB_TYPE_ROLL_VIEW);
  g_type_ensure (LAB_TYPE_RUN_CONTROLS);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_SHELF);
  g_type_ensure (LAB_TYPE_SIDEBAR);
  g_type_ensure (LAB_TYPE_SIMULATOR);
  g_type_ensure (LAB_TYPE_TABLE_VIEW);
  g_type_ensure (LAB_TYPE_TALLY_CARD);
  g_type_ensure (LAB_TYPE_TOAST);
}
