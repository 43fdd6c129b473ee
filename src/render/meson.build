render_deps = [check_dep, cairo_dep, pango_dep]
render_inc = include_directories('.', 'board', 'cairo', 'drawing', 'pages', 'panel')

render_sources = files(
  'snail-camera.c',
  'snail-comparison.c',
  'snail-damage.c',
  'snail-figure-text.c',
  'snail-figure-words.c',
  'snail-figure.c',
  'snail-layout.c',
  'snail-number-list.c',
  'snail-option-table.c',
  'snail-option.c',
  'snail-painter.c',
  'snail-palette.c',
  'snail-playback.c',
  'snail-scene.c',
)

subdir('board')
subdir('cairo')
subdir('drawing')
subdir('pages')
subdir('panel')

render_lib = static_library(
  'snail-render',
  render_sources,
  include_directories: render_inc,
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: render_inc,
  dependencies: render_deps,
)
