core_sources += files(
  'distribution.c',
  'poly.c',
  'weights.c',
)
