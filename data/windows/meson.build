icon_sizes = []
foreach size : ['16', '24', '32', '48', '64', '256']
  icon_sizes += custom_target(
    input: '../icons/scalable/apps' / app_id + '.svg',
    output: size + '.png',
    command: [find_program('rsvg-convert'), '-w', size, '-h', size, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
program_icon = custom_target(
  input: icon_sizes,
  output: 'chancelab.ico',
  command: [find_program('icotool'), '--create', '-o', '@OUTPUT@', '@INPUT@'],
)

program_resources = import('windows').compile_resources(
  configure_file(input: 'chancelab.rc.in', output: 'chancelab.rc', configuration: {
    'VERSION': meson.project_version(),
    'NUMBERS': meson.project_version().replace('.', ',') + ',0',
  }),
  include_directories: include_directories('.'),
  depends: program_icon,
  depend_files: 'chancelab.manifest',
)
desktop_files = []
