core_sources += files(
  'die.c',
  'fairness.c',
  'random.c',
  'stats.c',
  'stream.c',
  'words.c',
)
