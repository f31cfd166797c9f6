ui_sources += files(
  'dice-controls.c',
  'dice-page.c',
  'event-card.c',
  'pair-page.c',
)
