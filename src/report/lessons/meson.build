report_sources += files(
  'activity.c',
  'files.c',
  'step.c',
)
