#include "ui/lesson/printer-private.h"

#include <glib/gi18n.h>

#include "io/output.h"
#include "report/run-fault.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/widgets.h"
#include "ui/lesson/document-private.h"
#include "ui/lesson/worksheet.h"

struct _LabPrinter
{
  GtkBox parent_instance;

  GtkCheckButton *all_button;
  GtkCheckButton *answers_button;

  LabCourse *course;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabPrinter, lab_printer, GTK_TYPE_BOX)

typedef struct
{
  LabWorksheet *sheet;
  char *path; /* NULL to print */
  double width;
  double height;
  gboolean is_ready;
  GError *error;
} Order;

static void
free_order (gpointer data)
{
  Order *order = data;

  g_clear_pointer (&order->sheet, lab_worksheet_free);
  g_clear_error (&order->error);
  g_free (order->path);
  g_free (order);
}

static LabToast *
get_toast (LabPrinter *self)
{
  return lab_page_get_toast (lab_course_get_page (self->course));
}

static void
withdraw (LabPrinter *self)
{
  lab_job_abandon (&self->job);
  lab_toast_withdraw (get_toast (self), self);
  lab_page_focus_main (lab_course_get_page (self->course));
  lab_widget_set_shown (self, FALSE);
}

static void
work (LabJob *job, gpointer data)
{
  Order *order = data;
  g_autoptr (GBytes) pdf = NULL;

  order->is_ready = lab_worksheet_prepare (order->sheet, lab_job_get_progress (job));
  if (!order->is_ready || order->path == NULL)
    return;
  pdf = lab_worksheet_render_pdf (order->sheet, order->width, order->height);
  lab_output_write_bytes (order->path, pdf, &order->error);
}

static void
on_update (gpointer owner, double fraction, gpointer snapshot)
{
  lab_toast_show_progress (get_toast (owner), _ ("Making the worksheet…"), fraction,
                           G_CALLBACK (withdraw), owner);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, gpointer sheet)
{
  lab_worksheet_draw (sheet, page, gtk_print_context_get_cairo_context (context),
                      gtk_print_context_get_width (context),
                      gtk_print_context_get_height (context));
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

/* Takes the sheet. */
static void
print (LabPrinter *self, LabWorksheet *sheet)
{
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", (int) lab_worksheet_get_n_pages (sheet),
                    "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "allow-async", TRUE, "job-name",
                    _ ("Worksheet"), NULL);

  g_object_set_data_full (G_OBJECT (operation), "sheet", sheet,
                          (GDestroyNotify) lab_worksheet_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), sheet);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), get_toast (self),
                           G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), NULL);
}

static void
on_done (gpointer owner, gpointer data)
{
  LabPrinter *self = owner;
  Order *order = data;
  g_autofree char *name = order->path != NULL ? g_filename_display_basename (order->path) : NULL;
  g_autofree char *message = NULL;

  withdraw (self);
  if (!order->is_ready)
    lab_toast_warn (get_toast (self), message = lab_run_explain_full ());
  else if (order->error != NULL)
    lab_toast_warn (get_toast (self), message = g_strdup_printf (_ ("“%s” could not be saved: %s"),
                                                                 name, order->error->message));
  else if (order->path != NULL)
    lab_toast_tell (get_toast (self), message = g_strdup_printf (_ ("“%s” was saved."), name));
  else
    print (self, g_steal_pointer (&order->sheet));
}

static void
start_order (LabPrinter *self, const char *path)
{
  static const LabJobKind kind = { work, on_update, on_done, .free_data = free_order };
  LabLesson *lesson = lab_course_dup_lesson (self->course);
  GtkPaperSize *paper;
  Order order = { NULL };

  if (lesson == NULL)
    {
      withdraw (self);
      return;
    }
  paper = gtk_paper_size_new (NULL);
  order.width = gtk_paper_size_get_width (paper, GTK_UNIT_POINTS);
  order.height = gtk_paper_size_get_height (paper, GTK_UNIT_POINTS);
  gtk_paper_size_free (paper);
  order.path = g_strdup (path);
  order.sheet = lab_worksheet_new (lesson,
                                   gtk_check_button_get_active (self->all_button)
                                       ? LAB_WORKSHEET_ALL_STEPS
                                       : lab_course_get_index (self->course),
                                   gtk_check_button_get_active (self->answers_button));
  lab_job_start (&self->job, &kind, self, g_memdup2 (&order, sizeof order));
}

static void
on_print (LabPrinter *self)
{
  if (lab_course_check_step (self->course))
    start_order (self, NULL);
}

static void
on_name_chosen (gpointer owner, GFile *file)
{
  start_order (owner, g_file_peek_path (file));
}

static void
on_save (LabPrinter *self)
{
  g_autoptr (LabLesson) lesson = lab_course_dup_lesson (self->course);
  g_autofree char *name = lesson != NULL ? lab_document_suggest_name (lesson, ".pdf") : NULL;

  if (name == NULL)
    withdraw (self);
  else if (lab_course_check_step (self->course))
    lab_choose_file (GTK_WIDGET (self), _ ("Worksheet"), name, on_name_chosen, self);
}

void
lab_printer_offer (LabPrinter *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);

  lab_widget_set_shown (self->all_button, lesson != NULL && lesson->steps->len > 1);
  gtk_check_button_set_active (self->answers_button, FALSE);
  lab_widget_set_shown (self, TRUE);
  lab_widget_focus (self->answers_button);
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

  g_type_ensure (LAB_TYPE_FLOW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/printer.ui");
  gtk_widget_class_bind_template_child (widget_class, LabPrinter, all_button);
  gtk_widget_class_bind_template_child (widget_class, LabPrinter, answers_button);
  gtk_widget_class_bind_template_callback (widget_class, withdraw);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
}

static void
lab_printer_init (LabPrinter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
