#include "ui/views/table-rows-private.h"

#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

/* A longer text is cut short. Laying out a fraction of thousands of digits would take a while. */
enum
{
  MOST_CHARACTERS = 200,
  WIDEST_FRACTION = 14,
  WIDEST_HEADING = 11
};

struct _LabTableRows
{
  GtkBox parent_instance;

  char *shape;        /* Tells when a table needs other widgets than the last */
  GPtrArray *columns; /* A GtkSizeGroup for each */
  GtkWidget *header;
  GPtrArray *rows;
  guint64 first;
  GtkWidget *edited_entry;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (LabTableRows, lab_table_rows, GTK_TYPE_BOX)

static guint64
find_row (LabTableRows *self, GtkWidget *cell)
{
  guint index = 0;

  g_ptr_array_find (self->rows, gtk_widget_get_parent (cell), &index);
  return self->first + index;
}

void
lab_table_rows_commit (LabTableRows *self)
{
  GtkWidget *entry = g_steal_pointer (&self->edited_entry);
  g_autofree char *text = NULL;

  if (entry == NULL || !gtk_widget_get_mapped (entry))
    return;
  text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));
  g_signal_emit_by_name (self, "edited", find_row (self, entry), text);
}

static void
on_entry_changed (LabTableRows *self, GtkWidget *entry)
{
  if (self->is_filling)
    return;
  if (entry != self->edited_entry)
    lab_table_rows_commit (self);
  self->edited_entry = entry;
}

static void
on_entry_activate (LabTableRows *self, GtkWidget *entry)
{
  guint64 row = find_row (self, entry);

  lab_table_rows_commit (self);
  g_signal_emit_by_name (self, "next-row", row);
}

static GtkWidget *
create_entry (LabTableRows *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 7, "xalign",
                                   1.0, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  lab_widget_pass_undo_on (entry);
  lab_entry_pass_tables_on (GTK_ENTRY (entry));
  gtk_widget_set_direction (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (entry))),
                            GTK_TEXT_DIR_LTR);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_entry_changed), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_entry_activate), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (lab_table_rows_commit), self);
  gtk_widget_add_controller (entry, focus);
  return entry;
}

/* GTK 4.8 has a screen reader speak the name of its class for an empty label. */
static void
set_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text);
  if (*text == '\0')
    lab_widget_set_name (label, " ");
}

/* A label that wraps by itself is as wide as its row's height asks for. A size group would then
 * make its column wider in the rows than in the header, so the line is broken here. */
static GtkWidget *
create_heading (const char *title, gboolean is_words)
{
  g_autofree char *text = g_strdup (title);
  char *middle = text + strlen (text) / 2;
  char *best = NULL;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "yalign", 1.0, "justify",
                                   is_words ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_RIGHT, NULL);

  for (char *space = strchr (text, ' '); space != NULL; space = strchr (space + 1, ' '))
    if (best == NULL || ABS (space - middle) < ABS (best - middle))
      best = space;
  if (best != NULL && g_utf8_strlen (text, -1) > WIDEST_HEADING)
    *best = '\n';
  set_text (GTK_LABEL (label), text);
  return label;
}

static GtkWidget *
create_cell (LabTableRows *self, const LabColumn *column, gboolean is_header)
{
  gboolean is_words = (column->flags & LAB_COLUMN_WORDS) != 0;
  GtkWidget *cell;

  if (!is_header && (column->flags & LAB_COLUMN_EDITABLE))
    cell = create_entry (self);
  else if (is_header)
    cell = create_heading (column->title, is_words);
  else
    cell = gtk_label_new (NULL);

  /* Numbers have their sign on the left and line up on the right, in every language. */
  if (!is_words)
    gtk_widget_set_direction (cell, GTK_TEXT_DIR_LTR);
  if (GTK_IS_LABEL (cell))
    gtk_label_set_xalign (GTK_LABEL (cell), is_words ? 0 : 1);
  /* The numbers of a log have no title, and hug their lines. */
  gtk_widget_set_hexpand (cell, is_words || *column->title != '\0');
  lab_widget_set_css_class (cell, "words", is_words);
  lab_widget_set_css_class (
      cell, "theory", (column->flags & LAB_COLUMN_THEORY) || (!is_words && *column->title == '\0'));
  return cell;
}

static GtkWidget *
append_row (LabTableRows *self, const LabTable *table, gboolean is_header)
{
  GtkWidget *row =
      g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
  guint n_cells = 0;

  gtk_widget_add_css_class (row, "row");
  for (guint i = 0; i < lab_table_get_n_columns (table); i++)
    if (lab_table_is_shown (table, i))
      {
        GtkWidget *cell = create_cell (self, lab_table_get_column (table, i), is_header);

        if (n_cells == self->columns->len)
          g_ptr_array_add (self->columns, gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL));
        gtk_size_group_add_widget (g_ptr_array_index (self->columns, n_cells++), cell);
        gtk_box_append (GTK_BOX (row), cell);
      }
  gtk_box_append (GTK_BOX (self), row);
  return row;
}

