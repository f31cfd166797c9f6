#include "report/lessons/files.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "io/input.h"
#include "io/output.h"
#include "report/lessons/activity.h"
#include "report/model/format.h"

static char *
explain_size (void)
{
  g_autofree char *size = g_format_size (LAB_LESSON_MAX_BYTES);

  /* Translators: %s is a size, such as 1 MB. */
  return g_strdup_printf (_ ("A lesson file can have at most %s."), size);
}

static char *
explain_fault (const LabLessonFault *fault)
{
  g_autofree char *key = lab_format_quotable (fault->text);

  switch (fault->code)
    {
    case LAB_LESSON_FOREIGN:
      return g_strdup (_ ("It is not a Chance Lab lesson."));
    case LAB_LESSON_NEWER:
      return g_strdup (_ ("It is from a newer version of Chance Lab."));
    case LAB_LESSON_SYNTAX:
      return g_strdup (_ ("It is damaged or cut short: one of its lines cannot be read."));
    case LAB_LESSON_CUT_SHORT:
      /* Translators: Keep the words in square brackets in English, here and below. */
      return g_strdup (_ ("It is cut short: its last line, [End], is missing."));
    case LAB_LESSON_BAD_GROUPS:
      return g_strdup (_ ("Its steps must run [Step 1], [Step 2] and so on, each once."));
    case LAB_LESSON_TOO_MANY_STEPS:
      return g_strdup_printf (_ ("A lesson can have at most %s steps."),
                              lab_format_count (LAB_LESSON_MAX_STEPS).text);
    case LAB_LESSON_UNKNOWN_KEY:
      return g_strdup_printf (_ ("Under [%s], the key “%s” is unknown or stands twice."),
                              fault->group, key);
    case LAB_LESSON_LONG_TEXT:
      return g_strdup_printf (_ ("Under [%s], “%s” is longer than %s characters."), fault->group,
                              key, lab_format_count (LAB_LESSON_MAX_CHARACTERS).text);
    case LAB_LESSON_BACKSLASH:
      return g_strdup_printf (_ ("Under [%s], “%s” has a single backslash. Write it twice: \\\\."),
                              fault->group, key);
    case LAB_LESSON_BAD_VALUE:
      return g_strdup_printf (_ ("Under [%s], the value of “%s” is missing or cannot be used."),
                              fault->group, key);
    }
  g_return_val_if_reached (NULL);
}

LabLesson *
lab_lesson_open (const char *path, const LabProgress *progress, char **message,
                 gboolean *is_unreadable)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = lab_input_read (path, LAB_LESSON_MAX_BYTES, &error);
  gboolean is_too_large = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
  g_autofree char *cause = NULL;
  LabLessonFault fault;
  LabLesson *lesson = bytes != NULL ? lab_lesson_from_text (bytes, &fault) : NULL;

  if (lesson != NULL)
    {
      lab_activity_prepare (lesson, progress);
      return lesson;
    }
  cause = bytes != NULL  ? explain_fault (&fault)
          : is_too_large ? explain_size ()
                         : g_strdup (error->message);
  /* Translators: A file's name, and a sentence with the cause. */
  *message = g_strdup_printf (_ ("“%s” could not be opened: %s"), name, cause);
  if (is_unreadable != NULL)
    *is_unreadable = bytes == NULL && !is_too_large;
  return NULL;
}

gboolean
lab_lesson_save (const LabLesson *lesson, const char *path, char **message)
{
  char *text = lab_lesson_to_text (lesson);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *cause = NULL;
  g_autoptr (GError) error = NULL;
  LabLessonFault fault;
  /* Nothing is written that could not be opened again. */
  g_autoptr (LabLesson) again = lab_lesson_from_text (bytes, &fault);

  if (g_bytes_get_size (bytes) > LAB_LESSON_MAX_BYTES)
    cause = explain_size ();
  else if (again == NULL)
    cause = explain_fault (&fault);
  else if (lab_output_write_bytes (path, bytes, &error))
    return TRUE;
  else
    cause = g_strdup (error->message);
  *message = g_strdup_printf (_ ("“%s” could not be saved: %s"), name, cause);
  return FALSE;
}

static gboolean
is_earlier_copy (const LabLesson *old, const LabLesson *lesson)
{
  g_autofree char *old_plan = lab_lesson_dup_plan (old);
  g_autofree char *plan = lab_lesson_dup_plan (lesson);

  return old->is_handout && g_str_equal (old->pupil, lesson->pupil)
         && (*lesson->pupil == '\0' || g_str_equal (old_plan, plan));
}

gboolean
lab_lesson_check_place (const LabLesson *lesson, const char *path, char **message)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (LabLesson) old = NULL;
  g_autofree char *cause = NULL;
  GStatBuf info;

  if (g_stat (path, &info) != 0 || !S_ISREG (info.st_mode) || info.st_size == 0)
    return TRUE;
  old = lab_lesson_open (path, NULL, &cause, NULL);
  if (old != NULL && is_earlier_copy (old, lesson))
    return TRUE;
  *message = g_strdup_printf (
      _ ("“%s” holds other work, so it was not replaced. Choose another name."), name);
  return FALSE;
}

char *
lab_lesson_dup_caution (const LabLesson *handout, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  for (guint i = 0; i < handout->steps->len; i++)
    if (lab_lesson_get_step (handout, i)->setup->has_seed)
      return g_strdup_printf (_ ("“%s” was saved. Where a step has the same results for everyone, "
                                 "there will be nothing to pool."),
                              name);
  return NULL;
}
