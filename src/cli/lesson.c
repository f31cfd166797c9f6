/* The commands `run` and `handout`. */

#include <glib/gi18n.h>

#include "cli/trials-private.h"
#include "report/lessons/files.h"
#include "report/lessons/step.h"
#include "report/lessons/story.h"
#include "report/model/format.h"

static int
print_plain_step (LabCall *call)
{
  return lab_call_print_step (call, NULL);
}

/* These two print a step of a lesson, and cannot be called by themselves. */
const LabCommand lab_throws_command = { .tables = (const char *const[]){ "faces", NULL },
                                        .print_step = print_plain_step };
const LabCommand lab_text_command = { .tables = (const char *const[]){ "summary", NULL },
                                      .print_step = print_plain_step };

#define ROW(id) &lab_##id##_command,

static const LabCommand *const step_commands[] = { LAB_STEP_KINDS (ROW) };

static void
add_line (GString *preface, const char *text)
{
  g_autofree char *printable = lab_format_printable (text, TRUE);

  if (*text != '\0')
    g_string_append_printf (preface, "%s\n", printable);
}

static int
print_step (LabCall *call, const LabLesson *lesson, guint index)
{
  const LabStep *step = lab_lesson_get_step (lesson, index);
  g_autofree char *name = lab_step_dup_name (index, lesson->steps->len);
  g_autoptr (GString) preface = g_string_new (NULL);

  call->command = step_commands[lab_setup_get_row (step->setup)];
  /* A mystery has tables of its own, and printing says so if this is none of them. */
  if (!lab_step_is_mystery (step)
      && !lab_cli_check_choice ("--table", call->table, call->command->tables))
    return LAB_EXIT_USAGE;

  add_line (preface, lesson->title);
  add_line (preface, lesson->instructions);
  add_line (preface, lesson->steps->len > 1 ? name : "");
  add_line (preface, step->question);
  add_line (preface, step->hides_expected || lab_step_hides_bag (step) ? "" : step->answer);
  call->is_of_lesson = TRUE;
  call->preface = preface->len > 0 ? preface->str : NULL;
  return lab_call_run_step (call, step);
}

static int
run_lesson (LabCall *call)
{
  g_autofree char *step_text = NULL;
  gboolean reveals = FALSE;
  g_auto (LabTrialOptions) trials = { 0 };
  const GOptionEntry options[] = {
    { "step", 0, 0, G_OPTION_ARG_FILENAME, &step_text, N_ ("The step to print (default: 1)"), "N" },
    { "answers", 0, 0, G_OPTION_ARG_NONE, &reveals,
      N_ ("Also print the theory and the answer that the step hides"), NULL },
    LAB_THREADS_OPTION (&trials.threads),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (LabLesson) lesson = NULL;
  g_autofree char *message = NULL;
  gboolean is_unreadable;
  guint64 number = 1;

  if (!lab_call_parse (call, options) || !lab_trial_options_read (&trials, call, NULL))
    return LAB_EXIT_USAGE;
  lesson = lab_lesson_open (call->argument, NULL, &message, &is_unreadable);
  if (lesson == NULL)
    return lab_cli_fail (is_unreadable ? LAB_EXIT_FILE : LAB_EXIT_USAGE, "%s", message);
  if (!lab_cli_read_number ("--step", step_text, (LabRange){ 1, lesson->steps->len }, &number))
    return LAB_EXIT_USAGE;
  if (reveals && lesson->is_handout)
    lab_cli_fail (LAB_EXIT_DONE, "%s",
                  _ ("This file is for pupils. It holds no answers, and its theory stays hidden."));
  else if (reveals)
    lab_story_answer (lab_lesson_get_step (lesson, number - 1));
  return print_step (call, lesson, number - 1);
}

const LabCommand lab_run_command = {
  .name = "run",
  .argument = N_ ("FILE"),
  .summary = N_ ("Print the report of a step of a lesson file"),
  .has_chart = TRUE,
  .run = run_lesson,
};

static int
run_handout (LabCall *call)
{
  const GOptionEntry options[] = { G_OPTION_ENTRY_NULL };
  g_autoptr (LabLesson) lesson = NULL;
  g_autoptr (LabLesson) handout = NULL;
  g_autofree char *message = NULL;
  gboolean is_unreadable;

  if (!lab_call_parse (call, options))
    return LAB_EXIT_USAGE;
  if (call->further->len == 0)
    return lab_cli_fail (LAB_EXIT_USAGE, _ ("%s is missing. See “chancelab %s --help”."),
                         _ ("FILE"), call->command->name);
  lesson = lab_lesson_open (call->argument, NULL, &message, &is_unreadable);
  if (lesson == NULL)
    return lab_cli_fail (is_unreadable ? LAB_EXIT_FILE : LAB_EXIT_USAGE, "%s", message);
  handout = lab_lesson_dup_handout (lesson);
  if (!lab_lesson_check_place (handout, call->further->pdata[0], &message))
    return lab_cli_fail (LAB_EXIT_USAGE, "%s", message);
  if (!lab_lesson_save (handout, call->further->pdata[0], &message))
    return lab_cli_fail (LAB_EXIT_FILE, "%s", message);
  message = lab_lesson_dup_caution (handout, call->further->pdata[0]);
  return message != NULL ? lab_cli_fail (LAB_EXIT_DONE, "%s", message) : LAB_EXIT_DONE;
}

const LabCommand lab_handout_command = {
  .name = "handout",
  /* Translators: Two arguments of a command: the lesson to read, and the file to write. */
  .argument = N_ ("LESSON FILE"),
  .summary = N_ ("Write a copy of a lesson for pupils, without its answers"),
  .n_further = 1,
  .prints_nothing = TRUE,
  .run = run_handout,
};
