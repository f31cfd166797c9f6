#include "ui/lesson/course-private.h"

#include <glib/gi18n.h>

#include "setup/lesson-text.h"
#include "ui/kit/widgets.h"

struct _LabCourse
{
  GObject parent_instance;

  LabLesson *lesson;
  LabLesson *opened; /* As it was opened; NULL for one that was started here */
  char *unedited;    /* Its plan when the editor first opened, or NULL before that */
  guint index;
  char *saved; /* The text of the lesson that is not worth asking about; or NULL for any */
  LabStep *removed;
  guint removed_index;

  LabPage *page;      /* The window owns the pages */
  LabPage *step_page; /* NULL on the way to a step */
  GPtrArray *borrowed;
  gboolean hid_expected; /* Before the lesson */
  gboolean is_editing;
  gboolean is_answered;
};

G_DEFINE_FINAL_TYPE (LabCourse, lab_course, G_TYPE_OBJECT)

LabPage *
lab_course_get_page (LabCourse *self)
{
  return self->page;
}

LabLesson *
lab_course_get_lesson (LabCourse *self)
{
  return self->lesson;
}

LabStep *
lab_course_get_step (LabCourse *self)
{
  return self->lesson != NULL ? lab_lesson_get_step (self->lesson, self->index) : NULL;
}

guint
lab_course_get_index (LabCourse *self)
{
  return self->index;
}

gboolean
lab_course_is_on_step (LabCourse *self)
{
  return self->page == self->step_page;
}

gboolean
lab_course_is_editing (LabCourse *self)
{
  return self->is_editing;
}

static void
hide_expected (LabCourse *self, gboolean hides)
{
  g_action_group_change_action_state (
      G_ACTION_GROUP (gtk_widget_get_root (GTK_WIDGET (self->page))), "hide-expected",
      g_variant_new_boolean (hides));
}

/* Showing the answer in class must not change the lesson, so what is hidden counts only in an edit.
 */
static void
read_step (LabCourse *self)
{
  LabStep *step = lab_course_get_step (self);
  g_autoptr (LabSetup) mystery = NULL;

  if (self->step_page == NULL)
    return;
  mystery = !self->is_editing && lab_step_hides_bag (step) ? lab_setup_copy (step->setup) : NULL;
  lab_widget_commit_focus (self->page);
  lab_page_store_step (self->step_page, step);
  if (self->is_editing && lab_course_is_on_step (self))
    step->hides_expected = lab_page_hides_expected (self->page);
  if (mystery == NULL)
    return;
  mystery->seed = step->setup->seed;
  lab_setup_assign (step->setup, mystery);
}

static gboolean
has_flaw (LabCourse *self)
{
  LabPage *page = self->lesson != NULL ? self->step_page : self->page;
  const LabSetup *setup = page != NULL ? lab_page_get_setup (page) : NULL;

  return setup != NULL && lab_setup_check (setup) != NULL;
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
borrow_page (LabCourse *self)
{
  self->step_page = self->page;
  if (!g_ptr_array_find (self->borrowed, self->page, NULL))
    g_ptr_array_add (self->borrowed, self->page);
  lab_page_set_borrowed (self->page, TRUE);
}

static void
enter_step (LabCourse *self, guint index)
{
  const LabStep *step = lab_lesson_get_step (self->lesson, index);

  if (self->step_page != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->step_page), "page.cancel", NULL);
  self->index = index;
  self->step_page = NULL;
  self->is_answered = FALSE;
  gtk_widget_activate_action (GTK_WIDGET (self->page), "win.page", "s", step->setup->kind->id);
  hide_expected (self, step->hides_expected);
  borrow_page (self);
  lab_page_load_step (self->page, step);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "entered");
}

void
lab_course_set_page (LabCourse *self, LabPage *page)
{
  self->page = page;
  g_signal_emit_by_name (self, "changed");
}

void
lab_course_use_page (LabCourse *self)
{
  g_return_if_fail (self->is_editing && lab_page_get_setup (self->page) != NULL);

  borrow_page (self);
  g_signal_emit_by_name (self, "changed");
}

