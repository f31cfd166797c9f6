report_sources += files(
  'bins.c',
  'flaws.c',
  'log.c',
  'mystery.c',
  'presets.c',
  'reading.c',
  'report.c',
  'results.c',
  'tokens.c',
  'trend.c',
  'values.c',
  'words.c',
)
