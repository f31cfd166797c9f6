ui_sources += files(
  'collect-page.c',
)
