install_data(app_id + '.gschema.xml', install_dir: schema_dir)

# With these in the build folder, the program runs from there.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'lab_data')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data('icons/scalable/apps' / app_id + '.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data('icons/symbolic/apps' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_data('chancelab.bash',
  rename: 'chancelab',
  install_dir: datadir / 'bash-completion/completions',
)
install_man('chancelab.1')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
)
