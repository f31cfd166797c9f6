#include "ui/lesson/area.h"

#include <glib/gi18n.h>

#include "report/lessons/activity.h"
#include "report/lessons/step.h"
#include "setup/draft.h"
#include "ui/kit/chooser.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/lesson/bar-private.h"
#include "ui/lesson/document-private.h"
#include "ui/lesson/editor-private.h"
#include "ui/lesson/page-private.h"
#include "ui/lesson/printer-private.h"

struct _LabLessonArea
{
  GtkBox parent_instance;

  GtkWidget *prompt;
  GtkLabel *prompt_label;
  GtkWidget *save_button;
  GtkBox *panel;
  GtkBox *cover;

  /* These are made when they are first needed, so that the window opens sooner. */
  LabLessonBar *bar;
  LabLessonEditor *editor;
  LabPrinter *printer;

  LabCourse *course;
  LabDocument *document;
  LabDrafts *drafts;
  char *unnamed; /* The draft that was offered at the start */
  GSimpleActionGroup *actions;
  GSimpleActionGroup *page_actions; /* For a page that has none of these names itself */

  const char *pending; /* The action that waits for an answer, and its target */
  GVariant *pending_target;
  gboolean is_confirmed;
};

G_DEFINE_FINAL_TYPE (LabLessonArea, lab_lesson_area, GTK_TYPE_BOX)

enum
{
  PROP_PANEL = 1,
  PROP_COVER
};

static void
enable (GSimpleActionGroup *actions, const char *action, gboolean is_enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), action)), is_enabled);
}

static void
show_editor (LabLessonArea *self, gboolean is_shown)
{
  if (is_shown == gtk_widget_get_visible (GTK_WIDGET (self->panel)))
    return;
  if (self->editor == NULL)
    {
      self->editor = lab_lesson_editor_new (self->course);
      gtk_box_append (self->panel, GTK_WIDGET (self->editor));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->panel), is_shown);
  if (is_shown)
    lab_widget_focus (self->editor);
}

static void
update (LabLessonArea *self)
{
  const LabLesson *lesson = lab_course_get_lesson (self->course);
  guint index = lab_course_get_index (self->course);
  gboolean has_step =
      lesson != NULL || lab_page_get_setup (lab_course_get_page (self->course)) != NULL;

  if (lesson != NULL && self->bar == NULL)
    gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->bar = lab_lesson_bar_new (self->course)));
  show_editor (self,
               lab_course_is_editing (self->course) && !lab_course_is_presenting (self->course));
  enable (self->actions, "edit", lesson != NULL && !lesson->is_handout);
  enable (self->actions, "hand-out", lesson != NULL && !lesson->is_handout);
  enable (self->actions, "back", index > 0);
  enable (self->actions, "next", lesson != NULL && index + 1 < lesson->steps->len);

  enable (self->actions, "close", lesson != NULL);
  enable (self->actions, "save", has_step);
  enable (self->actions, "save-as", has_step);
  enable (self->actions, "print", has_step);
}

static void
follow_edit (LabLessonArea *self)
{
  enable (self->actions, "answer",
          lab_course_get_lesson (self->course) != NULL && lab_course_holds_answer (self->course));
  enable (self->actions, "explore", lab_course_can_explore (self->course));
  enable (self->page_actions, "undo", lab_course_can_travel (self->course, -1));
  enable (self->page_actions, "redo", lab_course_can_travel (self->course, 1));
}

static void
open_unnamed (LabLessonArea *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "lesson.open-draft", NULL);
}

static void
close_printer (LabLessonArea *self)
{
  if (self->printer != NULL)
    lab_printer_withdraw (self->printer);
}

void
lab_lesson_area_set_page (LabLessonArea *self, LabPage *page)
{
  gboolean is_first = lab_course_get_page (self->course) == NULL;

  if (LAB_IS_LESSON_PAGE (page))
    lab_lesson_page_attach (LAB_LESSON_PAGE (page), self->course);
  if (page != lab_course_get_page (self->course))
    close_printer (self);
  lab_course_set_page (self->course, page);
  if (is_first && (self->unnamed = lab_draft_find_unnamed ()) != NULL)
    lab_toast_offer (lab_page_get_toast (page), _ ("A lesson that you were making was not saved."),
                     _ ("Open It"), G_CALLBACK (open_unnamed), self);
}

void
lab_lesson_area_set_presenting (LabLessonArea *self, gboolean is_presenting)
{
  close_printer (self);
  lab_course_set_presenting (self->course, is_presenting);
}

static gboolean
turn (LabLessonArea *self, int distance)
{
  guint before = lab_course_get_index (self->course);

  lab_course_go_to (self->course, before + distance);
  return lab_course_get_index (self->course) != before;
}

