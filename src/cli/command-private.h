/* What the commands share: their common options, progress and output. */
#pragma once

#include "cli/messages-private.h"
#include "core/base/progress.h"
#include "report/model/report.h"

typedef struct LabCall LabCall;

typedef struct
{
  const char *name;
  const char *argument;      /* As the help names it; not yet translated */
  const char *summary;       /* Not yet translated */
  const char *const *tables; /* The default first */
  gboolean has_chart;
  gboolean takes_expression;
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
extern const LabCommand lab_experiment_command;
extern const LabCommand lab_roll_command;
extern const LabCommand lab_odds_command;
extern const LabCommand lab_fair_command;

int lab_command_run (const LabCommand *command, char **words);

/* Prints a message before it returns FALSE. */

gboolean lab_call_parse (LabCall *call, const GOptionEntry *own_options);

/* Saves the chart and prints the report as the options ask. Returns the exit status. */
int lab_call_print (LabCall *call, const LabReport *report);

/* Prints one table as CSV. Returns the exit status. */
int lab_call_print_table (LabCall *call, const LabTable *table);

/* Every command that rolls has this option. */
#define LAB_SEED_OPTION(text)                                                                      \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_FILENAME, text, N_ ("Replay the rolls of this seed"), "K"           \
  }
