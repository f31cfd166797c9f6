#include "report/class/class.h"

#include <glib/gi18n.h>

#include "io/input.h"
#include "report/lessons/files.h"
#include "report/lessons/story.h"
#include "report/model/format.h"

/* A school's platform gives each pupil a folder, inside that of the class. */
#define MOST_DEPTH 3

typedef struct
{
  char *name; /* Of its file, for people */
  LabLesson *lesson;
  char *plan;
} HandIn;

static void
free_hand_in (gpointer data)
{
  HandIn *hand_in = data;

  g_clear_pointer (&hand_in->lesson, lab_lesson_free);
  g_free (hand_in->name);
  g_free (hand_in->plan);
  g_free (hand_in);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}

static void
list_files (GPtrArray *files, const char *path, guint depth)
{
  g_autoptr (GDir) dir = depth < MOST_DEPTH ? g_dir_open (path, 0, NULL) : NULL;
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  /* Reading a pipe or a device that merely lies in the folder might never end. */
  if (dir == NULL
      && (depth == 0 || g_file_test (path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR)))
    g_ptr_array_add (files, g_strdup (path));
  while (dir != NULL && entries->len <= LAB_CLASS_MAX_FILES
         && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (entries, g_build_filename (path, name, NULL));
  g_ptr_array_sort (entries, compare_texts);
  for (guint i = 0; i < entries->len && files->len <= LAB_CLASS_MAX_FILES; i++)
    if (!lab_input_is_hidden (entries->pdata[i]))
      list_files (files, entries->pdata[i], depth + 1);
}

static void G_GNUC_PRINTF (2, 3) note (LabClass *class, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_ptr_array_add (class->notes, lab_format_printable (text, FALSE));
}

static void
read_file (LabClass *class, GPtrArray *hand_ins, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *message = NULL;
  gboolean is_unreadable = FALSE;
  g_autoptr (LabLesson) lesson = lab_lesson_open (path, NULL, &message, &is_unreadable);

  class->has_read_any |= !is_unreadable;
  if (lesson == NULL)
    note (class, "%s", message);
  else if (*g_strstrip (lesson->pupil) == '\0')
    note (class, _ ("“%s” was skipped: it has no pupil’s name, so it is no hand-in."), name);
  else
    {
      HandIn hand_in = { g_steal_pointer (&name), .plan = lab_lesson_dup_plan (lesson) };

      hand_in.lesson = g_steal_pointer (&lesson);
      g_ptr_array_add (hand_ins, g_memdup2 (&hand_in, sizeof hand_in));
    }
}

/* Of those that tie, the one that came first. */
static const char *
find_commonest_plan (const GPtrArray *hand_ins)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  const char *commonest = NULL;
  guint most = 0;

  for (guint i = hand_ins->len; i-- > 0;)
    {
      char *plan = ((HandIn *) hand_ins->pdata[i])->plan;
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, plan)) + 1;

      g_hash_table_insert (counts, plan, GUINT_TO_POINTER (count));
      commonest = count >= most ? plan : commonest;
      most = MAX (most, count);
    }
  return commonest;
}

static gboolean
is_same_work (const LabLesson *a, const LabLesson *b)
{
  g_autofree char *one = lab_lesson_to_text (a);
  g_autofree char *other = lab_lesson_to_text (b);

  return g_str_equal (one, other);
}

/* Two pupils can have one name, so only the very same work is a double. */
static gboolean
check_namesakes (LabClass *class, const GPtrArray *namesakes, const HandIn *hand_in)
{
  for (guint i = 0; i < namesakes->len; i++)
    if (is_same_work (((HandIn *) namesakes->pdata[i])->lesson, hand_in->lesson))
      {
        note (class, _ ("“%s” was skipped: it is the same as “%s”."), hand_in->name,
              ((HandIn *) namesakes->pdata[i])->name);
        return FALSE;
      }
  if (namesakes->len > 0)
    note (class, _ ("“%s” and “%s” have the same pupil’s name and different work. Both count."),
          ((HandIn *) namesakes->pdata[0])->name, hand_in->name);
  return TRUE;
}

