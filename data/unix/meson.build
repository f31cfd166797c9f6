install_data('..' / app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

desktop_file = i18n.merge_file(
  input: '..' / app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: '..' / app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data('../icons/scalable/apps' / app_id + '.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data('../icons/symbolic/apps' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_data('../mime/application-x-chancelab.svg',
  install_dir: datadir / 'icons/hicolor/scalable/mimetypes',
)
install_data('../mime' / app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('../chancelab.bash',
  rename: 'chancelab',
  install_dir: datadir / 'bash-completion/completions',
)
install_man('../chancelab.1')

gnome.post_install(
  glib_compile_schemas: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
)

desktop_files = [desktop_file, metainfo_file]
program_resources = []
