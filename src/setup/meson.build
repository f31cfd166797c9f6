setup_sources += files(
  'dice.c',
  'keys.c',
  'odds.c',
  'setup.c',
)
