core_sources += files(
  'counter.c',
  'pair.c',
  'run.c',
  'simulation.c',
  'streaks.c',
)
