ui_sources += files(
  'chart-card.c',
  'chart-view.c',
  'details.c',
  'motion.c',
  'number-pad.c',
  'sentence.c',
  'table-rows.c',
  'table-view.c',
  'view.c',
)

subdir('objects')
subdir('scenes')
