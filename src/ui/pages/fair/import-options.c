#include "ui/pages/fair/import-options-private.h"

#include <glib/gi18n.h>

#include "core/base/die.h"
#include "report/fair/import.h"
#include "report/model/format.h"
#include "ui/kit/choice.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/pages/fair/cell-grid-private.h"
#include "ui/pages/fair/model-picker-private.h"
#include "ui/views/sentence.h"

enum
{
  PROPOSED = 0,
  ALL_COLUMNS = -1
};

static const char *const encodings[] = { NULL,           "UTF-8",        "UTF-16LE",
                                         "UTF-16BE",     "Windows-1252", "Windows-1250",
                                         "Windows-1251", "Windows-1256", "GBK",
                                         "Big5",         "Shift_JIS" };

struct _LabImportOptions
{
  GtkBox parent_instance;
  GtkWidget *scroller;
  LabCellGrid *grid;
  LabSentence *hint;
  LabChoice *sheet;
  LabChoice *column;
  LabField *cells_field;
  LabChoice *layout;
  LabField *where_field;
  LabModelPicker *model;
  LabField *sides_field;
  LabChoice *separator;
  LabChoice *encoding;
  LabSentence *message;

  LabReadOptions options;
  GPtrArray *sheets;
};

G_DEFINE_FINAL_TYPE (LabImportOptions, lab_import_options, GTK_TYPE_BOX)

static void
set_text (const char **field, const char *text)
{
  g_free ((char *) *field);
  *field = text != NULL && *text != '\0' ? g_strdup (text) : NULL;
}

void
lab_import_options_set (LabImportOptions *self, const LabReadOptions *options)
{
  g_autofree char *cells = lab_cell_range_dup_text (options->cells);
  g_autofree char *where =
      options->where != NULL ? g_strjoinv ("; ", (char **) options->where) : NULL;
  int encoding = G_N_ELEMENTS (encodings) - 1;

  lab_read_options_clear (&self->options);
  self->options = lab_read_options_copy (options);
  while (encoding > 0 && g_strcmp0 (encodings[encoding], options->encoding) != 0)
    encoding--;
  lab_choice_set (self->encoding, encoding);
  lab_choice_set (self->separator, (int) options->separator);
  lab_model_picker_set (self->model, options->model);
  lab_field_set_text (self->cells_field, options->cells.end_row != 0 ? cells : "");
  lab_field_set_text (self->where_field, where != NULL ? where : "");
  lab_field_set_text (self->sides_field,
                      options->sides != 0 ? lab_format_plain (options->sides).text : "");
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
}

static void
show_columns (LabImportOptions *self, const LabImport *import)
{
  int shown = self->options.takes_all ? ALL_COLUMNS : PROPOSED;

  lab_choice_clear (self->column);
  /* Translators: A choice that is left to the app. */
  lab_choice_add (self->column, PROPOSED, _ ("Automatic"));
  for (guint i = 0; i < import->columns->len; i++)
    {
      const LabReadColumn *column = &g_array_index (import->columns, LabReadColumn, i);
      g_autofree char *name = lab_import_name_column (column);

      lab_choice_add (self->column, (int) column->number, name);
      shown = column->number == import->column.number ? (int) column->number : shown;
    }
  lab_choice_add (self->column, ALL_COLUMNS, _ ("All columns"));
  lab_choice_set (self->column, shown);
}

static void
show_sheets (LabImportOptions *self, const LabImport *import)
{
  int shown = 0;

  g_clear_pointer (&self->sheets, g_ptr_array_unref);
  self->sheets = g_ptr_array_ref (import->sheets);
  lab_choice_clear (self->sheet);
  lab_choice_add (self->sheet, 0, "…");
  for (guint i = 0; i < import->sheets->len; i++)
    {
      lab_choice_add (self->sheet, (int) i + 1, import->sheets->pdata[i]);
      shown = g_strcmp0 (import->sheets->pdata[i], self->options.sheet) == 0 ? (int) i + 1 : shown;
    }
  lab_choice_set (self->sheet, shown);
  gtk_widget_set_visible (GTK_WIDGET (self->sheet), import->sheets->len > 1);
}

