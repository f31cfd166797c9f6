#include "ui/lesson/printer-private.h"

#include <glib/gi18n.h>

#include "io/output.h"
#include "report/model/format.h"
#include "report/run-fault.h"
#include "ui/kit/choice.h"
#include "ui/kit/chooser.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/widgets.h"
#include "ui/lesson/document-private.h"
#include "ui/lesson/worksheet.h"

#define MOST_PREVIEWED 12

static const char *const papers[] = { GTK_PAPER_NAME_A4,    GTK_PAPER_NAME_LETTER,
                                      GTK_PAPER_NAME_LEGAL, GTK_PAPER_NAME_A5,
                                      GTK_PAPER_NAME_B5,    GTK_PAPER_NAME_A3 };

struct _LabPrinter
{
  GtkBox parent_instance;

  LabChoice *paper;
  GtkCheckButton *all_button;
  GtkCheckButton *answers_button;
  GtkLabel *length;
  GtkWidget *save_button;
  GtkBox *pages;

  LabCourse *course;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabPrinter, lab_printer, GTK_TYPE_BOX)

typedef enum
{
  TO_PREVIEW,
  TO_PRINT,
  TO_SAVE,
} Purpose;

typedef struct
{
  Purpose purpose;
  LabLesson *lesson;
  LabWorksheetOptions options;
  char *path;
  LabWorksheet *sheet;
  GError *error;
} Order;

static void
free_order (gpointer data)
{
  Order *order = data;

  g_clear_pointer (&order->sheet, lab_worksheet_free);
  lab_lesson_free (order->lesson);
  g_clear_error (&order->error);
  g_free (order->path);
  g_free (order);
}

static LabToast *
get_toast (LabPrinter *self)
{
  return lab_page_get_toast (lab_course_get_page (self->course));
}

static GSettings *
get_settings (LabPrinter *self)
{
  return lab_page_get_settings (lab_course_get_page (self->course));
}

void
lab_printer_withdraw (LabPrinter *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  lab_job_abandon (&self->job);
  lab_toast_withdraw (get_toast (self), self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  lab_widget_remove_children (self->pages);
  lab_page_focus_main (lab_course_get_page (self->course));
}

static gboolean
on_key_pressed (LabPrinter *self, guint keyval)
{
  if (keyval == GDK_KEY_Escape)
    lab_printer_withdraw (self);
  return keyval == GDK_KEY_Escape;
}

static void
work (LabJob *job, gpointer data)
{
  Order *order = data;
  g_autoptr (GBytes) pdf = NULL;

  order->sheet = lab_worksheet_new (order->lesson, order->options, lab_job_get_progress (job));
  if (order->sheet == NULL || order->purpose != TO_SAVE)
    return;
  pdf = lab_worksheet_render_pdf (order->sheet);
  lab_output_write_bytes (order->path, pdf, &order->error);
}

static void
on_update (gpointer owner, double fraction, gpointer snapshot)
{
  lab_toast_show_progress (get_toast (owner), _ ("Making the worksheet…"), fraction,
                           G_CALLBACK (lab_printer_withdraw), owner);
}

/* The dialog may have changed the paper. */
static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, LabWorksheet *sheet)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double scale = MIN (gtk_print_context_get_width (context) / sheet->options.width,
                      gtk_print_context_get_height (context) / sheet->options.height);

  cairo_scale (cr, scale, scale);
  lab_worksheet_draw (sheet, page, cr);
}

static void
on_printed (LabToast *toast, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  lab_toast_warn (toast, error->message);
}

static GtkPageSetup *
create_page_setup (LabPrinter *self)
{
  GtkPaperSize *paper = gtk_paper_size_new (papers[lab_choice_get (self->paper)]);
  GtkPageSetup *setup = gtk_page_setup_new ();

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_paper_size_free (paper);
  return setup;
}

/* Takes the sheet. */
static void
print (LabPrinter *self, LabWorksheet *sheet)
{
  g_autoptr (GtkPageSetup) setup = create_page_setup (self);
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", (int) sheet->pages->len,
                    "default-page-setup", setup, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                    "allow-async", TRUE, "job-name", _ ("Worksheet"), NULL);

  g_object_set_data_full (G_OBJECT (operation), "sheet", sheet,
                          (GDestroyNotify) lab_worksheet_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), sheet);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), get_toast (self),
                           G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), NULL);
}

static GtkWidget *
make_page (const LabWorksheet *sheet, guint page, double zoom)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, zoom * sheet->options.width, zoom * sheet->options.height);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  /* Alone in a column, a picture would ask for the height that the whole width gives it. */
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *picture;
  g_autoptr (GdkPaintable) paintable = NULL;
  g_autofree char *name = g_strdup_printf (_ ("Page %s"), lab_format_count (page + 1).text);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, zoom, zoom);
  lab_worksheet_draw (sheet, page, cr);
  cairo_destroy (cr);
  paintable = gtk_snapshot_free_to_paintable (snapshot, &bounds.size);
  picture = g_object_new (GTK_TYPE_PICTURE, "paintable", paintable, "alternative-text", name,
                          "can-shrink", FALSE, NULL);
  gtk_box_append (GTK_BOX (row), picture);
  return row;
}

