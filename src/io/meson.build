io_sources += files(
  'decode.c',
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
