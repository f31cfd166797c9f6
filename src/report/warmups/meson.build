report_sources += files(
  'warmups.c',
)
