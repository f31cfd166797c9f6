ui_sources += files(
  'chip.c',
  'compat.c',
  'field.c',
  'flow.c',
  'job.c',
  'number-pad.c',
  'page.c',
  'run-controls.c',
  'runner.c',
  'saver.c',
  'toast.c',
  'widgets.c',
)
