report_sources += files(
  'faces.c',
  'number-fault.c',
  'run-fault.c',
  'store-fault.c',
)

subdir('activities')
subdir('diagrams')
subdir('experiment')
subdir('fair')
subdir('games')
subdir('model')
subdir('odds')
subdir('run')
subdir('warmups')
