io_sources += files(
  'punctuation.c',
  'splitter-number.c',
  'splitter-separator.c',
  'splitter.c',
)
