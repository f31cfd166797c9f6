/* The commands `dice` and `pair`. */

#include "report/run/run.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "report/model/csv.h"
#include "report/model/text.h"

static int
roll_run (LabCall *call, guint n_dice)
{
  g_autofree char *sides_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *threads_text = NULL;
  gboolean wants_log = FALSE;
  const GOptionEntry options[] = {
    { "sides", 0, 0, G_OPTION_ARG_FILENAME, &sides_text, N_ ("The sides of each die (default: 6)"),
      "S" },
    LAB_SEED_OPTION (&seed_text),
    { "log", 0, 0, G_OPTION_ARG_NONE, &wants_log, N_ ("Print each roll before the report"), NULL },
    { "threads", 0, 0, G_OPTION_ARG_FILENAME, &threads_text,
      N_ ("How many threads roll (default: every core)"), "T" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 length = 0;
  guint64 sides = LAB_DIE_DEFAULT_SIDES;
  guint64 n_threads = 0;
  guint64 seed;
  g_autoptr (LabRun) run = NULL;
  g_autoptr (LabTable) log = NULL;
  g_autoptr (LabReport) report = NULL;

  if (!lab_call_parse (call, options)
      || !lab_cli_read_number (_ ("Number of rolls"), call->argument,
                               (LabRange){ 1, LAB_RUN_MAX_ROLLS }, &length)
      || !lab_cli_read_number ("--sides", sides_text,
                               (LabRange){ LAB_DIE_MIN_SIDES, lab_run_max_sides (n_dice) }, &sides)
      || !lab_cli_read_number ("--threads", threads_text, (LabRange){ 1, LAB_RUN_MAX_THREADS },
                               &n_threads)
      || !lab_cli_read_seed (seed_text, &seed))
    return LAB_EXIT_USAGE;
  if (wants_log && call->wants_csv)
    return lab_cli_fail (LAB_EXIT_USAGE, "%s",
                         _ ("--log goes with the text report. For CSV, use --table log."));

  /* A log needs no statistics, so it starts at once, however long the run is. */
  run = lab_run_new (n_dice, sides, seed);
  log = lab_run_log_new (run, length);
  if (g_strcmp0 (call->table, "log") == 0 && call->chart == NULL)
    return lab_call_print_table (call, log);
  if (wants_log)
    {
      lab_text_write_lines (log, stdout);
      fputc ('\n', stdout);
      if (lab_cli_finish () != LAB_EXIT_DONE)
        return LAB_EXIT_FILE;
    }

  lab_run_extend (run, length, n_threads, lab_words_best_path (), &call->progress);
  report = n_dice == 1 ? lab_dice_report_new (run, sides) : lab_pair_report_new (run);
  return lab_call_print (call, report);
}

static int
run_dice (LabCall *call)
{
  return roll_run (call, 1);
}

static int
run_pair (LabCall *call)
{
  return roll_run (call, 2);
}

const LabCommand lab_dice_command = {
  .name = "dice",
  .argument = "N",
  .summary = N_ ("Roll one die N times"),
  .tables = (const char *const[]){ "faces", "summary", "log", "trend", NULL },
  .has_chart = TRUE,
  .run = run_dice,
};

const LabCommand lab_pair_command = {
  .name = "pair",
  .argument = "N",
  .summary = N_ ("Roll two dice N times"),
  .tables = (const char *const[]){ "events", "doubles", "sums", "summary", "log", "pairs", NULL },
  .has_chart = TRUE,
  .run = run_pair,
};
