#include "ui/lesson/page-private.h"

#include <glib/gi18n.h>

#include "report/lessons/step.h"
#include "report/lessons/story.h"
#include "report/model/format.h"
#include "setup/text.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/scrolling.h"
#include "ui/kit/widgets.h"
#include "ui/lesson/question-card-private.h"
#include "ui/lesson/scene-card-private.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"

typedef struct
{
  LabStep *step;
  LabSource *source; /* Or NULL */
  gpointer solution;
} Solving;

struct _LabLessonPage
{
  LabPage parent_instance;

  LabQuestionCard *question;
  LabSceneCard *scene;
  GtkWidget *results;
  LabChartCard *chart;
  LabSentence *theory;
  LabSentence *answer;
  GtkWidget *answer_button;
  LabRunBar *run_bar;

  LabCourse *course;
  LabStep *running; /* The step that the run and the solution are of, or NULL */
  gpointer solution;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabLessonPage, lab_lesson_page, LAB_TYPE_PAGE)

static gboolean
is_ready (LabLessonPage *self)
{
  return self->running != NULL && lab_page_get_workspace (LAB_PAGE (self)) != NULL;
}

/* The answer is given in a copy, so that showing it leaves nothing behind in the lesson. */
static LabStep *
dup_shown_step (LabLessonPage *self)
{
  LabStep *step = lab_step_copy (lab_page_get_step (LAB_PAGE (self)));

  step->hides_expected = lab_page_hides_expected (LAB_PAGE (self))
                         || (lab_course_get_lesson (self->course)->is_handout
                             && lab_course_get_step (self->course)->hides_expected);
  if (lab_course_shows_answer (self->course))
    lab_story_answer (step);
  return step;
}

static void
show_answer (LabLessonPage *self, const LabStep *step, const LabReport *report)
{
  const LabPart *theory = lab_report_find_sentence (report, "in-theory");
  gboolean is_answered = lab_course_shows_answer (self->course);

  lab_sentence_set (self->answer, is_answered && *step->answer != '\0' ? step->answer : NULL,
                    LAB_TONE_PLAIN);
  lab_sentence_set (
      self->theory,
      theory != NULL && (!is_answered || lab_story_keeps_theory (step)) ? theory->sentence : NULL,
      LAB_TONE_PLAIN);
}

static LabReport *
lab_lesson_page_build_report (LabPage *page)
{
  LabLessonPage *self = LAB_LESSON_PAGE (page);
  g_autoptr (LabStep) step = is_ready (self) ? dup_shown_step (self) : NULL;
  LabEvidence evidence = { step, lab_run_bar_get_run (self->run_bar), self->solution };
  const LabChart *chart;
  LabReport *report;

  if (step == NULL)
    return lab_report_new ();
  report = lab_evidence_report_new (&evidence);
  if (step->hides_expected)
    lab_report_hide_theory (report);
  if (!lab_step_takes_guesses (step) || lab_course_get_lesson (self->course)->is_handout)
    lab_report_remove (report, "guess");
  chart = lab_step_find_chart (step, report);
  g_object_set (self->chart, "chart", chart != NULL ? chart->id : "", NULL);
  lab_scene_card_show (self->scene, step, report);
  show_answer (self, step, report);
  return report;
}

static void
arrange (LabLessonPage *self)
{
  const LabStep *step = lab_page_get_step (LAB_PAGE (self));
  gboolean is_text = step->setup->kind == &lab_text_setup_kind;

  if (!is_ready (self))
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->scene), !is_text);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), !is_text);
  gtk_widget_set_visible (
      self->results, !is_text || (*step->answer != '\0' && !lab_course_is_editing (self->course)));
  gtk_widget_set_valign (self->results, is_text ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  gtk_widget_set_visible (GTK_WIDGET (self->run_bar), lab_run_bar_get_run (self->run_bar) != NULL);
  gtk_widget_set_visible (self->answer_button, lab_course_holds_answer (self->course));
  /* The editor needs the switch for the theory. */
  g_object_set (self->chart, "plain", !lab_course_is_editing (self->course), NULL);
}

static void
solve (LabJob *job, gpointer data)
{
  Solving *solving = data;

  solving->solution = lab_step_solve (solving->step, solving->source, lab_job_get_progress (job));
}

static void
on_solved (gpointer owner, gpointer data)
{
  LAB_LESSON_PAGE (owner)->solution = g_steal_pointer (&((Solving *) data)->solution);
  lab_page_refresh (owner);
}

static void
free_solving (gpointer data)
{
  Solving *solving = data;

  lab_step_free_solution (solving->step, solving->solution);
  g_clear_pointer (&solving->source, lab_source_unref);
  lab_step_unref (solving->step);
  g_free (solving);
}

static void
forget (LabLessonPage *self)
{
  lab_job_abandon (&self->job);
  lab_step_free_solution (self->running, g_steal_pointer (&self->solution));
  g_clear_pointer (&self->running, lab_step_unref);
}

static void
start_again (LabLessonPage *self, const LabStep *step)
{
  static const LabJobKind kind = { solve, .done = on_solved, .free_data = free_solving };
  Solving solving = { lab_step_copy (step), lab_step_dup_source (step) };

  forget (self);
  lab_run_bar_set_source (self->run_bar, solving.source);
  self->running = lab_step_copy (step);
  lab_job_start (&self->job, &kind, self, g_memdup2 (&solving, sizeof solving));
}

