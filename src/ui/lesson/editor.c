#include "ui/lesson/editor-private.h"

#include <glib/gi18n.h>

#include "report/lessons/step.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"

struct _LabLessonEditor
{
  GtkBox parent_instance;

  GtkLabel *hint;
  LabField *title;
  GtkTextView *instructions;
  GtkLabel *name;
  GtkWidget *add_button;
  GtkWidget *earlier_button;
  GtkWidget *later_button;
  GtkWidget *remove_button;
  GtkWidget *use_button;
  LabField *question;
  LabField *answer;
  GtkCheckButton *seed_button;

  LabCourse *course;
  gboolean is_filling;
  gint64 last_removal;
};

G_DEFINE_FINAL_TYPE (LabLessonEditor, lab_lesson_editor, GTK_TYPE_BOX)

static char *
dup_instructions (LabLessonEditor *self)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (self->instructions), "text", &text, NULL);
  return text;
}

static void
fill (LabLessonEditor *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  const LabStep *step = lab_course_get_step (self->course);
  guint index = lab_course_get_index (self->course);
  g_autofree char *instructions = dup_instructions (self);
  g_autofree char *name = NULL;
  gboolean is_on_step = lab_course_is_on_step (self->course);
  gboolean offers_page =
      !is_on_step && lab_page_get_setup (lab_course_get_page (self->course)) != NULL;

  if (lesson == NULL)
    return;
  self->is_filling = TRUE;
  name = lab_step_dup_name (index, lesson->steps->len);
  gtk_label_set_label (self->name, name);
  gtk_label_set_label (self->hint, is_on_step
                                       ? _ ("The step is what the page below shows.")
                                       : _ ("Only Dice, Pair, Experiment and Odds can be steps."));
  lab_widget_set_css_class (self->hint, "bad", !is_on_step);
  lab_widget_set_shown (self->hint, !offers_page);
  lab_widget_set_shown (self->use_button, offers_page);
  lab_field_set_text (self->title, lesson->title);
  if (!g_str_equal (instructions, lesson->instructions))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->instructions), lesson->instructions,
                              -1);
  lab_field_set_text (self->question, step->question);
  lab_field_set_text (self->answer, step->answer);
  gtk_check_button_set_active (self->seed_button, step->setup->has_seed);
  gtk_widget_set_sensitive (self->add_button, lesson->steps->len < LAB_LESSON_MAX_STEPS);
  gtk_widget_set_sensitive (self->earlier_button, index > 0);
  gtk_widget_set_sensitive (self->later_button, index + 1 < lesson->steps->len);
  gtk_widget_set_sensitive (self->remove_button, lesson->steps->len > 1);
  self->is_filling = FALSE;
}

static void
on_edited (LabLessonEditor *self)
{
  g_autofree char *instructions = dup_instructions (self);

  if (!self->is_filling && lab_course_get_lesson (self->course) != NULL)
    lab_course_set_wording (self->course,
                            &(LabWording){ lab_field_get_text (self->title), instructions,
                                           lab_field_get_text (self->question),
                                           lab_field_get_text (self->answer),
                                           gtk_check_button_get_active (self->seed_button) });
}

static void
on_add (LabLessonEditor *self)
{
  if (!lab_course_check_step (self->course))
    return;
  lab_course_add_step (self->course);
  lab_widget_focus (self->question);
}

static void
on_move (LabLessonEditor *self, GtkWidget *button)
{
  lab_course_move_step (self->course, button == self->earlier_button ? -1 : 1);
}

static void
on_use_page (LabLessonEditor *self)
{
  lab_widget_focus (self->question);
  lab_course_use_page (self->course);
}

static void
undo (LabCourse *course)
{
  lab_course_travel (course, -1);
}

static void
on_remove (LabLessonEditor *self)
{
  if (lab_widget_is_double_click (self, &self->last_removal))
    return;
  lab_course_remove_step (self->course);
  lab_toast_offer (lab_page_get_toast (lab_course_get_page (self->course)),
                   _ ("The step was removed."), _ ("Undo"), G_CALLBACK (undo), self->course);
}

static void
on_done (LabLessonEditor *self)
{
  if (!lab_course_check_step (self->course))
    return;
  lab_page_focus_main (lab_course_get_page (self->course));
  lab_course_set_editing (self->course, FALSE);
}

LabLessonEditor *
lab_lesson_editor_new (LabCourse *course)
{
  LabLessonEditor *self = g_object_new (LAB_TYPE_LESSON_EDITOR, NULL);

  self->course = course;
  g_signal_connect_object (course, "changed", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_text_view_get_buffer (self->instructions), "changed",
                           G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  fill (self);
  return self;
}

static void
lab_lesson_editor_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_LESSON_EDITOR);
  G_OBJECT_CLASS (lab_lesson_editor_parent_class)->dispose (object);
}

static void
lab_lesson_editor_class_init (LabLessonEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_lesson_editor_dispose;

  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, hint);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, title);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, instructions);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, name);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, add_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, later_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, remove_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, use_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, question);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, answer);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, seed_button);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_move);
  gtk_widget_class_bind_template_callback (widget_class, on_use_page);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
}

static void
lab_lesson_editor_init (LabLessonEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_widget_pass_undo_on (self->instructions);
}
