#include "ui/pages/experiment/table-entry-private.h"

#include <glib/gi18n.h>

#include "io/number.h"
#include "report/model/format.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"

#define SIZE LAB_COUNT_TABLE_SIZE

struct _LabTableEntry
{
  GtkBox parent_instance;

  GtkMenuButton *button;
  GtkGrid *grid;
  LabSentence *message;

  const LabExperimentSetup *setup; /* NULL once the cells have been filled from it */
};

G_DEFINE_FINAL_TYPE (LabTableEntry, lab_table_entry, GTK_TYPE_BOX)

/* The names are in row 0 and column 0. */
static GtkEntry *
get_cell (LabTableEntry *self, int row, int column)
{
  return GTK_ENTRY (gtk_grid_get_child_at (self->grid, column, row));
}

/* A name that was not typed is the one that stands there faintly. */
static char *
dup_text (LabTableEntry *self, int row, int column)
{
  g_autofree char *text =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (get_cell (self, row, column)))));

  return *text == '\0' && (row == 0 || column == 0)
             ? g_strdup (gtk_entry_get_placeholder_text (get_cell (self, row, column)))
             : g_steal_pointer (&text);
}

void
lab_table_entry_show (LabTableEntry *self, const LabExperimentSetup *setup)
{
  self->setup = setup;
}

static void
fill_cells (LabTableEntry *self, const LabCountTable *table)
{
  for (int i = 0; i < SIZE; i++)
    {
      gtk_editable_set_text (GTK_EDITABLE (get_cell (self, i + 1, 0)), table->rows[i]);
      gtk_editable_set_text (GTK_EDITABLE (get_cell (self, 0, i + 1)), table->columns[i]);
      for (int j = 0; j < SIZE; j++)
        gtk_editable_set_text (GTK_EDITABLE (get_cell (self, i + 1, j + 1)),
                               *table->rows[i] != '\0' && *table->columns[j] != '\0'
                                   ? lab_format_plain (table->counts[i][j]).text
                                   : "");
    }
}

static gboolean
read_count (LabTableEntry *self, int row, int column, guint *count)
{
  g_autofree char *text = dup_text (self, row, column);
  LabNumber number =
      lab_number_read (*text != '\0' ? text : "0", (LabRange){ 0, LAB_COUNT_TABLE_MAX_COUNT });
  g_autofree char *typed = lab_format_quotable (text);
  g_autofree char *complaint = NULL;

  *count = number.magnitude;
  if (number.fault == LAB_NUMBER_OK)
    return TRUE;
  complaint = g_strdup_printf (_ ("“%s” is no count. Type a whole number from 0 to %s."), typed,
                               lab_format_count (LAB_COUNT_TABLE_MAX_COUNT).text);
  lab_sentence_complain (self->message, complaint);
  lab_widget_focus (get_cell (self, row, column));
  return FALSE;
}

static void
on_use (LabTableEntry *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  LabCountTable table;

  for (int i = 0; i < SIZE; i++)
    {
      g_ptr_array_add (names, (gpointer) (table.rows[i] = dup_text (self, i + 1, 0)));
      g_ptr_array_add (names, (gpointer) (table.columns[i] = dup_text (self, 0, i + 1)));
      for (int j = 0; j < SIZE; j++)
        if (!read_count (self, i + 1, j + 1, &table.counts[i][j]))
          return;
    }
  if (lab_count_table_add_up (&table) == 0)
    lab_sentence_complain (self->message, _ ("The table has no counts yet."));
  else if (!lab_count_table_has_names (&table))
    lab_sentence_complain (self->message,
                           _ ("Give each row and column that has counts a name of its own."));
  else
    {
      lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
      gtk_menu_button_popdown (self->button);
      g_signal_emit_by_name (self, "entered", &table);
    }
}

static GtkWidget *
create_cell (LabTableEntry *self, int row, int column)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 8, "xalign",
                                   row > 0 && column > 0 ? 1.0 : 0.0, NULL);
  g_autofree char *name =
      row == 0      ? g_strdup_printf (_ ("Column %s"), lab_format_count (column).text)
      : column == 0 ? g_strdup_printf (_ ("Row %s"), lab_format_count (row).text)
                    : g_strdup_printf (_ ("Row %s, column %s"), lab_format_count (row).text,
                                       lab_format_count (column).text);

  if (row == 0 || column == 0)
    {
      gtk_entry_set_placeholder_text (GTK_ENTRY (entry), name);
      gtk_widget_add_css_class (entry, "heading");
    }
  lab_widget_set_name (entry, name);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_use), self);
  return entry;
}

static void
on_opening (GtkMenuButton *button, gpointer user_data)
{
  LabTableEntry *self = user_data;
  LabCountTable table;

  if (gtk_widget_get_first_child (GTK_WIDGET (self->grid)) == NULL)
    for (int row = 0; row <= SIZE; row++)
      for (int column = row == 0; column <= SIZE; column++)
        gtk_grid_attach (self->grid, create_cell (self, row, column), column, row, 1, 1);
  if (self->setup != NULL && lab_count_table_read (&table, g_steal_pointer (&self->setup)))
    fill_cells (self, &table);
}

static void
lab_table_entry_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_TABLE_ENTRY);
  G_OBJECT_CLASS (lab_table_entry_parent_class)->dispose (object);
}

static void
lab_table_entry_class_init (LabTableEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_table_entry_dispose;
  g_signal_new ("entered", LAB_TYPE_TABLE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/table-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, LabTableEntry, button);
  gtk_widget_class_bind_template_child (widget_class, LabTableEntry, grid);
  gtk_widget_class_bind_template_child (widget_class, LabTableEntry, message);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
}

static void
lab_table_entry_init (LabTableEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_widget_set_name (self->button, _ ("Type a Table"));
  gtk_menu_button_set_create_popup_func (self->button, on_opening, self, NULL);
}
