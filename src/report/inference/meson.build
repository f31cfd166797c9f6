report_sources += files(
  'intervals.c',
  'quartiles.c',
  'tails.c',
)
