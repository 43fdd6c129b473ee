render_sources += files(
  'snail-cairo-drawing.c',
  'snail-digits.c',
  'snail-label.c',
)
