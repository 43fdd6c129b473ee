check_deps = [core_dep]
check_inc = include_directories('.', 'read')

check_lib = static_library(
  'snail-check',
  'snail-advice.c',
  'snail-answer.c',
  'snail-case.c',
  'snail-check.c',
  'snail-faults.c',
  'snail-pattern.c',
  'snail-report.c',
  'read/snail-grid-parser.c',
  'read/snail-lexer.c',
  'read/snail-output-parser.c',
  'read/snail-splitter.c',
  include_directories: check_inc,
  dependencies: check_deps,
)

check_dep = declare_dependency(
  link_with: check_lib,
  include_directories: check_inc,
  dependencies: check_deps,
)
