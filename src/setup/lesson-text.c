#include "setup/lesson-text.h"

#include <string.h>

#include "io/decode.h"
#include "setup/keys.h"
#include "setup/pages.h"

#define VERSION 2

static void
write_step (LabKeys *keys, const LabStep *step)
{
  lab_keys_write_text (keys, "page", step->setup->kind->id, "");
  lab_keys_write_text (keys, "question", step->question, "");
  lab_keys_write_text (keys, "answer", step->answer, "");
  lab_keys_write_text (keys, "hide-expected", lab_keys_truths[step->hides_expected], "false");
  lab_keys_write_number (keys, "done", step->n_done, 0);
  lab_keys_write_text (keys, "prediction", step->prediction, "");
  lab_keys_write_text (keys, "response", step->response, "");
  lab_story_encode (&step->story, keys);
  lab_step_view_encode (&step->view, keys);
  if (lab_step_get_mystery (step) == LAB_MYSTERY_HIDDEN)
    {
      g_autofree char *plain = lab_setup_to_text (step->setup);
      g_autofree char *veiled = g_base64_encode ((guchar *) plain, strlen (plain));

      lab_keys_write_text (keys, "hidden", veiled, "");
    }
  else
    lab_setup_encode (step->setup, keys->file, keys->group);
}

char *
lab_lesson_to_text (const LabLesson *lesson)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *body = NULL;
  LabKeys keys = { file, "Lesson" };

  lab_keys_write_number (&keys, "version", VERSION, 0);
  lab_keys_write_text (&keys, "title", lesson->title, "");
  lab_keys_write_text (&keys, "instructions", lesson->instructions, "");
  lab_keys_write_text (&keys, "summary", lesson->summary, "");
  lab_keys_write_number (&keys, "age", lesson->age, 0);
  lab_keys_write_text (&keys, "handout", lab_keys_truths[lesson->is_handout], "false");
  lab_keys_write_text (&keys, "pupil", lesson->pupil, "");
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      g_autofree char *group = g_strdup_printf ("Step %u", i + 1);

      write_step (&(LabKeys){ file, group }, lab_lesson_get_step (lesson, i));
    }
  body = g_key_file_to_data (file, NULL, NULL);
  return g_strconcat (body, "\n[End]\n", NULL);
}

static gboolean
refuse (LabLessonFault *fault, LabLessonFaultCode code, const char *text)
{
  fault->code = code;
  g_strlcpy (fault->text, text, sizeof fault->text);
  return FALSE;
}

/* A key stays in the file if its text could not be read, and only a backslash can cause that. */
static gboolean
refuse_value (const LabKeys *keys, LabLessonFault *fault)
{
  g_autofree char *left = g_key_file_get_value (keys->file, keys->group, keys->bad_key, NULL);

  return refuse (fault,
                 left != NULL && strchr (left, '\\') != NULL ? LAB_LESSON_BACKSLASH
                                                             : LAB_LESSON_BAD_VALUE,
                 keys->bad_key);
}

static LabSetup *
read_setup (LabKeys *keys)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *veiled = NULL;
  g_autofree guchar *bytes = NULL;
  g_autofree char *plain = NULL;
  LabSetup *setup;
  gsize length;
  guint page;

  for (const LabSetupKind *const *kind = lab_setup_kinds; *kind != NULL; kind++)
    g_ptr_array_add (pages, (gpointer) (*kind)->id);
  page = lab_keys_read_choice (keys, "page", (const char *const *) pages->pdata, pages->len);
  if (page == pages->len)
    {
      keys->bad_key = "page";
      return NULL;
    }
  if (!lab_keys_read_text (keys, "hidden", &veiled))
    return lab_setup_decode (lab_setup_kinds[page], keys->file, keys->group, &keys->bad_key);

  bytes = g_base64_decode (veiled, &length);
  plain = g_strndup ((char *) bytes, length);
  setup = lab_setup_from_text (lab_setup_kinds[page], plain);
  keys->bad_key = setup == NULL ? "hidden" : NULL;
  return setup;
}

/* Keys go as they are read, so any that is left is unknown. */
static gboolean
finish_group (const LabKeys *keys, LabLessonFault *fault)
{
  g_auto (GStrv) left = g_key_file_get_keys (keys->file, keys->group, NULL, NULL);

  if (keys->bad_key != NULL)
    return refuse_value (keys, fault);
  return left[0] == NULL || refuse (fault, LAB_LESSON_UNKNOWN_KEY, left[0]);
}

static gboolean
read_step (LabKeys *keys, LabLesson *lesson, LabLessonFault *fault)
{
  LabSetup *setup = read_setup (keys);
  LabStep *step;

  if (setup == NULL)
    return refuse_value (keys, fault);
  step = lab_step_new (setup);
  g_ptr_array_add (lesson->steps, step);
  step->hides_expected = lab_keys_read_truth (keys, "hide-expected");
  if (lab_keys_read_unsigned (keys, "done", &step->n_done)
      && step->n_done > lab_setup_get_limit (setup))
    keys->bad_key = "done";
  lab_step_view_decode (&step->view, setup->kind, keys);
  if (lab_step_is_mystery (step))
    step->view.chart = setup->kind->charts[0];
  lab_keys_read_text (keys, "question", &step->question);
  lab_keys_read_text (keys, "answer", &step->answer);
  lab_keys_read_text (keys, "prediction", &step->prediction);
  lab_keys_read_text (keys, "response", &step->response);
  lab_story_decode (&step->story, keys);
  lesson->is_handout |= lab_step_get_mystery (step) == LAB_MYSTERY_SEALED;
  return finish_group (keys, fault);
}

