ui_sources += files(
  'bar.c',
  'course.c',
  'desk.c',
  'document.c',
  'drafts.c',
  'editor.c',
  'printer.c',
  'worksheet.c',
)
