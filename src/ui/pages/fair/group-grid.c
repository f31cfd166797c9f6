#include "ui/pages/fair/group-grid-private.h"

#include <glib/gi18n.h>

#include "report/fair/fair.h"
#include "report/model/format.h"
#include "report/number-fault.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"
#include "ui/views/table-view.h"

/* With more outcomes, a group shows only its size. */
enum
{
  MOST_OUTCOMES = 20,
  MOST_ROWS = 12
};

struct _LabGroupGrid
{
  GtkBox parent_instance;
  GtkButton *more_button;
  GtkWidget *scroller;
  GtkGrid *grid;
  LabSentence *message;
  GtkWidget *shares;

  LabTallyKeeper *keeper;
  guint first; /* The first group in view */
  guint n_rows;
  guint n_counts;       /* The entries of a row, after that of its name */
  gboolean wants_focus; /* For a group that is being added */
};

G_DEFINE_FINAL_TYPE (LabGroupGrid, lab_group_grid, GTK_TYPE_BOX)

static GtkWidget *
get_cell (LabGroupGrid *self, guint row, guint column)
{
  return gtk_grid_get_child_at (self->grid, (int) column, (int) row);
}

static LabBatch *
dup_changed (LabGroupGrid *self, const LabBatch *old, guint column, const char *text)
{
  const LabRange range = { 0, LAB_TALLY_MAX_COUNT };
  LabNumber count = *text != '\0' ? lab_number_read (text, range) : (LabNumber){ 0 };
  LabBatch *batch;

  if (column == 0)
    return *text != '\0' ? lab_batch_new (text, old->sides, old->counts, old->order) : NULL;
  if (count.fault != LAB_NUMBER_OK)
    {
      g_autofree char *complaint = lab_number_fault_explain (count.fault, text, range);

      lab_sentence_complain (self->message, complaint);
      return NULL;
    }
  /* An order no longer fits a changed count. */
  batch = lab_batch_new (old->source, old->sides, old->counts,
                         count.magnitude == old->counts[column - 1] ? old->order : NULL);
  batch->counts[column - 1] = count.magnitude;
  return batch;
}

static void
commit (LabGroupGrid *self, GtkWidget *entry)
{
  g_autoptr (LabTally) tally = lab_tally_copy (lab_tally_keeper_get_latest_tally (self->keeper));
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));
  const GPtrArray *imports = lab_tally_get_imports (tally);
  g_autoptr (LabBatch) batch = NULL;
  int column;
  int row;

  if (!gtk_widget_get_mapped (entry) || g_object_steal_data (G_OBJECT (entry), "is-edited") == NULL)
    return;
  gtk_grid_query_child (self->grid, entry, &column, &row, NULL, NULL);
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  if (self->first + row > imports->len || (guint) column > lab_tally_get_sides (tally)
      || (batch = dup_changed (self, imports->pdata[self->first + row - 1], column, text)) == NULL)
    return;
  lab_tally_replace_import (tally, self->first + row - 1, batch);
  lab_tally_keeper_replace (self->keeper, tally);
}

static void
on_changed (GObject *entry)
{
  g_object_set_data (entry, "is-edited", entry);
}

static void
on_leave (LabGroupGrid *self, GtkEventController *controller)
{
  commit (self, gtk_event_controller_get_widget (controller));
}

static void
on_activate (LabGroupGrid *self, GtkWidget *entry)
{
  GtkWidget *next = gtk_widget_get_next_sibling (entry);

  commit (self, entry);
  while (next != NULL && !GTK_IS_ENTRY (next))
    next = gtk_widget_get_next_sibling (next);
  if (next != NULL)
    lab_widget_focus (next);
}

static GtkWidget *
make_entry (LabGroupGrid *self, gboolean is_name)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", is_name ? 12 : 4, "max-width-chars",
                    is_name ? 24 : 4, "xalign", is_name ? 0.0 : 0.5, "hexpand", TRUE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  lab_widget_pass_undo_on (entry);
  lab_entry_pass_tables_on (GTK_ENTRY (entry));
  g_signal_connect (entry, "changed", G_CALLBACK (on_changed), NULL);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_activate), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (entry, focus);
  return entry;
}

static void
build (LabGroupGrid *self, guint n_rows, guint n_counts)
{
  lab_widget_remove_children (self->grid);
  self->n_rows = n_rows;
  self->n_counts = n_counts;
  for (guint row = 0; row <= n_rows; row++)
    {
      for (guint column = 0; column <= n_counts + 1; column++)
        gtk_grid_attach (self->grid,
                         row > 0 && column <= n_counts
                             ? make_entry (self, column == 0)
                             : g_object_new (GTK_TYPE_LABEL, "ellipsize",
                                             row == 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE,
                                             "margin-start", 4, "margin-end", 4, NULL),
                         (int) column, (int) row, 1, 1);
      if (row > 0)
        gtk_grid_attach (self->grid,
                         g_object_new (GTK_TYPE_BUTTON, "icon-name", "lab-remove-symbolic",
                                       "has-frame", FALSE, "action-target",
                                       g_variant_new_uint32 (0), "action-name",
                                       "page.remove-import", NULL),
                         (int) n_counts + 2, (int) row, 1, 1);
    }
}

