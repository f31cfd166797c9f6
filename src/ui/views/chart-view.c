#include "ui/views/chart-view-private.h"

#include <math.h>

#include "chart/paint.h"
#include "chart/regions.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/views/motion.h"

/* The size of the window's text at which a chart has a scale of 1. */
#define PLAIN_EM 14.0

struct _LabChartView
{
  GtkWidget parent_instance;

  LabReport *report;
  const LabChart *chart;
  GskRenderNode *picture; /* Kept, so that hovering does not paint the chart again */
  GArray *regions;
  int current;    /* The region under the pointer or the keyboard's cursor, or -1 */
  LabMotion drop; /* Of the latest trial */
  graphene_point_t pointer;
  gboolean is_dragging;
};

G_DEFINE_FINAL_TYPE (LabChartView, lab_chart_view, GTK_TYPE_WIDGET)

static guint row_activated_signal;

static void
invalidate (LabChartView *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static guint
count_lines (const LabChart *chart)
{
  return chart != NULL ? chart->least_lines : 0;
}

void
lab_chart_view_set_chart (LabChartView *self, LabReport *report, const LabChart *chart)
{
  gboolean has_one_more =
      chart != NULL && self->chart != NULL && chart->latest == self->chart->latest + 1;

  if (has_one_more)
    lab_motion_start (&self->drop, GTK_WIDGET (self));
  if (count_lines (chart) != count_lines (self->chart))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  g_clear_pointer (&self->report, lab_report_unref);
  self->report = lab_report_ref (report);
  self->chart = chart;
  g_clear_pointer (&self->regions, g_array_unref);
  if (chart != NULL)
    {
      lab_widget_set_name (self, chart->title);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      chart->empty_text != NULL ? chart->empty_text
                                      : chart->note != NULL     ? chart->note
                                                                : "",
                                      -1);
    }
  invalidate (self);
}

static int
count_regions (LabChartView *self)
{
  return self->regions != NULL ? (int) self->regions->len : 0;
}

static const LabRegion *
get_current (LabChartView *self)
{
  return self->current >= 0 && self->current < count_regions (self)
             ? &g_array_index (self->regions, LabRegion, self->current)
             : NULL;
}

static void
set_current (LabChartView *self, int index)
{
  if (index != self->current)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->current = index;
}

/* Painting into an image here spares the renderer from replaying thousands of shapes in each
 * frame. */
static void
paint (LabChartView *self, int width, int height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int factor = gtk_widget_get_scale_factor (widget);
  LabChartLook look = {
    .palette = lab_widget_get_palette (widget),
    .font = pango_context_get_font_description (gtk_widget_get_pango_context (widget)),
    .scale = lab_widget_get_em (widget) / PLAIN_EM,
    .right_to_left = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL,
  };
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * factor, height * factor);
  int stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, factor, factor);
  cr = cairo_create (surface);
  g_clear_pointer (&self->regions, g_array_unref);
  self->regions = lab_chart_paint (self->chart, &look, cr, width, height);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface),
                                       (gsize) stride * height * factor,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  texture =
      gdk_memory_texture_new (width * factor, height * factor, GDK_MEMORY_DEFAULT, pixels, stride);
  self->picture = gsk_texture_node_new (texture, &GRAPHENE_RECT_INIT (0, 0, width, height));
}

static void
append_box (GtkSnapshot *snapshot, GdkRGBA color, double x, double y, double width, double height)
{
  gtk_snapshot_append_color (snapshot, &color, &GRAPHENE_RECT_INIT (x, y, width, height));
}

