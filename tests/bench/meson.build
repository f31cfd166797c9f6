bench_programs = [
  executable('bench-rolls', 'rolls.c', dependencies: core_dep, build_by_default: false),
  executable('bench-empty-window', 'empty-window.c', dependencies: gtk_dep, build_by_default: false),
  # Stands beside the tests, to find the build's schema as they do.
  bench_window,
]

alias_target('benchmarks', bench_programs)
