report_sources += files(
  'columns.c',
  'crossing.c',
  'events.c',
  'listings.c',
  'named-event.c',
  'outline.c',
  'sets.c',
  'tree.c',
  'two-way.c',
)
