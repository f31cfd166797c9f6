core_sources += files(
  'batch.c',
  'published.c',
  'tally-list.c',
  'tally.c',
)
