report_sources += files(
  'fair.c',
  'groups.c',
  'import-fault.c',
  'import.c',
  'margins.c',
  'step.c',
)
