core_sources += files(
  'guess-list.c',
  'guess-logic.c',
  'learner.c',
  'match.c',
  'move.c',
  'narrowing.c',
  'records.c',
)