void
lab_course_go_to (LabCourse *self, guint index)
{
  if (self->lesson == NULL || index >= self->lesson->steps->len
      || (self->is_editing && !lab_course_check_step (self)))
    return;
  read_step (self);
  enter_step (self, index);
}

static void
replace_lesson (LabCourse *self, LabLesson *lesson)
{
  if (self->lesson == NULL)
    self->hid_expected = lab_page_hides_expected (self->page);
  g_clear_pointer (&self->lesson, lab_lesson_free);
  g_clear_pointer (&self->removed, lab_step_free);
  g_clear_pointer (&self->saved, g_free);
  while (self->borrowed->len > 0)
    lab_page_set_borrowed (g_ptr_array_steal_index (self->borrowed, 0), FALSE);
  g_clear_pointer (&self->opened, lab_lesson_free);
  g_clear_pointer (&self->unedited, g_free);
  self->lesson = lesson;
  self->index = 0;
  self->step_page = NULL;
  self->is_editing = self->is_answered = FALSE;
}

void
lab_course_open (LabCourse *self, LabLesson *lesson)
{
  replace_lesson (self, lesson);
  if (lesson != NULL)
    {
      self->opened = lab_lesson_copy (lesson);
      enter_step (self, 0);
    }
  else
    {
      hide_expected (self, self->hid_expected);
      g_signal_emit_by_name (self, "changed");
    }
}

static LabLesson *
make_lesson_of_page (LabPage *page)
{
  const LabSetup *setup = lab_page_get_setup (page);
  LabStep *step = setup != NULL ? lab_step_new (lab_setup_new (setup->kind)) : NULL;

  if (step == NULL)
    return NULL;
  step->setup->has_seed = TRUE;
  step->hides_expected = lab_page_hides_expected (page);
  lab_page_store_step (page, step);
  return lab_lesson_new (step);
}

void
lab_course_start (LabCourse *self)
{
  gboolean was_borrowed;

  if (lab_page_get_setup (self->page) == NULL)
    {
      self->step_page = NULL;
      gtk_widget_activate_action (GTK_WIDGET (self->page), "win.page", "s", "experiment");
    }
  was_borrowed = lab_page_is_borrowed (self->page);
  replace_lesson (self, make_lesson_of_page (self->page));
  if (was_borrowed)
    enter_step (self, 0);
  else
    borrow_page (self);
  lab_course_set_editing (self, TRUE);
}

LabLesson *
lab_course_dup_lesson (LabCourse *self)
{
  read_step (self);
  return self->lesson != NULL ? lab_lesson_copy (self->lesson) : make_lesson_of_page (self->page);
}

void
lab_course_give_answer (LabCourse *self)
{
  self->is_answered = TRUE;
  gtk_widget_activate_action (GTK_WIDGET (self->page), "page.reveal", NULL);
  hide_expected (self, FALSE);
  g_signal_emit_by_name (self, "changed");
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

  return lab_course_is_on_step (self) && (*step->answer != '\0' || lab_step_hides_bag (step))
         && !lab_course_shows_answer (self);
}

/* The lesson without what working through it changes: the trials, their seed and the view. */
static char *
dup_plan (LabCourse *self)
{
  g_autoptr (LabLesson) plan = lab_course_dup_lesson (self);

  for (guint i = 0; i < plan->steps->len; i++)
    {
      LabStep *step = lab_lesson_get_step (plan, i);

      step->n_done = step->setup->n_trials = step->setup->seed = 0;
      step->outlook = (LabOutlook){ .chart = "" };
    }
  return lab_lesson_to_text (plan);
}

void
lab_course_set_editing (LabCourse *self, gboolean is_editing)
{
  read_step (self);
  if (is_editing && self->saved == NULL)
    lab_course_mark_saved (self, self->lesson);
  if (self->unedited == NULL)
    self->unedited = dup_plan (self);
  /* Entering the step anew also shuts a mystery that was opened. */
  if (is_editing
      && (!lab_course_is_on_step (self) || lab_step_hides_bag (lab_course_get_step (self))))
    enter_step (self, self->index);
  self->is_editing = is_editing;
  self->is_answered = FALSE;
  hide_expected (self, lab_course_get_step (self)->hides_expected);
  g_signal_emit_by_name (self, "changed");
}

