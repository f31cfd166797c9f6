src_include = include_directories('.')

# Each folder adds its files to the list of its layer.
core_sources = []
io_sources = []
setup_sources = []
model_sources = []
report_sources = []
chart_sources = []
cli_sources = []
ui_sources = []
foreach layer : ['core', 'io', 'setup', 'report', 'chart', 'cli', 'ui']
  subdir(layer)
endforeach

libraries_dep = declare_dependency(
  include_directories: src_include,
  dependencies: [glib_dep, gmp_dep, m_dep],
)

core_lib = static_library('lab-core', core_sources, dependencies: libraries_dep)
core_dep = declare_dependency(link_with: core_lib, dependencies: libraries_dep)

io_lib = static_library('lab-io', io_sources,
  dependencies: [core_dep, gio_dep, archive_dep, uchardet_dep],
)
io_dep = declare_dependency(link_with: io_lib, dependencies: [core_dep, gio_dep])

setup_lib = static_library('lab-setup', setup_sources, dependencies: io_dep)
setup_dep = declare_dependency(link_with: setup_lib, dependencies: io_dep)

model_lib = static_library('lab-model', model_sources, dependencies: core_dep)
model_dep = declare_dependency(link_with: model_lib, dependencies: core_dep)

report_lib = static_library('lab-report', report_sources, dependencies: [model_dep, setup_dep])
report_dep = declare_dependency(link_with: report_lib, dependencies: [model_dep, setup_dep])

chart_lib = static_library('lab-chart', chart_sources, dependencies: [model_dep, pango_dep])
chart_dep = declare_dependency(link_with: chart_lib, dependencies: [model_dep, pango_dep])

cli_lib = static_library('lab-cli', cli_sources, dependencies: [report_dep, chart_dep])
cli_dep = declare_dependency(link_with: cli_lib, dependencies: [report_dep, chart_dep])

ui_resources = gnome.compile_resources('ui-resources', 'ui/ui.gresource.xml',
  source_dir: 'ui',
  c_name: 'lab_ui',
)
ui_lib = static_library('lab-ui', ui_sources, ui_resources, data_resources, icon_resources,
  c_pch: '../build-aux/gtk-pch.h',
  dependencies: [report_dep, chart_dep, gtk_dep],
)
# Nothing calls into the resources, so the linker would leave them out.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: [report_dep, chart_dep, gtk_dep])

chancelab = executable('chancelab', 'main.c', program_resources,
  dependencies: [cli_dep, ui_dep],
  install: true,
)
programs = [chancelab]

# Windows gives a program either a console, which the window should not have, or nowhere to print.
if system == 'windows'
  programs += executable('chancelab-window', 'main.c', program_resources,
    dependencies: [cli_dep, ui_dep],
    win_subsystem: 'windows',
    install: true,
  )
endif
