report_sources += files(
  'columns.c',
  'crossing.c',
  'events.c',
  'listings.c',
  'outline.c',
  'tree.c',
  'two-way.c',
)
