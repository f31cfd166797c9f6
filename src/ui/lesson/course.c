#include "ui/lesson/course-private.h"

#include <glib/gi18n.h>

#include "setup/pages.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"

struct _LabCourse
{
  GObject parent_instance;

  LabWorkspace *workspace; /* NULL without a lesson */
  LabPage *page;           /* The window owns the pages */
  LabPage *step_page;      /* NULL on the way to a step */
  GPtrArray *pages;        /* All with a set-up that it has seen */
  LabTyping typing;
  gboolean hid_expected; /* Before the lesson */
  gboolean is_answered;
  gboolean is_presenting;
  gboolean resumes_editing; /* After presenting */
};

G_DEFINE_FINAL_TYPE (LabCourse, lab_course, G_TYPE_OBJECT)

LabPage *
lab_course_get_page (LabCourse *self)
{
  return self->page;
}

LabWorkspace *
lab_course_read_workspace (LabCourse *self)
{
  if (self->step_page != NULL)
    lab_page_commit (self->step_page);
  return self->workspace;
}

/* The same, with what is typed into a field and not yet entered. */
static LabWorkspace *
read_all (LabCourse *self)
{
  lab_widget_commit_focus (self->page);
  return lab_course_read_workspace (self);
}

const LabLesson *
lab_course_get_lesson (LabCourse *self)
{
  return self->workspace != NULL ? lab_workspace_get_lesson (self->workspace) : NULL;
}

const LabStep *
lab_course_get_step (LabCourse *self)
{
  return self->workspace != NULL ? lab_workspace_get_step (self->workspace) : NULL;
}

guint
lab_course_get_index (LabCourse *self)
{
  return self->workspace != NULL ? lab_workspace_get_index (self->workspace) : 0;
}

gboolean
lab_course_is_on_step (LabCourse *self)
{
  return self->page == self->step_page;
}

gboolean
lab_course_is_editing (LabCourse *self)
{
  return self->workspace != NULL && lab_workspace_is_editing (self->workspace);
}

static void
emit_edited (LabCourse *self)
{
  g_signal_emit_by_name (self, "edited");
}

/* An offer to undo or to start again stands only until the next change. */
static void
withdraw_offer (LabCourse *self)
{
  lab_toast_withdraw (lab_page_get_toast (self->page), self);
}

static void
on_committed (LabCourse *self, gboolean is_change)
{
  if (is_change)
    withdraw_offer (self);
  emit_edited (self);
}

static void
emit_changed (LabCourse *self)
{
  g_signal_emit_by_name (self, "changed");
  emit_edited (self);
}

static void
hide_expected (LabCourse *self, gboolean hides)
{
  g_action_group_change_action_state (
      G_ACTION_GROUP (gtk_widget_get_root (GTK_WIDGET (self->page))), "theory",
      g_variant_new_boolean (!hides));
}

static gboolean
has_flaw (LabCourse *self)
{
  LabPage *page = self->workspace != NULL ? self->step_page : self->page;

  if (page == NULL || lab_page_get_setup (page) == NULL)
    return FALSE;
  lab_page_commit (page);
  return lab_page_has_flaw (page);
}

gboolean
lab_course_check_step (LabCourse *self)
{
  lab_widget_commit_focus (self->page);
  if (!has_flaw (self))
    return TRUE;
  lab_toast_warn (lab_page_get_toast (self->page),
                  _ ("This set-up cannot run. Change it, or press Undo."));
  return FALSE;
}

static void
leave_step (LabCourse *self)
{
  if (self->step_page != NULL)
    lab_page_leave (g_steal_pointer (&self->step_page));
}

static void
show_page (LabCourse *self, const char *id)
{
  gtk_widget_activate_action (GTK_WIDGET (self->page), "win.page", "s", id);
}

