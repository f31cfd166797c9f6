/* What a class has handed in, step by step. Its action "collect" adds a file or a folder by URI. */
#include <glib/gi18n.h>

#include "report/class/pool.h"
#include "report/lessons/story.h"
#include "report/model/format.h"
#include "ui/kit/chooser.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/page.h"
#include "ui/kit/widgets.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"

/* More notes than these wait behind a button. */
#define MOST_OPEN_NOTES 2

#define LAB_TYPE_COLLECT_PAGE (lab_collect_page_get_type ())
G_DECLARE_FINAL_TYPE (LabCollectPage, lab_collect_page, LAB, COLLECT_PAGE, LabPage)

struct _LabCollectPage
{
  LabPage parent_instance;

  LabSentence *title;
  GtkWidget *steps;
  GtkWidget *back_button;
  GtkLabel *place;
  GtkWidget *next_button;
  GtkWidget *folder_button;
  GtkWidget *clear_button;
  LabSentence *question;
  GtkToggleButton *notes_button;
  LabSentence *notes;
  GtkWidget *body;
  GtkBox *responses;
  LabChartCard *chart;
  LabSentence *remark;
  LabSentence *theory;

  GPtrArray *paths;
  guint read_source;
  LabClass *class; /* Or NULL */
  guint index;
  LabPool *pool; /* NULL while that step's trials are not made */
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabCollectPage, lab_collect_page, LAB_TYPE_PAGE)

typedef struct
{
  GStrv paths; /* To read, if there is no class yet */
  LabClass *class;
  guint index;
  LabPool *pool;
  char *complaint;
} Work;

static const LabLesson *
get_lesson (LabCollectPage *self)
{
  return self->class != NULL && self->class->hand_ins->len > 0
             ? lab_class_get_hand_in (self->class, 0)
             : NULL;
}

static LabReport *
lab_collect_page_build_report (LabPage *page)
{
  LabCollectPage *self = LAB_COLLECT_PAGE (page);

  return self->pool != NULL ? lab_pool_report_new (self->pool, lab_page_hides_expected (page))
                            : lab_report_new ();
}

static void
show_part (LabCollectPage *self, LabSentence *sentence, const char *id)
{
  const LabPart *part = lab_report_find_sentence (lab_page_get_report (LAB_PAGE (self)), id);

  lab_sentence_set (sentence, part != NULL ? part->sentence : NULL, LAB_TONE_PLAIN);
}

static void
show_remarks (LabCollectPage *self)
{
  const LabChart *chart = lab_chart_card_get_chart (self->chart);
  const char *id = chart != NULL ? chart->id : "";

  if (lab_page_get_report (LAB_PAGE (self)) == NULL)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->chart), chart != NULL);
  show_part (self, self->remark,
             g_str_equal (id, "predictions") ? "spread"
             : g_str_equal (id, "scatter")   ? "scatter"
                                             : "outcome");
  show_part (self, self->theory, "in-theory");
}

static void
show_notes (LabCollectPage *self)
{
  guint n_notes = self->class != NULL ? self->class->notes->len : 0;
  g_autofree char *count = g_strdup_printf (
      ngettext ("%s Note on Files", "%s Notes on Files", n_notes), lab_format_count (n_notes).text);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_notes; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (char *) self->class->notes->pdata[i]);
  gtk_button_set_label (GTK_BUTTON (self->notes_button), count);
  gtk_widget_set_visible (GTK_WIDGET (self->notes_button), n_notes > MOST_OPEN_NOTES);
  lab_sentence_set (
      self->notes,
      n_notes > 0
              && (n_notes <= MOST_OPEN_NOTES || gtk_toggle_button_get_active (self->notes_button))
          ? text->str
          : NULL,
      LAB_TONE_WARNING);
}

static GtkWidget *
make_response (const char *pupil, const LabStep *step)
{
  g_autofree char *prediction = lab_story_dup_prediction (step, FALSE);
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s</b>%s%s%s%s", pupil, *prediction != '\0' ? " · " : "",
                               prediction, *step->response != '\0' ? "\n" : "", step->response);

  return g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0, "wrap",
                       TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 14, NULL);
}

