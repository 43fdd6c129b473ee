render_sources += files(
  'snail-panel.c',
)
