setup_sources += files(
  'dice.c',
  'draft.c',
  'history.c',
  'keys.c',
  'lesson-text.c',
  'lesson.c',
  'models.c',
  'odds.c',
  'pages.c',
  'setup.c',
  'story.c',
  'text.c',
  'throws.c',
  'view.c',
  'workspace.c',
)

subdir('experiment')