void
lab_lesson_area_click_on (LabLessonArea *self, int distance)
{
  GtkWidget *page = GTK_WIDGET (lab_course_get_page (self->course));
  gboolean holds_answer = distance > 0 && lab_course_read_workspace (self->course) != NULL
                          && lab_course_holds_answer (self->course);
  const LabStep *step = lab_course_get_step (self->course);
  g_autoptr (LabSource) source =
      holds_answer && step->n_done == 0 ? lab_step_dup_source (step) : NULL;

  if (source != NULL)
    gtk_widget_activate_action (page, "page.add", "t", MAX (step->setup->n_trials, 1));
  else if (holds_answer)
    lab_course_give_answer (self->course);
  else if (!turn (self, distance) && distance > 0)
    gtk_widget_activate_action (page, "page.add", "t", (guint64) 1);
}

static void
drop_pending (LabLessonArea *self)
{
  self->pending = NULL;
  g_clear_pointer (&self->pending_target, g_variant_unref);
  if (gtk_widget_get_focus_child (self->prompt) != NULL)
    lab_page_focus_main (lab_course_get_page (self->course));
  gtk_widget_set_visible (self->prompt, FALSE);
}

/* Work in an activity needs no question, since its draft brings it back. */
static gboolean
needs_saving (LabLessonArea *self)
{
  return lab_course_has_changes (self->course)
         && (lab_document_has_file (self->document)
             || lab_workspace_was_edited (lab_course_read_workspace (self->course)));
}

/* Whether an action that ends the open lesson may go on now. */
static gboolean
confirm (LabLessonArea *self, const char *action, GVariant *target)
{
  drop_pending (self);
  if (self->is_confirmed || !needs_saving (self))
    return TRUE;
  self->pending = action;
  self->pending_target = target != NULL ? g_variant_ref (target) : NULL;
  gtk_widget_set_visible (self->prompt, TRUE);
  lab_widget_focus (self->save_button);
  lab_announce (self, gtk_label_get_label (self->prompt_label));
  return FALSE;
}

static void
go_on (LabLessonArea *self)
{
  g_autoptr (LabLessonArea) kept = g_object_ref (self);
  g_autoptr (GVariant) target = g_steal_pointer (&self->pending_target);
  const char *action = self->pending;

  if (action == NULL)
    return;
  drop_pending (self);
  lab_drafts_discard (self->drafts);
  if (g_str_equal (action, "window.close"))
    {
      lab_document_forget (self->document);
      lab_course_open (self->course, NULL);
    }
  kept->is_confirmed = TRUE;
  gtk_widget_activate_action_variant (GTK_WIDGET (self), action, target);
  kept->is_confirmed = FALSE;
}

gboolean
lab_lesson_area_allows_closing (LabLessonArea *self)
{
  gboolean is_allowed = confirm (self, "window.close", NULL);

  lab_drafts_flush (self->drafts);
  return is_allowed;
}

static void
on_open_file (GSimpleAction *action, GVariant *uri, gpointer user_data)
{
  LabLessonArea *self = user_data;
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  if (confirm (self, "lesson.open-file", uri))
    lab_document_open (self->document, file);
}

static void
on_file_chosen (gpointer owner, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  gtk_widget_activate_action (owner, "lesson.open-file", "s", uri);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lab_choose_file (self, _ ("Open Lesson"), NULL, on_file_chosen, self);
}

static void
on_activity (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  LabLessonArea *self = user_data;
  g_autoptr (LabLesson) lesson = lab_activity_load (g_variant_get_string (id, NULL));

  if (lesson == NULL || !confirm (self, "lesson.activity", id))
    return;
  lab_activity_prepare (lesson, NULL);
  lab_document_forget (self->document);
  lab_course_open (self->course, lab_workspace_new (g_steal_pointer (&lesson), LAB_ORIGIN_OPENED));
  lab_drafts_begin (self->drafts, g_variant_get_string (id, NULL), NULL);
}

static void
on_open_draft (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabLessonArea *self = user_data;

  if (self->unnamed != NULL && confirm (self, "lesson.open-draft", NULL)
      && lab_drafts_open (self->drafts, self->unnamed))
    lab_document_forget (self->document);
}

