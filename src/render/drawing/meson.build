render_sources += files(
  'snail-color.c',
  'snail-digits.c',
  'snail-label.c',
  'snail-shapes.c',
)
