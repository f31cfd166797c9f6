ui_sources += files(
  'cell-grid.c',
  'fair-page.c',
  'group-grid.c',
  'import-options.c',
  'importer.c',
  'model-picker.c',
  'reading-list.c',
  'roll-pad.c',
  'tally-card.c',
  'tally-keeper.c',
)
