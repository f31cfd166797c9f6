ui_sources += files(
  'warmups-page.c',
)