static void
preview (LabPrinter *self, const LabWorksheet *sheet)
{
  int width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));
  double zoom = CLAMP (0.85 * width / sheet->options.width, 0.4, 1.25);
  g_autofree char *length = g_strdup_printf (ngettext ("%s page", "%s pages", sheet->pages->len),
                                             lab_format_count (sheet->pages->len).text);

  gtk_label_set_label (self->length, length);
  lab_widget_remove_children (self->pages);
  for (guint page = 0; page < MIN (sheet->pages->len, MOST_PREVIEWED); page++)
    gtk_box_append (self->pages, make_page (sheet, page, zoom));
}

static void
on_done (gpointer owner, gpointer data)
{
  LabPrinter *self = owner;
  Order *order = data;
  g_autofree char *name = order->path != NULL ? g_filename_display_basename (order->path) : NULL;
  g_autofree char *message = NULL;

  lab_toast_withdraw (get_toast (self), self);
  if (order->purpose != TO_PREVIEW || order->sheet == NULL)
    lab_printer_withdraw (self);
  if (order->sheet == NULL)
    lab_toast_warn (get_toast (self), message = lab_run_explain_full ());
  else if (order->error != NULL)
    lab_toast_warn (get_toast (self), message = g_strdup_printf (_ ("“%s” could not be saved: %s"),
                                                                 name, order->error->message));
  else if (order->purpose == TO_SAVE)
    lab_toast_tell (get_toast (self), message = g_strdup_printf (_ ("“%s” was saved."), name));
  else if (order->purpose == TO_PRINT)
    print (self, g_steal_pointer (&order->sheet));
  else
    preview (self, order->sheet);
}

static void
start_order (LabPrinter *self, Purpose purpose, const char *path)
{
  static const LabJobKind kind = { work, on_update, on_done, .free_data = free_order };
  g_autoptr (GtkPageSetup) setup = create_page_setup (self);
  Order order = { purpose,
                  lab_course_dup_lesson (self->course),
                  { gtk_check_button_get_active (self->all_button)
                        ? LAB_WORKSHEET_ALL_STEPS
                        : lab_course_get_index (self->course),
                    gtk_check_button_get_active (self->answers_button),
                    gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS),
                    gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS) } };

  if (order.lesson == NULL)
    {
      lab_printer_withdraw (self);
      return;
    }
  order.path = g_strdup (path);
  lab_job_start (&self->job, &kind, self, g_memdup2 (&order, sizeof order));
}

static void
start_preview (LabPrinter *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    start_order (self, TO_PREVIEW, NULL);
}

static void
on_paper_chosen (LabPrinter *self)
{
  g_settings_set_string (get_settings (self), "paper", papers[lab_choice_get (self->paper)]);
  start_preview (self);
}

static void
on_print (LabPrinter *self)
{
  start_order (self, TO_PRINT, NULL);
}

static void
on_name_chosen (gpointer owner, GFile *file)
{
  start_order (owner, TO_SAVE, g_file_peek_path (file));
}

static void
on_save (LabPrinter *self)
{
  g_autoptr (LabLesson) lesson = lab_course_dup_lesson (self->course);
  g_autofree char *name = lesson != NULL ? lab_document_suggest_name (lesson, ".pdf") : NULL;

  if (name == NULL)
    lab_printer_withdraw (self);
  else
    lab_choose_file (GTK_WIDGET (self), _ ("Worksheet"), name, on_name_chosen, self);
}

void
lab_printer_offer (LabPrinter *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  g_autofree char *paper = g_settings_get_string (get_settings (self), "paper");

  if (!lab_course_check_step (self->course))
    return;
  lab_choice_set (self->paper, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (papers); i++)
    if (g_str_equal (papers[i], *paper != '\0' ? paper : gtk_paper_size_get_default ()))
      lab_choice_set (self->paper, (int) i);
  gtk_widget_set_visible (GTK_WIDGET (self->all_button), lesson != NULL && lesson->steps->len > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->answers_button), lesson == NULL || !lesson->is_handout);
  gtk_check_button_set_active (self->answers_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  lab_widget_focus (self->save_button);
  start_preview (self);
}

LabPrinter *
lab_printer_new (LabCourse *course)
{
  LabPrinter *self = g_object_new (LAB_TYPE_PRINTER, NULL);

  self->course = course;
  return self;
}

static void
lab_printer_dispose (GObject *object)
{
  lab_job_abandon (&LAB_PRINTER (object)->job);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_PRINTER);
  G_OBJECT_CLASS (lab_printer_parent_class)->dispose (object);
}

static void
lab_printer_class_init (LabPrinterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_printer_dispose;

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FLOW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/printer.ui");
  gtk_widget_class_bind_template_child (widget_class, LabPrinter, paper);
  gtk_widget_class_bind_template_child (widget_class, LabPrinter, all_button);
  gtk_widget_class_bind_template_child (widget_class, LabPrinter, answers_button);
  gtk_widget_class_bind_template_child (widget_class, LabPrinter, length);
  gtk_widget_class_bind_template_child (widget_class, LabPrinter, save_button);
  gtk_widget_class_bind_template_child (widget_class, LabPrinter, pages);
  gtk_widget_class_bind_template_callback (widget_class, lab_printer_withdraw);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, start_preview);
  gtk_widget_class_bind_template_callback (widget_class, on_paper_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
lab_printer_init (LabPrinter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (papers); i++)
    {
      GtkPaperSize *paper = gtk_paper_size_new (papers[i]);

      lab_choice_add (self->paper, (int) i, gtk_paper_size_get_display_name (paper));
      gtk_paper_size_free (paper);
    }
}
