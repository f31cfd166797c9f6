ui_sources += files(
  'chart-card.c',
  'chart-view.c',
  'details.c',
  'motion.c',
  'sentence.c',
  'table-rows.c',
  'table-view.c',
  'view.c',
)

subdir('objects')
