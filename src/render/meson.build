render_deps = [core_dep, cairo_dep, pango_dep]

render_lib = static_library(
  'snail-render',
  'snail-arrows.c',
  'snail-board.c',
  'snail-camera.c',
  'snail-color.c',
  'snail-comparison.c',
  'snail-digits.c',
  'snail-field.c',
  'snail-figure.c',
  'snail-highlights.c',
  'snail-indices.c',
  'snail-layout.c',
  'snail-legend.c',
  'snail-marks.c',
  'snail-painter.c',
  'snail-palette.c',
  'snail-panel.c',
  'snail-ribbon.c',
  'snail-scene.c',
  'snail-shapes.c',
  'snail-text.c',
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: render_deps,
)