/* A step is edited on its own page if it has one, and is otherwise in the pupil's view. */
static const LabSetupKind *
find_page_kind (LabCourse *self)
{
  const LabSetupKind *kind = lab_course_get_step (self)->setup->kind;

  return lab_course_is_editing (self) && lab_setup_kind_has_page (kind) ? kind : NULL;
}

static void
enter_step (LabCourse *self)
{
  const LabSetupKind *kind = find_page_kind (self);

  leave_step (self);
  self->is_answered = FALSE;
  show_page (self, kind != NULL ? kind->id : "lesson");
  hide_expected (self, lab_course_get_step (self)->hides_expected);
  self->step_page = self->page;
  lab_page_enter (self->page, self->workspace);
  emit_changed (self);
  g_signal_emit_by_name (self, "entered");
}

void
lab_course_set_page (LabCourse *self, LabPage *page)
{
  if (self->page != NULL && self->page != page)
    withdraw_offer (self);
  self->page = page;
  if (lab_page_get_setup (page) != NULL && !g_ptr_array_find (self->pages, page, NULL))
    {
      g_ptr_array_add (self->pages, page);
      g_signal_connect_object (page, "committed", G_CALLBACK (on_committed), self,
                               G_CONNECT_SWAPPED);
    }
  /* A page that an earlier step has left goes back to the user's own work once it is looked at. */
  if (self->step_page != NULL && page != self->step_page && lab_page_is_borrowed (page))
    lab_page_enter (page, NULL);
  emit_changed (self);
}

void
lab_course_use_page (LabCourse *self)
{
  g_return_if_fail (lab_course_is_editing (self) && lab_page_get_setup (self->page) != NULL);

  read_all (self);
  leave_step (self);
  self->step_page = self->page;
  lab_page_lend (self->page, self->workspace);
  emit_changed (self);
}

void
lab_course_use_setup (LabCourse *self, LabSetup *setup)
{
  LabStep *step = lab_step_new (setup);

  g_return_if_fail (lab_course_is_editing (self));
  step->hides_expected = lab_workspace_get_step (read_all (self))->hides_expected;
  leave_step (self);
  lab_workspace_take_step (self->workspace, step, FALSE);
  enter_step (self);
}

gboolean
lab_course_can_explore (LabCourse *self)
{
  const LabStep *step = lab_course_get_step (self);

  return step != NULL && lab_setup_kind_has_page (step->setup->kind) && !lab_step_hides_bag (step)
         && !(lab_course_get_lesson (self)->is_handout && step->hides_expected);
}

void
lab_course_explore (LabCourse *self)
{
  LabStep *step;

  /* The latest change may have hidden the bag. */
  read_all (self);
  if (!lab_course_can_explore (self))
    return;
  step = lab_step_copy (lab_course_get_step (self));
  lab_step_clear_work (step);
  step->setup->has_seed = FALSE;
  show_page (self, step->setup->kind->id);
  lab_page_commit (self->page);
  lab_workspace_take_step (lab_page_get_workspace (self->page), step, FALSE);
  lab_page_follow (self->page);
  emit_changed (self);
}

void
lab_course_go_to (LabCourse *self, guint index)
{
  if (self->workspace == NULL || index >= lab_course_get_lesson (self)->steps->len
      || (lab_course_is_editing (self) && !lab_course_check_step (self)))
    return;
  lab_workspace_go_to (read_all (self), index);
  enter_step (self);
}

static void
replace_workspace (LabCourse *self, LabWorkspace *workspace)
{
  if (read_all (self) == NULL)
    self->hid_expected = lab_page_hides_expected (self->page);
  g_signal_emit_by_name (self, "leaving");
  leave_step (self);
  g_clear_pointer (&self->workspace, lab_workspace_free);
  for (guint i = 0; i < self->pages->len; i++)
    if (lab_page_is_borrowed (self->pages->pdata[i]))
      lab_page_enter (self->pages->pdata[i], NULL);
  self->workspace = workspace;
  self->is_answered = self->resumes_editing = FALSE;
}

