ui_sources += files(
  'bag-editor.c',
  'bag-row.c',
  'event-bar.c',
  'experiment-page.c',
  'kind-picker.c',
  'object-picker.c',
  'question-bar.c',
  'results-card.c',
  'setup-bar.c',
  'solver.c',
  'table-entry.c',
  'trial-view.c',
)
