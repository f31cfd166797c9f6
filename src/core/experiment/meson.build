core_sources += files(
  'experiment.c',
  'length.c',
  'measures.c',
  'question.c',
  'rules.c',
  'tree.c',
  'trial.c',
)
