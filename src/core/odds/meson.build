core_sources += files(
  'cost.c',
  'deal.c',
  'expression.c',
  'lanes.c',
  'pool.c',
  'roll.c',
  'roller-dice.c',
  'roller.c',
  'ways-pools.c',
  'ways.c',
)
