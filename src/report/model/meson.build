model_sources += files(
  'cell.c',
  'chart.c',
  'csv.c',
  'format.c',
  'language.c',
  'report.c',
  'table.c',
  'text.c',
)
