io_sources += files(
  'decode.c',
  'entropy.c',
  'input.c',
  'number.c',
  'output.c',
  'paths.c',
)

subdir('cells')
subdir('import')
subdir('store')
subdir('system')
