fs = import('fs')

# Real locales, made without root. Tests that need one are skipped where the sources are missing.
locale_names = []
locales = []
if system == 'unix' and find_program('localedef', required: false).found() and fs.is_dir('/usr/share/i18n/locales')
  foreach name : ['ar_EG', 'de_DE', 'en_US', 'es_ES', 'fr_FR', 'hi_IN', 'it_IT', 'ja_JP', 'pl_PL', 'pt_BR', 'ru_RU', 'zh_CN']
    locale_names += name + '.UTF-8'
    locales += custom_target(
      output: locale_names[-1],
      command: [find_program('support/make-locale'), name, '@OUTPUT@'],
    )
  endforeach
endif

test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'LOCPATH': meson.current_build_dir(),
  'LC_ALL': 'C',
  'LANGUAGE': '',
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'support' / 'leaks.supp',
  ),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

support_dep = declare_dependency(
  link_with: static_library('support', 'support/support.c', 'support/parts.c',
    'support/experiments.c', 'support/imports.c', 'support/lessons.c', 'support/zip.c',
    'support' / system + '.c',
    dependencies: [report_dep, archive_dep],
  ),
  include_directories: '.',
)
window_dep = declare_dependency(
  link_with: static_library('support-window', 'support/window.c',
    dependencies: [report_dep, chart_dep, gtk_dep],
  ),
  dependencies: ui_dep,
  # The desktop's file dialog is not ours to drive, so the tests answer in its place.
  link_args: ['-Wl,--wrap=lab_choose_file', '-Wl,--wrap=lab_choose_sources'],
)
on_display = find_program('support/on-display')

# Each suite names the layer that it tests.
suites = {
  'core': [core_dep, [
    'base/fairness',
    'base/stats',
    'base/stream',
    'exact/distribution',
    'games/games',
    'notation/operators',
    'odds/names',
    'odds/odds',
    'tally/tally',
    'trials/dice',
    'trials/run',
    'warmups/warmups',
  ]],
  'io': [io_dep, [
    'import/class-data',
    'import/class-files',
    'import/roll-file',
    'import/two-groups',
    'import/typed-rolls',
    'import/workbooks',
    'number',
    'output',
    'store/records-file',
    'store/tallies-file',
    'system' / system,
  ]],
  'setup': [setup_dep, [
    'editing',
    'experiments',
    'lanes',
    'lessons',
    'listing',
    'sequences',
    'setups',
    'workspace',
  ]],
  'report': [report_dep, [
    'class/class',
    'lessons/activities',
    'lessons/handouts',
    'diagrams/diagrams',
    'diagrams/sets',
    'experiment/answers',
    'experiment/decimals',
    'experiment/inference',
    'experiment/measurements',
    'experiment/report',
    'fair/fair',
    'games/games',
    'model/writers',
    'odds/notation',
    'odds/odds',
    'plurals',
    'run/run',
  ]],
  'chart': [[chart_dep, report_dep], ['diagrams', 'geometry', 'paint']],
  # These need a shell, so test-windows runs the Unix ones with the Windows command.
  'cli': [io_dep, system == 'unix' ? ['commands', 'released'] : []],
  'ui': [window_dep, [
    'lesson/lessons',
    'lesson/pupils',
    'lesson/undo',
    'lesson/worksheets',
    'monkey',
    'pages/experiment',
    'pages/fair',
    'pages/games',
    'pages/inference',
    'pages/odds',
    'pages/runs',
    'saving',
    'shell/pages',
    'views/scenes',
  ]],
}

# GLib draws a new seed for its tests' random numbers unless it is given one.
arguments = ['--seed=R02S00000001000000020000000300000004']

foreach suite, entry : suites
  foreach path : entry[1]
    name = fs.name(path)
    program = executable(suite + '-' + name, suite / path + '.c',
      suite == 'chart' and name != 'paint' ? 'support/picture.c' : [],
      dependencies: [entry[0], support_dep],
    )
    test(name, suite == 'ui' ? on_display : program,
      args: suite == 'ui' ? [program, arguments] : arguments,
      suite: suite,
      protocol: 'tap',
      env: test_env,
      depends: [chancelab, schemas, catalogs[0], locales],
      timeout: 600,
    )
  endforeach
endforeach

if system == 'windows'
  subdir_done()
endif

in_language = executable('ui-language', 'ui/shell/language.c',
  dependencies: [window_dep, support_dep],
)
foreach name : locale_names
  test('language-' + fs.stem(name), on_display,
    args: [in_language, arguments],
    suite: 'ui',
    protocol: 'tap',
    env: test_env + {'LC_ALL': name},
    depends: [chancelab, schemas, catalogs[0], locales],
    timeout: 600,
  )
endforeach

test('layers', find_program('project/layers'),
  args: [core_lib, io_lib, setup_lib, model_lib, report_lib, chart_lib, cli_lib, ui_lib],
  suite: 'project',
  protocol: 'tap',
)

test('catalogs', find_program('project/catalogs'), suite: 'project', protocol: 'tap')

desktop_validator = find_program('desktop-file-validate', required: false)
if desktop_validator.found()
  test('desktop-file', desktop_validator, args: desktop_file, suite: 'project')
endif
appstream = find_program('appstreamcli', required: false)
if appstream.found()
  # The project has no home page. Versions before 1.0 do not ask for one, and refuse the tag.
  exempt = appstream.version().version_compare('>= 1.0') ? ['--override=url-homepage-missing=info'] : []
  test('metainfo', appstream, args: ['validate', '--no-net', exempt, metainfo_file], suite: 'project')
endif

bench_window = executable('bench-window', 'bench/window.c',
  dependencies: ui_dep,
  build_by_default: false,
)

subdir('bench')
subdir('fuzz')
