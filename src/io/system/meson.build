io_sources += files(system + '.c')
