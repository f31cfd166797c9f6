#include "ui/widgets/widgets.h"

#include "ui/compat.h"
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
lab_widgets_ensure_types (void)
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

double
lab_widget_get_em (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));

  return pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;
}

void
lab_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

guint
lab_widget_get_index (gpointer widget)
{
  guint index = 0;

  while ((widget = gtk_widget_get_prev_sibling (widget)) != NULL)
    index++;
  return index;
}

gboolean
lab_widget_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL || !gtk_widget_get_visible (widget)
      || (gtk_widget_get_mapped (GTK_WIDGET (root)) && !gtk_widget_get_mapped (widget)))
    return FALSE;
  if (gtk_widget_grab_focus (widget))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (lab_widget_focus (child))
      return TRUE;
  return FALSE;
}

void
lab_widget_remove_children (gpointer widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    {
      lab_widget_release_focus (child);
      gtk_widget_unparent (child);
    }
}
