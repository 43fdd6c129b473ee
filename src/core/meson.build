config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set10('HAVE_O_TMPFILE', cc.has_header_symbol('fcntl.h', 'O_TMPFILE', args: '-D_GNU_SOURCE'))
config.set10('HAVE_SETRLIMIT', cc.has_header_symbol('sys/resource.h', 'setrlimit'))
configure_file(output: 'config.h', configuration: config)

core_deps = [glib_dep, math_dep]

core_lib = static_library(
  'snail-core',
  'snail-advice.c',
  'snail-case.c',
  'snail-check-grid.c',
  'snail-check-output.c',
  'snail-check.c',
  'snail-choice.c',
  'snail-error.c',
  'snail-grid.c',
  'snail-judge.c',
  'snail-lexer.c',
  'snail-locale.c',
  'snail-narration.c',
  'snail-parse.c',
  'snail-pattern.c',
  'snail-reader.c',
  'snail-runs.c',
  'snail-spiral.c',
  'snail-splitter.c',
  'snail-table.c',
  'snail-trace.c',
  'snail-walk.c',
  'snail-writer.c',
  dependencies: core_deps,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: '.',
  dependencies: core_deps,
)
