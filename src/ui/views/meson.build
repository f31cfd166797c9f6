ui_sources += files(
  'chart-card.c',
  'chart-view.c',
  'log-card.c',
  'motion.c',
  'sentence.c',
  'table-rows.c',
  'table-view.c',
  'view.c',
)

subdir('objects')
