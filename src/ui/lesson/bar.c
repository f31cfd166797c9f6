#include "ui/lesson/bar-private.h"

#include "report/lessons/step.h"
#include "report/model/format.h"
#include "ui/kit/flow.h"
#include "ui/views/sentence.h"

struct _LabLessonBar
{
  GtkBox parent_instance;

  LabSentence *title;

  LabCourse *course;
};

G_DEFINE_FINAL_TYPE (LabLessonBar, lab_lesson_bar, GTK_TYPE_BOX)

static void
update (LabLessonBar *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  g_autofree char *name = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), lesson != NULL && !lab_course_is_on_step (self->course)
                                                 && !lab_course_is_editing (self->course));
  if (lesson == NULL)
    return;
  name = *lesson->title != '\0'
             ? lab_format_quotable (lesson->title)
             : lab_step_dup_name (lab_course_get_index (self->course), lesson->steps->len);
  lab_sentence_set (self->title, name, LAB_TONE_PLAIN);
}

static void
on_resume (LabLessonBar *self)
{
  lab_course_go_to (self->course, lab_course_get_index (self->course));
}

LabLessonBar *
lab_lesson_bar_new (LabCourse *course)
{
  LabLessonBar *self = g_object_new (LAB_TYPE_LESSON_BAR, NULL);

  self->course = course;
  g_signal_connect_object (course, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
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
  gtk_widget_class_bind_template_child (widget_class, LabLessonBar, title);
  gtk_widget_class_bind_template_callback (widget_class, on_resume);
}

static void
lab_lesson_bar_init (LabLessonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
