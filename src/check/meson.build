check_deps = [core_dep]
check_inc = include_directories('.', 'advice', 'read')

check_lib = static_library(
  'snail-check',
  'snail-answer.c',
  'snail-case.c',
  'snail-check.c',
  'snail-diagnosis.c',
  'snail-faults.c',
  'snail-pattern.c',
  'snail-position.c',
  'snail-report.c',
  'snail-tally.c',
  'advice/snail-advice.c',
  'advice/snail-crash-advice.c',
  'advice/snail-format-messages.c',
  'advice/snail-grid-messages.c',
  'advice/snail-mistake-messages.c',
  'advice/snail-position-messages.c',
  'advice/snail-section.c',
  'read/snail-console-pass.c',
  'read/snail-grid-parser.c',
  'read/snail-header.c',
  'read/snail-lexer.c',
  'read/snail-outline.c',
  'read/snail-output-parser.c',
  'read/snail-preamble-pass.c',
  'read/snail-rules.c',
  'read/snail-seat-parser.c',
  'read/snail-splitter.c',
  'read/snail-transcript.c',
  'read/snail-typed-pass.c',
  include_directories: check_inc,
  dependencies: check_deps,
)

check_dep = declare_dependency(
  link_with: check_lib,
  include_directories: check_inc,
  dependencies: check_deps,
)
