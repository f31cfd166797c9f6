core_sources += files(
  'bounds.c',
  'habits.c',
  'hand.c',
  'links.c',
  'node.c',
  'operators.c',
  'parser-names.c',
  'parser-term.c',
  'parser.c',
  'scanner.c',
  'term.c',
)
