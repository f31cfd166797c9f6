ui_sources += files(
  'die-shape.c',
  'die-view.c',
  'draws.c',
  'object-view.c',
  'pen.c',
  'pieces.c',
  'scale-picture.c',
  'stage-picture.c',
)