void
lab_course_open (LabCourse *self, LabWorkspace *workspace)
{
  replace_workspace (self, workspace);
  if (workspace != NULL)
    enter_step (self);
  else
    {
      if (lab_page_shows_any_step (self->page))
        show_page (self, "activities");
      hide_expected (self, self->hid_expected);
      emit_changed (self);
    }
}

static LabLesson *
make_lesson_of_page (LabPage *page)
{
  LabStep *step = lab_page_get_setup (page) != NULL ? lab_page_dup_step (page) : NULL;

  if (step == NULL)
    return NULL;
  /* Trials that were made must come back as they are. Otherwise each pupil should get their own. */
  step->setup->has_seed |= step->n_done > 0;
  return lab_lesson_new (step);
}

void
lab_course_start (LabCourse *self)
{
  gboolean was_borrowed;

  if (LAB_PAGE_GET_CLASS (self->page)->setup_kind == NULL)
    show_page (self, "experiment");
  was_borrowed = lab_page_is_borrowed (self->page);
  replace_workspace (self, lab_workspace_new (make_lesson_of_page (self->page), LAB_ORIGIN_NEW));
  lab_workspace_set_editing (self->workspace, TRUE);
  if (was_borrowed)
    enter_step (self);
  else
    lab_course_use_page (self);
}

LabLesson *
lab_course_dup_lesson (LabCourse *self)
{
  return read_all (self) != NULL ? lab_lesson_copy (lab_course_get_lesson (self))
                                 : make_lesson_of_page (self->page);
}

void
lab_course_give_answer (LabCourse *self)
{
  self->is_answered = TRUE;

  hide_expected (self, FALSE);
  emit_changed (self);
  g_signal_emit_by_name (self, "answered");
}

gboolean
lab_course_shows_answer (LabCourse *self)
{
  return self->is_answered && !lab_page_hides_expected (self->page);
}

gboolean
lab_course_holds_answer (LabCourse *self)
{
  const LabStep *step = lab_course_get_step (self);

  return lab_course_is_on_step (self) && !lab_course_is_editing (self)
         && !lab_course_get_lesson (self)->is_handout && !lab_course_shows_answer (self)
         && (*step->answer != '\0' || lab_step_hides_bag (step)
             || (lab_page_hides_expected (self->page)
                 && lab_report_has_theory (lab_page_get_report (self->page))));
}

void
lab_course_set_editing (LabCourse *self, gboolean is_editing)
{
  g_return_if_fail (!is_editing || !lab_course_get_lesson (self)->is_handout);
  read_all (self);
  leave_step (self);
  lab_workspace_set_editing (self->workspace, is_editing);
  enter_step (self);
}

void
lab_course_set_presenting (LabCourse *self, gboolean is_presenting)
{
  gboolean resumes_editing = self->resumes_editing && self->workspace != NULL;

  self->is_presenting = is_presenting;
  self->resumes_editing = is_presenting && lab_course_is_editing (self);
  if (self->resumes_editing || resumes_editing)
    lab_course_set_editing (self, resumes_editing);
  else
    emit_changed (self);
}

gboolean
lab_course_is_presenting (LabCourse *self)
{
  return self->is_presenting;
}

void
lab_course_set_pupil (LabCourse *self, const char *name)
{
  withdraw_offer (self);
  lab_workspace_set_pupil (lab_course_read_workspace (self), name,
                           lab_widget_is_typing_on (self->page, &self->typing));
  emit_edited (self);
}

void
lab_course_set_wording (LabCourse *self, const LabWording *wording)
{
  withdraw_offer (self);
  lab_workspace_set_wording (lab_course_read_workspace (self), wording,
                             lab_widget_is_typing_on (self->page, &self->typing));
  emit_edited (self);
}

void
lab_course_set_n_trials (LabCourse *self, guint64 n_trials)
{
  gtk_widget_activate_action (GTK_WIDGET (self->step_page), "page.amount", "t", n_trials);
  lab_page_commit (self->step_page);
}

