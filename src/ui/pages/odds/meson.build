ui_sources += files(
  'expression-entry.c',
  'expression-list.c',
  'guide.c',
  'odds-page.c',
  'roll-view.c',
  'rule-gallery.c',
  'shelf.c',
)
