#include "ui/lesson/bar-private.h"

#include "report/lessons/step.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"

/* Past this, the texts scroll, so that they leave room for the page. */
#define MOST_LINES 8
#define LINE_LENGTH 70

struct _LabLessonBar
{
  GtkBox parent_instance;

  GtkWidget *scrolled;
  GtkWidget *texts;
  GtkWidget *holder;
  GtkScrolledWindow *scroller;
  LabSentence *title;
  LabSentence *instructions;
  LabSentence *question;
  LabSentence *answer;
  GtkToggleButton *instructions_button;
  GtkWidget *answer_button;
  GtkWidget *resume_button;
  GtkWidget *back_button;
  GtkWidget *next_button;
  GtkWidget *save_button;
  GtkWidget *edit_button;
  GtkWidget *close_button;

  LabCourse *course;
};

G_DEFINE_FINAL_TYPE (LabLessonBar, lab_lesson_bar, GTK_TYPE_BOX)

/* Returns about how many lines it takes. */
static guint
show_text (LabSentence *sentence, const char *text, gboolean is_shown)
{
  guint n_lines = 1 + g_utf8_strlen (text, -1) / LINE_LENGTH;

  is_shown &= *text != '\0';
  lab_sentence_set (sentence, is_shown ? text : NULL, LAB_TONE_PLAIN);
  for (; *text != '\0'; text++)
    n_lines += *text == '\n';
  return is_shown ? n_lines : 0;
}

/* A scrolled window does not grow with text that wraps, so short texts stay outside it. */
static void
place_texts (LabLessonBar *self, GtkWidget *place)
{
  g_autoptr (GtkWidget) texts = g_object_ref (self->texts);

  lab_widget_set_shown (self->scroller, place == self->scrolled);
  if (gtk_widget_get_parent (texts) == place)
    return;
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (texts)), texts);
  gtk_box_prepend (GTK_BOX (place), texts);
}

static void
show_texts (LabLessonBar *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  const LabStep *step = lab_course_get_step (self->course);
  gboolean is_on_step = lab_course_is_on_step (self->course);
  g_autofree char *name =
      lab_step_dup_name (lab_course_get_index (self->course), lesson->steps->len);
  g_autofree char *title =
      *lesson->title == '\0'
          ? g_strdup (name)
          : g_strjoin (" · ", lesson->title, lesson->steps->len > 1 ? name : NULL, NULL);
  guint n_lines = show_text (self->title, title, TRUE);

  n_lines += show_text (self->instructions, lesson->instructions,
                        is_on_step && gtk_toggle_button_get_active (self->instructions_button));
  n_lines += show_text (self->question, step->question, is_on_step);
  n_lines +=
      show_text (self->answer, step->answer, is_on_step && lab_course_shows_answer (self->course));
  place_texts (self, n_lines > MOST_LINES ? self->scrolled : self->holder);
}

void
lab_lesson_bar_show (LabLessonBar *self, gboolean is_presenting)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  const LabStep *step = lab_course_get_step (self->course);
  gboolean is_on_step = lab_course_is_on_step (self->course);

  lab_widget_set_shown (self, lesson != NULL && !lab_course_is_editing (self->course));
  if (lesson == NULL)
    return;
  show_texts (self);
  lab_widget_set_shown (self->instructions_button, is_on_step && *lesson->instructions != '\0');
  lab_widget_set_shown (self->answer_button, lab_course_holds_answer (self->course)
                                                 && (is_presenting || *step->answer != '\0'));
  lab_widget_set_shown (self->resume_button, !is_on_step);
  lab_widget_set_shown (self->back_button, is_on_step && lesson->steps->len > 1);
  lab_widget_set_shown (self->next_button, is_on_step && lesson->steps->len > 1);
  lab_widget_set_shown (self->save_button, !is_presenting && lab_course_has_edits (self->course));
  lab_widget_set_shown (self->edit_button, !is_presenting);
  lab_widget_set_shown (self->close_button, !is_presenting);
}

static void
on_entered (LabLessonBar *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  guint index = lab_course_get_index (self->course);
  g_autofree char *name = lab_step_dup_name (index, lesson->steps->len);
  g_autofree char *spoken = g_strjoin ("\n", lesson->title, index == 0 ? lesson->instructions : "",
                                       name, lab_course_get_step (self->course)->question, NULL);

  gtk_toggle_button_set_active (self->instructions_button, index == 0);
  lab_announce (self, spoken);
}

void
lab_lesson_bar_give_answer (LabLessonBar *self)
{
  lab_course_give_answer (self->course);
  if (!lab_widget_focus (self->next_button))
    lab_page_focus_main (lab_course_get_page (self->course));
  lab_sentence_announce (self->answer);
}

static void
on_resume (LabLessonBar *self)
{
  lab_course_go_to (self->course, lab_course_get_index (self->course));
}

static void
on_edit (LabLessonBar *self)
{
  lab_course_set_editing (self->course, TRUE);
}

void
lab_lesson_bar_attach (LabLessonBar *self, LabCourse *course)
{
  self->course = course;
  g_signal_connect_object (course, "entered", G_CALLBACK (on_entered), self, G_CONNECT_SWAPPED);
}

static void
lab_lesson_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_LESSON_BAR);
  G_OBJECT_CLASS (lab_lesson_bar_parent_class)->dispose (object);
}

static void
lab_lesson_bar_class_init (LabLessonBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_lesson_bar_dispose;

  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, scrolled);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, texts);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, holder);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, title);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, instructions);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, question);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, answer);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, instructions_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, answer_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, resume_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, back_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, save_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, edit_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, close_button);
  gtk_widget_class_bind_template_callback (widget_class, show_texts);

  gtk_widget_class_bind_template_callback (widget_class, on_resume);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
}

static void
lab_lesson_bar_init (LabLessonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
