install_data(app_id + '.gschema.xml', install_dir: schema_dir)

# With these in the build folder, the program runs from there.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'lab_data')

gnome.post_install(glib_compile_schemas: true)