static void
show_step (LabPage *page, guint64 n_done)
{
  LabLessonPage *self = LAB_LESSON_PAGE (page);
  const LabStep *step = lab_page_get_step (page);
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  g_autofree char *title =
      lab_format_printable (*lesson->title != '\0' ? lesson->title : _ ("Lesson"), FALSE);

  if (self->running == NULL || self->running->setup->kind != step->setup->kind
      || !lab_setup_has_same_choices (self->running->setup, step->setup)
      || !g_str_equal (self->running->view.chart, step->view.chart)
      || self->running->view.level != step->view.level)
    start_again (self, step);
  lab_run_bar_show_step (self->run_bar, n_done);
  lab_question_card_show_step (self->question);
  gtk_window_set_title (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), title);
}

static void
on_entered (LabLessonPage *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  guint index = lab_course_get_index (self->course);
  g_autofree char *name = lab_step_dup_name (index, lesson->steps->len);
  g_autofree char *spoken = g_strjoin ("\n", lesson->title, index == 0 ? lesson->instructions : "",
                                       name, lab_course_get_step (self->course)->question, NULL);

  if (!is_ready (self) || lab_course_is_editing (self->course))
    return;
  lab_page_focus_main (LAB_PAGE (self));
  lab_announce (self, spoken);
}

static void
on_answered (LabLessonPage *self)
{
  LabSentence *answer =
      gtk_widget_get_visible (GTK_WIDGET (self->answer)) ? self->answer : self->theory;

  lab_page_focus_main (LAB_PAGE (self));
  if (gtk_widget_get_visible (GTK_WIDGET (answer)))
    lab_widget_scroll_to (answer);
  lab_sentence_announce (answer);
}

/* A story's sentence speaks of the event that is marked, so that one stays. */
static void
on_row_activated (LabLessonPage *self, guint64 row, guint part)
{
  LabStep *step = lab_page_get_step (LAB_PAGE (self));
  const LabChart *chart = lab_chart_card_get_chart (self->chart);

  if (lab_step_get_reporter (step)->mark == NULL
      || (step->story.sentence != NULL && chart->kind != LAB_CHART_TREE))
    return;
  lab_step_get_reporter (step)->mark (step, lab_run_bar_get_run (self->run_bar), chart, row, part);
  lab_page_refresh (LAB_PAGE (self));
  lab_page_announce (LAB_PAGE (self), "outcome", "in-theory", NULL);
}

static GtkWidget *
get_main_control (LabPage *page)
{
  LabLessonPage *self = LAB_LESSON_PAGE (page);
  GtkWidget *start = lab_question_card_get_start (self->question);

  return start != NULL                                         ? start
         : gtk_widget_get_visible (GTK_WIDGET (self->run_bar)) ? GTK_WIDGET (self->run_bar)
                                                               : GTK_WIDGET (self);
}

void
lab_lesson_page_attach (LabLessonPage *self, LabCourse *course)
{
  if (self->course != NULL)
    return;
  self->course = course;
  lab_question_card_attach (self->question, LAB_PAGE (self), course);
  g_signal_connect (self, "refreshed", G_CALLBACK (arrange), NULL);
  g_signal_connect_object (course, "entered", G_CALLBACK (on_entered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (course, "answered", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
}

static void
lab_lesson_page_constructed (GObject *object)
{
  LabLessonPage *self = LAB_LESSON_PAGE (object);

  G_OBJECT_CLASS (lab_lesson_page_parent_class)->constructed (object);

  lab_run_bar_attach (self->run_bar, LAB_PAGE (self));
  lab_scene_card_attach (self->scene, LAB_PAGE (self), self->run_bar);
}

static void
lab_lesson_page_dispose (GObject *object)
{
  forget (LAB_LESSON_PAGE (object));
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_LESSON_PAGE);

  G_OBJECT_CLASS (lab_lesson_page_parent_class)->dispose (object);
}

static void
lab_lesson_page_class_init (LabLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_lesson_page_dispose;
  G_OBJECT_CLASS (klass)->constructed = lab_lesson_page_constructed;
  LAB_PAGE_CLASS (klass)->shows_any_step = TRUE;
  LAB_PAGE_CLASS (klass)->build_report = lab_lesson_page_build_report;
  LAB_PAGE_CLASS (klass)->get_main_control = get_main_control;
  LAB_PAGE_CLASS (klass)->show_step = show_step;

  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_QUESTION_CARD);
  g_type_ensure (LAB_TYPE_RUN_BAR);
  g_type_ensure (LAB_TYPE_SCENE_CARD);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabLessonPage, question);
  gtk_widget_class_bind_template_child (widget_class, LabLessonPage, scene);
  gtk_widget_class_bind_template_child (widget_class, LabLessonPage, results);
  gtk_widget_class_bind_template_child (widget_class, LabLessonPage, chart);
  gtk_widget_class_bind_template_child (widget_class, LabLessonPage, theory);
  gtk_widget_class_bind_template_child (widget_class, LabLessonPage, answer);
  gtk_widget_class_bind_template_child (widget_class, LabLessonPage, answer_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonPage, run_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
lab_lesson_page_init (LabLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_page_set_chart_card (LAB_PAGE (self), GTK_WIDGET (self->chart));
}

const LabPageInfo lab_lesson_page_info = {
  "lesson",
  0,
  N_ ("Lesson"),
  lab_lesson_page_get_type,
  N_ ("Read the question and say what you think. Then make trials, and see whether you were right. "
      "Blue is what happened, and orange is the theory."),
  N_ ("Choose Save for Pupils in the main menu, and hand that file out. Each pupil answers and "
      "hands a file in. Collect Hand-ins puts the whole class together."),
};
