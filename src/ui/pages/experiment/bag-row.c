#include "ui/pages/experiment/bag-row-private.h"

#include <glib/gi18n.h>

#include "io/number.h"
#include "report/experiment/tokens.h"
#include "report/experiment/words.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

struct _LabBagRowView
{
  GtkBox parent_instance;
  GtkWidget *color_button;
  GtkDrawingArea *swatch;
  GtkEditable *name;
  GtkEditable *weight;
  GtkWidget *remove_button;

  guint color;
  LabBagRow shown; /* As the entries had it */
};

G_DEFINE_FINAL_TYPE (LabBagRowView, lab_bag_row_view, GTK_TYPE_BOX)

static void
show_text (GtkEditable *entry, char **shown, const char *text)
{
  g_free (*shown);
  *shown = lab_words_dup_kind (text);
  if (!g_str_equal (gtk_editable_get_text (entry), *shown))
    gtk_editable_set_text (entry, *shown);
}

void
lab_bag_row_view_show (LabBagRowView *self, const LabBagRow *row, guint color, gboolean can_go)
{
  g_autofree char *spoken =
      g_strdup_printf (_ ("Color: %s. Press for the next."), lab_tokens_get_color_name (color));

  show_text (self->name, &self->shown.name, row->name);
  show_text (self->weight, &self->shown.weight, row->weight);
  self->color = color;
  lab_widget_set_name (self->color_button, spoken);
  gtk_widget_set_tooltip_text (self->color_button, spoken);
  gtk_widget_queue_draw (GTK_WIDGET (self->swatch));
  gtk_widget_set_visible (self->remove_button, can_go);
}

static gboolean
read_text (GtkEditable *entry, const char *shown, char **text)
{
  if (g_strcmp0 (gtk_editable_get_text (entry), shown) == 0)
    return FALSE;
  g_free (*text);
  *text = g_strstrip (lab_number_dup_plain (gtk_editable_get_text (entry)));
  return TRUE;
}

void
lab_bag_row_view_focus_name (LabBagRowView *self)
{
  lab_widget_focus (self->name);
}

gboolean
lab_bag_row_view_read (LabBagRowView *self, LabBagRow *row)
{
  gboolean has_name = read_text (self->name, self->shown.name, &row->name);

  return read_text (self->weight, self->shown.weight, &row->weight) || has_name;
}

static void
on_entered (LabBagRowView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit_by_name (self, "edited");
}

static void
on_recolor (LabBagRowView *self)
{
  g_signal_emit_by_name (self, "recolored", (self->color + 1) % LAB_N_COLORS);
}

static void
on_remove (LabBagRowView *self)
{
  g_signal_emit_by_name (self, "removed");
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  cairo_arc (cr, width / 2.0, height / 2.0, MIN (width, height) / 2.0 - 1, 0, 2 * G_PI);
  lab_color_set_source (cr, lab_tokens_get_rgb (LAB_BAG_ROW_VIEW (self)->color));
  cairo_fill_preserve (cr);
  lab_color_set_source (cr, lab_widget_get_palette (self)->faint_text);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
lab_bag_row_view_dispose (GObject *object)
{
  LabBagRowView *self = LAB_BAG_ROW_VIEW (object);

  g_clear_pointer (&self->shown.name, g_free);
  g_clear_pointer (&self->shown.weight, g_free);

  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_BAG_ROW_VIEW);
  G_OBJECT_CLASS (lab_bag_row_view_parent_class)->dispose (object);
}

static void
lab_bag_row_view_class_init (LabBagRowViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_bag_row_view_dispose;
  g_signal_new ("edited", LAB_TYPE_BAG_ROW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("recolored", LAB_TYPE_BAG_ROW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("removed", LAB_TYPE_BAG_ROW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/bag-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LabBagRowView, color_button);
  gtk_widget_class_bind_template_child (widget_class, LabBagRowView, swatch);
  gtk_widget_class_bind_template_child (widget_class, LabBagRowView, name);
  gtk_widget_class_bind_template_child (widget_class, LabBagRowView, weight);
  gtk_widget_class_bind_template_child (widget_class, LabBagRowView, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, on_recolor);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
lab_bag_row_view_init (LabBagRowView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->swatch, draw_swatch, self, NULL);
  lab_widget_pass_undo_on (self->name);
  lab_widget_pass_undo_on (self->weight);
}
