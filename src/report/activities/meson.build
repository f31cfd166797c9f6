report_sources += files(
  'activity.c',
  'list.c',
)
