ui_sources += files(
  'activities-page.c',
)
