report_sources += files(
  'captions.c',
  'faces.c',
  'number-fault.c',
  'run-fault.c',
  'store-fault.c',
  'versus.c',
)

subdir('class')
subdir('diagrams')
subdir('experiment')
subdir('fair')
subdir('games')
subdir('inference')
subdir('lessons')
subdir('model')
subdir('odds')
subdir('run')
subdir('warmups')
