setup_sources += files(
  'bags.c',
  'build.c',
  'column.c',
  'contents.c',
  'edit.c',
  'experiment.c',
  'spec.c',
  'text.c',
)
