/* What the commands share: their common options, progress and output. */
#pragma once

#include "cli/messages-private.h"
#include "core/base/progress.h"
#include "report/model/report.h"
#include "setup/lesson.h"
#include "setup/pages.h"

typedef struct LabCall LabCall;

typedef struct
{
  const char *name;
  const char *argument;      /* As the help names it; not yet translated */
  const char *summary;       /* Not yet translated */
  const char *const *tables; /* The default first; NULL if the argument decides */
  gboolean has_chart;
  gboolean takes_expression;
  guint n_further; /* How many more arguments it can take */
  gboolean prints_nothing;
  int (*run) (LabCall *call);
  int (*print_step) (LabCall *call); /* If it can be a step of a lesson */
} LabCommand;

/* One use of a command. */
struct LabCall
{
  const LabCommand *command;
  char **words; /* What was typed, from the command's name on */

  /* Set by lab_call_parse() */
  char *argument;
  GPtrArray *further; /* The arguments after that */
  char *format;
  char *table;
  char *chart;
  char *save;
  gboolean replaces_any;
  gboolean wants_csv;

  guint64 n_threads;
  gboolean wants_log;
  const LabStep *step; /* Or NULL */
  gboolean is_of_lesson;
  const char *preface; /* What a text report starts with, or NULL */

  LabProgress progress; /* A bar on a terminal, after a second */
  gint64 started;
  gint64 drawn;
};

#define LAB_DECLARE_COMMAND(id) extern const LabCommand lab_##id##_command;

LAB_STEP_KINDS (LAB_DECLARE_COMMAND)
extern const LabCommand lab_roll_command;
extern const LabCommand lab_fair_command;
extern const LabCommand lab_run_command;
extern const LabCommand lab_handout_command;
extern const LabCommand lab_collect_command;

int lab_command_run (const LabCommand *command, char **words);

/* Prints a message before it returns FALSE. */

gboolean lab_call_parse (LabCall *call, const GOptionEntry *own_options);

/* These return the exit status. */

/* Saves the step if the options ask for that, and has the command print it. */
int lab_call_run_step (LabCall *call, const LabStep *step);

/* Prints the step's report. A command that has more to check or to say passes a function, which
 * gets the report first. */
int lab_call_print_step (LabCall *call, int (*check) (LabCall *call, const LabReport *report));

/* A check for that. CSV has no room to say why exact cells are empty, so this says it on standard
 * error. */
int lab_call_tell_limit (LabCall *call, const LabReport *report);

/* Saves the chart and prints the report as the options ask, without what the step hides. */
int lab_call_print (LabCall *call, LabReport *report);

/* Takes the progress bar off the terminal, before something else is printed. */
void lab_call_erase_progress (LabCall *call);

/* Prints one table as CSV. */
int lab_call_print_table (LabCall *call, const LabTable *table);

/* Every command that rolls has this option. */
#define LAB_SEED_OPTION(text)                                                                      \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_FILENAME, text, N_ ("Replay the rolls of this seed"), "K"           \
  }
