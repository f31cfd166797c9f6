bench_programs = [
  executable('bench-rolls', 'rolls.c', dependencies: core_dep, build_by_default: false),
]

alias_target('benchmarks', bench_programs)
