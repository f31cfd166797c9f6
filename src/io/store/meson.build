io_sources += files(
  'records-file.c',
  'store.c',
  'tallies-file.c',
)
