#include "ui/lesson/editor-private.h"

#include <glib/gi18n.h>

#include "report/lessons/step.h"
#include "report/model/format.h"
#include "setup/pages.h"
#include "setup/throws.h"
#include "ui/kit/choice.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/lesson/story-editor-private.h"
#include "ui/lesson/text-field-private.h"
#include "ui/views/sentence.h"

struct _LabLessonEditor
{
  GtkBox parent_instance;

  LabField *title;
  LabTextField *instructions;
  GtkListBox *steps;
  GtkWidget *add_button;
  GtkWidget *earlier_button;
  GtkWidget *later_button;
  GtkWidget *remove_button;
  LabTextField *question;
  LabTextField *answer;
  LabChoice *page;
  LabField *trials;
  GtkCheckButton *seed_button;
  LabField *outcomes;
  LabSentence *message;
  LabStoryEditor *story;

  LabCourse *course;

  gint64 last_removal;
};

G_DEFINE_FINAL_TYPE (LabLessonEditor, lab_lesson_editor, GTK_TYPE_BOX)

/* Rows stay for as long as they can, so that one can keep the focus. */
static void
list_steps (LabLessonEditor *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  GtkListBoxRow *row;

  if (lesson == NULL)
    return;
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const LabStep *step = lesson->steps->pdata[i];
      g_autofree char *start = lab_format_quotable (
          *step->question != '\0' ? step->question
                                  : lab_step_get_page_title (lab_setup_get_row (step->setup)));
      g_autofree char *text =
          g_strdup_printf (C_ ("name and value", "%s: %s"), lab_format_count (i + 1).text, start);

      if (gtk_list_box_get_row_at_index (self->steps, (int) i) == NULL)
        gtk_list_box_append (self->steps,
                             g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                           PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL));
      row = gtk_list_box_get_row_at_index (self->steps, (int) i);
      gtk_label_set_label (GTK_LABEL (gtk_list_box_row_get_child (row)), text);
      lab_widget_set_name (row, text);
    }
  while ((row = gtk_list_box_get_row_at_index (self->steps, (int) lesson->steps->len)) != NULL)
    {
      lab_widget_release_focus (row);
      gtk_list_box_remove (self->steps, GTK_WIDGET (row));
    }
}

/* These can also change on the page. */
static void
follow_step (LabLessonEditor *self)
{
  const LabStep *step = lab_course_get_step (self->course);

  if (step == NULL || !lab_course_is_editing (self->course))
    return;
  list_steps (self);
  lab_story_editor_follow (self->story, step);
  if (!lab_field_is_edited (self->trials))
    lab_field_set_text (self->trials, lab_format_count (step->setup->n_trials).text);
}

static void
on_edited (LabLessonEditor *self)
{
  g_autofree char *instructions = lab_text_field_dup_text (self->instructions);
  g_autofree char *question = lab_text_field_dup_text (self->question);
  g_autofree char *answer = lab_text_field_dup_text (self->answer);
  g_auto (LabStory) story = { 0 };

  if (lab_course_get_lesson (self->course) == NULL)
    return;
  story = lab_story_copy (&lab_course_get_step (self->course)->story);
  lab_story_editor_read (self->story, &story);
  lab_course_set_wording (
      self->course, &(LabWording){ lab_field_get_text (self->title), instructions, question, answer,
                                   gtk_check_button_get_active (self->seed_button), story });
}

static void
on_seed_toggled (LabLessonEditor *self)
{
  if (gtk_check_button_get_active (self->seed_button)
      != lab_course_get_step (self->course)->setup->has_seed)
    on_edited (self);
}

