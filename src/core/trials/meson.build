core_sources += files(
  'counter.c',
  'dice.c',
  'histogram.c',
  'pair.c',
  'run.c',
  'source.c',
  'streaks.c',
)
