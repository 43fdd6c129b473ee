config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

listing_resources = gnome.compile_resources(
  'snail-listing-resources',
  'listings/templates/listings.gresource.xml',
  c_name: 'snail_listing',
  source_dir: 'listings/templates',
)

core_deps = [glib_dep, gio_dep, intl_dep, math_dep]
core_inc = include_directories('.', 'base', 'listings', 'problems', 'simulation', 'spiral', 'system', 'text')

core_lib = static_library(
  'snail-core',
  'base/snail-choice.c',
  'base/snail-error.c',
  'base/snail-grouping.c',
  'base/snail-parallel.c',
  'listings/snail-listing-placeholders.c',
  'listings/snail-listing-step.c',
  'listings/snail-listing.c',
  'listings/snail-template.c',
  'problems/snail-judge.c',
  'problems/snail-problem.c',
  'simulation/snail-language.c',
  'simulation/snail-loop-shape.c',
  'simulation/snail-machine.c',
  'simulation/snail-mistake.c',
  'simulation/snail-narration.c',
  'simulation/snail-program-spec.c',
  'simulation/snail-simulation.c',
  'simulation/snail-simulator.c',
  'spiral/snail-segments.c',
  'spiral/snail-spiral.c',
  'spiral/snail-walk.c',
  f'system/snail-child-@system@.c',
  f'system/snail-lock-@system@.c',
  f'system/snail-process-@system@.c',
  'text/snail-decode.c',
  'text/snail-line.c',
  'text/snail-normalize.c',
  'text/snail-parse.c',
  'text/snail-table.c',
  'text/snail-trace.c',
  'text/snail-writer.c',
  listing_resources,
  include_directories: core_inc,
  dependencies: core_deps,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: core_inc,
  dependencies: core_deps,
)
