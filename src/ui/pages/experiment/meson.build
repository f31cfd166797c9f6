ui_sources += files(
  'bag-editor.c',
  'bag-row.c',
  'experiment-page.c',
  'gallery.c',
  'kind-picker.c',
  'object-view.c',
  'pieces.c',
  'prop.c',
  'results-card.c',
  'setup-bar.c',
  'solver.c',
  'trial-view.c',
)