void
lab_course_add_step (LabCourse *self)
{
  withdraw_offer (self);
  lab_workspace_add_step (read_all (self));
  enter_step (self);
}

void
lab_course_move_step (LabCourse *self, int distance)
{
  withdraw_offer (self);
  lab_workspace_move_step (read_all (self), distance);
  emit_changed (self);
}

void
lab_course_remove_step (LabCourse *self)
{
  lab_workspace_remove_step (read_all (self));
  enter_step (self);
}

void
lab_course_resume (LabCourse *self, LabLesson *lesson, guint index, gboolean was_edited)
{
  lab_workspace_resume (read_all (self), lesson, index, was_edited);
  enter_step (self);
}

void
lab_course_revert (LabCourse *self)
{
  lab_workspace_revert (read_all (self));
  enter_step (self);
}

/* The page whose workspace Undo works in, or NULL. */
static LabPage *
get_undo_page (LabCourse *self)
{
  if (lab_course_is_editing (self)
      && (lab_page_get_setup (self->page) == NULL || !lab_widget_holds_focus (self->page)))
    return self->step_page;
  return lab_page_get_workspace (self->page) != NULL ? self->page : NULL;
}

gboolean
lab_course_can_travel (LabCourse *self, int distance)
{
  LabPage *page = get_undo_page (self);

  return page != NULL
         && ((distance < 0 && lab_page_has_flaw (page))
             || lab_workspace_can_travel (lab_page_get_workspace (page), distance));
}

void
lab_course_travel (LabCourse *self, int distance)
{
  LabPage *page = get_undo_page (self);
  guint index = lab_course_get_index (self);
  LabField *field;

  if (page == NULL)
    return;
  lab_widget_commit_focus (page);
  if (distance < 0 && (field = lab_field_find_invalid (GTK_WIDGET (page))) != NULL)
    {
      lab_field_take_back (field);
      return;
    }
  lab_page_commit (page);
  if (!lab_course_can_travel (self, distance))
    return;
  withdraw_offer (self);
  if (distance > 0 || !lab_page_has_flaw (page))
    lab_workspace_travel (lab_page_get_workspace (page), distance);

  if (page == self->step_page
      && (page != self->page || lab_course_get_index (self) != index
          || find_page_kind (self) != LAB_PAGE_GET_CLASS (page)->setup_kind))
    {
      enter_step (self);
      return;
    }
  lab_page_follow (page);
  if (page == self->step_page && lab_course_is_editing (self))
    hide_expected (self, lab_course_get_step (self)->hides_expected);
  emit_changed (self);
}

gboolean
lab_course_has_changes (LabCourse *self)
{
  return read_all (self) != NULL
         && (lab_workspace_has_changes (self->workspace)
             || (lab_course_is_editing (self) && has_flaw (self)));
}

void
lab_course_mark_saved (LabCourse *self, const LabLesson *saved)
{
  lab_workspace_mark_saved (lab_course_read_workspace (self), saved);
  emit_changed (self);
}

gboolean
lab_course_has_edits (LabCourse *self)
{
  return self->workspace != NULL && lab_workspace_was_edited (self->workspace)
         && lab_workspace_has_changes (self->workspace);
}

static void
lab_course_finalize (GObject *object)
{
  LabCourse *self = LAB_COURSE (object);

  g_clear_pointer (&self->workspace, lab_workspace_free);
  g_ptr_array_unref (self->pages);
  G_OBJECT_CLASS (lab_course_parent_class)->finalize (object);
}

static void
lab_course_class_init (LabCourseClass *klass)
{
  static const char *const signals[] = { "changed", "edited", "entered", "answered", "leaving" };

  G_OBJECT_CLASS (klass)->finalize = lab_course_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], LAB_TYPE_COURSE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

static void
lab_course_init (LabCourse *self)
{
  self->pages = g_ptr_array_new ();
}
