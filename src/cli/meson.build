cli_sources += files(
  'cli.c',
  'command.c',
  'expression.c',
  'fair.c',
  'messages.c',
  'run.c',
  'trials.c',
)