static void
ensure_shape (LabTableRows *self, const LabTable *table)
{
  g_autoptr (GString) shape = g_string_new (lab_table_get_id (table));
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < lab_table_get_n_columns (table); i++)
    if (lab_table_is_shown (table, i))
      {
        g_string_append_printf (shape, "\n%u %s", lab_table_get_column (table, i)->flags,
                                lab_table_get_column (table, i)->title);
        g_string_append_printf (titles, "%s\n", lab_table_get_column (table, i)->title);
      }
  if (g_strcmp0 (shape->str, self->shape) == 0)
    return;

  g_free (self->shape);
  self->shape = g_strdup (shape->str);
  self->edited_entry = NULL;
  g_ptr_array_set_size (self->rows, 0);
  lab_widget_remove_children (self);
  g_ptr_array_set_size (self->columns, 0);

  self->header = append_row (self, table, TRUE);
  gtk_widget_add_css_class (self->header, "header");
  gtk_widget_set_visible (self->header, *g_strchomp (titles->str) != '\0');
  lab_widget_set_name (self->header, titles->str);
}

static void
fill_label (GtkLabel *label, const LabCell *cell)
{
  g_autofree char *text = lab_cell_to_text (cell);

  if (cell->kind == LAB_CELL_FRACTION)
    {
      gboolean is_long = strlen (text) > WIDEST_FRACTION;

      gtk_label_set_ellipsize (label, is_long ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
      gtk_label_set_max_width_chars (label, is_long ? WIDEST_FRACTION : -1);
      text[MIN (strlen (text), MOST_CHARACTERS)] = '\0';
    }
  set_text (label, text);
}

static void
fill_row (LabTableRows *self, GtkWidget *widget, const LabTable *table, guint64 row)
{
  g_autofree char *description = lab_table_describe_row (table, row, ", ");
  GtkWidget *child = gtk_widget_get_first_child (widget);
  gboolean is_strong = FALSE;

  for (guint i = 0; i < lab_table_get_n_columns (table); i++)
    if (lab_table_is_shown (table, i))
      {
        g_auto (LabCell) cell = lab_table_dup_cell (table, row, i);

        is_strong |= cell.strong;
        if (GTK_IS_LABEL (child))
          fill_label (GTK_LABEL (child), &cell);
        else if (child != self->edited_entry)
          {
            g_autofree char *text = lab_cell_to_text (&cell);
            g_autofree char *name = lab_table_describe_place (table, row, i);

            if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (child))))
              gtk_editable_set_text (GTK_EDITABLE (child), text);
            lab_widget_set_name (child, name);
          }
        child = gtk_widget_get_next_sibling (child);
      }
  lab_widget_set_css_class (widget, "strong", is_strong);
  lab_widget_set_name (widget, description);
}

static int
measure_height (GtkWidget *widget, int room)
{
  int width;
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, room), &height, NULL, NULL,
                      NULL);
  return height;
}

guint
lab_table_rows_count_fitting (LabTableRows *self, int height)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));

  if (self->rows->len == 0)
    return 1;
  return MAX (1, (height - measure_height (self->header, width))
                     / MAX (1, measure_height (self->rows->pdata[0], width)));
}

guint
lab_table_rows_fill (LabTableRows *self, const LabTable *table, guint64 first, int height)
{
  guint64 n_left = lab_table_get_n_rows (table) - first;
  guint capacity = 1;

  ensure_shape (self, table);
  self->first = first;
  self->is_filling = TRUE;
  for (guint i = 0; i < MAX (self->rows->len, MIN (capacity, n_left)); i++)
    {
      GtkWidget *row;

      if (i == self->rows->len)
        g_ptr_array_add (self->rows, append_row (self, table, FALSE));
      row = g_ptr_array_index (self->rows, i);
      gtk_widget_set_visible (row, i < MIN (capacity, n_left));
      if (gtk_widget_get_visible (row))
        fill_row (self, row, table, first + i);
      if (i == 0 && n_left > 0)
        capacity = lab_table_rows_count_fitting (self, height);
    }
  self->is_filling = FALSE;
  return capacity;
}

void
lab_table_rows_mark (LabTableRows *self, const char *css_class, guint64 row)
{
  for (guint i = 0; i < self->rows->len; i++)
    lab_widget_set_css_class (g_ptr_array_index (self->rows, i), css_class, self->first + i == row);
}

void
lab_table_rows_edit (LabTableRows *self, guint64 row)
{
  if (row - self->first < self->rows->len)
    lab_widget_focus (g_ptr_array_index (self->rows, row - self->first));
}

static void
lab_table_rows_finalize (GObject *object)
{
  LabTableRows *self = LAB_TABLE_ROWS (object);

  g_free (self->shape);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->columns);

  G_OBJECT_CLASS (lab_table_rows_parent_class)->finalize (object);
}

static void
lab_table_rows_class_init (LabTableRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_table_rows_finalize;
  g_signal_new ("edited", LAB_TYPE_TABLE_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_UINT64, G_TYPE_STRING);
  g_signal_new ("next-row", LAB_TYPE_TABLE_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT64);
}

static void
lab_table_rows_init (LabTableRows *self)
{
  self->rows = g_ptr_array_new ();
  self->columns = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
