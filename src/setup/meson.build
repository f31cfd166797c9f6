setup_sources += files(
  'bags.c',
  'dice.c',
  'experiment-build.c',
  'experiment-edit.c',
  'experiment.c',
  'keys.c',
  'lesson-text.c',
  'lesson.c',
  'models.c',
  'odds.c',
  'setup.c',
  'spec.c',
)
