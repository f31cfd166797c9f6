#include "ui/views/table-view.h"

#include <math.h>

#include "ui/kit/compat.h"

#include "ui/kit/widgets.h"
#include "ui/views/table-rows-private.h"
#include "ui/views/view.h"

#define NO_ROW G_MAXUINT64
#define ROWS_PER_NOTCH 3

struct _LabTableView
{
  GtkWidget parent_instance;

  GtkWidget *box;
  GtkWidget *scrollbar;
  GtkLabel *placeholder;
  LabTableRows *rows;
  GtkAdjustment *position; /* In rows */

  const char *part;
  gboolean follows;
  LabReport *report;
  const LabTable *table;
  guint64 cursor;
  guint64 found;
  int width;
  int height;
  gboolean has_spoken; /* Since it got the focus */
  gboolean is_updating;
  guint update_source;
};

static void lab_table_view_view_init (LabViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LabTableView, lab_table_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (LAB_TYPE_VIEW, lab_table_view_view_init))

enum
{
  PROP_PART = 1,
  PROP_FOLLOWS,
  PROP_PLACEHOLDER
};

const LabTable *
lab_table_view_get_table (LabTableView *self)
{
  return self->table;
}

guint64
lab_table_view_get_n_rows (LabTableView *self)
{
  return self->table != NULL ? lab_table_get_n_rows (self->table) : 0;
}

static guint64
get_first (LabTableView *self)
{
  return (guint64) round (gtk_adjustment_get_value (self->position));
}

static guint64
get_page (LabTableView *self)
{
  return (guint64) gtk_adjustment_get_page_size (self->position);
}

static void
update (LabTableView *self)
{
  guint64 n_rows = lab_table_view_get_n_rows (self);
  guint64 page = get_page (self);
  gboolean is_at_end =
      self->follows
      && (double) (get_first (self) + page) >= gtk_adjustment_get_upper (self->position);

  if (self->table == NULL || self->is_updating || !gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  /* How many rows fit is known only after filling, and decides where the last page starts. */
  self->is_updating = TRUE;
  for (guint64 assumed = 0, tries = 0; assumed != page && tries < 2; tries++)
    {
      guint64 last_first = n_rows - MIN (n_rows, page);
      guint64 first = is_at_end ? last_first : MIN (get_first (self), last_first);

      assumed = page;
      page = lab_table_rows_fill (self->rows, self->table, first, self->height);
      gtk_adjustment_configure (self->position, (double) first, 0, (double) MAX (n_rows, page), 1,
                                (double) page, (double) page);
    }
  self->is_updating = FALSE;

  lab_table_rows_mark (self->rows, "cursor", self->cursor);
  lab_table_rows_mark (self->rows, "found", self->found);
  gtk_widget_set_visible (self->scrollbar, n_rows > page);
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder), n_rows == 0);
}

void
lab_table_view_set_table (LabTableView *self, LabReport *report, const LabTable *table)
{
  g_clear_pointer (&self->report, lab_report_unref);
  self->report = lab_report_ref (report);
  self->table = table;
  if (self->found >= lab_table_view_get_n_rows (self) || !self->follows)
    self->found = NO_ROW;
  gtk_widget_set_visible (self->box, table != NULL);
  if (table != NULL)
    lab_widget_set_name (self, lab_table_get_title (table));
  update (self);
}

static void
lab_table_view_show (LabView *view, LabReport *report)
{
  LabTableView *self = LAB_TABLE_VIEW (view);

  if (self->part != NULL)
    lab_table_view_set_table (self, report, lab_report_find_table (report, self->part));
}

static void
lab_table_view_view_init (LabViewInterface *iface)
{
  iface->show = lab_table_view_show;
}

static void
on_scrolled (LabTableView *self)
{
  if (self->is_updating)
    return;
  lab_table_rows_commit (self->rows);
  update (self);
}

static void
move_cursor (LabTableView *self, guint64 row)
{
  self->cursor = MIN (row, lab_table_view_get_n_rows (self) - 1);
  gtk_adjustment_clamp_page (self->position, (double) self->cursor, (double) self->cursor + 1);
  update (self);
}

static void
speak_cursor (LabTableView *self)
{
  g_autofree char *text = lab_table_describe_row (self->table, self->cursor, "\n");

  self->has_spoken = TRUE;
  lab_announce (self, text);
}

void
lab_table_view_reveal (LabTableView *self, guint64 row, gboolean is_spoken)
{
  if (row >= lab_table_view_get_n_rows (self))
    return;
  self->found = row;
  gtk_adjustment_set_value (self->position, (double) row - floor ((double) get_page (self) / 2));
  move_cursor (self, row);
  if (is_spoken)
    speak_cursor (self);
}

