#include "setup/lesson-text.h"

#include <string.h>

#include "io/decode.h"
#include "setup/dice.h"
#include "setup/experiment.h"
#include "setup/keys-private.h"
#include "setup/odds.h"

#define VERSION 1

static const LabSetupKind *const kinds[] = { &lab_dice_setup_kind, &lab_pair_setup_kind,
                                             &lab_experiment_setup_kind, &lab_odds_setup_kind };
static const char *const scales[] = { "frequency", "relative-frequency", NULL };
static const char *const pair_events[LAB_N_EVENTS + 1] = {
  [LAB_EVENT_DOUBLES] = "doubles",
  [LAB_EVENT_BOXCARS] = "boxcars",
  [LAB_EVENT_SNAKE_EYES] = "snake-eyes",
  [LAB_EVENT_SEVENS] = "sevens",
};
static const char *const events[LAB_OUTLOOK_N_EVENTS + 1] = { "a-and-b",   "a-or-b",    "a",
                                                              "b",         "not-a",     "not-b",
                                                              "a-given-b", "b-given-a", "regions" };

static void
write_text (LabKeys *keys, const char *key, const char *text, const char *fallback)
{
  if (text != NULL && !g_str_equal (text, fallback))
    g_key_file_set_string (keys->file, keys->group, key, text);
}

static void
write_number (LabKeys *keys, const char *key, guint64 number, guint64 fallback)
{
  if (number != fallback)
    g_key_file_set_uint64 (keys->file, keys->group, key, number);
}

static void
write_outlook (LabKeys *keys, const LabOutlook *outlook)
{
  write_text (keys, "chart", outlook->chart, "");
  write_text (keys, "scale", scales[outlook->shows_shares], scales[FALSE]);
  if (outlook->lit_total == 0)
    write_text (keys, "lit-event", pair_events[outlook->lit_event], "");
  else
    write_number (keys, "lit-total", outlook->lit_total, 7);
  write_text (keys, "normal-curve", lab_keys_truths[outlook->shows_curve], "false");
  write_number (keys, "out-of", outlook->out_of, 0);
  write_number (keys, "marks-a", outlook->marks_a, 0);
  write_number (keys, "marks-b", outlook->marks_b, 0);
  write_text (keys, "event", events[outlook->event], events[0]);
  write_number (keys, "regions", outlook->regions, 0);
  write_text (keys, "tree-marks", outlook->tree_marks, "");
  write_text (keys, "tree-nodes", outlook->tree_nodes, "");
  if (outlook->guesses != NULL)
    g_key_file_set_string_list (keys->file, keys->group, "guesses",
                                (const char *const *) outlook->guesses,
                                g_strv_length (outlook->guesses));
  write_number (keys, "repeat", outlook->repeats, 1);
}

