render_sources += files(
  'snail-arrows.c',
  'snail-board.c',
  'snail-field.c',
  'snail-highlights.c',
  'snail-indices.c',
  'snail-legend.c',
  'snail-marks.c',
  'snail-ribbon.c',
)