gboolean
lab_course_was_edited (LabCourse *self)
{
  g_autofree char *plan = self->unedited != NULL ? dup_plan (self) : NULL;

  return self->opened == NULL || g_strcmp0 (plan, self->unedited) != 0;
}

LabLesson *
lab_course_dup_to_save (LabCourse *self)
{
  read_step (self);
  if (lab_course_was_edited (self))
    return lab_lesson_copy (self->lesson);

  /* A pupil's trials must come back as they were. Keeping their seed is no edit. */
  for (guint i = 0; i < self->lesson->steps->len; i++)
    {
      LabStep *step = lab_lesson_get_step (self->lesson, i);

      step->setup->has_seed |= step->n_done != lab_lesson_get_step (self->opened, i)->n_done;
    }
  if (self->unedited != NULL)
    {
      g_free (self->unedited);
      self->unedited = dup_plan (self);
    }
  g_signal_emit_by_name (self, "changed");
  return lab_lesson_copy (self->lesson);
}

static void
insert_step (LabCourse *self, guint index, LabStep *step)
{
  g_ptr_array_insert (self->lesson->steps, (int) index, step);
  enter_step (self, index);
}

void
lab_course_add_step (LabCourse *self)
{
  LabStep *step;

  read_step (self);
  step = lab_step_copy (lab_course_get_step (self));
  *step->question = *step->answer = '\0';
  insert_step (self, self->index + 1, step);
}

void
lab_course_move_step (LabCourse *self, int distance)
{
  LabStep *step = g_ptr_array_steal_index (self->lesson->steps, self->index);

  self->index += distance;
  g_ptr_array_insert (self->lesson->steps, (int) self->index, step);
  g_signal_emit_by_name (self, "changed");
}

void
lab_course_remove_step (LabCourse *self)
{
  read_step (self);
  g_clear_pointer (&self->removed, lab_step_free);
  self->removed = g_ptr_array_steal_index (self->lesson->steps, self->index);
  self->removed_index = self->index;
  enter_step (self, MIN (self->index, self->lesson->steps->len - 1));
}

void
lab_course_restore_step (LabCourse *self)
{
  if (self->removed == NULL)
    return;
  /* Undo can be pressed after Done, and only an edit may change the steps. */
  if (!self->is_editing)
    lab_course_set_editing (self, TRUE);
  read_step (self);
  insert_step (self, MIN (self->removed_index, self->lesson->steps->len),
               g_steal_pointer (&self->removed));
}

void
lab_course_mark_saved (LabCourse *self, const LabLesson *saved)
{
  g_free (self->saved);
  self->saved = saved != NULL ? lab_lesson_to_text (saved) : NULL;
}

gboolean
lab_course_has_changes (LabCourse *self)
{
  g_autofree char *text = NULL;

  if (self->saved == NULL)
    return FALSE;
  read_step (self);
  text = lab_lesson_to_text (self->lesson);
  return !g_str_equal (text, self->saved) || (self->is_editing && has_flaw (self));
}

static void
lab_course_finalize (GObject *object)
{
  LabCourse *self = LAB_COURSE (object);

  g_clear_pointer (&self->lesson, lab_lesson_free);
  g_clear_pointer (&self->removed, lab_step_free);
  g_clear_pointer (&self->opened, lab_lesson_free);
  g_free (self->unedited);
  g_ptr_array_unref (self->borrowed);
  g_free (self->saved);
  G_OBJECT_CLASS (lab_course_parent_class)->finalize (object);
}

static void
lab_course_class_init (LabCourseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_course_finalize;
  g_signal_new ("changed", LAB_TYPE_COURSE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("entered", LAB_TYPE_COURSE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
lab_course_init (LabCourse *self)
{
  self->borrowed = g_ptr_array_new ();
}
