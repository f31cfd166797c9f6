io_sources += files(
  'book.c',
  'cell.c',
  'grid.c',
  'range.c',
  'text-separator.c',
  'text-split.c',
  'workbook-ods.c',
  'workbook-xlsx.c',
  'workbook.c',
)
