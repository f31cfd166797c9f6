io_sources += files(
  'decode.c',
  'fold.c',
  'splitter-number.c',
  'splitter-separator.c',
  'splitter.c',
  'workbook-ods.c',
  'workbook-xlsx.c',
  'workbook.c',
)
