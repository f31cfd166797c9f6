ui_sources += files(
  'bag-editor.c',
  'bag-row.c',
  'experiment-page.c',
  'kind-picker.c',
  'object-picker.c',
  'results-card.c',
  'setup-bar.c',
  'solver.c',
  'trial-view.c',
)
