ui_sources += files(
  'area.c',
  'bar.c',
  'course.c',
  'document.c',
  'drafts.c',
  'editor.c',
  'printer.c',
  'text-field.c',
  'worksheet.c',
)