/* What is being typed stays. */
static void
fill_entry (GtkWidget *entry, const char *text, const char *name)
{
  lab_widget_set_name (entry, name);
  if (g_object_get_data (G_OBJECT (entry), "is-edited") != NULL
      || g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), text))
    return;
  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_object_set_data (G_OBJECT (entry), "is-edited", NULL);
}

static void
fill_row (LabGroupGrid *self, const LabTally *tally, guint row)
{
  const LabBatch *batch = lab_tally_get_imports (tally)->pdata[self->first + row - 1];
  g_autofree char *size = lab_fair_describe_size (tally, lab_batch_count_rolls (batch));
  g_autofree char *purpose = g_strdup_printf (_ ("Remove “%s”"), batch->source);
  GtkWidget *remover = get_cell (self, row, self->n_counts + 2);

  fill_entry (get_cell (self, row, 0), batch->source, _ ("Group"));
  for (guint face = 1; face <= self->n_counts; face++)
    {
      g_autofree char *name =
          g_strdup_printf (C_ ("name and value", "%s: %s"), batch->source,
                           gtk_label_get_label (GTK_LABEL (get_cell (self, 0, face))));

      fill_entry (get_cell (self, row, face), lab_format_count (batch->counts[face - 1]).text,
                  name);
    }
  gtk_label_set_label (GTK_LABEL (get_cell (self, row, self->n_counts + 1)), size);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (remover), "u", self->first + row - 1);
  gtk_widget_set_tooltip_text (remover, purpose);
  lab_widget_set_name (remover, purpose);
}

static void
show_groups (LabGroupGrid *self)
{
  const LabTally *tally = lab_tally_list_get_open (lab_tally_keeper_get_shown (self->keeper));
  guint length = lab_tally_get_imports (tally)->len;
  guint n_counts = lab_tally_get_sides (tally) <= MOST_OUTCOMES ? lab_tally_get_sides (tally) : 0;
  g_autofree char *more = NULL;
  guint n_filled = 0;

  if (!lab_tally_keeper_is_settled (self->keeper))
    return;
  self->first = self->wants_focus && length > 0 ? (length - 1) / MOST_ROWS * MOST_ROWS
                : self->first < length          ? self->first
                                                : 0;
  if (MIN (length - self->first, MOST_ROWS) != self->n_rows || n_counts != self->n_counts)
    build (self, MIN (length - self->first, MOST_ROWS), n_counts);
  for (guint face = 1; face <= self->n_counts; face++)
    {
      g_autofree char *name = lab_fair_dup_face (tally, face);

      gtk_label_set_label (GTK_LABEL (get_cell (self, 0, face)), name);
    }
  for (guint row = 1; row <= self->n_rows; row++)
    fill_row (self, tally, row);
  for (guint i = 0; i < length; i++)
    n_filled += lab_batch_count_rolls (lab_tally_get_imports (tally)->pdata[i]) > 0;

  more = g_strdup_printf (_ ("%s–%s of %s: Next"), lab_format_count (self->first + 1).text,
                          lab_format_count (self->first + self->n_rows).text,
                          lab_format_count (length).text);
  gtk_button_set_label (self->more_button, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more_button), length > MOST_ROWS);
  gtk_widget_set_visible (self->scroller, length > 0);
  gtk_widget_set_visible (self->shares, n_filled > 1);
  if (self->wants_focus && self->n_rows > 0)
    lab_widget_focus (get_cell (self, self->n_rows, MIN (1, self->n_counts)));
  self->wants_focus = FALSE;
}

static void
on_more (LabGroupGrid *self)
{
  self->first += MOST_ROWS;
  show_groups (self);
}

static void
on_add (LabGroupGrid *self)
{
  g_autoptr (LabTally) tally = lab_tally_copy (lab_tally_keeper_get_latest_tally (self->keeper));
  g_autofree guint64 *counts = g_new0 (guint64, lab_tally_get_sides (tally));
  g_autofree char *name = g_strdup_printf (
      _ ("Group %s"), lab_format_plain (lab_tally_get_imports (tally)->len + 1).text);
  g_autoptr (LabBatch) batch = lab_batch_new (name, lab_tally_get_sides (tally), counts, NULL);

  lab_tally_add_import (tally, batch);
  self->wants_focus = TRUE;
  lab_tally_keeper_replace (self->keeper, tally);
}

void
lab_group_grid_attach (LabGroupGrid *self, LabTallyKeeper *keeper)
{
  self->keeper = g_object_ref (keeper);
  g_signal_connect_object (keeper, "changed", G_CALLBACK (show_groups), self, G_CONNECT_SWAPPED);
  show_groups (self);
}

static void
lab_group_grid_dispose (GObject *object)
{
  LabGroupGrid *self = LAB_GROUP_GRID (object);

  g_clear_object (&self->keeper);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_GROUP_GRID);
  G_OBJECT_CLASS (lab_group_grid_parent_class)->dispose (object);
}

static void
lab_group_grid_class_init (LabGroupGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_group_grid_dispose;

  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/fair/group-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, LabGroupGrid, more_button);
  gtk_widget_class_bind_template_child (widget_class, LabGroupGrid, scroller);
  gtk_widget_class_bind_template_child (widget_class, LabGroupGrid, grid);
  gtk_widget_class_bind_template_child (widget_class, LabGroupGrid, message);
  gtk_widget_class_bind_template_child (widget_class, LabGroupGrid, shares);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
lab_group_grid_init (LabGroupGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
