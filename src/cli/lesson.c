/* The command `run`. */

#include <glib/gi18n.h>

#include "cli/trials-private.h"
#include "report/lessons/files.h"
#include "report/lessons/step.h"

#define ROW(id) &lab_##id##_command,

static const LabCommand *const step_commands[] = { LAB_STEP_PAGES (ROW) };

/* A lesson's text must not work the terminal. */
static void
add_line (GString *preface, const char *text)
{
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    g_string_append_unichar (
        preface, g_unichar_iscntrl (g_utf8_get_char (c)) && *c != '\n' ? ' ' : g_utf8_get_char (c));
  if (*text != '\0')
    g_string_append_c (preface, '\n');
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
  if (reveals)
    lab_step_reveal (lab_lesson_get_step (lesson, number - 1));
  return print_step (call, lesson, number - 1);
}

const LabCommand lab_run_command = {
  .name = "run",
  .argument = N_ ("FILE"),
  .summary = N_ ("Print the report of a step of a lesson file"),
  .has_chart = TRUE,
  .run = run_lesson,
};
