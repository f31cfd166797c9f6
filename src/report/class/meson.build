report_sources += files(
  'class.c',
  'dots.c',
  'pool.c',
  'report.c',
)
