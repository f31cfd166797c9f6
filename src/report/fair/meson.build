report_sources += files(
  'fair.c',
  'groups.c',
  'import.c',
)
