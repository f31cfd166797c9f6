ui_sources += files(
  'die-shape.c',
  'die-view.c',
  'object-view.c',
  'pen.c',
  'picture.c',
  'pieces.c',
  'stage-picture.c',
)
