render_sources += files(
  'snail-boundaries-panel.c',
  'snail-listing-panel.c',
  'snail-look-ahead-panel.c',
  'snail-panel-parts.c',
  'snail-panel.c',
  'snail-run-lengths-panel.c',
)
