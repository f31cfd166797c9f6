#include "ui/lesson/document-private.h"

#include <glib/gi18n.h>

#include "report/lessons/files.h"
#include "report/model/format.h"
#include "ui/kit/chooser.h"
#include "ui/kit/compat.h"
#include "ui/kit/job.h"

#define MOST_RECENT 8

struct _LabDocument
{
  GObject parent_instance;

  LabCourse *course;
  LabDrafts *drafts;
  char *path;
  char *etag;         /* Of the file as it was last read or written here */
  gboolean was_saved; /* Since it was opened */

  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabDocument, lab_document, G_TYPE_OBJECT)

typedef struct
{
  char *path;
  char *etag; /* A save goes ahead only if the file still has it, or if it is NULL */
  LabLesson *lesson;
  char *complaint;
  gboolean was_changed;

} FileWork;

static void
free_work (gpointer data)
{
  FileWork *work = data;

  g_clear_pointer (&work->lesson, lab_lesson_free);
  g_free (work->path);
  g_free (work->etag);
  g_free (work->complaint);
  g_free (work);
}

static LabToast *
get_toast (LabDocument *self)
{
  return lab_page_get_toast (lab_course_get_page (self->course));
}

/* The desktop keeps a list too, but the user can turn that one off. */
static void
remember (LabDocument *self, const FileWork *work)
{
  GSettings *settings = lab_page_get_settings (lab_course_get_page (self->course));
  g_auto (GStrv) old = g_settings_get_strv (settings, "recent-lessons");
  g_autofree char *uri = g_filename_to_uri (work->path, NULL, NULL);
  const char *uris[MOST_RECENT + 1] = { uri };

  for (guint from = 0, to = 1; old[from] != NULL && to < MOST_RECENT; from++)
    if (!g_str_equal (old[from], uri))
      uris[to++] = old[from];
  g_settings_set_strv (settings, "recent-lessons", uris);
  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri,
                               &(GtkRecentData){ .mime_type = LAB_LESSON_MIME_TYPE,
                                                 .app_name = "chancelab",
                                                 .app_exec = "chancelab %f" });
  lab_setup_set_text (&self->path, work->path);
  lab_setup_set_text (&self->etag, work->etag);
}

/* Takes the path and the lesson. */
static void
start_work (LabDocument *self, const LabJobKind *kind, char *path, const char *etag,
            LabLesson *lesson)
{
  FileWork *work = g_new0 (FileWork, 1);

  work->path = path;
  work->etag = g_strdup (etag);
  work->lesson = lesson;
  lab_job_start (&self->job, kind, self, work);
}

/* NULL if there is no such file. */
static char *
dup_etag (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_etag (info)) : NULL;
}

static void
read_file (LabJob *job, gpointer data)
{
  FileWork *work = data;

  work->etag = dup_etag (work->path);
  work->lesson = lab_lesson_open (work->path, lab_job_get_progress (job), &work->complaint, NULL);
}

static void
on_read (gpointer owner, gpointer data)
{
  LabDocument *self = owner;
  FileWork *work = data;

  if (work->lesson == NULL)
    {
      lab_toast_warn (get_toast (self), work->complaint);
      return;
    }
  remember (self, work);
  self->was_saved = FALSE;
  lab_course_open (self->course,
                   lab_workspace_new (g_steal_pointer (&work->lesson), LAB_ORIGIN_OPENED));
  lab_drafts_begin (self->drafts, self->path, self->etag);
}

void
lab_document_open (LabDocument *self, GFile *file)
{
  static const LabJobKind kind = { read_file, .done = on_read, .free_data = free_work };
  char *path = g_file_get_path (file);

  if (path != NULL)
    start_work (self, &kind, path, NULL, NULL);
  else
    lab_toast_warn (get_toast (self), _ ("Choose a folder on this computer."));
}

