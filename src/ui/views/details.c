#include "ui/views/details-private.h"

#include "ui/kit/choice.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/views/chart-view-private.h"
#include "ui/views/sentence.h"
#include "ui/views/table-view.h"

struct _LabDetails
{
  GtkBox parent_instance;

  LabChoice *choice;
  LabField *row_field;
  LabSentence *message;
  LabTableView *table_view;
  GtkWidget *chart_frame;
  LabChartView *chart_view;
  LabSentence *remarks;

  LabReport *report;
  const char *chosen;
  const LabTable *table; /* The one that shows */
};

G_DEFINE_FINAL_TYPE (LabDetails, lab_details, GTK_TYPE_BOX)

/* A table's option stays the same while the report around it changes. */
static int
get_option (const LabTable *table)
{
  return (int) g_quark_from_static_string (lab_table_get_id (table));
}

static void
list_parts (LabDetails *self)
{
  g_autoptr (GString) remarks = g_string_new (NULL);

  lab_choice_clear (self->choice);
  for (guint i = 0; i < lab_report_get_n_parts (self->report); i++)
    {
      const LabPart *part = lab_report_get_part (self->report, i);

      if (part->table != NULL)
        lab_choice_add (self->choice, get_option (part->table), lab_table_get_title (part->table));
      else if (part->is_detail)
        g_string_append_printf (remarks, "%s\n", part->sentence);
    }
  lab_choice_set (self->choice, get_option (self->table));
  lab_sentence_set (self->remarks, remarks->len > 0 ? g_strchomp (remarks->str) : NULL,
                    LAB_TONE_PLAIN);
}

void
lab_details_show (LabDetails *self, LabReport *report, const LabTable *table)
{
  const LabTable *chosen =
      self->chosen != NULL ? lab_report_find_table (report, self->chosen) : NULL;
  G_GNUC_UNUSED g_autoptr (LabReport) old = self->report; /* It holds the table from before */
  const LabTable *before = self->table;
  const LabChart *chart;
  gboolean is_log;

  self->report = lab_report_ref (report);
  self->table = chosen != NULL ? chosen : table;
  is_log = lab_table_is_log (self->table);
  chart = lab_report_find_chart (report, lab_table_get_id (self->table));
  chart = chart != NULL && chart->is_detail ? chart : NULL;
  lab_chart_view_set_chart (self->chart_view, report, chart);
  gtk_widget_set_visible (self->chart_frame, chart != NULL);
  /* Another table starts at its top. */
  if (before != NULL && get_option (before) != get_option (self->table))
    lab_table_view_set_table (self->table_view, report, NULL);
  g_object_set (self->table_view, "follows", is_log, NULL);
  lab_table_view_set_table (self->table_view, report, self->table);

  gtk_widget_set_visible (GTK_WIDGET (self->row_field),
                          is_log && lab_table_get_n_rows (self->table) > 0);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->row_field)))
    lab_field_set_text (self->row_field, "");
  list_parts (self);
}

void
lab_details_choose (LabDetails *self, const char *table)
{
  self->chosen = table;
}

const LabTable *
lab_details_get_table (LabDetails *self)
{
  return self->table;
}

void
lab_details_focus_row_field (LabDetails *self)
{
  lab_widget_focus (self->row_field);
}

static void
on_chosen (LabDetails *self)
{
  self->chosen = g_quark_to_string (lab_choice_get (self->choice));
  lab_details_show (self, self->report, self->table);
}

static void
go_to_row (LabDetails *self)
{
  LabNumber row;

  if (!lab_field_read (self->row_field, (LabRange){ 1, lab_table_get_n_rows (self->table) }, &row))
    return;
  g_signal_emit_by_name (self, "found", row.magnitude);
  lab_table_view_reveal (self->table_view, row.magnitude - 1, TRUE);
}

static void
on_edited (LabDetails *self, guint64 row, const char *text)
{
  g_signal_emit_by_name (self, "edited", row, text);
}

static void
lab_details_dispose (GObject *object)
{
  g_clear_pointer (&LAB_DETAILS (object)->report, lab_report_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_DETAILS);

  G_OBJECT_CLASS (lab_details_parent_class)->dispose (object);
}

static void
lab_details_class_init (LabDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_details_dispose;
  g_signal_new ("found", LAB_TYPE_DETAILS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT64);
  g_signal_new ("edited", LAB_TYPE_DETAILS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_UINT64, G_TYPE_STRING);

  g_type_ensure (LAB_TYPE_CHART_VIEW);
  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/views/details.ui");
  gtk_widget_class_bind_template_child (widget_class, LabDetails, choice);
  gtk_widget_class_bind_template_child (widget_class, LabDetails, row_field);
  gtk_widget_class_bind_template_child (widget_class, LabDetails, message);
  gtk_widget_class_bind_template_child (widget_class, LabDetails, table_view);
  gtk_widget_class_bind_template_child (widget_class, LabDetails, chart_frame);
  gtk_widget_class_bind_template_child (widget_class, LabDetails, chart_view);
  gtk_widget_class_bind_template_child (widget_class, LabDetails, remarks);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, go_to_row);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
}

static void
lab_details_init (LabDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