static void
show_class (LabCollectPage *self)
{
  const LabLesson *lesson = get_lesson (self);
  const char *question = lesson != NULL ? lab_lesson_get_step (lesson, self->index)->question : "";
  guint n_steps = lesson != NULL ? lesson->steps->len : 0;
  g_autofree char *place = lab_step_dup_name (self->index, n_steps);
  g_autofree char *size = lesson != NULL ? lab_class_describe_size (self->class) : NULL;
  g_autofree char *title = lesson != NULL && *lesson->title != '\0'
                               ? g_strjoin (" · ", lesson->title, size, NULL)
                               : g_strdup (size);

  lab_sentence_set (
      self->title,
      lesson != NULL ? title
      : self->class != NULL
          ? _ ("No hand-in was found.")
          : _ ("Add the folder with your pupils’ hand-ins, or drop their files here."),
      LAB_TONE_PLAIN);
  lab_sentence_set (self->question, *question != '\0' ? question : NULL, LAB_TONE_PLAIN);
  gtk_label_set_label (self->place, place);
  gtk_widget_set_sensitive (self->back_button, self->index > 0);
  gtk_widget_set_sensitive (self->next_button, self->index + 1 < n_steps);
  gtk_widget_set_visible (self->steps, n_steps > 1);
  gtk_widget_set_visible (self->clear_button, self->paths->len > 0);
  lab_widget_set_css_class (self->folder_button, "suggested-action", lesson == NULL);
  gtk_widget_set_visible (self->body, lesson != NULL);
  lab_widget_remove_children (self->responses);
  for (guint pupil = 0; lesson != NULL && pupil < self->class->hand_ins->len; pupil++)
    gtk_box_append (self->responses,
                    make_response (lab_class_get_hand_in (self->class, pupil)->pupil,
                                   lab_lesson_get_step (lab_class_get_hand_in (self->class, pupil),
                                                        self->index)));
  show_notes (self);
}

static void
do_work (LabJob *job, gpointer data)
{
  Work *work = data;
  g_auto (LabRequest) request = { .progress = lab_job_get_progress (job) };

  if (work->class == NULL)
    work->class = lab_class_collect ((const char *const *) work->paths, request.progress);
  if (work->class == NULL || work->class->hand_ins->len == 0)
    return;
  work->index = MIN (work->index, lab_class_get_hand_in (work->class, 0)->steps->len - 1);
  work->pool = lab_pool_new (work->class, work->index, &request);
  work->complaint = g_steal_pointer (&request.complaint);
}

static void
free_work (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->pool, lab_pool_free);
  g_clear_pointer (&work->class, lab_class_unref);
  g_strfreev (work->paths);
  g_free (work->complaint);
  g_free (work);
}

/* The responses still show, if they have been read. */
static void
stop (LabCollectPage *self)
{
  if (self->job != NULL)
    lab_job_cancel (self->job);
}

static void
on_update (gpointer self, double fraction, gpointer snapshot)
{
  lab_toast_show_progress (lab_page_get_toast (self), _ ("Collecting…"), fraction,
                           G_CALLBACK (stop), self);
}

static void
forget (LabCollectPage *self)
{
  lab_job_abandon (&self->job);
  g_clear_handle_id (&self->read_source, g_source_remove);
  g_clear_pointer (&self->pool, lab_pool_free);
  g_clear_pointer (&self->class, lab_class_unref);
  self->index = 0;
}

static void
on_done (gpointer owner, gpointer data)
{
  LabCollectPage *self = owner;
  Work *work = data;
  const LabChart *chart;

  g_clear_pointer (&self->pool, lab_pool_free);
  g_clear_pointer (&self->class, lab_class_unref);
  self->class = g_steal_pointer (&work->class);
  self->pool = g_steal_pointer (&work->pool);
  self->index = work->index;
  lab_toast_withdraw (lab_page_get_toast (owner), self);
  if (work->complaint != NULL)
    lab_toast_warn (lab_page_get_toast (owner), work->complaint);
  show_class (self);
  lab_page_refresh (owner);
  chart = lab_report_find_chart (lab_page_get_report (owner), "scatter");
  if (chart == NULL && self->pool != NULL)
    chart = lab_step_find_chart (self->pool->step, lab_page_get_report (owner));
  g_object_set (self->chart, "chart", chart != NULL ? chart->id : "", NULL);
  lab_sentence_announce (self->title);
}

