core_sources += files(
  'bounds.c',
  'cost.c',
  'expression.c',
  'node.c',
  'operators.c',
  'parser-term.c',
  'parser.c',
  'pool.c',
  'roll.c',
  'scanner.c',
  'term.c',
  'ways.c',
)