/* Unlike a tooltip, this comes at once, follows the zoom and works by keyboard. */
static void
draw_values (LabChartView *self, GtkSnapshot *snapshot, const LabRegion *region)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *text = lab_table_describe_row (self->chart->table, region->row, "\n");
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  const LabBox *box = &region->box;
  GdkRGBA shade = lab_widget_get_color (widget);
  double pad = lab_widget_get_em (widget) / 2;
  int room = gtk_widget_get_width (widget);
  int width;
  int height;
  double x;
  double y;

  shade.alpha = box->width < 4 ? 0.6F : 0.16F;
  append_box (snapshot, shade, box->x, box->y, fmax (box->width, 1), box->height);

  pango_layout_get_pixel_size (layout, &width, &height);
  /* With a width, Pango aligns each line by its own direction. */
  pango_layout_set_width (layout, (width + 1) * PANGO_SCALE);
  x = box->x + box->width / 2 < room / 2.0 ? box->x + box->width + pad : box->x - width - 3 * pad;
  x = round (fmax (0, fmin (x, room - width - 2 * pad)));
  y = round (fmax (0, fmin (box->y, gtk_widget_get_height (widget) - height - 2 * pad)));
  append_box (snapshot, (GdkRGBA){ 0.1F, 0.1F, 0.12F, 0.94F }, x, y, width + 2 * pad,
              height + 2 * pad);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (x + pad), round (y + pad)));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ 1, 1, 1, 1 });
}

/* The latest trial falls from the top. Its place is covered until it has landed. */
static void
draw_drop (LabChartView *self, GtkSnapshot *snapshot, LabBox box)
{
  const LabPalette *palette = lab_widget_get_palette (GTK_WIDGET (self));
  double radius = box.width / 2;
  double rest = sqrt (lab_motion_get_rest (&self->drop));
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (box.x - 2, 0, box.width + 4, box.y + box.height + 2));

  cairo_arc (cr, box.x + radius, box.y + radius, self->chart->latest_dot > 0 ? radius + 1.5 : 0, 0,
             2 * G_PI);
  lab_color_set_source (cr, palette->paper);
  cairo_fill (cr);
  cairo_arc (cr, box.x + radius, radius + box.y * (1 - rest) * (1 - rest), radius, 0, 2 * G_PI);
  lab_color_set_source (cr, palette->inks[LAB_INK_OBSERVED]);
  cairo_fill (cr);
  cairo_destroy (cr);
}

/* One sentence needs no image of the chart's size. */
static void
draw_empty_text (LabChartView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, self->chart->empty_text);
  GdkRGBA color = lab_widget_get_color (widget);
  int height;

  pango_layout_set_width (layout, gtk_widget_get_width (widget) * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, NULL, &height);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (0, roundf ((gtk_widget_get_height (widget) - height) / 2.0F)));
  gtk_snapshot_append_layout (snapshot, layout, &color);
}

static void
lab_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LabChartView *self = LAB_CHART_VIEW (widget);

  if (self->chart == NULL || gtk_widget_get_width (widget) < 1
      || gtk_widget_get_height (widget) < 1)
    return;

  if (self->chart->empty_text != NULL)
    {
      draw_empty_text (self, snapshot);
      return;
    }
  if (self->picture == NULL)
    paint (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  gtk_snapshot_append_node (snapshot, self->picture);
  for (int i = 0; i < count_regions (self) && lab_motion_get_rest (&self->drop) > 0; i++)
    if (g_array_index (self->regions, LabRegion, i).role == LAB_REGION_LANDING)
      draw_drop (self, snapshot, g_array_index (self->regions, LabRegion, i).box);
  if (get_current (self) != NULL && !self->is_dragging)
    draw_values (self, snapshot, get_current (self));
}

static void
point_at (LabChartView *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);
  set_current (self,
               lab_regions_find (self->regions, x, y, 2 * lab_widget_get_em (GTK_WIDGET (self))));
}

/* GTK repeats the latest motion after a layout, which must not take the cursor from the keyboard.
 */
static void
on_motion (LabChartView *self, double x, double y)
{
  if (!graphene_point_near (&self->pointer, &GRAPHENE_POINT_INIT ((float) x, (float) y), 1))
    point_at (self, x, y);
}

static void
on_leave (LabChartView *self)
{
  set_current (self, -1);
}

/* The keyboard's cursor stands on rows, and reaches their first part with + and -. */
static void
activate_current (LabChartView *self, guint part)
{
  if (get_current (self) != NULL)
    g_signal_emit (self, row_activated_signal, 0, get_current (self)->row,
                   MAX (part, get_current (self)->part));
}