static void
write_file (LabJob *job, gpointer data)
{
  FileWork *work = data;
  g_autofree char *found = dup_etag (work->path);

  work->was_changed = work->etag != NULL && found != NULL && !g_str_equal (found, work->etag);
  if (work->was_changed)
    return;
  if (!work->lesson->is_handout
      || lab_lesson_check_place (work->lesson, work->path, &work->complaint))
    lab_lesson_save (work->lesson, work->path, &work->complaint);
  g_free (work->etag);
  work->etag = dup_etag (work->path);
}

static void
save_as (LabDocument *self)
{
  if (lab_course_get_lesson (self->course) != NULL)
    lab_document_save (self, TRUE);
}

static void
on_written (gpointer owner, gpointer data)
{
  g_autoptr (LabDocument) self = g_object_ref (owner);
  FileWork *work = data;
  g_autofree char *name = g_filename_display_basename (work->path);
  g_autofree char *message =
      g_strdup_printf (work->was_changed ? _ ("“%s” was changed elsewhere, so it was not replaced.")
                                         : _ ("“%s” was saved."),
                       name);

  if (work->was_changed)
    {
      lab_toast_offer (get_toast (self), message, _ ("Save Lesson As…"), G_CALLBACK (save_as),
                       self);
      return;
    }
  if (work->complaint != NULL)
    {
      lab_toast_warn (get_toast (self), work->complaint);
      return;
    }
  remember (self, work);
  lab_course_mark_saved (self->course, work->lesson);
  lab_drafts_move (self->drafts, self->path, self->etag);
  self->was_saved = TRUE;
  lab_toast_tell (get_toast (self), message);
  g_signal_emit_by_name (self, "saved");
}

/* Takes the path. */
static void
save_to (LabDocument *self, char *path, const char *etag)
{
  static const LabJobKind kind = { write_file, .done = on_written, .free_data = free_work };

  start_work (self, &kind, path, etag,
              lab_workspace_dup_to_save (lab_course_read_workspace (self->course)));
}

