core_sources += files(
  'experiment.c',
  'law.c',
  'length.c',
  'measurement.c',
  'measures.c',
  'question.c',
  'rules.c',
  'tree.c',
  'trial.c',
)
