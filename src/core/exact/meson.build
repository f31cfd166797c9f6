core_sources += files(
  'distribution.c',
  'poly.c',
  'shape.c',
  'weights.c',
)
