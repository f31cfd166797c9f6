core_sources += files(
  'batch.c',
  'model.c',
  'published.c',
  'tally-list.c',
  'tally.c',
)
