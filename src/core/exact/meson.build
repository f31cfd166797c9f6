core_sources += files(
  'distribution.c',
  'mix.c',
  'poly.c',
  'shape.c',
  'weights.c',
)
