ui_sources += files(
  'dice-card.c',
  'dice-page.c',
  'event-card.c',
  'pair-page.c',
)