/* GKeyFile would merge a step that was copied and not numbered anew. */
static gboolean
check_groups (GStrv groups, const char *text, LabLessonFault *fault)
{
  guint length = g_strv_length (groups);
  guint n_headers = 0;

  for (const char *line = text; line != NULL; line = strchr (line, '\n'))
    {
      line += strspn (line, " \t\r\n");
      n_headers += *line == '[';
    }
  if (!g_strv_contains ((const char *const *) groups, "End"))
    return refuse (fault, LAB_LESSON_CUT_SHORT, "");
  if (length > LAB_LESSON_MAX_STEPS + 2)
    return refuse (fault, LAB_LESSON_TOO_MANY_STEPS, "");
  for (guint i = 1; i + 1 < length; i++)
    {
      g_autofree char *name = g_strdup_printf ("Step %u", i);

      if (!g_str_equal (groups[i], name))
        return refuse (fault, LAB_LESSON_BAD_GROUPS, "");
    }
  return (length > 2 && n_headers <= length) || refuse (fault, LAB_LESSON_BAD_GROUPS, "");
}

static gboolean
read_lesson (GKeyFile *file, const char *text, LabLesson *lesson, LabLessonFault *fault)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  LabKeys keys = { file, "Lesson" };
  guint64 version = 0;
  guint64 age = 0;

  g_strlcpy (fault->group, keys.group, sizeof fault->group);
  if (g_strcmp0 (groups[0], keys.group) != 0)
    return refuse (fault, LAB_LESSON_FOREIGN, "");
  lab_keys_read_unsigned (&keys, "version", &version);
  if (version < 1 || version > VERSION)
    return refuse (fault, version > VERSION ? LAB_LESSON_NEWER : LAB_LESSON_BAD_VALUE, "version");
  lesson->is_activity = lab_keys_read_truth (&keys, "activity");
  lab_keys_read_text (&keys, "title", &lesson->title);
  lab_keys_read_text (&keys, "instructions", &lesson->instructions);
  lab_keys_read_text (&keys, "summary", &lesson->summary);
  lab_keys_read_unsigned (&keys, "age", &age);
  lesson->age = MIN (age, G_MAXUINT);
  lab_keys_read_text (&keys, "pupil", &lesson->pupil);
  lesson->is_handout = lab_keys_read_truth (&keys, "handout") || *lesson->pupil != '\0';
  if (!check_groups (groups, text, fault) || !finish_group (&keys, fault))
    return FALSE;

  for (char **group = groups + 1; *group != NULL; group++)
    {
      keys.group = *group;
      g_strlcpy (fault->group, keys.group, sizeof fault->group);
      if (!(group[1] != NULL ? read_step (&keys, lesson, fault) : finish_group (&keys, fault)))
        return FALSE;
    }
  return TRUE;
}

LabLesson *
lab_lesson_from_unlimited_text (GBytes *bytes, LabLessonFault *fault)
{
  g_autofree char *text = lab_decode (bytes, NULL, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (LabLesson) lesson = lab_lesson_new (NULL);

  if (text == NULL || strstr (text, "[Lesson]") == NULL)
    refuse (fault, LAB_LESSON_FOREIGN, "");
  else if (!g_key_file_load_from_data (file, text, -1, G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    refuse (fault, LAB_LESSON_SYNTAX, "");
  else if (read_lesson (file, text, lesson, fault))
    return g_steal_pointer (&lesson);
  return NULL;
}

static gboolean
check_length (const char *text, const char *key, LabLessonFault *fault)
{
  return g_utf8_strlen (text, -1) <= LAB_LESSON_MAX_CHARACTERS
         || refuse (fault, LAB_LESSON_LONG_TEXT, key);
}

LabLesson *
lab_lesson_from_text (GBytes *bytes, LabLessonFault *fault)
{
  g_autoptr (LabLesson) lesson = lab_lesson_from_unlimited_text (bytes, fault);

  if (lesson == NULL)
    return NULL;
  g_strlcpy (fault->group, "Lesson", sizeof fault->group);
  if (!check_length (lesson->title, "title", fault)
      || !check_length (lesson->instructions, "instructions", fault)
      || !check_length (lesson->pupil, "pupil", fault))
    return NULL;
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const LabStep *step = lab_lesson_get_step (lesson, i);

      g_snprintf (fault->group, sizeof fault->group, "Step %u", i + 1);
      if (!check_length (step->question, "question", fault)
          || !check_length (step->answer, "answer", fault)
          || !check_length (step->prediction, "prediction", fault)
          || !check_length (step->response, "response", fault))
        return NULL;
    }
  return g_steal_pointer (&lesson);
}
