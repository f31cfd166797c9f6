report_sources += files(
  'dice-report.c',
  'pair-report.c',
  'run.c',
)
