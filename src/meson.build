src_include = include_directories('.')

core_lib = static_library('lab-core',
  files(
    'core/counter.c',
    'core/die.c',
    'core/division.c',
    'core/draws.c',
    'core/fairness.c',
    'core/guess-list.c',
    'core/guess-logic.c',
    'core/learner.c',
    'core/match.c',
    'core/move.c',
    'core/narrowing.c',
    'core/pair.c',
    'core/random.c',
    'core/records.c',
    'core/run.c',
    'core/stars.c',
    'core/stats.c',
    'core/streaks.c',
    'core/stream.c',
    'core/words.c',
  ),
  dependencies: [glib_dep, gmp_dep, m_dep],
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: [glib_dep, gmp_dep, m_dep],
)

io_lib = static_library('lab-io',
  files(
    'io/entropy.c',
    'io/number.c',
    'io/output.c',
    'io/paths.c',
    'io/records-file.c',
    'io/store.c',
  ),
  dependencies: [core_dep, gio_dep],
)
io_dep = declare_dependency(link_with: io_lib, dependencies: [core_dep, gio_dep])

report_lib = static_library('lab-report',
  files(
    'report/cell.c',
    'report/chart.c',
    'report/csv.c',
    'report/dice.c',
    'report/faces.c',
    'report/format.c',
    'report/guess.c',
    'report/language.c',
    'report/number-fault.c',
    'report/pair.c',
    'report/report.c',
    'report/rps.c',
    'report/run.c',
    'report/store-fault.c',
    'report/table.c',
    'report/text.c',
    'report/warmups.c',
  ),
  dependencies: io_dep,
)
report_dep = declare_dependency(link_with: report_lib, dependencies: io_dep)

chart_lib = static_library('lab-chart',
  files(
    'chart/axes.c',
    'chart/bars.c',
    'chart/canvas.c',
    'chart/grid.c',
    'chart/image.c',
    'chart/paint.c',
    'chart/palette.c',
    'chart/ranges.c',
    'chart/trend.c',
  ),
  dependencies: [report_dep, pango_dep],
)
chart_dep = declare_dependency(link_with: chart_lib, dependencies: [report_dep, pango_dep])

cli_lib = static_library('lab-cli',
  files(
    'cli/cli.c',
    'cli/command.c',
    'cli/run.c',
  ),
  dependencies: chart_dep,
)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: chart_dep)

ui_resources = gnome.compile_resources('ui-resources', 'ui/ui.gresource.xml',
  source_dir: 'ui',
  c_name: 'lab_ui',
)
ui_lib = static_library('lab-ui',
  files(
    'ui/appearance.c',
    'ui/application.c',
    'ui/compat.c',
    'ui/delivery.c',
    'ui/dialogs.c',
    'ui/export.c',
    'ui/job.c',
    'ui/page.c',
    'ui/pages.c',
    'ui/pages/dice-page.c',
    'ui/pages/guess-page.c',
    'ui/pages/pair-page.c',
    'ui/pages/rps-page.c',
    'ui/pages/warmups-page.c',
    'ui/record-keeper.c',
    'ui/roller.c',
    'ui/saver.c',
    'ui/shortcuts.c',
    'ui/widgets/chart-card.c',
    'ui/widgets/chart-view.c',
    'ui/widgets/die-view.c',
    'ui/widgets/event-card.c',
    'ui/widgets/field.c',
    'ui/widgets/flow.c',
    'ui/widgets/fold.c',
    'ui/widgets/hand.c',
    'ui/widgets/log-card.c',
    'ui/widgets/motion.c',
    'ui/widgets/number-pad.c',
    'ui/widgets/records-card.c',
    'ui/widgets/run-controls.c',
    'ui/widgets/sentence.c',
    'ui/widgets/sidebar.c',
    'ui/widgets/table-rows.c',
    'ui/widgets/table-view.c',
    'ui/widgets/toast.c',
    'ui/widgets/view.c',
    'ui/widgets/widgets.c',
    'ui/window.c',
  ),
  ui_resources,
  data_resources,
  dependencies: [chart_dep, gtk_dep],
)
# Nothing calls into the resources, so the linker would leave them out.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: [chart_dep, gtk_dep])

chancelab = executable('chancelab', 'main.c', dependencies: [cli_dep, ui_dep], install: true)
