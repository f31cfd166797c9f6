report_sources += files(
  'guess.c',
  'rps.c',
)
