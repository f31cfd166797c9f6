report_sources += files(
  'expression-steps.c',
  'odds-answer.c',
  'odds-comparison.c',
  'odds-items.c',
  'odds.c',
  'rolls.c',
  'syntax-fault.c',
)