/* Without a class, it reads the files first. */
static void
start_work (LabCollectPage *self, LabClass *class, guint index)
{
  static const LabJobKind kind = { do_work, on_update, on_done, .free_data = free_work };
  Work work = { g_strdupv ((GStrv) self->paths->pdata),
                class != NULL ? lab_class_ref (class) : NULL, index };

  lab_job_start (&self->job, &kind, self, g_memdup2 (&work, sizeof work));
}

static void
read_files (gpointer data)
{
  LabCollectPage *self = data;

  self->read_source = 0;
  start_work (self, NULL, self->index);
}

/* Adding a folder again reads what has come since. */
static void
add_file (gpointer owner, GFile *file)
{
  LabCollectPage *self = owner;
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    {
      lab_toast_warn (lab_page_get_toast (owner), _ ("Choose a folder on this computer."));
      return;
    }
  if (!g_ptr_array_find_with_equal_func (self->paths, path, g_str_equal, NULL))
    g_ptr_array_add (self->paths, g_strdup (path));
  if (self->read_source == 0)
    self->read_source = g_idle_add_once (read_files, self);
}

static void
on_collect (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  add_file (self, file);
}

static void
on_choose (LabCollectPage *self, GtkWidget *button)
{
  lab_choose_sources (GTK_WIDGET (self), _ ("Collect Hand-ins"), button == self->folder_button,
                      add_file, self);
}

static void
on_turn (LabCollectPage *self, GtkWidget *button)
{
  if (self->job == NULL)
    start_work (self, self->class, self->index + (button == self->next_button ? 1 : -1));
}

static void
on_clear (LabCollectPage *self)
{
  forget (self);
  g_ptr_array_set_size (self->paths, 0);
  lab_toast_withdraw (lab_page_get_toast (LAB_PAGE (self)), self);
  lab_widget_focus (self->folder_button);
  show_class (self);
  lab_page_refresh (LAB_PAGE (self));
}

static void
lab_collect_page_dispose (GObject *object)
{
  forget (LAB_COLLECT_PAGE (object));
  g_clear_pointer (&LAB_COLLECT_PAGE (object)->paths, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_COLLECT_PAGE);

  G_OBJECT_CLASS (lab_collect_page_parent_class)->dispose (object);
}

static void
lab_collect_page_class_init (LabCollectPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_collect_page_dispose;
  LAB_PAGE_CLASS (klass)->build_report = lab_collect_page_build_report;

  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/collect/collect-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, title);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, steps);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, back_button);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, place);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, folder_button);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, clear_button);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, question);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, notes_button);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, notes);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, body);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, responses);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, chart);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, remark);
  gtk_widget_class_bind_template_child (widget_class, LabCollectPage, theory);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, show_remarks);
}

static void
lab_collect_page_init (LabCollectPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  lab_page_add_actions (LAB_PAGE (self), &(GActionEntry){ "collect", on_collect, "s" }, 1, self);
  g_signal_connect (self, "refreshed", G_CALLBACK (show_remarks), NULL);
  g_signal_connect_swapped (self->notes_button, "toggled", G_CALLBACK (show_notes), self);
  show_class (self);
}

const LabPageInfo lab_collect_page_info = {
  "collect",
  0,
  N_ ("Collect Hand-ins"),
  lab_collect_page_get_type,
  N_ ("For each step: what every pupil wrote and predicted, each pupil’s result as a dot, and all "
      "their trials as one run against the theory."),
  N_ ("Show the predictions first. Then show how far single pupils’ results scatter, and how close "
      "the whole class comes to the theory."),
};
