#include "lessons.h"

#include <glib/gstdio.h>
#include <string.h>

static char *
dup_text (const char *lines)
{
  return g_strdelimit (g_strconcat ("[Lesson]|version=2|", lines, "|[End]|", NULL), "|", '\n');
}

LabLesson *
make_lesson (const char *lines)
{
  char *text = dup_text (lines);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  LabLessonFault fault;
  LabLesson *lesson = lab_lesson_from_text (bytes, &fault);

  if (lesson == NULL)
    g_error ("“%s” is refused for “%s”", lines, fault.text);
  return lesson;
}

char *
write_lesson (const char *name, const char *lines)
{
  g_autofree char *text = dup_text (lines);
  char *path = scratch_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  write_file (path, text);
  return path;
}

guint
visit_activities (StepFunc func)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "activities", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;
  guint n_steps = 0;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *id = g_strndup (name, strcspn (name, "."));
      g_autofree char *message = NULL;
      g_autoptr (LabLesson) lesson = lab_lesson_open (path, NULL, &message, NULL);

      g_assert_cmpstr (message, ==, NULL);
      g_assert_true (*lesson->summary != '\0' && lesson->age > 0);
      for (guint i = 0; i < lesson->steps->len; i++, n_steps++)
        {
          g_test_message ("%s, step %u", id, i + 1);
          func (id, i + 1, lab_lesson_get_step (lesson, i));
        }
    }
  g_assert_cmpuint (n_steps, >, 0);
  return n_steps;
}