static void
on_released (LabChartView *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  point_at (self, x, y);
  activate_current (self, 0);
}

/* Dragging moves a cut along the bars. */
static void
on_drag_update (LabChartView *self, double x, double y, GtkGestureDrag *gesture)
{
  double start_x;
  double start_y;
  int index;

  if (self->chart == NULL || (self->chart->cut.label == NULL && !self->chart->has_bounds)
      || (!self->is_dragging && fabs (x) < 6))
    return;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_drag_get_start_point (gesture, &start_x, &start_y);
  self->is_dragging = TRUE;
  index = lab_regions_find_column (self->regions, start_x + x);
  if (index >= 0)
    g_signal_emit (self, row_activated_signal, 0,
                   g_array_index (self->regions, LabRegion, index).row, 0);
}

static void
on_drag_end (LabChartView *self)
{
  self->is_dragging = FALSE;
}

static gboolean
on_key_pressed (LabChartView *self, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean is_mirrored = self->chart != NULL && self->chart->kind >= LAB_CHART_TREE
                         && gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  g_autofree char *text = NULL;
  int index;

  if (count_regions (self) == 0 || (state & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      index = lab_regions_step (self->regions, self->current,
                                (keyval == GDK_KEY_Left) != is_mirrored ? -1 : 1);
      break;
    case GDK_KEY_Home:
    case GDK_KEY_End:
      index = lab_regions_step (self->regions, self->current,
                                keyval == GDK_KEY_Home ? -G_MAXINT : G_MAXINT);
      break;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      index = lab_regions_climb (self->regions, self->current, keyval == GDK_KEY_Up ? -1 : 1);
      break;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
      activate_current (self, 0);
      return GDK_EVENT_STOP;
    case GDK_KEY_plus:
    case GDK_KEY_minus:
    case GDK_KEY_KP_Add:
    case GDK_KEY_KP_Subtract:
      activate_current (self, 1);
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }
  if (index < 0)
    return GDK_EVENT_PROPAGATE;

  set_current (self, index);
  gtk_adjustment_clamp_page (
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self)))),
      get_current (self)->box.y, get_current (self)->box.y + get_current (self)->box.height);
  text = lab_table_describe_row (self->chart->table, get_current (self)->row, "\n");
  lab_announce (self, text);
  return GDK_EVENT_STOP;
}

static void
lab_chart_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  guint n_lines =
      orientation == GTK_ORIENTATION_VERTICAL ? count_lines (LAB_CHART_VIEW (widget)->chart) : 0;

  *minimum = *natural = (int) (1.25 * n_lines * lab_widget_get_em (widget));
}

static void
lab_chart_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  invalidate (LAB_CHART_VIEW (widget));
}

static void
lab_chart_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (lab_chart_view_parent_class)->css_changed (widget, change);
  invalidate (LAB_CHART_VIEW (widget));
}

static void
lab_chart_view_finalize (GObject *object)
{
  LabChartView *self = LAB_CHART_VIEW (object);

  g_clear_pointer (&self->picture, gsk_render_node_unref);
  g_clear_pointer (&self->regions, g_array_unref);
  g_clear_pointer (&self->report, lab_report_unref);

  G_OBJECT_CLASS (lab_chart_view_parent_class)->finalize (object);
}

static void
lab_chart_view_class_init (LabChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lab_chart_view_finalize;
  widget_class->snapshot = lab_chart_view_snapshot;
  widget_class->measure = lab_chart_view_measure;
  widget_class->size_allocate = lab_chart_view_size_allocate;
  widget_class->css_changed = lab_chart_view_css_changed;
  row_activated_signal =
      g_signal_new ("row-activated", LAB_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_UINT64, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/views/chart-view.ui");
  gtk_widget_class_bind_template_callback (widget_class, invalidate);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
lab_chart_view_init (LabChartView *self)
{
  self->current = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}
