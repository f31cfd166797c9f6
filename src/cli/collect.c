/* The command `collect`. */
#include <glib/gi18n.h>

#include "cli/trials-private.h"
#include "report/class/pool.h"
#include "report/model/format.h"
#include "report/model/text.h"

static void
print_line (const char *text)
{
  g_autofree char *printable = lab_format_printable (text, TRUE);

  if (*text != '\0')
    puts (printable);
}

static int
print_results (LabCall *call, const LabPool *pool, const LabReport *report)
{
  const LabTable *table = lab_pool_find_results (pool, report);
  const LabPart *repeats = lab_report_find_sentence (report, "repeats");

  if (table == NULL)
    return lab_cli_fail (LAB_EXIT_USAGE, _ ("This step hides the table “%s”, or has none."),
                         "results");
  if (repeats != NULL)
    lab_cli_fail (LAB_EXIT_DONE, "%s", repeats->sentence);
  return lab_call_print_table (call, table);
}

static int
print_step (LabCall *call, LabClass *class, guint index)
{
  g_auto (LabRequest) request = { call->n_threads, &call->progress };
  g_autoptr (LabPool) pool = lab_pool_new (class, index, &request);
  g_autoptr (LabReport) report = pool != NULL ? lab_pool_report_new (pool, FALSE) : NULL;
  g_autofree char *name = lab_step_dup_name (index, lab_class_get_hand_in (class, 0)->steps->len);

  lab_call_erase_progress (call);
  if (report == NULL)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s", request.complaint);
  if (call->wants_csv)
    return print_results (call, pool, report);
  printf ("\n%s\n", name);
  print_line (pool->step->question);
  lab_text_write_report (report, stdout);
  return lab_cli_finish ();
}

static int
print_class (LabCall *call, LabClass *class, guint first, guint end)
{
  g_autoptr (LabTable) responses = lab_class_responses_new (class, first, end);
  g_autofree char *size = lab_class_describe_size (class);
  int status = LAB_EXIT_DONE;

  if (call->wants_csv)
    return g_strcmp0 (call->table, "results") == 0 ? print_step (call, class, first)
                                                   : lab_call_print_table (call, responses);
  print_line (lab_class_get_hand_in (class, 0)->title);
  print_line (size);
  for (guint index = first; index < end && status == LAB_EXIT_DONE; index++)
    status = print_step (call, class, index);
  return status;
}

static int
run_collect (LabCall *call)
{
  g_autofree char *step_text = NULL;
  g_auto (LabTrialOptions) trials = { 0 };
  const GOptionEntry options[] = {
    { "step", 0, 0, G_OPTION_ARG_FILENAME, &step_text,
      N_ ("Only this step (the table of results takes step 1 otherwise)"), "N" },
    LAB_THREADS_OPTION (&trials.threads),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (LabClass) class = NULL;
  guint64 number = 1;
  guint n_steps;

  if (!lab_call_parse (call, options) || !lab_trial_options_read (&trials, call, NULL))
    return LAB_EXIT_USAGE;
  g_ptr_array_insert (call->further, 0, g_strdup (call->argument));
  class = lab_class_collect ((const char *const *) call->further->pdata, &call->progress);
  lab_call_erase_progress (call);
  for (guint i = 0; i < class->notes->len; i++)
    lab_cli_fail (LAB_EXIT_DONE, "%s", (char *) class->notes->pdata[i]);
  if (class->hand_ins->len == 0)
    return lab_cli_fail (class->has_read_any ? LAB_EXIT_USAGE : LAB_EXIT_FILE, "%s",
                         _ ("No hand-in was found."));

  n_steps = lab_class_get_hand_in (class, 0)->steps->len;
  if (!lab_cli_read_number ("--step", step_text, (LabRange){ 1, n_steps }, &number))
    return LAB_EXIT_USAGE;
  return print_class (call, class, number - 1, step_text != NULL ? number : n_steps);
}

const LabCommand lab_collect_command = {
  .name = "collect",
  /* Translators: The argument of a command: one or more files. */
  .argument = N_ ("FILE…"),
  .summary = N_ ("List what pupils handed in, and pool their results"),
  .tables = (const char *const[]){ "responses", "results", NULL },
  .n_further = G_MAXUINT,
  .run = run_collect,
};
