ui_sources += files(
  'dice-page.c',
  'event-card.c',
  'pair-page.c',
)
