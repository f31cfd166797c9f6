#include "ui/kit/flow.h"

#include <math.h>

#include "ui/kit/widgets.h"

struct _LabFlow
{
  GtkWidget parent_instance;

  GStrv widths;
  double spacing;
  gboolean is_centered;
};

G_DEFINE_FINAL_TYPE (LabFlow, lab_flow, GTK_TYPE_WIDGET)

enum
{
  PROP_WIDTHS = 1,
  PROP_SPACING,
  PROP_CENTERED
};

typedef struct
{
  GtkWidget *child;
  int minimum;
  int wanted;
  GtkAllocation box;
} Item;

static int
get_gap (LabFlow *self)
{
  return (int) round (self->spacing * lab_widget_get_em (GTK_WIDGET (self)));
}

static GArray *
collect_items (LabFlow *self)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));
  char **width = self->widths;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const char *entry = width != NULL && *width != NULL ? *width++ : "0";
      int asked = (int) (g_ascii_strtod (entry, NULL) * lab_widget_get_em (GTK_WIDGET (self)));
      Item item = { child };

      if (!gtk_widget_should_layout (child))
        continue;
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &item.minimum, &item.wanted, NULL,
                          NULL);
      if (asked > 0)
        item.wanted = MAX (asked, g_str_has_suffix (entry, "+") ? item.wanted : item.minimum);
      g_array_append_val (items, item);
    }
  return items;
}

/* A card that has a line to itself fills it. */
static gboolean
stretches (const Item *item, guint n_items)
{
  return gtk_widget_compute_expand (item->child, GTK_ORIENTATION_HORIZONTAL)
         || (n_items == 1 && gtk_widget_has_css_class (item->child, "card"));
}

/* Sets the widths and places of a line's items, and returns the line's height. */
static int
lay_out_line (LabFlow *self, Item *items, guint n_items, int spare)
{
  int stretchy = 0;
  int height = 0;
  int x = 0;

  for (guint i = 0; i < n_items; i++)
    if (stretches (&items[i], n_items))
      stretchy += items[i].wanted;
  if (stretchy == 0 && self->is_centered)
    x = MAX (spare, 0) / 2;

  for (Item *item = items; item < items + n_items; item++)
    {
      int extra = MIN (spare, 0);
      int needed;

      if (stretchy > 0 && stretches (item, n_items))
        {
          extra = (int) ((gint64) spare * item->wanted / stretchy);
          stretchy -= item->wanted;
        }
      spare -= extra;
      item->box.x = x;
      item->box.width = MAX (item->wanted + extra, item->minimum);
      x += item->box.width + get_gap (self);
      gtk_widget_measure (item->child, GTK_ORIENTATION_VERTICAL, item->box.width, &needed, NULL,
                          NULL, NULL);
      height = MAX (height, needed);
    }
  return height;
}

/* Each line gets the given height on top of what it needs. Returns the whole height. */
static int
lay_out (LabFlow *self, GArray *items, int width, int extra_height, int *n_lines)
{
  int gap = get_gap (self);
  int y = 0;

  *n_lines = 0;
  for (guint first = 0, end; first < items->len; first = end)
    {
      int used = g_array_index (items, Item, first).wanted;
      int height;

      for (end = first + 1;
           end < items->len && used + gap + g_array_index (items, Item, end).wanted <= width; end++)
        used += gap + g_array_index (items, Item, end).wanted;

      height = lay_out_line (self, &g_array_index (items, Item, first), end - first, width - used)
               + extra_height;
      for (guint i = first; i < end; i++)
        {
          g_array_index (items, Item, i).box.y = y;
          g_array_index (items, Item, i).box.height = height;
        }
      y += height + gap;
      ++*n_lines;
    }
  return MAX (y - gap, 0);
}

static void
lab_flow_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  LabFlow *self = LAB_FLOW (widget);
  g_autoptr (GArray) items = collect_items (self);
  int n_lines;

  *minimum = *natural = 0;
  for (guint i = 0; i < items->len; i++)
    {
      *minimum = MAX (*minimum, g_array_index (items, Item, i).minimum);
      *natural += g_array_index (items, Item, i).wanted + (i > 0 ? get_gap (self) : 0);
    }
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = lay_out (self, items, for_size < 0 ? G_MAXINT16 : for_size, 0, &n_lines);
}

static void
lab_flow_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LabFlow *self = LAB_FLOW (widget);
  g_autoptr (GArray) items = collect_items (self);
  int n_lines;
  int needed = lay_out (self, items, width, 0, &n_lines);

  if (height > needed && n_lines > 0)
    lay_out (self, items, width, (height - needed) / n_lines, &n_lines);

  for (guint i = 0; i < items->len; i++)
    {
      Item *item = &g_array_index (items, Item, i);

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        item->box.x = width - item->box.x - item->box.width;
      gtk_widget_size_allocate (item->child, &item->box, -1);
    }
}

/* GTK would go by the middle of each child, which is not the order of reading. */
static gboolean
lab_flow_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!is_forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (lab_flow_parent_class)->focus (widget, direction);
  if (child == NULL)
    child = is_forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL
         && !(gtk_widget_get_mapped (child) && gtk_widget_child_focus (child, direction)))
    child = is_forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

static GtkSizeRequestMode
lab_flow_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
lab_flow_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabFlow *self = LAB_FLOW (object);

  if (id == PROP_WIDTHS)
    {
      g_strfreev (self->widths);
      self->widths = g_strsplit (g_value_get_string (value), " ", -1);
    }
  else if (id == PROP_SPACING)
    self->spacing = g_value_get_double (value);
  else
    self->is_centered = g_value_get_boolean (value);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
lab_flow_dispose (GObject *object)
{
  lab_widget_remove_children (object);
  g_clear_pointer (&LAB_FLOW (object)->widths, g_strfreev);

  G_OBJECT_CLASS (lab_flow_parent_class)->dispose (object);
}

static void
lab_flow_class_init (LabFlowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = lab_flow_set_property;
  object_class->dispose = lab_flow_dispose;
  widget_class->measure = lab_flow_measure;
  widget_class->focus = lab_flow_focus;
  widget_class->size_allocate = lab_flow_size_allocate;
  widget_class->get_request_mode = lab_flow_get_request_mode;

  g_object_class_install_property (
      object_class, PROP_WIDTHS,
      g_param_spec_string ("widths", NULL, NULL, "", LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_SPACING,
      g_param_spec_double ("spacing", NULL, NULL, 0, 10, 0.8, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_CENTERED,
      g_param_spec_boolean ("centered", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
lab_flow_init (LabFlow *self)
{
  self->spacing = 0.8;
}
