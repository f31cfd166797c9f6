ui_sources += files(
  'appearance.c',
  'application.c',
  'delivery.c',
  'dialogs.c',
  'export.c',
  'fold.c',
  'launch.c',
  'pages.c',
  'portal.c',
  'shortcuts.c',
  'sidebar.c',
  'window.c',
)
