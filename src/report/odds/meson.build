report_sources += files(
  'examples.c',
  'expression-steps.c',
  'odds-answer.c',
  'odds-comparison.c',
  'odds-items.c',
  'odds-range.c',
  'odds.c',
  'rolls.c',
  'step.c',
  'syntax-fault.c',
  'working.c',
)
