figure_deps = [core_dep]
figure_inc = include_directories('.')

figure_lib = static_library(
  'snail-figure',
  'snail-color.c',
  'snail-figure.c',
  'snail-number-list.c',
  'snail-numeral.c',
  'snail-option.c',
  'snail-palette.c',
  'snail-playback.c',
  'snail-stored-text.c',
  include_directories: figure_inc,
  # Pango knows the names of colors.
  dependencies: [figure_deps, dependency('pango', include_type: 'system')],
)

figure_dep = declare_dependency(
  link_with: figure_lib,
  include_directories: figure_inc,
  dependencies: figure_deps,
)
