ui_sources += files(
  'expression-entry.c',
  'guide.c',
  'odds-page.c',
  'roll-view.c',
  'shelf.c',
)
