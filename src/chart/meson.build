chart_sources += files(
  'axes.c',
  'bars.c',
  'canvas.c',
  'grid.c',
  'image.c',
  'paint.c',
  'palette.c',
  'ranges.c',
  'trend.c',
)