static void
sort_out (LabClass *class, const GPtrArray *hand_ins)
{
  g_autoptr (GHashTable) by_pupil =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  const char *plan = find_commonest_plan (hand_ins);

  for (guint i = 0; i < hand_ins->len; i++)
    {
      HandIn *hand_in = hand_ins->pdata[i];
      g_autofree char *pupil = g_utf8_casefold (hand_in->lesson->pupil, -1);
      GPtrArray *namesakes = g_hash_table_lookup (by_pupil, pupil);

      if (namesakes == NULL)
        g_hash_table_insert (by_pupil, g_strdup (pupil), namesakes = g_ptr_array_new ());
      if (!g_str_equal (hand_in->plan, plan))
        note (class,
              _ ("“%s” was skipped: it is of another lesson, or of another version of this one."),
              hand_in->name);
      else if (check_namesakes (class, namesakes, hand_in))
        {
          g_ptr_array_add (namesakes, hand_in);
          g_ptr_array_add (class->hand_ins, lab_lesson_share (hand_in->lesson));
        }
    }
}

static int
compare_pupils (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(const LabLesson *const *) a)->pupil,
                         (*(const LabLesson *const *) b)->pupil);
}

LabClass *
lab_class_collect (const char *const *paths, const LabProgress *progress)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) hand_ins = g_ptr_array_new_with_free_func (free_hand_in);
  LabClass *class = g_atomic_rc_box_new0 (LabClass);

  class->hand_ins = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_lesson_free);
  class->notes = g_ptr_array_new_with_free_func (g_free);
  for (; *paths != NULL; paths++)
    list_files (files, *paths, 0);
  class->has_read_any = files->len == 0 || files->len > LAB_CLASS_MAX_FILES;
  if (files->len > LAB_CLASS_MAX_FILES)
    {
      note (class, _ ("At most %s files can be collected at once."),
            lab_format_count (LAB_CLASS_MAX_FILES).text);
      return class;
    }
  for (guint i = 0; i < files->len; i++)
    {
      if (!lab_progress_report (progress, (double) i / files->len))
        {
          lab_class_unref (class);
          return NULL;
        }
      read_file (class, hand_ins, files->pdata[i]);
    }
  sort_out (class, hand_ins);
  g_ptr_array_sort (class->hand_ins, compare_pupils);
  return class;
}

LabClass *
lab_class_ref (LabClass *class)
{
  return g_atomic_rc_box_acquire (class);
}

static void
clear_class (gpointer data)
{
  g_ptr_array_unref (((LabClass *) data)->hand_ins);
  g_ptr_array_unref (((LabClass *) data)->notes);
}

void
lab_class_unref (LabClass *class)
{
  g_atomic_rc_box_release_full (class, clear_class);
}

LabTable *
lab_class_responses_new (const LabClass *class, guint first, guint end)
{
  static const char *const ids[] = { "pupil", "step", "prediction", "response" };
  LabTable *table = lab_table_new ("responses", _ ("Responses"));

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    lab_table_add_column (table, ids[i], NULL, LAB_COLUMN_WORDS);
  lab_table_add_column (table, NULL, _ ("Pupil"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, NULL, _ ("Prediction"), LAB_COLUMN_WORDS);
  /* Translators: What a pupil wrote in answer to a question. */
  lab_table_add_column (table, NULL, _ ("Response"), LAB_COLUMN_WORDS);
  for (guint pupil = 0; pupil < class->hand_ins->len; pupil++)
    for (guint index = first; index < end; index++)
      {
        const LabLesson *hand_in = lab_class_get_hand_in (class, pupil);
        const LabStep *step = lab_lesson_get_step (hand_in, index);
        g_autofree char *prediction = lab_story_dup_prediction (step, FALSE);

        lab_table_add_row (table, lab_cell_take_text (g_strdup (hand_in->pupil)),
                           lab_cell_count (index + 1),
                           lab_cell_take_text (lab_story_dup_prediction (step, TRUE)),
                           lab_cell_take_text (g_strdup (step->response)),
                           lab_cell_take_text (lab_format_printable (hand_in->pupil, FALSE)),
                           lab_cell_take_text (lab_format_printable (prediction, FALSE)),
                           lab_cell_take_text (lab_format_printable (step->response, FALSE)));
      }
  return table;
}

char *
lab_class_describe_size (const LabClass *class)
{
  /* Translators: A hand-in is the file with one pupil's work. */
  return g_strdup_printf (ngettext ("%s hand-in", "%s hand-ins", class->hand_ins->len),
                          lab_format_count (class->hand_ins->len).text);
}