static void
fill (LabLessonEditor *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  const LabStep *step = lab_course_get_step (self->course);
  guint index = lab_course_get_index (self->course);

  if (!lab_course_is_editing (self->course))
    return;
  lab_field_set_text (self->title, lesson->title);
  lab_text_field_set_text (self->instructions, lesson->instructions);
  lab_text_field_set_text (self->question, step->question);
  lab_text_field_set_text (self->answer, step->answer);
  lab_choice_set (self->page, (int) lab_setup_get_row (step->setup));
  if (!lab_widget_holds_focus (self->trials))
    lab_field_set_text (self->trials, "");
  gtk_widget_set_visible (GTK_WIDGET (self->trials), lab_setup_kind_has_page (step->setup->kind));
  gtk_widget_set_visible (GTK_WIDGET (self->seed_button),
                          lab_setup_kind_has_page (step->setup->kind));
  gtk_widget_set_visible (GTK_WIDGET (self->outcomes), step->setup->kind == &lab_throws_setup_kind);
  if (step->setup->kind == &lab_throws_setup_kind && !lab_widget_holds_focus (self->outcomes))
    lab_field_set_text (self->outcomes, LAB_THROWS_SETUP (step->setup)->bag);
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  lab_story_editor_fill (self->story, &step->story);
  gtk_check_button_set_active (self->seed_button, step->setup->has_seed);
  follow_step (self);
  gtk_list_box_select_row (self->steps, gtk_list_box_get_row_at_index (self->steps, (int) index));
  gtk_widget_set_sensitive (self->add_button, lesson->steps->len < LAB_LESSON_MAX_STEPS);
  gtk_widget_set_sensitive (self->earlier_button, index > 0);
  gtk_widget_set_sensitive (self->later_button, index + 1 < lesson->steps->len);
  gtk_widget_set_sensitive (self->remove_button, lesson->steps->len > 1);
}

static void
on_step_selected (LabLessonEditor *self, GtkListBoxRow *row)
{
  if (row == NULL || !lab_course_is_editing (self->course)
      || (guint) gtk_list_box_row_get_index (row) == lab_course_get_index (self->course))
    return;
  lab_course_go_to (self->course, gtk_list_box_row_get_index (row));
  fill (self);
  lab_widget_focus (gtk_list_box_get_selected_row (self->steps));
}

static void
on_trials_done (LabLessonEditor *self)
{
  LabNumber amount;

  if (lab_field_is_edited (self->trials)
      && lab_field_read (self->trials, (LabRange){ 1, LAB_RUN_MAX_TRIALS }, &amount))
    lab_course_set_n_trials (self->course, amount.magnitude);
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
on_page_chosen (LabLessonEditor *self)
{
  const LabSetupKind *kind = lab_setup_kinds[lab_choice_get (self->page)];
  const LabSetup *old = lab_course_get_step (self->course)->setup;
  guint64 n_trials = lab_setup_names_trials (old) ? old->n_trials : 0;

  if (kind == old->kind && !lab_setup_kind_has_page (kind))
    return;
  if (!lab_setup_kind_has_page (kind))
    {
      lab_course_use_setup (self->course, lab_setup_new (kind));
      return;
    }
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", kind->id);
  lab_course_use_page (self->course);
  if (n_trials != 0)
    lab_course_set_n_trials (self->course, n_trials);
}

static void
on_outcomes_done (LabLessonEditor *self)
{
  g_autoptr (LabSetup) setup = lab_setup_new (&lab_throws_setup_kind);
  g_autofree char *complaint =
      g_strdup_printf (_ ("List from 2 to %s outcomes, with commas between. Weights go after a "
                          "colon: Red:2, Blue:1."),
                       lab_format_count (LAB_THROWS_MAX_OUTCOMES).text);

  if (!lab_field_is_edited (self->outcomes) || !lab_course_is_editing (self->course))
    return;
  lab_setup_set_text (&LAB_THROWS_SETUP (setup)->bag, lab_field_get_text (self->outcomes));
  if (lab_setup_check (setup) != NULL)
    {
      lab_sentence_complain (self->message, complaint);
      return;
    }
  lab_field_set_text (self->outcomes, LAB_THROWS_SETUP (setup)->bag);
  lab_course_use_setup (self->course, g_steal_pointer (&setup));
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
  g_signal_connect_object (course, "edited", G_CALLBACK (follow_step), self, G_CONNECT_SWAPPED);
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

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_STORY_EDITOR);
  g_type_ensure (LAB_TYPE_TEXT_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, title);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, instructions);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, steps);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, add_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, later_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, remove_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, question);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, answer);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, page);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, trials);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, seed_button);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, outcomes);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, message);
  gtk_widget_class_bind_template_child (widget_class, LabLessonEditor, story);
  gtk_widget_class_bind_template_callback (widget_class, on_outcomes_done);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_step_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_move);
  gtk_widget_class_bind_template_callback (widget_class, on_page_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_trials_done);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
}

static void
lab_lesson_editor_init (LabLessonEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; lab_setup_kinds[i] != NULL; i++)
    lab_choice_add (self->page, i, lab_step_get_page_title (i));
}
