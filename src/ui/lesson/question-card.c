#include "ui/lesson/question-card-private.h"

#include <string.h>

#include "report/lessons/step.h"
#include "report/lessons/story.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/tabs.h"
#include "ui/kit/widgets.h"
#include "ui/lesson/text-field-private.h"
#include "ui/views/sentence.h"

struct _LabQuestionCard
{
  GtkBox parent_instance;

  LabSentence *instructions;
  LabSentence *question;
  GtkWidget *choice_box;
  LabTabs *choices;
  GtkWidget *number_box;
  LabField *number;
  GtkWidget *percent;
  LabTextField *response;
  GtkWidget *tools;
  LabField *name;
  GtkToggleButton *instructions_button;
  GtkWidget *steps;
  GtkLabel *place;
  GtkWidget *hand_in_button;
  GtkWidget *save_button;
  GtkWidget *hand_out_button;
  GtkWidget *explore_button;
  GtkWidget *edit_button;

  LabPage *page;
  LabCourse *course;
};

G_DEFINE_FINAL_TYPE (LabQuestionCard, lab_question_card, GTK_TYPE_BOX)

static void
show_text (LabSentence *sentence, const char *text, gboolean is_shown)
{
  lab_sentence_set (sentence, is_shown && *text != '\0' ? text : NULL, LAB_TONE_PLAIN);
}

static void
show_prediction (LabQuestionCard *self, const LabStep *step)
{
  LabPredict predict =
      lab_step_takes_guesses (step) ? LAB_PREDICT_NOTHING : lab_step_get_predict (step);
  guint option = 0;

  gtk_widget_set_visible (self->choice_box, predict == LAB_PREDICT_CHOICE);
  gtk_widget_set_visible (self->number_box,
                          predict == LAB_PREDICT_NUMBER || predict == LAB_PREDICT_PERCENTAGE);
  gtk_widget_set_visible (self->percent, predict == LAB_PREDICT_PERCENTAGE);
  if (predict != LAB_PREDICT_CHOICE)
    return;
  while (step->story.choices[option] != NULL
         && !g_str_equal (step->story.choices[option], step->prediction))
    option++;
  lab_tabs_show (self->choices, (const char *const *) step->story.choices, option);
}

/* The teacher's texts, which change under it while a step without a page is edited. */
static void
show_texts (LabQuestionCard *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);

  if (lab_page_get_workspace (self->page) == NULL)
    return;
  show_text (self->instructions, lesson->instructions,
             gtk_toggle_button_get_active (self->instructions_button));
  show_text (self->question, lab_course_get_step (self->course)->question, TRUE);
  show_prediction (self, lab_course_get_step (self->course));
}

static void
show_tools (LabQuestionCard *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  g_autofree char *place = NULL;
  gboolean is_presenting = lab_course_is_presenting (self->course);
  gboolean is_teachers;
  gboolean is_last;

  if (lab_page_get_workspace (self->page) == NULL)
    return;
  place = lab_step_dup_name (lab_course_get_index (self->course), lesson->steps->len);
  is_last = lab_course_get_index (self->course) + 1 == lesson->steps->len;
  is_teachers = !is_presenting && !lesson->is_handout;
  gtk_label_set_label (self->place, place);
  gtk_widget_set_visible (self->tools, !lab_course_is_editing (self->course));
  gtk_widget_set_visible (GTK_WIDGET (self->response), lesson->is_handout);
  gtk_widget_set_visible (GTK_WIDGET (self->name), lesson->is_handout);
  gtk_widget_set_visible (self->hand_in_button, lesson->is_handout);
  lab_widget_set_css_class (self->hand_in_button, "suggested-action", is_last);
  gtk_widget_set_visible (GTK_WIDGET (self->instructions_button),
                          *lesson->instructions != '\0' && lesson->steps->len > 1);
  gtk_widget_set_visible (self->steps, lesson->steps->len > 1);
  gtk_widget_set_visible (self->explore_button,
                          !is_presenting && lab_course_can_explore (self->course));
  gtk_widget_set_visible (self->edit_button, is_teachers);
  gtk_widget_set_visible (self->save_button, is_teachers && lab_course_has_edits (self->course));
  gtk_widget_set_visible (self->hand_out_button,
                          is_teachers
                              && lab_workspace_was_edited (lab_page_get_workspace (self->page)));
}

void
lab_question_card_show_step (LabQuestionCard *self)
{
  const LabStep *step = lab_page_get_step (self->page);
  g_autofree char *prediction =
      *step->prediction != '\0' ? lab_story_dup_prediction (step, FALSE) : g_strdup ("");

  /* That sign stands beside the field. */
  if (step->story.predict == LAB_PREDICT_PERCENTAGE && g_str_has_suffix (prediction, "%"))
    prediction[strlen (prediction) - 1] = '\0';
  lab_field_set_text (self->number, prediction);
  lab_field_set_text (self->name, lab_course_get_lesson (self->course)->pupil);
  lab_text_field_set_text (self->response, step->response);
  gtk_toggle_button_set_active (self->instructions_button,
                                lab_course_get_index (self->course) == 0);
  show_texts (self);
  show_tools (self);
}

GtkWidget *
lab_question_card_get_start (LabQuestionCard *self)
{
  g_autofree char *name = g_strstrip (g_strdup (lab_field_get_text (self->name)));

  return gtk_widget_is_visible (GTK_WIDGET (self->name)) && *name == '\0' ? GTK_WIDGET (self->name)
                                                                          : NULL;
}

static void
predict (LabQuestionCard *self, const char *text)
{
  lab_setup_set_text (&lab_page_get_step (self->page)->prediction, text);
  lab_page_refresh (self->page);
  lab_page_commit (self->page);
}

static void
on_chosen (LabQuestionCard *self, guint option)
{
  predict (self, lab_course_get_step (self->course)->story.choices[option]);
}

static void
on_number_edited (LabQuestionCard *self)
{
  g_autofree char *text = lab_story_dup_stored_prediction (lab_page_get_step (self->page),
                                                           lab_field_get_text (self->number));

  predict (self, text);
}

static void
on_response_edited (LabQuestionCard *self)
{
  LabStep *step = lab_page_get_step (self->page);

  g_free (step->response);
  step->response = lab_text_field_dup_text (self->response);
  lab_page_commit (self->page);
}

static void
on_name_edited (LabQuestionCard *self)
{
  g_autofree char *name = g_strstrip (g_strdup (lab_field_get_text (self->name)));

  lab_course_set_pupil (self->course, name);
}

void
lab_question_card_attach (LabQuestionCard *self, LabPage *page, LabCourse *course)
{
  self->page = page;
  self->course = course;
  g_signal_connect_object (course, "changed", G_CALLBACK (show_tools), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (course, "edited", G_CALLBACK (show_texts), self, G_CONNECT_SWAPPED);
}

static void
lab_question_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_QUESTION_CARD);

  G_OBJECT_CLASS (lab_question_card_parent_class)->dispose (object);
}

static void
lab_question_card_class_init (LabQuestionCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_question_card_dispose;

  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_TABS);
  g_type_ensure (LAB_TYPE_TEXT_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/question-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, instructions);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, question);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, choice_box);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, choices);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, number_box);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, number);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, percent);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, response);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, tools);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, name);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, instructions_button);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, steps);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, place);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, hand_in_button);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, save_button);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, hand_out_button);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, explore_button);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionCard, edit_button);
  gtk_widget_class_bind_template_callback (widget_class, show_texts);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_number_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_response_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_name_edited);
}

static void
lab_question_card_init (LabQuestionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
