core_sources += files(
  'division.c',
  'draws.c',
  'stars.c',
)
