check_deps = [core_dep]
check_inc = include_directories('.', 'diagnose', 'messages', 'parse')

check_lib = static_library(
  'snail-check',
  'snail-case.c',
  'snail-check.c',
  'snail-format-errors.c',
  'snail-position.c',
  'snail-report.c',
  'diagnose/snail-diagnosis.c',
  'diagnose/snail-pattern.c',
  'diagnose/snail-tally.c',
  'messages/snail-crash-messages.c',
  'messages/snail-format-messages.c',
  'messages/snail-grid-messages.c',
  'messages/snail-mistake-messages.c',
  'messages/snail-position-messages.c',
  'messages/snail-report-messages.c',
  'messages/snail-section.c',
  'parse/snail-answer.c',
  'parse/snail-console-pass.c',
  'parse/snail-grid-parser.c',
  'parse/snail-lexer.c',
  'parse/snail-outline.c',
  'parse/snail-output-parser.c',
  'parse/snail-preamble-pass.c',
  'parse/snail-rules.c',
  'parse/snail-seat-parser.c',
  'parse/snail-splitter.c',
  'parse/snail-transcript.c',
  'parse/snail-typed-pass.c',
  include_directories: check_inc,
  dependencies: check_deps,
)

check_dep = declare_dependency(
  link_with: check_lib,
  include_directories: check_inc,
  dependencies: check_deps,
)
