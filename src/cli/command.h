/* What the commands share: their common options, messages, progress and output. */
#pragma once

#include "cli/cli.h"
#include "core/progress.h"
#include "io/number.h"
#include "report/report.h"

typedef struct LabCall LabCall;

typedef struct
{
  const char *name;
  const char *argument;      /* As the help names it; not yet translated */
  const char *summary;       /* Not yet translated */
  const char *const *tables; /* The default first */
  gboolean has_chart;
  int (*run) (LabCall *call);
} LabCommand;

/* One use of a command. */
struct LabCall
{
  const LabCommand *command;
  char **words; /* What was typed, from the command's name on */

  /* Set by lab_call_parse() */
  char *argument;
  char *format;
  char *table;
  char *chart;
  gboolean wants_csv;

  LabProgress progress; /* A bar on a terminal, after a second */
  gint64 started;
  gint64 drawn;
};

extern const LabCommand lab_dice_command;
extern const LabCommand lab_pair_command;
extern const LabCommand lab_roll_command;
extern const LabCommand lab_odds_command;
extern const LabCommand lab_fair_command;

int lab_command_run (const LabCommand *command, char **words);

/* Prints a message on standard error, and returns the status. */
int lab_cli_fail (int status, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Flushes standard output, and returns the exit status. */
int lab_cli_finish (void);

/* These print a message before they return FALSE. */

gboolean lab_call_parse (LabCall *call, const GOptionEntry *own_options);

/* Leaves the value alone if the text is NULL. The name is that of the option or argument. */
gboolean lab_cli_read_number (const char *name, const char *text, LabRange range, guint64 *value);

/* Draws a fresh seed if the text is NULL. */
gboolean lab_cli_read_seed (const char *text, guint64 *seed);

gboolean lab_cli_check_choice (const char *name, const char *text, const char *const *choices);

/* Saves the chart and prints the report as the options ask. Returns the exit status. */
int lab_call_print (LabCall *call, const LabReport *report);

/* Prints one table as CSV. Returns the exit status. */
int lab_call_print_table (LabCall *call, const LabTable *table);

/* Every command that rolls has this option. */
#define LAB_SEED_OPTION(text)                                                                      \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_FILENAME, text, N_ ("Replay the rolls of this seed"), "K"           \
  }