void
lab_import_options_show (LabImportOptions *self, const LabImport *import, gboolean is_pasted)
{
  gboolean is_die = import->tally != NULL && lab_tally_get_model (import->tally) == NULL;
  gboolean has_cells = import->grid != NULL && import->grid->n_rows > 0;

  lab_cell_grid_show (self->grid, import);
  gtk_widget_set_visible (self->scroller, has_cells);
  lab_sentence_set (
      self->hint,
      !has_cells ? NULL
      : import->tally == NULL
          ? _ ("To count certain cells, drag over them or click a column’s letter.")
          : _ ("The colored cells will be counted. To count others, drag over them or "
               "click a column’s letter."),
      LAB_TONE_PLAIN);
  show_sheets (self, import);
  show_columns (self, import);
  lab_choice_set (self->layout,
                  (int) (import->tally != NULL                       ? import->layout
                         : self->options.layout == LAB_LAYOUT_COUNTS ? LAB_LAYOUT_UNKNOWN
                                                                     : self->options.layout));
  if (self->options.uses_expected && import->tally != NULL)
    lab_model_picker_set (self->model, lab_tally_get_model (import->tally));
  gtk_widget_set_visible (GTK_WIDGET (self->separator), import->sheets->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->encoding), import->sheets->len == 0 && !is_pasted);
  gtk_widget_set_visible (GTK_WIDGET (self->sides_field),
                          self->options.model == NULL && !self->options.uses_expected);
  if (self->options.sides == 0)
    lab_field_set_text (self->sides_field,
                        is_die ? lab_format_plain (lab_tally_get_sides (import->tally)).text : "");
}

const LabReadOptions *
lab_import_options_get (LabImportOptions *self)
{
  return &self->options;
}

