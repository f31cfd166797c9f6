report_sources += files(
  'fair.c',
  'import.c',
)
