cli_sources += files(
  'cli.c',
  'collect.c',
  'command.c',
  'experiment.c',
  'expression.c',
  'fair.c',
  'lesson.c',
  'messages.c',
  'run.c',
  'trials.c',
)
