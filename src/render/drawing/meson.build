render_sources += files(
  'snail-color.c',
  'snail-geometry.c',
  'snail-numeral.c',
  'snail-path.c',
  'snail-shapes.c',
)
