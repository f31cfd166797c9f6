#include "ui/pages/fair/cell-grid-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "report/model/format.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

/* In em */
#define WIDTH 5.2
#define HEIGHT 1.5
#define MARGIN 2.6

struct _LabCellGrid
{
  GtkWidget parent_instance;
  LabGrid *grid;
  guint32 counted[LAB_PREVIEW_ROWS];
  guint n_rows;
  guint n_columns;
  LabCellRange dragged;
};

G_DEFINE_FINAL_TYPE (LabCellGrid, lab_cell_grid, GTK_TYPE_WIDGET)

void
lab_cell_grid_show (LabCellGrid *self, const LabImport *import)
{
  g_clear_pointer (&self->grid, lab_grid_unref);
  self->grid = import->grid != NULL ? lab_grid_ref (import->grid) : NULL;
  self->n_rows = self->grid != NULL ? MIN (self->grid->n_rows, LAB_PREVIEW_ROWS) : 0;
  self->n_columns = self->grid != NULL ? MIN (self->grid->n_columns, LAB_PREVIEW_COLUMNS) : 0;
  memcpy (self->counted, import->counted, sizeof self->counted);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* The row and the column -1 hold the letters and the numbers. */
static graphene_rect_t
get_box (LabCellGrid *self, int row, int column)
{
  double em = lab_widget_get_em (GTK_WIDGET (self));

  return GRAPHENE_RECT_INIT (
      round (column < 0 ? 0 : (MARGIN + column * WIDTH) * em), round ((row + 1) * HEIGHT * em),
      round ((column < 0 ? MARGIN : WIDTH) * em) - 1, round (HEIGHT * em) - 1);
}

static GdkRGBA
make_rgba (LabColor color, float alpha)
{
  return (GdkRGBA){ (float) (color >> 16) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, alpha };
}

static void
draw_cell (LabCellGrid *self, GtkSnapshot *snapshot, graphene_rect_t box, const char *text,
           LabColor ground, LabColor ink)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  GdkRGBA colors[] = { make_rgba (ground, 1), make_rgba (ink, 1) };

  pango_layout_set_width (layout, (int) (box.size.width - 6) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  gtk_snapshot_append_color (snapshot, &colors[0], &box);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (box.origin.x + 3, box.origin.y));
  gtk_snapshot_append_layout (snapshot, layout, &colors[1]);
  gtk_snapshot_restore (snapshot);
}

/* Light on dark and dark on light differ without colour too. */
static void
draw_content (LabCellGrid *self, GtkSnapshot *snapshot, guint row, guint column)
{
  const LabPalette *palette = lab_widget_get_palette (GTK_WIDGET (self));
  g_autofree char *text = lab_grid_cell_dup_text (lab_grid_get_label (self->grid, row, column));
  g_autofree char *start = lab_format_quotable (text);
  gboolean is_counted = (self->counted[row] >> column & 1) != 0;

  if (*text != '\0')
    draw_cell (self, snapshot, get_box (self, (int) row, (int) column), start,
               is_counted ? palette->inks[LAB_INK_OBSERVED]
                          : lab_color_mix (palette->paper, palette->rule, 0.3),
               is_counted ? palette->paper : palette->text);
}

static void
lab_cell_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LabCellGrid *self = LAB_CELL_GRID (widget);
  const LabPalette *palette = lab_widget_get_palette (widget);
  LabCellRange range = self->dragged;

  for (guint column = 0; column < self->n_columns; column++)
    {
      g_autofree char *name = lab_cell_range_dup_column_name (column);

      draw_cell (self, snapshot, get_box (self, -1, (int) column), name, palette->rule,
                 palette->text);
    }
  for (guint row = 0; row < self->n_rows; row++)
    draw_cell (self, snapshot, get_box (self, (int) row, -1), lab_format_plain (row + 1).text,
               palette->rule, palette->text);
  for (guint row = 0; row < self->n_rows; row++)
    for (guint column = 0; column < self->n_columns; column++)
      draw_content (self, snapshot, row, column);
  if (range.end_row > 0)
    {
      graphene_rect_t first = get_box (self, (int) range.first_row, (int) range.first_column);
      graphene_rect_t last =
          get_box (self, (int) MIN (range.end_row, self->n_rows) - 1, (int) range.end_column - 1);
      GdkRGBA shade = make_rgba (palette->inks[LAB_INK_SECOND], 0.35F);

      graphene_rect_union (&first, &last, &first);
      gtk_snapshot_append_color (snapshot, &shade, &first);
    }
}

static void
lab_cell_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  LabCellGrid *self = LAB_CELL_GRID (widget);
  graphene_rect_t past = get_box (self, (int) self->n_rows, (int) self->n_columns);

  *minimum = *natural =
      (int) (orientation == GTK_ORIENTATION_HORIZONTAL ? past.origin.x : past.origin.y);
}

static void
on_drag_update (LabCellGrid *self, double x, double y, GtkGestureDrag *gesture)
{
  double em = lab_widget_get_em (GTK_WIDGET (self));
  double xs[2];
  double ys[2];
  int rows[2];
  int columns[2];

  gtk_gesture_drag_get_start_point (gesture, &xs[0], &ys[0]);
  xs[1] = xs[0] + x;
  ys[1] = ys[0] + y;
  for (int i = 0; i < 2; i++)
    {
      rows[i] = (int) CLAMP (floor (ys[i] / em / HEIGHT) - 1, -1, self->n_rows - 1.0);
      columns[i] =
          (int) CLAMP (floor ((xs[i] / em - MARGIN) / WIDTH), 0, MAX (self->n_columns, 1) - 1.0);
    }
  self->dragged = (LabCellRange){ MAX (0, MIN (rows[0], rows[1])), MIN (columns[0], columns[1]),
                                  MAX (rows[0], rows[1]) + 1, MAX (columns[0], columns[1]) + 1 };
  /* A letter takes its whole column, and the last row that is shown takes those below it. */
  if (rows[0] < 0 || self->dragged.end_row == LAB_PREVIEW_ROWS)
    self->dragged.end_row = G_MAXUINT;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (LabCellGrid *self, double x, double y, GtkGestureDrag *gesture)
{
  g_autofree char *text = NULL;

  on_drag_update (self, x, y, gesture);
  text = lab_cell_range_dup_text (self->dragged);
  self->dragged = (LabCellRange){ 0 };
  g_signal_emit_by_name (self, "selected", text);
}

static void
lab_cell_grid_finalize (GObject *object)
{
  g_clear_pointer (&LAB_CELL_GRID (object)->grid, lab_grid_unref);
  G_OBJECT_CLASS (lab_cell_grid_parent_class)->finalize (object);
}

static void
lab_cell_grid_class_init (LabCellGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lab_cell_grid_finalize;
  widget_class->snapshot = lab_cell_grid_snapshot;
  widget_class->measure = lab_cell_grid_measure;
  g_signal_new ("selected", LAB_TYPE_CELL_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lab_cell_grid_init (LabCellGrid *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_object_connect (drag, "swapped-signal::drag-update", on_drag_update, self,
                    "swapped-signal::drag-end", on_drag_end, self, NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  lab_widget_set_name (self, _ ("The first cells of the file"));
}