static void
on_travel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lab_course_travel (LAB_LESSON_AREA (self)->course,
                     g_str_equal (g_action_get_name (G_ACTION (action)), "undo") ? -1 : 1);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabLessonArea *self = user_data;

  if (!confirm (self, "lesson.new", NULL))
    return;
  lab_document_forget (self->document);
  lab_course_start (self->course);
  lab_drafts_begin (self->drafts, NULL, NULL);
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabLessonArea *self = user_data;

  if (!confirm (self, "lesson.close", NULL))
    return;
  lab_document_forget (self->document);
  lab_page_focus_main (lab_course_get_page (self->course));
  lab_course_open (self->course, NULL);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabLessonArea *self = user_data;

  if (lab_course_get_lesson (self->course) == NULL)
    on_new (NULL, NULL, self);
  lab_document_save (self->document,
                     g_str_equal (g_action_get_name (G_ACTION (action)), "save-as"));
}

static void
on_turn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  turn (self, g_str_equal (g_action_get_name (G_ACTION (action)), "next") ? 1 : -1);
}

static void
on_answer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lab_course_give_answer (LAB_LESSON_AREA (self)->course);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lab_course_set_editing (LAB_LESSON_AREA (self)->course, TRUE);
}

static void
on_explore (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lab_course_explore (LAB_LESSON_AREA (self)->course);
}

static void
on_hand_out (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lab_document_hand_out (LAB_LESSON_AREA (self)->document);
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabLessonArea *self = user_data;

  if (self->printer == NULL)
    {
      self->printer = lab_printer_new (self->course);
      gtk_box_append (self->cover, GTK_WIDGET (self->printer));
      g_object_bind_property (self->printer, "visible", self->cover, "visible", G_BINDING_DEFAULT);
    }
  lab_printer_offer (self->printer);
}

static void
lab_lesson_area_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (lab_lesson_area_parent_class)->root (widget);
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (widget)), "lesson",
                                  G_ACTION_GROUP (LAB_LESSON_AREA (widget)->actions));
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (widget)), "page",
                                  G_ACTION_GROUP (LAB_LESSON_AREA (widget)->page_actions));
}

static void
lab_lesson_area_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  *(id == PROP_PANEL ? &LAB_LESSON_AREA (object)->panel : &LAB_LESSON_AREA (object)->cover) =
      g_value_get_object (value);
}

static void
lab_lesson_area_dispose (GObject *object)
{
  LabLessonArea *self = LAB_LESSON_AREA (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_LESSON_AREA);
  G_OBJECT_CLASS (lab_lesson_area_parent_class)->dispose (object);
  g_clear_pointer (&self->pending_target, g_variant_unref);
  g_clear_object (&self->document);
  g_clear_pointer (&self->unnamed, g_free);
  g_clear_object (&self->drafts);
  g_clear_object (&self->course);
  g_clear_object (&self->page_actions);
  g_clear_object (&self->actions);
}

static void
lab_lesson_area_class_init (LabLessonAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_lesson_area_dispose;
  G_OBJECT_CLASS (klass)->set_property = lab_lesson_area_set_property;
  widget_class->root = lab_lesson_area_root;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_PANEL,
      g_param_spec_object ("panel", NULL, NULL, GTK_TYPE_BOX, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COVER,
      g_param_spec_object ("cover", NULL, NULL, GTK_TYPE_BOX, LAB_PARAM_SET_ONLY));

  g_type_ensure (LAB_TYPE_FLOW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/area.ui");
  gtk_widget_class_bind_template_child (widget_class, LabLessonArea, prompt);
  gtk_widget_class_bind_template_child (widget_class, LabLessonArea, prompt_label);
  gtk_widget_class_bind_template_child (widget_class, LabLessonArea, save_button);
  gtk_widget_class_bind_template_callback (widget_class, drop_pending);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
}

static void
lab_lesson_area_init (LabLessonArea *self)
{
  static const GActionEntry actions[] = {
    { "open", on_open },
    { "open-file", on_open_file, "s" },
    { "open-draft", on_open_draft },
    { "activity", on_activity, "s" },
    { "new", on_new },
    { "close", on_close },
    { "save", on_save },
    { "save-as", on_save },
    { "next", on_turn },
    { "back", on_turn },
    { "answer", on_answer },
    { "print", on_print },
    { "edit", on_edit },
    { "explore", on_explore },
    { "hand-out", on_hand_out },
  };
  static const GActionEntry page_actions[] = { { "undo", on_travel }, { "redo", on_travel } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->course = g_object_new (LAB_TYPE_COURSE, NULL);
  self->drafts = lab_drafts_new (self->course);
  self->document = lab_document_new (self->course, self->drafts);
  self->page_actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->page_actions), page_actions,
                                   G_N_ELEMENTS (page_actions), self);
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  g_signal_connect_object (self->course, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->course, "edited", G_CALLBACK (follow_edit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->course, "leaving", G_CALLBACK (close_printer), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "saved", G_CALLBACK (go_on), self, G_CONNECT_SWAPPED);
}