static void
write_step (LabKeys *keys, const LabStep *step)
{
  write_text (keys, "page", step->setup->kind->id, "");
  write_text (keys, "question", step->question, "");
  write_text (keys, "answer", step->answer, "");
  write_text (keys, "hide-expected", lab_keys_truths[step->hides_expected], "false");
  write_number (keys, "done", step->n_done, 0);
  write_outlook (keys, &step->outlook);
  if (lab_step_hides_bag (step))
    {
      g_autofree char *plain = lab_setup_to_text (step->setup);
      g_autofree char *veiled = g_base64_encode ((guchar *) plain, strlen (plain));

      write_text (keys, "hidden", veiled, "");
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

  write_number (&keys, "version", VERSION, 0);
  write_text (&keys, "title", lesson->title, "");
  write_text (&keys, "instructions", lesson->instructions, "");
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

static guint
read_number (LabKeys *keys, const char *key, guint least, guint most, guint fallback)
{
  guint64 number = fallback;

  if (lab_keys_read_unsigned (keys, key, &number) && (number < least || number > most))
    keys->bad_key = key;
  return number;
}

static void
read_paths (LabKeys *keys, const char *key, char **text)
{
  if (lab_keys_read_text (keys, key, text) && (*text)[strspn (*text, "0123456789.: ")] != '\0')
    keys->bad_key = key;
}

static void
read_outlook (LabKeys *keys, const LabSetupKind *kind, LabOutlook *outlook)
{
  guint lit = lab_keys_read_choice (keys, "lit-event", pair_events, LAB_N_EVENTS);

  outlook->chart = kind->charts[lab_keys_read_choice (keys, "chart", kind->charts, 0)];
  outlook->shows_shares = lab_keys_read_choice (keys, "scale", scales, FALSE) != 0;
  outlook->lit_total = read_number (keys, "lit-total", 2, G_MAXINT, lit < LAB_N_EVENTS ? 0 : 7);
  outlook->lit_event = lit % LAB_N_EVENTS;
  outlook->shows_curve = lab_keys_read_truth (keys, "normal-curve");
  outlook->out_of = read_number (keys, "out-of", 100, 10000, 0);
  if (outlook->out_of > 100 && outlook->out_of != 1000 && outlook->out_of != 10000)
    keys->bad_key = "out-of";
  outlook->marks_a = read_number (keys, "marks-a", 0, G_MAXUINT16, 0);
  outlook->marks_b = read_number (keys, "marks-b", 0, G_MAXUINT16, 0);
  outlook->event = lab_keys_read_choice (keys, "event", events, 0);
  outlook->regions = read_number (keys, "regions", 0, 15, 0);
  read_paths (keys, "tree-marks", &outlook->tree_marks);
  read_paths (keys, "tree-nodes", &outlook->tree_nodes);
  if (lab_keys_read_list (keys, "guesses", &outlook->guesses)
      && g_strv_length (outlook->guesses) % 2 != 0)
    keys->bad_key = "guesses";
  outlook->repeats = read_number (keys, "repeat", 1, LAB_OUTLOOK_MAX_REPEATS, 1);
}

static LabSetup *
read_setup (LabKeys *keys)
{
  const char *pages[G_N_ELEMENTS (kinds) + 1] = { NULL };
  g_autofree char *veiled = NULL;
  g_autofree guchar *bytes = NULL;
  g_autofree char *plain = NULL;
  LabSetup *setup;
  gsize length;
  guint page;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    pages[i] = kinds[i]->id;
  page = lab_keys_read_choice (keys, "page", pages, G_N_ELEMENTS (kinds));
  if (page == G_N_ELEMENTS (kinds))
    {
      keys->bad_key = "page";
      return NULL;
    }
  if (!lab_keys_read_text (keys, "hidden", &veiled))
    return lab_setup_decode (kinds[page], keys->file, keys->group, &keys->bad_key);

  bytes = g_base64_decode (veiled, &length);
  plain = g_strndup ((char *) bytes, length);
  setup = lab_setup_from_text (kinds[page], plain);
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
  if (lab_keys_read_unsigned (keys, "done", &step->n_done) && step->n_done > LAB_RUN_MAX_TRIALS)
    keys->bad_key = "done";
  read_outlook (keys, setup->kind, &step->outlook);
  if (setup->kind == &lab_experiment_setup_kind
      && LAB_EXPERIMENT_SETUP (setup)->mystery != LAB_MYSTERY_OFF)
    step->outlook.chart = setup->kind->charts[0];
  lab_keys_read_text (keys, "question", &step->question);
  lab_keys_read_text (keys, "answer", &step->answer);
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

  g_strlcpy (fault->group, keys.group, sizeof fault->group);
  if (g_strcmp0 (groups[0], keys.group) != 0)
    return refuse (fault, LAB_LESSON_FOREIGN, "");
  lab_keys_read_unsigned (&keys, "version", &version);
  if (version != VERSION)
    return refuse (fault, version > VERSION ? LAB_LESSON_NEWER : LAB_LESSON_BAD_VALUE, "version");
  lesson->is_activity = lab_keys_read_truth (&keys, "activity");
  lab_keys_read_text (&keys, "title", &lesson->title);
  lab_keys_read_text (&keys, "instructions", &lesson->instructions);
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
      || !check_length (lesson->instructions, "instructions", fault))
    return NULL;
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const LabStep *step = lab_lesson_get_step (lesson, i);

      g_snprintf (fault->group, sizeof fault->group, "Step %u", i + 1);
      if (!check_length (step->question, "question", fault)
          || !check_length (step->answer, "answer", fault))
        return NULL;
    }
  return g_steal_pointer (&lesson);
}
