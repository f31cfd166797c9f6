ui_sources += files(
  'bar.c',
  'course.c',
  'area.c',
  'document.c',
  'drafts.c',
  'editor.c',
  'printer.c',
  'worksheet.c',
)
