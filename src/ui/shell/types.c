#include "ui/shell/types.h"

#include "ui/views/chart-card.h"
#include "ui/views/chart-view.h"
#include "ui/views/die-view.h"
#include "ui/pages/run/event-card.h"
#include "ui/pages/odds/expression-entry.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/shell/fold.h"
#include "ui/pages/odds/guide.h"
#include "ui/pages/games/hand.h"
#include "ui/pages/fair/importer.h"
#include "ui/views/log-card.h"
#include "ui/kit/number-pad.h"
#include "ui/pages/games/records-card.h"
#include "ui/pages/odds/roll-view.h"
#include "ui/kit/run-controls.h"
#include "ui/views/sentence.h"
#include "ui/pages/odds/shelf.h"
#include "ui/shell/sidebar.h"
#include "ui/pages/odds/simulator.h"
#include "ui/views/table-view.h"
#include "ui/pages/fair/tally-card.h"
#include "ui/kit/toast.h"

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
