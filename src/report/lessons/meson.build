report_sources += files(
  'activity.c',
  'files.c',
  'gist.c',
  'step.c',
  'story.c',
  'text.c',
)
