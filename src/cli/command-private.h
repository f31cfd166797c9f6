/* What the commands share: their common options, progress and output. */
#pragma once

#include "cli/messages-private.h"
#include "core/base/progress.h"
#include "report/model/report.h"
#include "setup/lesson.h"

typedef struct LabCall LabCall;

typedef struct
{
  const char *name;
  const char *argument;      /* As the help names it; not yet translated */
  const char *summary;       /* Not yet translated */
  const char *const *tables; /* The default first; NULL if the argument decides */
  gboolean has_chart;
  gboolean takes_expression;
  int (*run) (LabCall *call);
  int (*print_step) (LabCall *call, const LabStep *step); /* If it can be a step of a lesson */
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
  char *save;
  gboolean replaces_any;
  gboolean wants_csv;

  guint64 n_threads;
  gboolean wants_log;
  const LabStep *step; /* Or NULL */
  const char *preface; /* What a text report starts with, or NULL */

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
extern const LabCommand lab_run_command;

int lab_command_run (const LabCommand *command, char **words);

/* Prints a message before it returns FALSE. */

gboolean lab_call_parse (LabCall *call, const GOptionEntry *own_options);

/* Takes from the report what the step hides. */
void lab_call_hide (const LabCall *call, LabReport *report);

/* These return the exit status. */

/* Saves the step if the options ask for that, and has the command print it. */
int lab_call_run_step (LabCall *call, const LabStep *step);

/* Saves the chart and prints the report as the options ask, without what the step hides. */
int lab_call_print (LabCall *call, LabReport *report);

/* Saves the chart if the options ask for one and it is not saved yet. */
int lab_call_save_chart (LabCall *call, LabReport *report);

/* Prints one table as CSV. */
int lab_call_print_table (LabCall *call, const LabTable *table);

/* Every command that rolls has this option. */
#define LAB_SEED_OPTION(text)                                                                      \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_FILENAME, text, N_ ("Replay the rolls of this seed"), "K"           \
  }
