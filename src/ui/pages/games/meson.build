ui_sources += files(
  'guess-page.c',
  'hand.c',
  'record-keeper.c',
  'records-card.c',
  'rps-page.c',
)
