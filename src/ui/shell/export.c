#include "ui/shell/export.h"

#include <glib/gi18n.h>

#include "ui/kit/chooser.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/shell/delivery.h"
#include "ui/views/chart-card.h"
#include "ui/views/table-view.h"

#define LARGE_FILE_BYTES 50000000
#define MOST_COPIED_BYTES 20000000

struct _LabExport
{
  GObject parent_instance;

  GtkWidget *window;
  LabToast *toast;

  const char *name;
  LabPage *page;
  LabDelivery *pending; /* Waits for a file to be chosen */
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabExport, lab_export, G_TYPE_OBJECT)

static void
deliver (LabJob *job, gpointer data)
{
  lab_delivery_run (data, lab_job_get_progress (job));
}

static void
cancel (LabExport *self)
{
  if (self->job != NULL)
    lab_job_cancel (self->job);
}

static void
on_update (gpointer owner, double fraction, gpointer snapshot)
{
  LabExport *self = owner;

  lab_toast_show_progress (self->toast, _ ("Exporting…"), fraction, G_CALLBACK (cancel), self);
}

static void
on_done (gpointer owner, gpointer data)
{
  LabExport *self = owner;
  LabDelivery *delivery = data;
  g_autofree char *message = lab_delivery_dup_outcome (delivery);

  if (delivery->text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (self->window), delivery->text);
  if (delivery->image != NULL)
    {
      g_autoptr (GdkContentProvider) content =
          gdk_content_provider_new_for_bytes ("image/png", delivery->image);

      gdk_clipboard_set_content (gtk_widget_get_clipboard (self->window), content);
    }
  if (delivery->error != NULL)
    lab_toast_warn (self->toast, message);
  else
    lab_toast_tell (self->toast, message);
}

static void
start_pending (LabExport *self)
{
  static const LabJobKind kind = { deliver, on_update, on_done,
                                   .free_data = (GDestroyNotify) lab_delivery_free };

  lab_job_start (&self->job, &kind, self, g_steal_pointer (&self->pending));
}

static void
on_file_chosen (gpointer owner, GFile *file)
{
  LabExport *self = owner;

  if (self->pending == NULL)
    return;
  self->pending->path = g_file_get_path (file);
  start_pending (self);
}

static void
choose_file (LabExport *self)
{
  g_autofree char *name = NULL;

  if (self->pending == NULL)
    return;
  name = g_strdup_printf ("%s-%s.%s", self->name, self->pending->part->id, self->pending->ending);
  lab_choose_file (self->window, _ ("Save As"), name, on_file_chosen, self);
}

/* Where a page has several cards, that is the one with the focus, or else the first that shows. */
static LabChartCard *
find_card (GtkWidget *widget)
{
  GtkWidget *child = gtk_widget_get_focus_child (widget);
  LabChartCard *card = child != NULL && !LAB_IS_CHART_CARD (widget) ? find_card (child) : NULL;

  if (LAB_IS_CHART_CARD (widget))
    return LAB_CHART_CARD (widget);
  for (child = gtk_widget_get_first_child (widget); child != NULL && card == NULL;
       child = gtk_widget_get_next_sibling (child))
    card = gtk_widget_get_visible (child) ? find_card (child) : NULL;
  return card;
}

/* The ending is that of the file, or "" or "image" for the clipboard. */
static void
export_part (LabExport *self, const char *id, const char *ending)
{
  g_autofree char *size_text = NULL;
  g_autofree char *message = NULL;
  guint64 size;

  if (self->job != NULL)
    {
      gtk_widget_error_bell (self->window);
      return;
    }

  g_clear_pointer (&self->pending, lab_delivery_free);
  self->pending = lab_delivery_new (lab_page_get_report (self->page), id, ending);
  if (self->pending == NULL)
    return;

  size = lab_delivery_estimate_size (self->pending);
  size_text = g_format_size (size);
  if (*ending == '\0' && size > MOST_COPIED_BYTES)
    {
      /* Translators: %s is a size, such as 2.1 GB. */
      message = g_strdup_printf (
          _ ("At about %s, this table is too large to copy. Save it as CSV instead."), size_text);
      lab_toast_warn (self->toast, message);
    }
  else if (*ending == '\0' || g_str_equal (ending, "image"))
    start_pending (self);
  else if (size > LARGE_FILE_BYTES)
    {
      /* Translators: %s is a size, such as 2.1 GB. */
      message = g_strdup_printf (_ ("This file will take about %s."), size_text);
      lab_toast_offer (self->toast, message, _ ("Save Anyway"), G_CALLBACK (choose_file), self);
    }
  else
    choose_file (self);
}

static void
export_chart (LabExport *self, const char *ending)
{
  LabChartCard *card = find_card (GTK_WIDGET (self->page));
  const LabChart *chart = card != NULL ? lab_chart_card_get_chart (card) : NULL;

  if (chart == NULL || chart->empty_text != NULL)
    lab_toast_tell (self->toast, _ ("There is no chart yet."));
  else
    export_part (self, chart->id, ending);
}

static void
export_table (LabExport *self, const char *ending)
{
  LabChartCard *card = find_card (GTK_WIDGET (self->page));
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->window));
  gboolean is_pointed_at = focus != NULL && LAB_IS_TABLE_VIEW (focus);
  const LabTable *table = is_pointed_at  ? lab_table_view_get_table (LAB_TABLE_VIEW (focus))
                          : card != NULL ? lab_chart_card_get_table (card)
                                         : NULL;

  for (guint i = 0; card == NULL && !is_pointed_at
                    && i < lab_report_get_n_parts (lab_page_get_report (self->page));
       i++)
    {
      const LabTable *other = lab_report_get_part (lab_page_get_report (self->page), i)->table;

      if (other != NULL && lab_table_get_n_rows (other) > 0)
        table = other;
    }
  if (table == NULL)
    lab_toast_tell (self->toast, _ ("There is nothing to list yet."));
  else
    export_part (self, lab_table_get_id (table), ending);
}

static void
on_export (GSimpleAction *action, GVariant *target, gpointer self)
{
  const char *ending = target != NULL ? g_variant_get_string (target, NULL)
                       : g_str_equal (g_action_get_name (G_ACTION (action)), "copy-chart") ? "image"
                                                                                           : "";

  lab_widget_commit_focus (LAB_EXPORT (self)->window);
  (*ending == '\0' || g_str_equal (ending, "csv") ? export_table : export_chart) (self, ending);
}

void
lab_export_set_page (LabExport *self, const char *name, LabPage *page)
{
  self->name = name;
  self->page = page;
}

LabExport *
lab_export_new (GtkWidget *window, LabToast *toast)
{
  static const GActionEntry entries[] = { { "copy-chart", on_export },
                                          { "copy-table", on_export },
                                          { "save", on_export, "s" } };
  LabExport *self = g_object_new (LAB_TYPE_EXPORT, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->window = window;
  self->toast = g_object_ref (toast);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (window, "export", G_ACTION_GROUP (actions));
  return self;
}

static void
lab_export_finalize (GObject *object)
{
  LabExport *self = LAB_EXPORT (object);

  lab_job_abandon (&self->job);
  g_clear_pointer (&self->pending, lab_delivery_free);
  g_object_unref (self->toast);

  G_OBJECT_CLASS (lab_export_parent_class)->finalize (object);
}

static void
lab_export_class_init (LabExportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_export_finalize;
}

static void
lab_export_init (LabExport *self)
{
}