static void
emit_changed (LabImportOptions *self)
{
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
read_cells (LabImportOptions *self, const char *typed)
{
  g_autofree char *text = g_strstrip (g_strdup (typed));
  LabCellRange range = { 0 };

  if (*text != '\0' && !lab_cell_range_read (text, &range))
    {
      lab_sentence_complain (self->message,
                             _ ("Name cells as a spreadsheet does, such as B2:G9 or B:B."));
      return FALSE;
    }
  self->options.cells = range;
  if (*text != '\0')
    set_text (&self->options.column, NULL);
  lab_field_set_text (self->cells_field, text);
  return TRUE;
}

/* A semicolon parts two conditions, unless it is within a value. */
static void
read_where (LabImportOptions *self)
{
  g_autofree char *text = g_strstrip (g_strdup (lab_field_get_text (self->where_field)));

  if (!lab_field_is_edited (self->where_field))
    return;
  g_strfreev ((char **) self->options.where);
  self->options.where =
      *text != '\0' ? (const char *const *) g_regex_split_simple (";\\s*(?=[^;]*=)", text, 0, 0)
                    : NULL;
  lab_field_set_text (self->where_field, text);
}

gboolean
lab_import_options_commit (LabImportOptions *self)
{
  LabNumber sides = { .magnitude = self->options.sides };

  if (!lab_field_is_edited (self->cells_field) && !lab_field_is_edited (self->where_field)
      && !lab_field_is_edited (self->sides_field))
    return TRUE;
  if (*lab_field_get_text (self->sides_field) == '\0')
    {
      lab_field_set_text (self->sides_field, "");
      sides.magnitude = 0;
    }
  if ((lab_field_is_edited (self->sides_field)
       && !lab_field_read (self->sides_field, (LabRange){ LAB_DIE_MIN_SIDES, LAB_DIE_MAX_SIDES },
                           &sides))
      || !read_cells (self, lab_field_get_text (self->cells_field)))
    return FALSE;
  self->options.sides = sides.magnitude;
  read_where (self);
  emit_changed (self);
  return FALSE;
}

static void
on_selected (LabImportOptions *self, const char *text)
{
  if (read_cells (self, text))
    emit_changed (self);
}

static void
on_sheet (LabImportOptions *self)
{
  set_text (&self->options.sheet, lab_choice_get (self->sheet) > 0
                                      ? self->sheets->pdata[lab_choice_get (self->sheet) - 1]
                                      : NULL);
  emit_changed (self);
}

static void
on_column (LabImportOptions *self)
{
  int column = lab_choice_get (self->column);

  read_cells (self, "");
  self->options.takes_all = column == ALL_COLUMNS;
  set_text (&self->options.column, column > 0 ? lab_format_plain (column).text : NULL);
  emit_changed (self);
}

static void
on_layout (LabImportOptions *self)
{
  self->options.layout = lab_choice_get (self->layout);
  emit_changed (self);
}

static void
on_model (LabImportOptions *self)
{
  LabModel *model = lab_model_picker_get (self->model);

  g_clear_pointer (&self->options.model, lab_model_unref);
  self->options.model = model != NULL ? lab_model_ref (model) : NULL;
  self->options.uses_expected = FALSE;
  emit_changed (self);
}

static void
on_encoding (LabImportOptions *self)
{
  set_text (&self->options.encoding, encodings[lab_choice_get (self->encoding)]);
  emit_changed (self);
}

static void
on_separator (LabImportOptions *self)
{
  self->options.separator = lab_choice_get (self->separator);
  emit_changed (self);
}

static void
lab_import_options_dispose (GObject *object)
{
  LabImportOptions *self = LAB_IMPORT_OPTIONS (object);

  lab_read_options_clear (&self->options);
  g_clear_pointer (&self->sheets, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_IMPORT_OPTIONS);
  G_OBJECT_CLASS (lab_import_options_parent_class)->dispose (object);
}

static void
lab_import_options_class_init (LabImportOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_import_options_dispose;
  g_signal_new ("changed", LAB_TYPE_IMPORT_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (LAB_TYPE_CELL_GRID);
  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_MODEL_PICKER);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/fair/import-options.ui");
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, scroller);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, grid);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, hint);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, sheet);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, column);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, cells_field);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, layout);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, where_field);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, model);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, sides_field);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, separator);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, encoding);
  gtk_widget_class_bind_template_child (widget_class, LabImportOptions, message);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet);
  gtk_widget_class_bind_template_callback (widget_class, on_column);
  gtk_widget_class_bind_template_callback (widget_class, lab_import_options_commit);
  gtk_widget_class_bind_template_callback (widget_class, on_layout);
  gtk_widget_class_bind_template_callback (widget_class, on_model);
  gtk_widget_class_bind_template_callback (widget_class, on_separator);
  gtk_widget_class_bind_template_callback (widget_class, on_encoding);
}

static void
lab_import_options_init (LabImportOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_choice_add (self->layout, LAB_LAYOUT_UNKNOWN, _ ("Automatic"));
  lab_choice_add (self->layout, LAB_LAYOUT_ROLLS, _ ("Single rolls"));
  lab_choice_add (self->layout, LAB_LAYOUT_DOWN, _ ("Counts, outcomes down"));
  lab_choice_add (self->layout, LAB_LAYOUT_ACROSS, _ ("Counts, outcomes across"));
  lab_choice_add (self->separator, LAB_SEPARATOR_FOUND, _ ("Automatic"));
  /* Translators: This and the next five are what can stand between the cells of a text file. */
  lab_choice_add (self->separator, ',', C_ ("separator", "Comma"));
  lab_choice_add (self->separator, ';', C_ ("separator", "Semicolon"));
  lab_choice_add (self->separator, '\t', C_ ("separator", "Tab"));
  lab_choice_add (self->separator, '|', C_ ("separator", "Vertical bar"));
  lab_choice_add (self->separator, LAB_SEPARATOR_BLANKS, C_ ("separator", "Spaces"));
  lab_choice_add (self->separator, LAB_SEPARATOR_NONE, C_ ("separator", "None"));
  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    lab_choice_add (self->encoding, (int) i, i == 0 ? _ ("Automatic") : encodings[i]);
  /* The columns of a spreadsheet are lettered from the left. */
  gtk_widget_set_direction (self->scroller, GTK_TEXT_DIR_LTR);
}
