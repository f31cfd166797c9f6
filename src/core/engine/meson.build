core_sources += files(
  'columns.c',
  'decimals.c',
  'drawer.c',
  'flow.c',
  'formulas.c',
  'layers.c',
  'lookup.c',
  'machine.c',
  'orders.c',
  'source.c',
  'theory.c',
)
