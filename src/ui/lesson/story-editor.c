#include "ui/lesson/story-editor-private.h"

#include <glib/gi18n.h>

#include "ui/kit/choice.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/scrolling.h"
#include "ui/views/scenes/scene.h"

struct _LabStoryEditor
{
  GtkBox parent_instance;

  LabChoice *predict;
  LabField *choices;
  LabChoice *scene;
  LabField *axis;
  LabField *counted;
  LabField *bars;
  LabField *sentence;

  LabSetup *followed; /* What the pictures on offer fit, or NULL */
};

G_DEFINE_FINAL_TYPE (LabStoryEditor, lab_story_editor, GTK_TYPE_BOX)

static void
fill_text (LabField *field, const char *text)
{
  lab_field_set_text (field, text != NULL ? text : "");
}

static void
fill_list (LabField *field, GStrv list)
{
  g_autofree char *text = list != NULL ? g_strjoinv ("; ", list) : NULL;

  fill_text (field, text);
}

void
lab_story_editor_fill (LabStoryEditor *self, const LabStory *story)
{
  g_clear_pointer (&self->followed, lab_setup_free);
  lab_choice_set (self->predict, (int) story->predict);
  gtk_widget_set_visible (GTK_WIDGET (self->choices), story->predict == LAB_PREDICT_CHOICE);
  fill_list (self->choices, story->choices);
  fill_text (self->axis, story->axis);
  fill_text (self->counted, story->counted);
  fill_list (self->bars, story->bars);
  fill_text (self->sentence, story->sentence);
}

void
lab_story_editor_follow (LabStoryEditor *self, const LabStep *step)
{
  g_autoptr (LabShot) shot = NULL;

  if (self->followed != NULL && self->followed->kind == step->setup->kind
      && lab_setup_has_same_choices (self->followed, step->setup))
    return;
  g_clear_pointer (&self->followed, lab_setup_free);
  self->followed = lab_setup_copy (step->setup);
  shot = lab_shot_new_sample (step, FALSE);
  lab_choice_clear (self->scene);
  for (LabSceneId scene = 0; scene < LAB_N_SCENES; scene++)
    if (lab_shot_fits (shot, scene))
      lab_choice_add (self->scene, (int) scene, lab_scene_get_name (scene));
  lab_choice_set (self->scene, (int) lab_shot_get_scene (shot));
}

static void
read_text (LabField *field, char **text)
{
  lab_setup_set_text (text,
                      *lab_field_get_text (field) != '\0' ? lab_field_get_text (field) : NULL);
}

/* The list is none until it has the fewest. The last one takes all past the most. */
static void
read_list (LabField *field, GStrv *list, guint fewest, guint most)
{
  g_auto (GStrv) pieces = g_regex_split_simple ("[;；؛]", lab_field_get_text (field), 0, 0);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *rest = NULL;

  for (GStrv piece = pieces; *piece != NULL && rest == NULL; piece++)
    if (*g_strstrip (*piece) != '\0')
      g_ptr_array_add (texts,
                       texts->len + 1 < most
                           ? *piece
                           : g_strstrip (g_strdelimit (rest = g_strjoinv (";", piece), ";", ' ')));
  g_strfreev (*list);
  *list = texts->len >= fewest ? g_strdupv ((GStrv) texts->pdata) : NULL;
}

void
lab_story_editor_read (LabStoryEditor *self, LabStory *story)
{
  story->predict = lab_choice_get (self->predict);
  story->scene = lab_choice_get (self->scene);
  read_list (self->choices, &story->choices, 1, LAB_STORY_MAX_CHOICES);
  read_text (self->axis, &story->axis);
  read_text (self->counted, &story->counted);
  read_list (self->bars, &story->bars, 2, 2);
  read_text (self->sentence, &story->sentence);
}

static void
on_more (LabStoryEditor *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    lab_widget_scroll_to (self);
}

static void
on_edited (LabStoryEditor *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->choices),
                          lab_choice_get (self->predict) == LAB_PREDICT_CHOICE);
  g_signal_emit_by_name (self, "edited");
}

static void
lab_story_editor_dispose (GObject *object)
{
  g_clear_pointer (&LAB_STORY_EDITOR (object)->followed, lab_setup_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_STORY_EDITOR);

  G_OBJECT_CLASS (lab_story_editor_parent_class)->dispose (object);
}

static void
lab_story_editor_class_init (LabStoryEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_story_editor_dispose;
  g_signal_new ("edited", LAB_TYPE_STORY_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/story-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LabStoryEditor, predict);
  gtk_widget_class_bind_template_child (widget_class, LabStoryEditor, choices);
  gtk_widget_class_bind_template_child (widget_class, LabStoryEditor, scene);
  gtk_widget_class_bind_template_child (widget_class, LabStoryEditor, axis);
  gtk_widget_class_bind_template_child (widget_class, LabStoryEditor, counted);
  gtk_widget_class_bind_template_child (widget_class, LabStoryEditor, bars);
  gtk_widget_class_bind_template_child (widget_class, LabStoryEditor, sentence);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
}

static void
lab_story_editor_init (LabStoryEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Translators: This and the next three are what pupils are asked to predict. */
  lab_choice_add (self->predict, LAB_PREDICT_NUMBER, _ ("A number"));
  lab_choice_add (self->predict, LAB_PREDICT_PERCENTAGE, _ ("A percentage"));
  lab_choice_add (self->predict, LAB_PREDICT_CHOICE, _ ("One of some choices"));
  lab_choice_add (self->predict, LAB_PREDICT_NOTHING, _ ("Nothing"));
}