/* The ending makes a double click work. The dialog has not asked about replacing that name. */
static char *
dup_ended_path (LabDocument *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *ended = g_strconcat (
      path, g_str_has_suffix (path, LAB_LESSON_ENDING) ? NULL : LAB_LESSON_ENDING, NULL);
  g_autofree char *name = g_filename_display_basename (ended);
  g_autofree char *complaint = g_strdup_printf (
      _ ("“%s” exists already. To replace it, choose it by its whole name."), name);

  if (lab_course_get_lesson (self->course) == NULL)
    return NULL;
  if (g_str_equal (path, ended) || !g_file_test (ended, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&ended);
  lab_toast_warn (get_toast (self), complaint);
  return NULL;
}

static void
on_name_chosen (gpointer self, GFile *file)
{
  char *path = dup_ended_path (self, file);

  if (path != NULL)
    save_to (self, path, NULL);
}

static void
write_handout (LabJob *job, gpointer data)
{
  FileWork *work = data;
  g_autoptr (LabLesson) lesson = work->lesson;

  work->lesson = lab_lesson_dup_handout (lesson);
  write_file (job, work);
}

static void
on_handed_out (gpointer self, gpointer data)
{
  FileWork *work = data;
  g_autofree char *name = g_filename_display_basename (work->path);
  g_autofree char *caution = lab_lesson_dup_caution (work->lesson, work->path);
  g_autofree char *message = g_strdup_printf (_ ("“%s” was saved. Hand that file out."), name);

  if (work->complaint != NULL || caution != NULL)
    lab_toast_warn (get_toast (self), work->complaint != NULL ? work->complaint : caution);
  else
    lab_toast_tell (get_toast (self), message);
}

static void
on_handout_named (gpointer owner, GFile *file)
{
  static const LabJobKind kind = { write_handout, .done = on_handed_out, .free_data = free_work };
  LabDocument *self = owner;
  char *path = dup_ended_path (self, file);

  if (path != NULL)
    start_work (self, &kind, path, NULL, lab_course_dup_lesson (self->course));
}

/* A lesson travels, so this leaves out what Windows and memory sticks refuse too. */
static char *
dup_name_part (const char *text)
{
  return g_strstrip (g_strdelimit (lab_format_quotable (text), "/\\:*?\"<>|.", ' '));
}

char *
lab_document_suggest_name (const LabLesson *lesson, const char *ending)
{
  g_autofree char *title = dup_name_part (lesson->title);

  return g_strconcat (*title != '\0' ? title : _ ("Lesson"), ending, NULL);
}

/* Takes the name, which has no ending yet. */
static void
ask_name (LabDocument *self, const char *title, char *stem, LabFileFunc func)
{
  g_autofree char *taken = stem;
  g_autofree char *name = g_strconcat (taken, LAB_LESSON_ENDING, NULL);

  lab_choose_file (GTK_WIDGET (get_toast (self)), title, name, func, self);
}

static gboolean
is_free (LabDocument *self)
{
  if (self->job != NULL)
    gtk_widget_error_bell (GTK_WIDGET (get_toast (self)));
  return self->job == NULL && lab_course_check_step (self->course);
}

void
lab_document_hand_out (LabDocument *self)
{
  g_autofree char *title = lab_document_suggest_name (lab_course_get_lesson (self->course), "");

  if (is_free (self))
    ask_name (
        self, _ ("Save for Pupils"),
        /* Translators: The name of the file that is handed out. %s is the title of the lesson. */
        g_strdup_printf (_ ("%s (for pupils)"), title), on_handout_named);
}

static void
hand_in (LabDocument *self, const char *title)
{
  g_autofree char *pupil = dup_name_part (lab_course_get_lesson (self->course)->pupil);

  if (*lab_course_get_lesson (self->course)->pupil != '\0')
    {
      ask_name (self, _ ("Hand In"),
                g_strdup_printf (C_ ("text and aside", "%s (%s)"), title, pupil), on_name_chosen);
      return;
    }
  lab_course_go_to (self->course, lab_course_get_index (self->course));
  lab_toast_tell (get_toast (self),
                  _ ("Type your name first, so that your teacher knows whose work it is."));
}

void
lab_document_save (LabDocument *self, gboolean asks_name)
{
  g_autofree char *title = lab_document_suggest_name (lab_course_get_lesson (self->course), "");
  gboolean was_edited;

  if (!is_free (self))
    return;
  was_edited = lab_workspace_was_edited (lab_course_read_workspace (self->course));
  if (lab_course_get_lesson (self->course)->is_handout)
    hand_in (self, title);
  else if (self->path != NULL && !asks_name && !lab_drafts_is_stale (self->drafts)
           && (self->was_saved || was_edited))
    save_to (self, g_strdup (self->path), self->etag);
  else
    /* Translators: The name of a file with a pupil's own trials. %s is the title of the lesson. */
    ask_name (self, _ ("Save Lesson"),
              was_edited ? g_strdup (title) : g_strdup_printf (_ ("%s (my work)"), title),
              on_name_chosen);
}

void
lab_document_forget (LabDocument *self)
{
  lab_job_abandon (&self->job);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->etag, g_free);
}

gboolean
lab_document_has_file (LabDocument *self)
{
  return self->path != NULL;
}

LabDocument *
lab_document_new (LabCourse *course, LabDrafts *drafts)
{
  LabDocument *self = g_object_new (LAB_TYPE_DOCUMENT, NULL);

  self->course = g_object_ref (course);
  self->drafts = g_object_ref (drafts);
  return self;
}

static void
lab_document_finalize (GObject *object)
{
  lab_document_forget (LAB_DOCUMENT (object));
  g_object_unref (LAB_DOCUMENT (object)->drafts);
  g_object_unref (LAB_DOCUMENT (object)->course);
  G_OBJECT_CLASS (lab_document_parent_class)->finalize (object);
}

static void
lab_document_class_init (LabDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_document_finalize;
  g_signal_new ("saved", LAB_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
lab_document_init (LabDocument *self)
{
}
