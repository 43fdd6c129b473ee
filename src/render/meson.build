render_deps = [check_dep, cairo_dep, pango_dep]
render_inc = include_directories('.', 'board', 'drawing', 'panel')

render_lib = static_library(
  'snail-render',
  'snail-camera.c',
  'snail-comparison.c',
  'snail-figure.c',
  'snail-layout.c',
  'snail-number-list.c',
  'snail-option-table.c',
  'snail-option.c',
  'snail-painter.c',
  'snail-palette.c',
  'snail-scene.c',
  'board/snail-arrows.c',
  'board/snail-board.c',
  'board/snail-field.c',
  'board/snail-highlights.c',
  'board/snail-indices.c',
  'board/snail-legend.c',
  'board/snail-marks.c',
  'board/snail-ribbon.c',
  'drawing/snail-color.c',
  'drawing/snail-digits.c',
  'drawing/snail-label.c',
  'drawing/snail-shapes.c',
  'panel/snail-panel.c',
  include_directories: render_inc,
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: render_inc,
  dependencies: render_deps,
)
