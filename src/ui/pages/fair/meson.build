ui_sources += files(
  'fair-page.c',
  'importer.c',
  'tally-card.c',
  'tally-keeper.c',
)
