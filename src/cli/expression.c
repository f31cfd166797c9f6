/* The commands `roll` and `odds`. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/trials-private.h"
#include "report/model/format.h"
#include "report/odds/notation.h"

#include "report/odds/rolls.h"
#include "setup/odds.h"

#define MOST_TIMES 1000000000

/* Shows the text around the fault, with carets under it. */
static void
point_at (const char *text, LabSyntaxFault fault)
{
  enum
  {
    CONTEXT = 35
  };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  glong length = g_utf8_strlen (valid, -1);
  glong end = MIN ((glong) MIN (fault.end, fault.start + CONTEXT), length);
  g_autofree char *before =
      g_utf8_substring (valid, MAX ((glong) fault.start - CONTEXT, 0), fault.start);
  g_autofree char *faulty = g_utf8_substring (valid, fault.start, end);
  g_autofree char *after = g_utf8_substring (valid, end, MIN (end + CONTEXT, length));
  g_autofree char *line = g_strconcat (before, faulty, after, NULL);
  g_autofree char *carets = g_strnfill (MAX (1, lab_format_width (faulty)), '^');

  for (char *c = line; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  fprintf (stderr, "  %s\n  %*s%s\n", line, (int) lab_format_width (before), "", carets);
}

static LabExpression *
parse (const char *text)
{
  LabSyntaxFault fault;
  LabExpression *expression = lab_expression_parse (text, &fault);

  if (expression == NULL)
    {
      g_autofree char *message = lab_notation_explain_fault (text, fault);

      lab_cli_fail (LAB_EXIT_USAGE, "%s", message);
      if (fault.code != LAB_SYNTAX_EMPTY)
        point_at (text, fault);
    }
  return expression;
}

static int
refuse_range (void)
{
  return lab_cli_fail (LAB_EXIT_USAGE, "%s",
                       _ ("A range cannot be rolled. Give its name one value, as in n:=3."));
}

/* Beside CSV, which has no place for it. */
static void
tell_note (const LabCall *call, const LabExpression *expression)
{
  g_autofree char *note = call->wants_csv ? lab_notation_dup_note (expression) : NULL;

  if (note != NULL)
    lab_cli_fail (LAB_EXIT_DONE, "%s", note);
}

static int
run_roll (LabCall *call)
{
  g_autofree char *times_text = NULL;
  g_autofree char *seed_text = NULL;
  const GOptionEntry options[] = {
    { "times", 0, 0, G_OPTION_ARG_FILENAME, &times_text, N_ ("How many times to roll (default: 1)"),
      "N" },
    LAB_SEED_OPTION (&seed_text),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (LabExpression) expression = NULL;
  g_autoptr (LabReport) report = NULL;
  guint64 times = 1;
  guint64 seed;

  if (!lab_call_parse (call, options)
      || !lab_cli_read_number ("--times", times_text, (LabRange){ 1, MOST_TIMES }, &times)
      || !lab_cli_read_seed (seed_text, &seed) || (expression = parse (call->argument)) == NULL)
    return LAB_EXIT_USAGE;

  if (lab_expression_get_range (expression) != NULL)
    return refuse_range ();
  tell_note (call, expression);
  report = lab_rolls_report_new (expression, seed, times);
  return lab_call_print (call, report);
}

static gboolean
find_range (const LabSetup *setup)
{
  g_autoptr (LabSource) source = lab_odds_setup_dup_source (LAB_ODDS_SETUP (setup));

  return source == NULL;
}

/* Prints a message before it returns FALSE. */
static gboolean
check_table (const LabCall *call, const LabSetup *setup)
{
  if (call->table == NULL || g_str_equal (call->table, "range") == find_range (setup))
    return TRUE;
  lab_cli_fail (LAB_EXIT_USAGE, "%s",
                _ ("An expression with a range has the table “range” and no other, and only such "
                   "an expression has it."));
  return FALSE;
}

static int
check_report (LabCall *call, const LabReport *report)
{
  if (lab_report_find_chart (report, NULL)->empty_text == NULL)
    return lab_call_tell_limit (call, report);
  return lab_cli_fail (
      LAB_EXIT_USAGE, "%s",
      find_range (call->step->setup)
          ? _ ("The exact odds of this range would take too much work.")
          : _ ("The exact odds of this expression would take too much work. --rolls can "
               "still simulate it, and “chancelab roll” can roll it."));
}

static int
print_odds (LabCall *call)
{
  const LabSetup *setup = call->step->setup;
  g_autoptr (LabExpression) expression = parse (LAB_ODDS_SETUP (setup)->expressions[0]);

  if (!check_table (call, setup))
    return LAB_EXIT_USAGE;
  if (find_range (setup) && call->table == NULL)
    call->table = g_strdup ("range");
  tell_note (call, expression);
  return lab_call_print_step (call, check_report);
}

static int
run_odds (LabCall *call)
{
  g_autoptr (LabSetup) setup = lab_setup_new (&lab_odds_setup_kind);
  g_autofree char *rolls_text = NULL;
  g_auto (LabTrialOptions) trials = { 0 };
  const GOptionEntry options[] = {
    { "rolls", 0, 0, G_OPTION_ARG_FILENAME, &rolls_text,
      N_ ("Also roll N times, and count the results"), "N" },
    LAB_SEED_OPTION (&trials.seed),
    LAB_THREADS_OPTION (&trials.threads),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (LabExpression) expression = NULL;
  g_autoptr (LabStep) step = NULL;

  if (!lab_call_parse (call, options)
      || !lab_cli_read_number ("--rolls", rolls_text, (LabRange){ 1, LAB_RUN_MAX_TRIALS },
                               &setup->n_trials)
      || !lab_trial_options_read (&trials, call, setup)
      || (expression = parse (call->argument)) == NULL)
    return LAB_EXIT_USAGE;
  lab_odds_setup_set_expressions (LAB_ODDS_SETUP (setup), (const char *[]){ call->argument, NULL });

  if (lab_expression_get_range (expression) != NULL && rolls_text != NULL)
    return refuse_range ();
  if (!check_table (call, setup))
    return LAB_EXIT_USAGE;
  step = lab_trials_make_step (setup, rolls_text != NULL ? setup->n_trials : 0);
  return lab_call_run_step (call, step);
}

const LabCommand lab_roll_command = {
  .name = "roll",
  .argument = N_ ("EXPRESSION"),
  .summary = N_ ("Roll a dice expression, such as 4d6kh3"),
  .tables = (const char *const[]){ "rolls", NULL },
  .takes_expression = TRUE,
  .run = run_roll,
};

const LabCommand lab_odds_command = {
  .name = "odds",
  .argument = N_ ("EXPRESSION"),
  .summary = N_ ("Work out the exact odds of a dice expression"),
  .tables = (const char *const[]){ "distribution", "summary", "log", "range", NULL },
  .has_chart = TRUE,
  .takes_expression = TRUE,
  .run = run_odds,
  .print_step = print_odds,
};
