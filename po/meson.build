catalogs = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--keyword=KIND_', '--add-comments=Translators:', '--add-location=file'],
)