static gboolean
on_key_pressed (LabTableView *self, guint keyval)
{
  guint64 first = get_first (self);
  guint64 page = get_page (self);
  guint64 row = CLAMP (self->cursor, first, first + page - 1);

  if (lab_table_view_get_n_rows (self) == 0 || !gtk_widget_is_focus (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  switch (keyval)
    {
    case GDK_KEY_Up:
      row -= MIN (row, 1);
      break;
    case GDK_KEY_Down:
      row += row == self->cursor && self->has_spoken;
      break;
    case GDK_KEY_Page_Up:
      row -= MIN (row, page);
      break;
    case GDK_KEY_Page_Down:
      row += page;
      break;
    case GDK_KEY_Home:
      row = 0;
      break;
    case GDK_KEY_End:
      row = NO_ROW;
      break;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      lab_table_rows_edit (self->rows, row);
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }

  move_cursor (self, row);
  speak_cursor (self);
  return GDK_EVENT_STOP;
}

static gboolean
on_scroll (LabTableView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  double before = gtk_adjustment_get_value (self->position);
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  /* At either end, the page scrolls instead. */
  gtk_adjustment_set_value (
      self->position,
      before + (is_wheel ? ROWS_PER_NOTCH * dy : dy / lab_widget_get_em (GTK_WIDGET (self))));
  return gtk_adjustment_get_value (self->position) != before;
}

static void
on_edited (LabTableView *self, guint64 row, const char *text)
{
  g_signal_emit_by_name (self, "edited", row, text);
}

static void
on_next_row (LabTableView *self, guint64 row)
{
  move_cursor (self, row + 1);
  /* The entry may be the same one, now showing the next row, and should be selected anew. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  lab_table_rows_edit (self->rows, self->cursor);
}

static gboolean
update_later (gpointer data)
{
  LabTableView *self = data;

  self->update_source = 0;
  if (lab_table_rows_count_fitting (self->rows, self->height) != get_page (self))
    lab_table_rows_commit (self->rows);
  update (self);
  return G_SOURCE_REMOVE;
}

/* Adding rows must wait until layout is over. */
static void
queue_update (LabTableView *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update_later, self, NULL);
}

/* A table that has never been in sight has no rows yet. */
static void
lab_table_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (lab_table_view_parent_class)->realize (widget);
  update (LAB_TABLE_VIEW (widget));
}

static void
lab_table_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (LAB_TABLE_VIEW (widget)->box, orientation, -1, minimum, natural, NULL, NULL);
}

static void
lab_table_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LabTableView *self = LAB_TABLE_VIEW (widget);

  gtk_widget_allocate (self->box, width, height, -1, NULL);
  if (width != self->width || height != self->height)
    queue_update (self);
  self->width = width;
  self->height = height;
}

/* Goes past the scrolled window, which claims to have taken the focus even when it cannot. */
static gboolean
lab_table_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LabTableView *self = LAB_TABLE_VIEW (widget);

  if (!gtk_widget_is_focus (widget) && gtk_widget_get_focus_child (widget) == NULL)
    {
      self->has_spoken = FALSE;
      return gtk_widget_grab_focus (widget);
    }
  if (gtk_widget_is_focus (widget) && direction != GTK_DIR_TAB_FORWARD)
    return FALSE;
  if (gtk_widget_child_focus (GTK_WIDGET (self->rows), direction))
    return TRUE;
  /* From the last entry in view, Tab goes on to the next row. */
  if (gtk_widget_is_focus (widget) || direction != GTK_DIR_TAB_FORWARD
      || get_first (self) + get_page (self) >= lab_table_view_get_n_rows (self))
    return FALSE;
  lab_table_rows_commit (self->rows);
  on_next_row (self, get_first (self) + get_page (self) - 1);
  return TRUE;
}

static void
lab_table_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (lab_table_view_parent_class)->css_changed (widget, change);
  queue_update (LAB_TABLE_VIEW (widget));
}

static void
lab_table_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabTableView *self = LAB_TABLE_VIEW (object);

  if (id == PROP_PART)
    self->part = g_intern_string (g_value_get_string (value));
  else if (id == PROP_FOLLOWS)
    self->follows = g_value_get_boolean (value);
  else
    gtk_label_set_label (self->placeholder, g_value_get_string (value));
}

static void
lab_table_view_dispose (GObject *object)
{
  LabTableView *self = LAB_TABLE_VIEW (object);

  self->table = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_TABLE_VIEW);
  g_clear_pointer (&self->report, lab_report_unref);

  G_OBJECT_CLASS (lab_table_view_parent_class)->dispose (object);
  g_clear_handle_id (&self->update_source, g_source_remove);
}

static void
lab_table_view_class_init (LabTableViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = lab_table_view_set_property;
  object_class->dispose = lab_table_view_dispose;
  widget_class->realize = lab_table_view_realize;
  widget_class->measure = lab_table_view_measure;
  widget_class->size_allocate = lab_table_view_size_allocate;
  widget_class->focus = lab_table_view_focus;
  widget_class->css_changed = lab_table_view_css_changed;
  g_object_class_install_property (
      object_class, PROP_PART, g_param_spec_string ("part", NULL, NULL, NULL, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_FOLLOWS,
      g_param_spec_boolean ("follows", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_PLACEHOLDER,
      g_param_spec_string ("placeholder", NULL, NULL, "", LAB_PARAM_SET_ONLY));
  g_signal_new ("edited", LAB_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_UINT64, G_TYPE_STRING);

  g_type_ensure (LAB_TYPE_TABLE_ROWS);
  gtk_widget_class_set_css_name (widget_class, "table-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/views/table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LabTableView, box);
  gtk_widget_class_bind_template_child (widget_class, LabTableView, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, LabTableView, placeholder);
  gtk_widget_class_bind_template_child (widget_class, LabTableView, rows);
  gtk_widget_class_bind_template_child (widget_class, LabTableView, position);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_next_row);
}

static void
lab_table_view_init (LabTableView *self)
{
  self->found = NO_ROW;
  gtk_widget_init_template (GTK_WIDGET (self));
}
