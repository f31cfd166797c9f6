# Only build-aux/fuzz builds these, with clang and its instrumentation.
foreach name : ['expression', 'roll-file']
  executable('fuzz-' + name, name + '.c',
    dependencies: [report_dep, support_dep],
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach
