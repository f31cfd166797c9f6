io_sources += files(
  'entropy.c',
  'input.c',
  'locale.c',
  'number.c',
  'output.c',
  'paths.c',
)

subdir('cells')
subdir('import')
subdir('store')
