# The program reads its own compiled copy, so it runs from the build folder and from a moved install.
schemas = custom_target(
  input: app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--targetdir', '@OUTDIR@', meson.current_source_dir()],
  install: true,
  install_dir: schema_dir,
)

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'lab_data')
subdir('icons')

# What makes it known to the desktop.
subdir(system)
