doxygen = find_program('doxygen', required: false)

if doxygen.found()
  doxyfile = configure_file(
    input: 'Doxyfile.in',
    output: 'Doxyfile',
    configuration: {
      'VERSION': meson.project_version(),
      'SOURCE': meson.project_source_root() / 'src',
      'OUTPUT': meson.current_build_dir(),
    },
  )
  run_target('api-docs', command: [doxygen, doxyfile])
endif
