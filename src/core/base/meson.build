core_sources += files(
  'die.c',
  'faces.c',
  'fairness.c',
  'multinomial.c',
  'random.c',
  'reals.c',
  'sorting.c',
  'stats.c',
  'stream.c',
  'value.c',
  'words.c',
)
